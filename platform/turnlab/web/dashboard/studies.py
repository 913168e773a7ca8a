"""The list of studies, and one study's progress and results."""

from collections import Counter

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from turnlab.access import rights
from turnlab.analysis.charts import figures
from turnlab.analysis.measuring import WHILE_WAITING
from turnlab.analysis.progress import study_progress
from turnlab.analysis.results import study_results
from turnlab.conversations.models import Dialog
from turnlab.studies.models import Participant
from turnlab.web.dashboard.common import public_link


def index(request: HttpRequest) -> HttpResponse:
    by_status = Participant.objects.values_list("study", "status").annotate(n=Count("*"))
    people = Counter({(study, status): n for study, status, n in by_status})
    dialogs = dict(Dialog.objects.exclude(study=None).values_list("study").annotate(n=Count("*")))
    rows = [
        {
            "study": study,
            "active": people[study.pk, Participant.Status.ACTIVE],
            "completed": people[study.pk, Participant.Status.COMPLETED],
            "dialogs": dialogs.get(study.pk, 0),
        }
        for study in rights.studies(request.user).order_by("-created_at")
    ]
    return render(request, "dashboard/studies.html", {"rows": rows})


def overview(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug)
    path = reverse("participant:study", args=[study.slug])
    link = public_link(request, path)
    context = {"study": study, "link": link, "progress": study_progress(study)}
    return render(request, "dashboard/overview.html", context)


def progress(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug)
    return render(request, "dashboard/progress.html", {"study": study, "progress": study_progress(study)})


def results(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug)
    context = figures(study_results(study, WHILE_WAITING), study.config)
    return render(request, "dashboard/results.html", {"study": study, **context})
