"""A participant's way through a study. The step is read off the stored rows, never kept in a session.

Each action names the position that its page showed. If the participant is no longer there it does
nothing, so a double click, a second tab and the back button are all harmless.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Final, Literal

from django.db import transaction
from django.db.models import Max
from django.db.models.functions import Greatest
from django.utils import timezone

from turnlab.conversations import store
from turnlab.conversations.conversation import ending
from turnlab.conversations.models import Dialog, Rating
from turnlab.conversations.services import create_dialog, end_dialog
from turnlab.conversations.signals import dialog_rated
from turnlab.conversations.uptime import uptime
from turnlab.studies.models import Participant, Study
from turnlab.studies.services import finish

IDLE_OUTSIDE_STUDIES: Final = timedelta(hours=24)
TIME_TO_RECONNECT: Final = timedelta(minutes=30)
"""What a dialog outside studies gets after an outage."""


@dataclass(frozen=True)
class Step:
    kind: Literal["instructions", "chat", "questionnaire", "done", "timed_out"]
    position: int
    total: int
    dialog: Dialog | None = None
    """The dialog to hold or to rate."""
    completion_code: str = ""
    after_failure: bool = False
    """The previous dialog broke down, so it was not rated."""


def current_step(participant: Participant) -> Step:
    with transaction.atomic():
        return _locked_step(participant)


@transaction.atomic
def begin_dialog(participant: Participant, position: int) -> None:
    step, study = _locked_step(participant), participant.study
    if (step.kind, step.position) != ("instructions", position):
        return
    name, scenario = participant.plan[position - 1]
    condition = study.config.condition(name)
    assert study.bundle, "Only an opened study has participants."
    create_dialog(
        study.bundle,
        scenario,
        origin=Dialog.Origin.STUDY,
        study=study,
        participant=participant,
        position=position,
        condition=condition.name,
        manager=condition.manager,
        manager_settings=condition.settings,
        error_rate=condition.error_rate,
        error_seed=f"{study.slug}/{study.config.seed}/{participant.slot}/{position}",
        language=participant.language,
    )
    _touch(participant)


def finish_dialog(participant: Participant, position: int) -> None:
    step = current_step(participant)
    if step.dialog and (step.kind, step.position) == ("chat", position):
        end_dialog(step.dialog, Dialog.EndReason.USER)


@transaction.atomic
def rate(participant: Participant, position: int, form: Mapping[str, object]) -> None:
    """Store a dialog's questionnaire. The first complete submission stands."""
    step = _locked_step(participant)
    if step.dialog and (step.kind, step.position) == ("questionnaire", position):
        answers = participant.study.config.questionnaire.parse(form, participant.language)
        rating = Rating.objects.create(dialog=step.dialog, answers=answers)
        transaction.on_commit(lambda: dialog_rated.send_robust(Dialog, dialog_id=rating.pk))
        _touch(participant)
        _locked_step(participant)


def time_out_idle() -> None:
    """Free the slots of participants who have gone quiet, and end the dialogs that were left open."""
    now, up = timezone.now(), uptime()
    active = Participant.objects.filter(status=Participant.Status.ACTIVE)
    for study in Study.objects.filter(pk__in=active.values("study")):
        limit = timedelta(minutes=study.config.idle_minutes)
        if up < limit:  # They may have been waiting for the server.
            continue
        idle = (
            active.filter(study=study)
            .alias(seen=Greatest("last_step_at", Max("dialogs__updated_at")))
            .filter(seen__lt=now - limit)
        )
        for participant in idle:
            _time_out(participant, limit)
    if up < TIME_TO_RECONNECT:
        return
    left_open = Dialog.objects.filter(
        study=None, status=Dialog.Status.ACTIVE, updated_at__lt=now - IDLE_OUTSIDE_STUDIES
    )
    for dialog_id, seq in left_open.values_list("id", "last_seq"):
        store.commit(ending(dialog_id, Dialog.EndReason.TIMEOUT, after=seq))


@transaction.atomic
def _time_out(participant: Participant, limit: timedelta) -> None:
    """A step or a message that arrives at the last moment wins over the time-out."""
    step = _locked_step(participant)
    seen = max(participant.last_step_at, step.dialog.updated_at if step.dialog else participant.last_step_at)
    if participant.status != Participant.Status.ACTIVE or timezone.now() - seen < limit:
        return
    dialog = step.dialog if step.kind == "chat" else None
    if dialog is None or store.commit(ending(dialog.id, Dialog.EndReason.TIMEOUT, after=dialog.last_seq)):
        finish(participant, Participant.Status.TIMED_OUT)


def _locked_step(participant: Participant) -> Step:
    """Lock and reload the participant, find their step, and complete them if none is left."""
    participant.refresh_from_db(
        fields=["status", "completion_code", "last_step_at", "finished_at"],
        from_queryset=Participant.objects.select_for_update(no_key=True),
    )
    last = participant.dialogs.select_related("rating").order_by("position").last()
    position, total = (last and last.position) or 0, len(participant.plan)
    if participant.status == Participant.Status.TIMED_OUT:
        return Step("timed_out", position, total)
    failed = last is not None and last.status == Dialog.Status.TECHNICAL_FAILURE
    if last and last.status == Dialog.Status.ACTIVE:
        return Step("chat", position, total, last)
    if last and last.user_turns and not failed and not hasattr(last, "rating"):
        return Step("questionnaire", position, total, last)
    if position < total:
        return Step("instructions", position + 1, total, after_failure=failed)
    if participant.status == Participant.Status.ACTIVE:
        finish(participant, Participant.Status.COMPLETED)
    return Step("done", total, total, completion_code=participant.completion_code, after_failure=failed)


def _touch(participant: Participant) -> None:
    participant.last_step_at = timezone.now()
    participant.save(update_fields=["last_step_at"])
