"""Keeping the stored measures in step with the dialogs."""

import hashlib
from pathlib import Path
from typing import Final
from uuid import UUID

import msgspec
from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet

from dm_engine import acts, metrics
from dm_engine.dialog import Record
from turnlab.analysis.models import Measurement
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import iter_records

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

    Any number of callers may do so at once: only a correction changes an ended dialog, and it waits for them.
    """
    missing = dialogs.exclude(status=Dialog.Status.ACTIVE).filter(
        ~Exists(current().filter(dialog=OuterRef("pk")))
    )
    # Sliced in Python: a LIMIT makes PostgreSQL probe row by row, which is slowest when none is missing.
    todo = list(missing.values_list("pk", "study"))[:limit]
    for start in range(0, len(todo), BATCH):
        _measure({str(pk): study for pk, study in todo[start : start + BATCH]})
    return len(todo)


def forget(dialog_id: UUID) -> None:
    """Drop a corrected dialog's measures. The lock keeps out any that are being computed without it."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('measures'))")
    Measurement.objects.filter(dialog=dialog_id).delete()


@transaction.atomic
def _measure(batch: dict[str, int | None]) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock_shared(hashtext('measures'))")
    # Rows are written in the order of their keys, so that two callers cannot deadlock.
    records = iter_records(Dialog.objects.filter(pk__in=batch).order_by("pk"))
    Measurement.objects.bulk_create(
        [_measurement(record, batch[str(record.id)]) for record in records],
        update_conflicts=True,
        unique_fields=["dialog"],
        update_fields=[field.name for field in Measurement._meta.fields if not field.primary_key],
    )


def _measurement(record: Record, study: int | None) -> Measurement:
    measures = metrics.measure_dialog(record)
    return Measurement(
        dialog_id=str(record.id),
        study_id=study,
        condition=record.condition,
        version=VERSION,
        success=measures.success,
        shape=measures.shape or "",
        measures=msgspec.to_builtins(measures),
        **msgspec.structs.asdict(metrics.tally(measures)),
    )
