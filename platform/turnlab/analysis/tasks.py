from collections.abc import Sequence
from typing import Final
from uuid import UUID

from turnlab.analysis import stored
from turnlab.analysis.measuring import catch_up, forget
from turnlab.conversations.models import Dialog
from turnlab.jobs.queue import job, periodic
from turnlab.studies.models import Participant, Study

SWEEP_LIMIT: Final = 20_000
"""Keeps one sweep from running into the next."""


@job
def measure_dialogs(dialog_ids: list[str]) -> None:
    catch_up(Dialog.objects.filter(pk__in=dialog_ids))


@job
def recompute(study_id: int, language: str) -> None:
    if Study.objects.filter(pk=study_id).exists():  # Deleting a study withdraws its participants first.
        stored.start_computing(study_id, language)


@periodic(60)
def sweep() -> None:
    """Measure the dialogs whose jobs were lost, and those measured by an earlier version."""
    catch_up(Dialog.objects.all(), SWEEP_LIMIT)


def queue_measuring(dialog_ids: Sequence[UUID], **_: object) -> None:
    if dialog_ids:
        measure_dialogs.delay([str(dialog_id) for dialog_id in dialog_ids])


def on_dialog_corrected(dialog_id: UUID, **_: object) -> None:
    on_review_changed(Dialog.objects.values_list("study", flat=True).get(pk=dialog_id), [dialog_id])


def on_review_changed(study_id: int | None, dialog_ids: Sequence[UUID], **_: object) -> None:
    if study_id:
        _retract(study_id)  # First, since a withdrawal locks the results before any measures too.
    forget(dialog_ids)
    queue_measuring(dialog_ids)


def on_participant_withdrawn(participant: Participant, **_: object) -> None:
    _retract(participant.study_id)


def _retract(study_id: int) -> None:
    for language in stored.retract(study_id):
        recompute.delay(study_id, language)
