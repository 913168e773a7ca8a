"""The messages that were not understood, and the page that corrects one."""

from typing import Any, Final, NamedTuple

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from dm_engine import dialog as log
from dm_engine.acts import Acts, find
from dm_engine.errors import InputError
from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.accounts.models import User
from turnlab.catalog.library import current_domain
from turnlab.catalog.training import start_training
from turnlab.conversations import corrections, lessons
from turnlab.conversations.models import Dialog, Turn
from turnlab.conversations.records import iter_records
from turnlab.web.dashboard.common import account
from turnlab.web.dashboard.correction_forms import CorrectionForm, UtteranceFilter

PAGE_SIZE: Final = 25
TURNS: Final = Turn.objects.select_related(
    "correction", "dialog__bundle", "dialog__study", "dialog__participant"
)


class Utterance(NamedTuple):
    row: Turn
    record: log.Record
    asked: log.Turn | None
    understood: Acts
    correction: Acts | None
    learnt: bool | None = None

    @property
    def trouble(self) -> str:
        act = find(self.understood, "not_understood", "unknown")
        return "" if act is None else "Unknown value" if act.act == "unknown" else "Not understood"


def index(request: HttpRequest) -> HttpResponse:
    form = UtteranceFilter(request.GET, request.user)
    keys = form.turns().order_by("-pk").values_list("pk", flat=True)
    page = Paginator(keys, PAGE_SIZE).get_page(request.GET.get("page"))
    utterances = _utterances(list(TURNS.filter(pk__in=list(page)).order_by("-pk")))
    bundles = lessons.current_bundles()
    for at, each in enumerate(utterances):
        if each.correction and (bundle := bundles.get(each.row.dialog.domain)):
            utterances[at] = each._replace(learnt=lessons.is_learnt(bundle, each.record, each.row.seq))
    context = {"form": form, "page": page, "utterances": utterances, **_versions()}
    return render(request, "dashboard/corrections/index.html", context)


def versions(request: HttpRequest) -> HttpResponse:
    context = _versions()
    response = render(request, "dashboard/corrections/versions.html", context)
    if not context["busy"]:
        response["HX-Refresh"] = "true"  # The list says what the new version understands.
    return response


@require_POST
def train(request: HttpRequest, name: str) -> HttpResponse:
    try:
        start_training(current_domain(name))
    except InputError:
        raise Http404 from None
    return redirect(f"{reverse('dashboard:corrections')}?show=corrected&domain={name}")


def edit(request: HttpRequest, pk: str, seq: int) -> HttpResponse:
    allowed = TURNS.filter(rights.dialogs(request.user, Right.RUN, "dialog__"))
    turn = get_object_or_404(allowed, dialog=pk, seq=seq, speaker="user")
    [utterance] = _utterances([turn])
    before = log.State(corrections.domain_of(turn), turn.dialog.today, turn.dialog.profile)
    in_hand = before.replay(utterance.record.turns[: seq - 1]).task
    action = request.POST.get("action")
    form = CorrectionForm(turn, in_hand, request.POST or None, check=action == "save")
    back = request.GET.get("next", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
        back = f"{reverse('dashboard:transcript', args=[pk])}#turn-{seq}"
    context: dict[str, Any] = {"utterance": utterance, "form": form, "back": back}
    try:
        if _act(action, turn, form, account(request)):
            return redirect(back)
    except corrections.CorrectionError as error:
        if form.is_bound:
            form.refuse(error)
        else:
            context["error"] = error
    return render(request, "dashboard/corrections/edit.html", context)


def _act(action: str | None, turn: Turn, form: CorrectionForm, user: User) -> bool:
    """Do what the pressed button says. False if the form is to be shown again."""
    if action == "remove":
        corrections.remove(turn)
    elif action == "right":
        corrections.correct(turn, corrections.understood(turn), user=user)
    elif action == "nothing":
        corrections.correct(turn, corrections.NOTHING, user=user)
    elif form.is_valid():
        corrections.correct(turn, form.acts(), form.wordings(), user)
    else:
        return False
    return True


def _versions() -> dict[str, Any]:
    standings = lessons.standings()
    return {"versions": standings, "busy": any(each.busy for each in standings)}


def _utterances(turns: list[Turn]) -> list[Utterance]:
    dialogs = Dialog.objects.filter(pk__in={turn.dialog_id for turn in turns})
    records = {record.id: record for record in iter_records(dialogs)}
    found = []
    for turn in turns:
        record = records[str(turn.dialog_id)]
        asked = next((each for each in reversed(record.turns[: turn.seq]) if each.speaker == "system"), None)
        correction = record.turns[turn.seq - 1].correction
        found.append(Utterance(turn, record, asked, corrections.understood(turn), correction))
    return found
