"""Keeping the stored measures in step with the dialogs."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final
from uuid import UUID

import msgspec
from django.db import IntegrityError, connection, transaction
from django.db.models import Exists, OuterRef, QuerySet

from dm_engine import acts, metrics
from dm_engine.dialog import Record
from turnlab.analysis.models import Measurement
from turnlab.analysis.reviewed import judged_records
from turnlab.conversations.models import Dialog

BATCH: Final = 200
WHILE_WAITING: Final = 400
"""The most dialogs that a page measures itself, while someone waits for it."""

_SOURCES: Final = (Path(acts.__file__), *sorted(Path(metrics.__file__).parent.glob("*.py")))
VERSION: Final = hashlib.sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:12]
"""Rows from other code count as missing, so an upgrade never pools two definitions of a measure."""


def current() -> QuerySet[Measurement]:
    return Measurement.objects.filter(version=VERSION)


def catch_up(dialogs: QuerySet[Dialog], limit: int | None = None) -> int:
    """Measure those of ``dialogs`` that have ended and lack measures, and say how many they were.

    Any number of callers may do so at once: a correction or a verdict waits for them.
    """
    missing = dialogs.exclude(status=Dialog.Status.ACTIVE).filter(
        ~Exists(current().filter(dialog=OuterRef("pk")))
    )
    # Sliced in Python: a LIMIT makes PostgreSQL probe row by row, which is slowest when none is missing.
    todo = list(missing.values_list("pk", flat=True))[:limit]
    for start in range(0, len(todo), BATCH):
        with suppress(IntegrityError):  # Somebody withdrew meanwhile. The next call measures the rest.
            _measure(todo[start : start + BATCH])
    return len(todo)


def forget(dialog_ids: Sequence[UUID]) -> None:
    """Drop the measures of corrected or judged dialogs. The lock keeps out any that are being computed."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('measures'))")
    Measurement.objects.filter(dialog__in=dialog_ids).delete()


@transaction.atomic
def _measure(batch: Sequence[UUID]) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock_shared(hashtext('measures'))")
    # Rows are written in the order of their keys, so that two callers cannot deadlock.
    records = judged_records(Dialog.objects.filter(pk__in=batch).order_by("pk"))
    Measurement.objects.bulk_create(
        list(map(measurement, records)),
        update_conflicts=True,
        unique_fields=["dialog"],
        update_fields=[field.name for field in Measurement._meta.fields if not field.primary_key],
    )


def measurement(record: Record) -> Measurement:
    """The participant answers after the dialog has ended, so their answer is added when the row is read."""
    measures = metrics.measure_dialog(msgspec.structs.replace(record, perceived_success=None))
    counts = metrics.tally(measures)
    return Measurement(
        dialog_id=str(record.id),
        version=VERSION,
        measures=msgspec.to_builtins(measures),
        course=msgspec.to_builtins(metrics.trace(record, measures)),
        success=measures.success,
        goals_known=counts.goals_known,
        wrong_goals=counts.wrong_goals,
        errors=counts.errors,
    )
