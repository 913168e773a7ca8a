"""Paying participants, and helping one of them: the only pages that show a recruiter's ids."""

from typing import Final

from django import forms
from django.core.paginator import Paginator
from django.db.models import Count, Q, Sum
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from turnlab.access import audit, rights
from turnlab.access.rights import Right
from turnlab.conversations import flow
from turnlab.studies import invitations, payments
from turnlab.web.dashboard.common import announcing
from turnlab.web.dashboard.recruitment.files import exported, spreadsheet

PAGE_SIZE: Final = 50


class Decision(forms.NullBooleanSelect):
    def __init__(self) -> None:
        super().__init__()
        self.choices = [("unknown", "As the outcome says"), ("true", "Pay"), ("false", "Do not pay")]


class PayForm(forms.Form):
    approved = forms.NullBooleanField(label="Payment", widget=Decision)
    bonus = forms.DecimalField(
        min_value=0,
        max_digits=8,
        decimal_places=2,
        required=False,
        help_text="If empty, a completer gets the study's.",
    )


def index(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    people, sought = study.participants.all(), request.GET.get("q", "").replace("\0", "").strip()
    if sought:
        named = study.recruits.filter(Q(recruiter_id__iexact=sought) | Q(label__icontains=sought))
        people = people.filter(
            Q(pseudonym=sought.lower())
            | Q(completion_code=sought.upper())
            | Q(pk__in=named.values("participant"))
        )
    page = Paginator(people.order_by("-number").values_list("pk", flat=True), PAGE_SIZE).get_page(
        request.GET.get("page")
    )
    context = {
        "study": study,
        "source": study.config.recruitment.source,
        "due": payments.due(study).aggregate(people=Count("*"), total=Sum("bonus", default=0)),
        "batches": payments.batches(study),
        "page": page,
        "people": payments.accounts(study).filter(pk__in=list(page)).order_by("-number"),
        "sought": sought,
    }
    return render(request, "recruitment/payments.html", context)


def person(request: HttpRequest, slug: str, pseudonym: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    participant = get_object_or_404(payments.accounts(study), pseudonym=pseudonym)
    recruit = getattr(participant, "recruit", None)
    form = PayForm(
        request.POST or None,
        label_suffix="",
        initial={"approved": recruit and recruit.approved, "bonus": recruit and recruit.bonus},
    )
    if "release" in request.POST:
        with announcing(request, f"For one day, {pseudonym} can come back once by their link alone."):
            invitations.release(participant)
            audit.record(request.user, "released", study, pseudonym)
    elif "withdraw" in request.POST:
        with announcing(request, f"{pseudonym} is withdrawn, and their data is erased."):
            flow.withdraw(participant)
            audit.record(request.user, "deleted", study, f"the data of {pseudonym}, who withdrew")
    elif form.is_valid():
        with announcing(request, f"The pay of {pseudonym} is saved."):
            payments.decide(participant, **form.cleaned_data)
    else:
        context = {
            "study": study,
            "source": study.config.recruitment.source,
            "person": participant,
            "form": form,
        }
        return render(request, "recruitment/person.html", context)
    return redirect("dashboard:payment", slug, pseudonym)


@require_POST
def make_batch(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    with announcing(request, "The batch is made. Download its files, and pay them."):
        audit.record(request.user, "made", study, f"payment batch {payments.make_batch(study)}")
    return redirect("dashboard:payments", slug)


@require_POST
def undo_batch(request: HttpRequest, slug: str, batch: int) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    with announcing(request, f"Those in batch {batch} are due again."):
        payments.undo_batch(study, batch)
        audit.record(request.user, "undid", study, f"payment batch {batch}")
    return redirect("dashboard:payments", slug)


def batch_file(request: HttpRequest, slug: str, batch: int, kind: str) -> HttpResponse:
    """In the order of their ids and without pseudonyms, so that no file ties a person to their data."""
    study = rights.get_study(request.user, slug, Right.RUN)
    paid = study.recruits.filter(batch=batch).order_by("recruiter_id", "participant__completion_code")
    if not paid.exists():
        raise Http404
    known = paid.exclude(recruiter_id="").values_list("recruiter_id", "bonus")
    content: bytes | str
    if kind == "approve":
        name, content = "approve.txt", "".join(f"{id_}\n" for id_, _ in known)
    elif kind == "bonus":
        name, content = "bonus.csv", "".join(f"{id_},{bonus}\n" for id_, bonus in known if bonus)
    elif kind == "list":
        rows = (
            (
                each.recruiter_id,
                each.label,
                each.participant.code_shown,
                each.participant.outcome,
                float(each.bonus or 0),
            )
            for each in paid.select_related("participant").prefetch_related("participant__study")
            if each.participant
        )
        name, content = "list.csv", spreadsheet(("id", "name", "code", "outcome", "bonus"), rows)
    else:
        raise Http404
    return exported(request, study, f"batch-{batch}-{name}", content)
