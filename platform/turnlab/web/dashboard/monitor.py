"""A study's live monitor."""

from typing import Any, Final
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from turnlab.access import audit, rights
from turnlab.access.rights import Right
from turnlab.conversations.models import Dialog
from turnlab.conversations.services import end_dialog
from turnlab.review.monitor import watch
from turnlab.studies.models import Study
from turnlab.web.dashboard.common import announcing, public_link
from turnlab.wizards import duty

STEPS: Final = {
    "before": "First questions",
    "instructions": "Instructions",
    "chat": "In a dialog",
    "questionnaire": "Rating",
    "end": "Last questions",
    "done": "Finishing",
}


def overview(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug)
    link = public_link(request, reverse("participant:study", args=[study.slug]))
    return render(request, "dashboard/overview.html", {"link": link, **_watch(study)})


def progress(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "dashboard/progress.html", _watch(rights.get_study(request.user, slug)))


@require_POST
def end(request: HttpRequest, slug: str, pk: UUID) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    dialog = get_object_or_404(study.dialogs, pk=pk)
    with announcing(request, f"{dialog.participant}'s dialog has ended. They go on to their next step."):
        if dialog.status == Dialog.Status.ACTIVE:
            end_dialog(dialog, Dialog.EndReason.EXPERIMENTER)
            audit.record(request.user, "ended", study, f"dialog {dialog.position} of {dialog.participant}")
    return redirect("dashboard:study", slug)


def _watch(study: Study) -> dict[str, Any]:
    monitor = watch(study)
    present = [(each, STEPS[each.step.kind]) for each in monitor.present]
    with_wizard = any(condition.wizard for condition in study.config.conditions)
    context = {"study": study, "monitor": monitor, "present": present, "with_wizard": with_wizard}
    return context | {"on_duty": duty.on_duty(study)}
