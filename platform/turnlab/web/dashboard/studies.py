"""The list of studies."""

from collections import Counter

from django.db.models import Count, Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from turnlab.access import lifecycle, rights
from turnlab.access.rights import Right
from turnlab.conversations.models import Dialog
from turnlab.studies.models import Participant
from turnlab.web.dashboard.common import account


def index(request: HttpRequest) -> HttpResponse:
    known = rights.studies(request.user, Right.KNOW).filter(preview=False)
    visible = Exists(rights.studies(request.user).filter(pk=OuterRef("pk")))
    by_status = Participant.objects.values_list("study", "status").annotate(n=Count("*"))
    people = Counter({(study, status): n for study, status, n in by_status})
    dialogs = dict(Dialog.objects.exclude(study=None).values_list("study").annotate(n=Count("*")))
    rows = [
        {
            "study": study,
            "may_view": study.may_view,
            "active": people[study.pk, Participant.Status.ACTIVE],
            "completed": people[study.pk, Participant.Status.COMPLETED],
            "dialogs": dialogs.get(study.pk, 0),
        }
        for study in known.annotate(may_view=visible).order_by("simulated", "-created_at")
        if study.may_view or not study.simulated
    ]
    context = {"rows": rows, "deletions": lifecycle.deletions(account(request))}
    return render(request, "dashboard/studies.html", context)
