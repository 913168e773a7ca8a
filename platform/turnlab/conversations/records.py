"""Stored dialogs as the engine's log records."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any, Final
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from msgspec.structs import replace

from dm_engine.acts import Acts
from dm_engine.dialog import FORMAT, Record, WizardEvent
from dm_engine.dialog import Turn as LogTurn
from dm_engine.domain import Objective
from turnlab.conversations.models import Dialog, Turn
from turnlab.conversations.store import unpack
from turnlab.studies.config import StudyConfig
from turnlab.studies.models import Study

CHUNK: Final = 200
COLUMNS: Final = (
    *("id", "condition", "position", "scenario", "status", "end_reason", "domain", "language", "today"),
    *("profile", "objectives", "last_seq", "participant__pseudonym", "study__simulated", "rating__answers"),
    *("study", "seat__events", "seat__notes"),
)


def to_record(dialog: Dialog) -> Record:
    """The dialog as it is stored now, however old the instance."""
    [row] = Dialog.objects.filter(pk=dialog.pk).values(*COLUMNS)
    return next(_with_turns([row], _config))


def iter_records(dialogs: QuerySet[Dialog]) -> Iterator[Record]:
    """Stream any number of dialogs, oldest first unless the query has an order of its own."""
    if not dialogs.ordered and not dialogs.query.is_sliced:
        dialogs = dialogs.order_by("started_at", "id")
    rows = dialogs.values(*COLUMNS).iterator(CHUNK)
    config = cache(_config)
    while chunk := list(islice(rows, CHUNK)):
        yield from _with_turns(chunk, config)


def perceived(config: StudyConfig, answers: Mapping[str, object]) -> bool | None:
    """Whether the participant said that the dialog succeeded, if the study asks."""
    answer = answers.get(item.id) if (item := config.questions.success) else None
    return None if answer is None else bool(answer)


def _config(study: int) -> StudyConfig:
    return Study.objects.get(pk=study).config


def _with_turns(rows: list[dict[str, Any]], config: Callable[[int], StudyConfig]) -> Iterator[Record]:
    turns: defaultdict[UUID, list[LogTurn]] = defaultdict(list)
    stored = Turn.objects.filter(dialog__in=[row["id"] for row in rows]).order_by("dialog_id", "seq")
    for dialog, payload, text, seq, at, latency, delay, correction in stored.values_list(
        "dialog", "payload", "text", "seq", "created_at", "latency_ms", "delay_ms", "correction__acts"
    ):
        turn = replace(unpack(payload, text, seq, at), latency_ms=latency, delay_ms=delay)
        turns[dialog].append(
            replace(turn, correction=msgspec.convert(correction, Acts)) if correction else turn
        )
    for row in rows:
        answers = row["rating__answers"] or {}
        yield Record(
            format=FORMAT,
            id=str(row["id"]),
            condition=row["condition"],
            participant=row["participant__pseudonym"],
            position=row["position"] or None,
            practice=row["position"] == 0,
            scenario=row["scenario"] or None,
            status=row["status"],
            end_reason=row["end_reason"] or None,
            domain=row["domain"],
            language=row["language"],
            today=row["today"],
            profile=row["profile"],
            simulated=bool(row["study__simulated"]),
            objectives=tuple(Objective(**objective) for objective in row["objectives"]),
            # Turns added since the dialog's row was read would not go with its status.
            turns=tuple(turns[row["id"]][: row["last_seq"]]),
            answers=answers,
            perceived_success=perceived(config(row["study"]), answers) if answers else None,
            wizard_events=msgspec.convert(row["seat__events"] or (), tuple[WizardEvent, ...]),
            notes=row["seat__notes"] or "",
        )
