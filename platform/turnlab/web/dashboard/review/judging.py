"""Judging success. A judge sees the card and what was said, but no condition, person or verdict."""

from typing import Final
from uuid import UUID

from django.contrib import messages
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import to_record
from turnlab.conversations.services import scenario_card
from turnlab.review import judging, outcomes
from turnlab.studies.models import Study
from turnlab.web.dashboard.common import account

VERDICTS: Final = {"success": True, "failure": False}


def index(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    own = outcomes.included(study.verdicts.filter(final=False), "dialog__participant")
    disputed = list(judging.disputed(study))
    context = {
        "study": study,
        "total": judging.judgeable(study).count(),
        "judges": own.values_list("judge__username").annotate(n=Count("*")).order_by("judge__username"),
        "agreements": outcomes.agreements(study),
        "disputed": disputed,
    }
    return render(request, "dashboard/review/judging.html", context)


def next_dialog(request: HttpRequest, slug: str) -> HttpResponse:
    return _go_on(request, rights.get_study(request.user, slug, Right.RUN))


def judge(request: HttpRequest, slug: str, pk: UUID) -> HttpResponse:
    study, dialog = _find(request, slug, pk)
    if request.method != "POST":
        mine = study.verdicts.filter(judge=account(request), final=False)
        previous = mine.exclude(dialog=dialog).order_by("created_at").values_list("dialog", flat=True).last()
        return _show(request, study, dialog, previous=previous, mine=mine.filter(dialog=dialog).first())
    if (success := VERDICTS.get(request.POST.get("verdict", ""))) is not None:
        judging.give_verdict(dialog, account(request), success)
    return _go_on(request, study, dialog.pk)


def settle(request: HttpRequest, slug: str, pk: UUID) -> HttpResponse:
    study, dialog = _find(request, slug, pk)
    if dialog.verdicts.values("success").distinct().count() < len(VERDICTS):
        raise Http404
    if request.method != "POST":
        return _show(request, study, dialog, settling=True)
    if (success := VERDICTS.get(request.POST.get("verdict", ""))) is not None:
        judging.give_verdict(dialog, account(request), success, final=True)
    following = judging.disputed(study).filter(dialog__gt=pk).first()
    return redirect("dashboard:settle", slug, following) if following else redirect("dashboard:judging", slug)


def _find(request: HttpRequest, slug: str, pk: UUID) -> tuple[Study, Dialog]:
    study = rights.get_study(request.user, slug, Right.RUN)
    return study, get_object_or_404(judging.judgeable(study), pk=pk)


def _show(request: HttpRequest, study: Study, dialog: Dialog, **more: object) -> HttpResponse:
    turns = [(turn.speaker, turn.text, turn.card) for turn in to_record(dialog).turns]
    context = {"study": study, "turns": turns, "card": scenario_card(dialog), "language": dialog.language}
    return render(request, "dashboard/review/judge.html", context | {"today": dialog.today} | more)


def _go_on(request: HttpRequest, study: Study, after: UUID | None = None) -> HttpResponse:
    if dialog := judging.next_for(study, account(request), after):
        return redirect("dashboard:judge", study.slug, dialog.pk)
    messages.success(request, "No dialog is waiting for your verdict.")
    return redirect("dashboard:judging", study.slug)
