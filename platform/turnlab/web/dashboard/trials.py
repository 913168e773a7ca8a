"""Trying a manager, with its reasons shown beside the chat. These dialogs belong to no study."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from dm_engine.errors import InputError
from turnlab.access import rights
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import to_record
from turnlab.conversations.services import end_dialog, open_dialog, scenario_card
from turnlab.web.dashboard.common import account
from turnlab.web.dashboard.forms import TrialForm
from turnlab.web.dashboard.transcripts import describe


def start(request: HttpRequest) -> HttpResponse:
    form = TrialForm(request.POST if request.method == "POST" else None, request.GET.dict())
    if form.is_valid():
        try:
            dialog = open_dialog(**form.cleaned_data, origin=Dialog.Origin.TRIAL, user=account(request))
        except InputError as error:
            form.add_error(None, str(error))
        else:
            return redirect("dashboard:trial", dialog.pk)
    return render(request, "dashboard/try.html", {"form": form})


def chat(request: HttpRequest, pk: str) -> HttpResponse:
    dialog = _trial(request, pk)
    if request.method == "POST":
        end_dialog(dialog, Dialog.EndReason.USER)
        return redirect("dashboard:transcript", dialog.pk)
    context = {
        "dialog": dialog,
        "may_run": True,
        "card": scenario_card(dialog),
        **describe(to_record(dialog)),
    }
    return render(request, "dashboard/trial.html", context)


def reasons(request: HttpRequest, pk: str) -> HttpResponse:
    dialog = _trial(request, pk)
    return render(
        request,
        "dashboard/live_reasons.html",
        {"dialog": dialog, "may_run": True, **describe(to_record(dialog))},
    )


def _trial(request: HttpRequest, pk: str) -> Dialog:
    """Only a trial's socket is handed out: nobody may type into a participant's dialog."""
    return rights.get_dialog(request.user, Dialog.objects.filter(origin=Dialog.Origin.TRIAL), pk)
