"""Dialogs as log records, with what the review decided about them."""

from collections.abc import Iterator

from django.db.models import QuerySet
from msgspec.structs import replace

from dm_engine.dialog import Record
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import iter_records
from turnlab.review.models import Verdict
from turnlab.review.outcomes import settled
from turnlab.studies.models import Study


def ordered_dialogs(study: Study) -> QuerySet[Dialog]:
    return study.dialogs.order_by("started_at", "pk")


def judged_records(dialogs: QuerySet[Dialog]) -> Iterator[Record]:
    verdicts = {
        str(pk): success for pk, success in settled(Verdict.objects.filter(dialog__in=dialogs)).items()
    }
    return (replace(record, verdict=verdicts.get(str(record.id))) for record in iter_records(dialogs))


def study_records(study: Study) -> Iterator[Record]:
    """Every dialog. Those that count in no measure say so."""
    reasons = dict(study.exclusions.values_list("participant__pseudonym", "reason"))
    for record in judged_records(ordered_dialogs(study)):
        yield replace(record, excluded=reasons.get(str(record.participant)))
