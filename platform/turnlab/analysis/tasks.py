from typing import Final
from uuid import UUID

from turnlab.analysis.measuring import catch_up, forget
from turnlab.conversations.models import Dialog
from turnlab.jobs.queue import job, periodic

SWEEP_LIMIT: Final = 20_000
"""Keeps one sweep from running into the next."""


@job
def measure_dialog(dialog_id: str) -> None:
    catch_up(Dialog.objects.filter(pk=dialog_id))


@periodic(60)
def sweep() -> None:
    """Measure the dialogs whose jobs were lost, and those measured by an earlier version."""
    catch_up(Dialog.objects.all(), SWEEP_LIMIT)


def on_dialog_ended(dialog_id: UUID, **_: object) -> None:
    measure_dialog.delay(str(dialog_id))


def on_dialog_corrected(dialog_id: UUID, **_: object) -> None:
    forget(dialog_id)
    measure_dialog.delay(str(dialog_id))
