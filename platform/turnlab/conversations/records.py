"""Stored dialogs as the engine's log records."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import islice, starmap
from typing import Any, Final

import msgspec
from django.db import connection
from django.db.models import QuerySet
from msgspec.structs import replace

from dm_engine.acts import Acts
from dm_engine.dialog import FORMAT, Record, Turn, WizardEvent
from dm_engine.domain import Objective
from turnlab.conversations.models import Dialog
from turnlab.conversations.store import decode_turn
from turnlab.studies.config import StudyConfig
from turnlab.studies.models import Study

CHUNK: Final = 200
COLUMNS: Final = (
    *("id", "condition", "position", "scenario", "status", "end_reason", "domain", "language", "today"),
    *("profile", "objectives", "last_seq", "participant__pseudonym", "study__simulated", "rating__answers"),
    *("study", "seat__events", "seat__notes"),
)
# Loading and formatting times and ids in Python would take longer than decoding the turns.
# The OFFSET keeps to the index, whatever the planner believes of the table's size.
_TURNS: Final = """
    SELECT d.at - 1, t.seq, t.payload, t.text,
        to_char(t.created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"+00:00"'),
        t.latency_ms, t.delay_ms, c.acts::text
    FROM unnest(%s::uuid[]) WITH ORDINALITY AS d(id, at)
    CROSS JOIN LATERAL (SELECT * FROM conversations_turn WHERE dialog_id = d.id OFFSET 0) t
    LEFT JOIN conversations_correction c ON c.turn_id = t.id"""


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
    """A dialog is decoded when it is asked for: a chunk of them would keep the garbage collector busy."""
    stored: list[list[Any]] = [[] for _ in rows]
    with connection.cursor() as cursor:
        cursor.execute(_TURNS, [[row["id"] for row in rows]])
        for at, *turn in cursor.fetchall():
            stored[at].append(turn)
    for row, turns in zip(rows, stored, strict=True):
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
            turns=tuple(starmap(_turn, sorted(turns)[: row["last_seq"]])),
            answers=answers,
            perceived_success=perceived(config(row["study"]), answers) if answers else None,
            wizard_events=msgspec.convert(row["seat__events"] or (), tuple[WizardEvent, ...]),
            notes=row["seat__notes"] or "",
        )


def _turn(
    seq: int,
    payload: str,
    text: str,
    time: str,
    latency: float | None,
    delay: float | None,
    meant: str | None,
) -> Turn:
    turn = replace(decode_turn(payload), text=text, seq=seq, time=time, latency_ms=latency, delay_ms=delay)
    return replace(turn, correction=msgspec.json.decode(meant, type=Acts)) if meant else turn
