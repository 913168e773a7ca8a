"""The one statement that changes a dialog, and the one that reads it back.

The sockets run them through psycopg and everything else through Django, so all follow the same rules.
"""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, Final
from uuid import UUID

import msgspec
from django.db import connection, transaction
from msgspec import Struct
from msgspec.structs import replace

from dm_engine.dialog import Turn
from turnlab.conversations.models import Dialog
from turnlab.conversations.signals import dialog_ended

CHANNEL: Final = "turnlab_dialogs"
"""Carries `id:revision` for each changed dialog. It says "look again", and never holds a turn."""
REVISION: Final = "(d.last_seq + (d.ended_at IS NOT NULL)::int)"
"""Grows with every turn, and once more with the end."""

# The UPDATE is a compare-and-set: of several changes that expect the same turn, exactly one gets through.
# Without the ANY, a plan made while the table was small reads every dialog at every commit.
COMMIT: Final = f"""
WITH c AS (
    SELECT * FROM ROWS FROM (jsonb_to_recordset(%s::jsonb) AS (
        dialog uuid, after int, turns jsonb, user_turns int, status text, end_reason text, waiting boolean
    )) WITH ORDINALITY
), moved AS (
    UPDATE conversations_dialog d
    SET last_seq = d.last_seq + jsonb_array_length(c.turns),
        user_turns = d.user_turns + c.user_turns,
        status = c.status,
        end_reason = c.end_reason,
        started_at = CASE WHEN d.last_seq = 0 THEN clock_timestamp() ELSE d.started_at END,
        updated_at = clock_timestamp(),
        waiting_since = CASE WHEN c.waiting THEN coalesce(d.waiting_since, clock_timestamp()) END,
        ended_at = CASE WHEN c.status <> 'active' THEN clock_timestamp() END
    FROM c
    WHERE d.id = c.dialog AND d.id = ANY(ARRAY(SELECT dialog FROM c))
        AND d.ended_at IS NULL AND d.last_seq = coalesce(c.after, d.last_seq)
    RETURNING d.id, {REVISION} AS revision, c.turns, c.ordinality - 1 AS index
), stored AS (
    INSERT INTO conversations_turn
        (dialog_id, seq, speaker, text, payload, client_id, latency_ms, created_at, confidence, delay_ms)
    SELECT moved.id, t.* FROM moved, jsonb_to_recordset(moved.turns) AS t(
        seq int, speaker text, text text, payload text, client_id text,
        latency_ms float, created_at timestamptz, confidence float, delay_ms float
    )
)
SELECT coalesce(array_agg(index), '{{}}'), pg_notify('{CHANNEL}', string_agg(id || ':' || revision, ' '))
FROM moved
"""

READ: Final = """
SELECT (
    SELECT json_build_object(
        'dialog', d, 'turns', coalesce(json_agg(t ORDER BY t.seq), '[]'),
        'simulated', EXISTS (SELECT FROM studies_study s WHERE s.id = d.study_id AND s.simulated)
    )
    FROM conversations_turn t WHERE t.dialog_id = d.id AND t.seq > %s
)::text
FROM conversations_dialog d WHERE d.id = %s
"""

_encode = msgspec.json.Encoder().encode
decode_turn = msgspec.json.Decoder(Turn).decode


class TurnRow(Struct, frozen=True, gc=False):
    seq: int
    speaker: str
    text: str
    payload: str
    client_id: str
    latency_ms: float | None
    created_at: datetime
    confidence: float | None = None
    delay_ms: float | None = None


class DialogRow(Struct, frozen=True):
    id: UUID
    key: str
    origin: Dialog.Origin
    bundle_id: str
    manager: str
    manager_settings: dict[str, Any]
    language: str
    today: date
    profile: dict[str, str]
    status: Dialog.Status
    end_reason: str
    error_rate: float
    error_seed: str
    wizard: dict[str, Any] | None
    bot: str
    pace: tuple[float, ...]
    max_turns: int
    max_seconds: int | None
    max_wait: int | None
    started_at: datetime
    waiting_since: datetime | None


class Snapshot(Struct, frozen=True):
    """A dialog and its turns after a given one, as they were at one moment."""

    dialog: DialogRow
    turns: tuple[TurnRow, ...]
    simulated: bool


class Change(Struct, frozen=True):
    """Turns to add, an end, or both. It is committed whole or not at all."""

    dialog: UUID
    after: int | None
    """The sequence number that must still be the last. Only a bare end may leave it open."""
    turns: Sequence[TurnRow] = ()
    user_turns: int = 0
    status: Dialog.Status = Dialog.Status.ACTIVE
    end_reason: str = ""
    waiting: bool = False
    """The next answer is a wizard's to give."""


def pack(turn: Turn) -> str:
    """A turn's payload. The text is left out, since it has a column."""
    return _encode(replace(turn, text="")).decode()


def unpack(payload: str, text: str, seq: int, created_at: datetime) -> Turn:
    time = created_at.isoformat(timespec="milliseconds")
    return replace(decode_turn(payload), text=text, seq=seq, time=time)


def commit_parameters(changes: Sequence[Change]) -> list[str]:
    return [_encode(changes).decode()]


def snapshot(rows: Sequence[Sequence[str]]) -> Snapshot | None:
    return msgspec.json.decode(rows[0][0], type=Snapshot) if rows else None


def announce_ends(dialog_ids: Sequence[UUID]) -> None:
    dialog_ended.send_robust(Dialog, dialog_ids=dialog_ids)


def commit(change: Change) -> bool:
    """False if the dialog has ended or moved on, in which case nothing is stored."""
    with connection.cursor() as cursor:
        cursor.execute(COMMIT, commit_parameters([change]))
        committed = bool(cursor.fetchone()[0])
    if committed and change.status != Dialog.Status.ACTIVE:
        transaction.on_commit(lambda: announce_ends([change.dialog]))
    return committed


def read(dialog_id: UUID) -> Snapshot | None:
    with connection.cursor() as cursor:
        cursor.execute(READ, [0, dialog_id])
        return snapshot(cursor.fetchall())
