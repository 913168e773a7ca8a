"""A dialog as its user may see it. These two structs are the allow-list: nothing else is sent of a turn."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct

from dm_engine.acts import find
from dm_engine.dialog import Card, Turn
from turnlab.conversations.models import Dialog
from turnlab.conversations.store import Snapshot, TurnRow, unpack


class Shown(Struct, frozen=True, omit_defaults=True, gc=False, tag="turn"):
    seq: int
    speaker: str
    text: str
    id: str = ""
    card: Card | None = None
    closing: bool = False
    """The system said goodbye. The dialog stays open until somebody ends it."""


class Ended(Struct, frozen=True, omit_defaults=True, tag="end"):
    failed: bool = False


def show(row: TurnRow, turn: Turn) -> Shown:
    closing = turn.speaker == "system" and find(turn.acts, "bye") is not None
    return Shown(row.seq, row.speaker, row.text, row.client_id, turn.card, closing)


class Transcript:
    """What is known to be committed."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.dialog = snapshot.dialog
        self.status = snapshot.dialog.status
        self.shown: list[Shown] = []
        self.heard_at: list[datetime] = []
        self.unfolded: list[Turn] = []
        """Turns from the database that the dialog state has yet to take in."""
        self._seq_of: dict[str, int] = {}
        self.catch_up(snapshot)

    @property
    def seq(self) -> int:
        return len(self.shown)

    @property
    def ended(self) -> bool:
        return self.status != Dialog.Status.ACTIVE

    @property
    def revision(self) -> int:
        return self.seq + self.ended

    @property
    def awaits_answer(self) -> bool:
        return not self.ended and self.seq > 0 and self.shown[-1].speaker == "user"

    def catch_up(self, snapshot: Snapshot) -> None:
        turns = [unpack(row.payload, row.text, row.seq, row.created_at) for row in snapshot.turns]
        self.unfolded += turns
        self.extend(snapshot.turns, turns, snapshot.dialog.status)

    def extend(self, rows: Iterable[TurnRow], turns: Iterable[Turn], status: Dialog.Status) -> None:
        self.status = status
        for row, turn in zip(rows, turns, strict=True):
            self.shown.append(show(row, turn))
            if turn.speaker == "user":
                self._seq_of[row.client_id] = row.seq
                self.heard_at.append(row.created_at)

    def exchange(self, client_id: str) -> list[Shown]:
        """The user's turn with this id and its answer, as far as they exist."""
        if (seq := self._seq_of.get(client_id)) is None:
            return []
        return [self.shown[seq - 1], *[turn for turn in self.shown[seq:] if turn.speaker == "system"][:1]]
