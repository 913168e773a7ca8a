"""A participant's way through a study.

Each action names the step that its page showed. If the participant is no longer there it does nothing,
so a double click, a second tab and the back button are all harmless.
"""

from collections.abc import Mapping
from datetime import timedelta
from typing import Final, Literal

from django.db import transaction
from django.db.models import Max
from django.db.models.functions import Greatest
from django.utils import timezone

from turnlab.conversations import store
from turnlab.conversations.drafts import ending
from turnlab.conversations.models import Dialog, Rating
from turnlab.conversations.services import create_study_dialog, end_dialog
from turnlab.conversations.signals import dialog_rated
from turnlab.conversations.steps import Step, steps_of
from turnlab.conversations.uptime import uptime
from turnlab.studies import design, erasure
from turnlab.studies.answers import failed_checks, read_answers
from turnlab.studies.config import PRACTICE
from turnlab.studies.enrolment import finish
from turnlab.studies.models import Participant, Study
from turnlab.studies.questions import Answer, Stage

IDLE_OUTSIDE_STUDIES: Final = timedelta(hours=24)
TIME_TO_RECONNECT: Final = timedelta(minutes=30)
"""What a dialog outside studies gets after an outage."""
CHANGING: Final = (
    *("status", "withdrew_after", "failed_checks", "completion_code"),
    *("last_step_at", "finished_at", "debriefed_at", "erased_at"),
)


def current_step(participant: Participant) -> Step:
    with transaction.atomic():
        return _locked_step(participant)


def step_to_show(participant: Participant) -> Step:
    """For a participant who has just been loaded. It takes no lock unless their part has come to an end."""
    step = steps_of([participant])[participant.pk]
    ends = participant.status == Participant.Status.ACTIVE and _ending(participant, step)
    return current_step(participant) if ends else step


@transaction.atomic
def begin_dialog(participant: Participant, position: int) -> None:
    step, study = _locked_step(participant), participant.study
    if (step.kind, step.position) != ("instructions", position):
        return
    config, slot = study.config, participant.slot
    slug = study.copy_of.slug if study.copy_of else study.slug  # So that one seed repeats a rehearsal.
    name, scenario = (
        participant.plan[position - 1] if position else (PRACTICE, design.practice_scenario(config, slot))
    )
    create_study_dialog(
        study,
        config.condition(name),
        scenario,
        participant=participant,
        position=position,
        error_seed=f"{slug}/{config.seed}/{slot}/{position}",
        language=participant.language,
        max_turns=config.limits.user_turns,
        max_seconds=config.limits.minutes and config.limits.minutes * 60,
    )
    _touch(participant)


def finish_dialog(participant: Participant, position: int) -> None:
    step = current_step(participant)
    if step.dialog and (step.kind, step.position) == ("chat", position):
        end_dialog(step.dialog, Dialog.EndReason.USER)


@transaction.atomic
def rate(participant: Participant, position: int, form: Mapping[str, object]) -> None:
    """Store the answers about a dialog. The first complete submission stands."""
    step = _locked_step(participant)
    if step.dialog and (step.kind, step.position) == ("questionnaire", position):
        rating = Rating.objects.create(dialog=step.dialog, answers=_read(participant, "after_dialog", form))
        transaction.on_commit(lambda: dialog_rated.send_robust(Dialog, dialog_id=rating.pk))
        _locked_step(participant)


@transaction.atomic
def answer(participant: Participant, stage: Literal["before", "end"], form: Mapping[str, object]) -> None:
    """Store the answers before the first dialog, or after the last."""
    if _locked_step(participant).kind == stage:
        participant.responses.create(stage=stage, answers=_read(participant, stage, form))
        _locked_step(participant)


@transaction.atomic
def agree_again(participant: Participant) -> None:
    if _locked_step(participant).kind == "debrief":
        participant.debriefed_at = timezone.now()
        participant.save(update_fields=["debriefed_at"])


@transaction.atomic
def withdraw(participant: Participant) -> None:
    """An end that they have reached but not yet seen is recorded first, since it may earn them pay."""
    _locked_step(participant)
    erasure.withdraw(participant)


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
            participant.study = study
            time_out(participant, limit)
    if up < TIME_TO_RECONNECT:
        return
    left_open = Dialog.objects.filter(
        study=None, status=Dialog.Status.ACTIVE, updated_at__lt=now - IDLE_OUTSIDE_STUDIES
    )
    for dialog_id, seq in left_open.values_list("id", "last_seq"):
        store.commit(ending(dialog_id, Dialog.EndReason.TIMEOUT, after=seq))


@transaction.atomic
def time_out(participant: Participant, limit: timedelta = timedelta(0)) -> None:
    """Free the slot of someone who has been idle for ``limit``, and keep all that they sent.

    A step or a message that arrives at the last moment wins. Waiting for a wizard is not idleness.
    """
    step = _locked_step(participant)
    seen = max(participant.last_step_at, step.dialog.updated_at if step.dialog else participant.last_step_at)
    if participant.status != Participant.Status.ACTIVE or timezone.now() - seen < limit:
        return
    dialog = step.dialog if step.kind == "chat" else None
    if dialog and dialog.waiting_since and limit:
        return
    if dialog is None or store.commit(ending(dialog.id, Dialog.EndReason.TIMEOUT, after=dialog.last_seq)):
        finish(participant, Participant.Status.TIMED_OUT)


def _locked_step(participant: Participant) -> Step:
    """Lock and reload the participant, find their step, and finish their part if it is over."""
    participant.refresh_from_db(
        fields=CHANGING, from_queryset=Participant.objects.select_for_update(no_key=True)
    )
    step = steps_of([participant])[participant.pk]
    if participant.status == Participant.Status.ACTIVE and (status := _ending(participant, step)):
        finish(participant, status)
        return steps_of([participant])[participant.pk]
    return step


def _ending(participant: Participant, step: Step) -> Participant.Status | None:
    if step.dialog and step.dialog.end_reason == Dialog.EndReason.NO_WIZARD:
        return Participant.Status.NO_WIZARD
    if step.kind in ("end", "done") and step.after_failure:
        worked = participant.dialogs.filter(position__gt=0).exclude(status=Dialog.Status.TECHNICAL_FAILURE)
        if not worked.exists():
            return Participant.Status.TECHNICAL_FAILURE
    return Participant.Status.COMPLETED if step.kind == "done" else None


def _read(participant: Participant, stage: Stage, form: Mapping[str, object]) -> dict[str, Answer]:
    answers = read_answers(participant, stage, form)
    participant.failed_checks += failed_checks(participant.study.config.items(stage), answers)
    _touch(participant)
    return answers


def _touch(participant: Participant) -> None:
    participant.last_step_at = timezone.now()
    participant.save(update_fields=["last_step_at", "failed_checks"])
