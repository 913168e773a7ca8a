"""Lists of dialogs, transcripts and shadow decisions."""

from typing import Any, Final

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from dm_engine.errors import InputError
from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.analysis.measuring import WHILE_WAITING, catch_up, current
from turnlab.analysis.shadow import agreement, rivals, shadow_dialog
from turnlab.catalog.services import CatalogError, get_models
from turnlab.conversations.models import Dialog
from turnlab.review import outcomes, search
from turnlab.review.models import Words
from turnlab.studies.models import Study
from turnlab.web.dashboard.forms import DialogFilter
from turnlab.web.dashboard.subjects import find_subject
from turnlab.web.dashboard.transcripts import describe, heading, labelled_answers, reasons

PAGE_SIZE: Final = 50
INDEXED_WHILE_WAITING: Final = 300


def of_study(request: HttpRequest, slug: str) -> HttpResponse:
    return _list(request, rights.get_study(request.user, slug), "dashboard/dialogs.html")


def outside_studies(request: HttpRequest) -> HttpResponse:
    return _list(request, None, "dashboard/other_dialogs.html")


def _list(request: HttpRequest, study: Study | None, template: str) -> HttpResponse:
    dialogs, form = Dialog.objects.filter(study=study), DialogFilter(request.GET, study)
    if study is None:
        dialogs = dialogs.filter(rights.dialogs(request.user))
    # Looking through a whole study for what the worker has not reached is left to the filters that need it.
    behind = "result" in form.given and _lags(current()) and catch_up(dialogs, WHILE_WAITING) == WHILE_WAITING
    if "q" in form.given:
        stale = (
            dialogs
            if _lags(Words.objects.filter(final=True))
            else dialogs.filter(status=Dialog.Status.ACTIVE)
        )
        behind |= not search.index(stale, INDEXED_WHILE_WAITING)
    # Paging through the keys alone keeps a late page from joining all the rows before it.
    keys = form.narrow(dialogs).order_by("-started_at", "pk").values_list("pk", flat=True)
    page = Paginator(keys, PAGE_SIZE).get_page(request.GET.get("page"))
    shown = Dialog.objects.filter(pk__in=list(page))
    catch_up(shown)
    context = {
        "study": study,
        "form": form,
        "page": page,
        "dialogs": shown.select_related("participant__exclusion", "measurement", "rating").order_by(
            "-started_at", "pk"
        ),
        "behind": behind,
    }
    return render(request, template, context)


def _lags(derived: QuerySet[Any]) -> bool:
    """Whether some dialog that has ended lacks its row. Counting is far quicker than finding which."""
    return (
        derived.count() != Dialog.objects.count() - Dialog.objects.filter(status=Dialog.Status.ACTIVE).count()
    )


def transcript(request: HttpRequest, **address: Any) -> HttpResponse:
    subject = find_subject(request.user, **address)
    context = {**heading(subject), **describe(subject.record), "tab": "transcript"}
    dialog = context.get("dialog")
    context["may_run"] = dialog and (not dialog.study or rights.may(request.user, dialog.study, Right.RUN))
    if dialog and dialog.study and dialog.participant:
        context["answers"] = labelled_answers(subject.record, dialog.study.config)
        context["verdict"] = outcomes.settled(dialog.verdicts.all()).get(dialog.pk)
        context["flags"] = dialog.participant.flags.all()
        context["siblings"] = dialog.participant.dialogs.order_by("position")
    return render(request, "dashboard/transcript.html", context)


def shadow(request: HttpRequest, **address: Any) -> HttpResponse:
    subject = find_subject(request.user, **address)
    context = {**heading(subject), "tab": "shadow"}
    try:
        others = rivals(subject.record.condition, subject.conditions)
        exchanges = shadow_dialog(get_models(subject.bundle), subject.record, others)
    except (CatalogError, InputError) as error:
        return render(request, "dashboard/dialog.html", context | {"error": error})
    shown = [exchange for exchange in exchanges if exchange.disputed or "differences" not in request.GET]
    context |= {
        "agreement": agreement(exchanges),
        "disputed": sum(exchange.disputed for exchange in exchanges),
        "exchanges": [
            (
                exchange,
                exchange.answer[0].decision and reasons(exchange.answer[0].decision),
                [(other, reasons(other.decision)) for other in exchange.shadows],
            )
            for exchange in shown
        ],
    }
    return render(request, "dashboard/shadow.html", context)
