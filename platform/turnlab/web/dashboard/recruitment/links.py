"""How people get into a study: its link, invitations and outcomes, and where they were allocated."""

import io
from datetime import timedelta
from typing import Any, Final, get_args

import segno
from django import forms
from django.core.paginator import Paginator
from django.db.models import Min
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.studies import allocation, invitations
from turnlab.studies.models import Study
from turnlab.studies.recruitment import Outcome
from turnlab.web.dashboard.common import announcing, public_link
from turnlab.web.dashboard.forms import in_words
from turnlab.web.dashboard.recruitment.files import attachment, exported, spreadsheet

PAGE_SIZE: Final = 25
MOST_INVITATIONS: Final = 5000


class InvitationForm(forms.Form):
    names = forms.CharField(
        label="Whom are they for?",
        help_text="One name or address a line. These are kept apart from the data.",
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    number = forms.IntegerField(
        label="Or a number of nameless ones", min_value=1, max_value=MOST_INVITATIONS, required=False
    )

    def clean(self) -> dict[str, Any]:
        labels = [line.strip() for line in self.cleaned_data.get("names", "").splitlines() if line.strip()]
        labels += [""] * (self.cleaned_data.get("number") or 0)
        if not self.errors and not 0 < len(labels) <= MOST_INVITATIONS:
            raise forms.ValidationError(f"Give names or a number: from 1 to {MOST_INVITATIONS:,} at a time.")
        if any(len(label) > 200 for label in labels):
            raise forms.ValidationError(
                "A line may have at most 200 characters. Put each person on their own."
            )
        return {"labels": labels}


def index(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    recruitment, link = study.config.recruitment, _link(request, study)
    form = InvitationForm(request.POST or None, label_suffix="")
    if form.is_valid():
        with announcing(request, "The invitations are made. Download their links and send them out."):
            invitations.invite(study, form.cleaned_data["labels"])
        return redirect("dashboard:recruitment", slug)
    context = {
        "study": study,
        "recruitment": recruitment,
        "link": link + recruitment.link_query,
        "exits": [(title, recruitment.exit(name, "ID")) for name, title in in_words(get_args(Outcome))],
        "orders": allocation.orders(study),
    }
    if recruitment.source == "open":
        context["qr"] = segno.make_qr(link).svg_data_uri(light="#fff")
    if recruitment.source == "invitations":
        listed = study.recruits.select_related("participant").order_by("-pk")
        context |= {"form": form, "page": Paginator(listed, PAGE_SIZE).get_page(request.GET.get("page"))}
    if days := study.config.retention_days:
        first = study.participants.filter(erased_at=None).aggregate(first=Min("consented_at"))["first"]
        context["next_erasure"] = first and first + timedelta(days=days)
    return render(request, "recruitment/index.html", context)


def qr_code(request: HttpRequest, slug: str) -> HttpResponse:
    study, image = rights.get_study(request.user, slug, Right.RUN), io.BytesIO()
    segno.make_qr(_link(request, study)).save(image, kind="png", scale=24)
    return attachment(study, "qr.png", image.getvalue())


def invitation_file(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    start = f"{_link(request, study)}?{study.config.recruitment.parameter}="
    unused = study.recruits.filter(participant=None).order_by("pk").values_list("label", "recruiter_id")
    rows = ((label, start + token) for label, token in unused)
    return exported(request, study, "invitations.csv", spreadsheet(("for", "link"), rows))


@require_POST
def revoke(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    with announcing(request, "The invitation is revoked."):
        invitations.revoke(study, pk)
    return redirect("dashboard:recruitment", slug)


def allocation_file(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    table = spreadsheet(allocation.Arrival._fields, allocation.audit(study))
    return exported(request, study, "allocation.csv", table)


def _link(request: HttpRequest, study: Study) -> str:
    return public_link(request, reverse("participant:study", args=[study.slug]))
