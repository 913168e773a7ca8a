"""Trying a study out on a copy: in person, or with simulated participants."""

from django import forms
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from dm_engine.errors import InputError
from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.catalog.library import current_domain
from turnlab.catalog.training import current_bundle
from turnlab.rehearsal import services
from turnlab.studies.models import Participant
from turnlab.web.dashboard.common import account, announcing


class RehearsalForm(forms.Form):
    participants = forms.IntegerField(
        min_value=1, max_value=services.MOST_PARTICIPANTS, help_text="How many finish."
    )
    dropout = forms.FloatField(
        label="Drop-out",
        min_value=0,
        max_value=services.MOST_DROPOUT,
        initial=0,
        help_text="A fraction, such as 0.3.",
    )
    seed = forms.IntegerField(min_value=-(10**15), max_value=10**15, initial=0)


def index(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    form = RehearsalForm(
        request.POST or None, initial={"participants": services.usual_size(study)}, label_suffix=""
    )
    if form.is_valid():
        try:
            services.start(study, **form.cleaned_data, by=account(request))
        except InputError as error:
            form.add_error(None, str(error))
        else:
            return redirect("dashboard:rehearsals", slug)
    completed = Count("participants", filter=Q(participants__status=Participant.Status.COMPLETED))
    copies = study.copies.filter(preview=False).annotate(started=Count("participants"), completed=completed)
    job = study.jobs.filter(kind=services.KIND).order_by("created_at").last()
    context = {"study": study, "form": form, "copies": copies.order_by("-pk"), "job": job}
    context["untrained"] = not (study.bundle_id or current_bundle(current_domain(study.config.domain)))
    return render(request, "dashboard/editor/rehearsals.html", context)


@require_POST
def preview(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    with announcing(request):
        return redirect("participant:study", services.preview(study, request.POST.get("condition", "")).slug)
    return redirect("dashboard:rehearsals", slug)
