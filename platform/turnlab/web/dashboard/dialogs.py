"""Lists of dialogs, and transcripts."""

from typing import Final

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from turnlab.analysis.measuring import WHILE_WAITING, catch_up
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import to_record
from turnlab.studies.models import Study
from turnlab.web.dashboard.forms import DialogFilter
from turnlab.web.dashboard.transcripts import describe, labelled_answers

PAGE_SIZE: Final = 50


def of_study(request: HttpRequest, slug: str) -> HttpResponse:
    return _list(request, get_object_or_404(Study, slug=slug), "dashboard/dialogs.html")


def outside_studies(request: HttpRequest) -> HttpResponse:
    return _list(request, None, "dashboard/other_dialogs.html")


def _list(request: HttpRequest, study: Study | None, template: str) -> HttpResponse:
    dialogs, form = Dialog.objects.filter(study=study), DialogFilter(request.GET, study)
    behind = catch_up(dialogs, WHILE_WAITING) == WHILE_WAITING
    # Paging through the keys alone keeps a late page from joining all the rows before it.
    keys = form.narrow(dialogs).order_by("-started_at", "pk").values_list("pk", flat=True)
    page = Paginator(keys, PAGE_SIZE).get_page(request.GET.get("page"))
    shown = Dialog.objects.filter(pk__in=list(page)).select_related("participant", "measurement", "rating")
    context = {
        "study": study,
        "form": form,
        "page": page,
        "dialogs": shown.order_by("-started_at", "pk"),
        "behind": behind,
    }
    return render(request, template, context)


def transcript(request: HttpRequest, pk: str) -> HttpResponse:
    dialog = get_object_or_404(Dialog.objects.select_related("study", "participant"), pk=pk)
    record = to_record(dialog)
    context = {"dialog": dialog, "study": dialog.study, **describe(record)}
    if dialog.study and dialog.participant:
        context["answers"] = labelled_answers(record, dialog.study.config)
        context["siblings"] = dialog.participant.dialogs.order_by("position")
    return render(request, "dashboard/transcript.html", context)
