"""A dialog as its user may see it. These three structs are the allow-list: nothing else is sent of it."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from msgspec import Raw, Struct, json

from dm_engine.acts import find
from dm_engine.dialog import Speaker, Turn
from turnlab.conversations.models import Dialog
from turnlab.conversations.store import Snapshot, TurnRow, unpack
from turnlab.studies.conditions import WizardSettings


class Shown(Struct, frozen=True, omit_defaults=True, gc=False, tag="turn"):
    seq: int
    speaker: Speaker
    text: str
    id: str = ""
    card: Raw | None = None
    """As JSON, which takes a quarter of the memory for as long as the socket is open."""
    closing: bool = False
    """The system said goodbye. The dialog stays open until somebody ends it."""


class Ended(Struct, frozen=True, omit_defaults=True, tag="end"):
    failed: bool = False


class Ready(Struct, frozen=True, omit_defaults=True, tag="ready"):
    """The stored turns have been sent. Times are in seconds, and a study's conditions all have the same."""

    seq: int
    wait_limit: int | None = None
    waited: int | None = None
    time_left: int | None = None


def show(row: TurnRow, turn: Turn) -> Shown:
    closing = turn.speaker == "system" and find(turn.acts, "bye") is not None
    card = Raw(json.encode(turn.card)) if turn.card else None
    return Shown(row.seq, turn.speaker, row.text, row.client_id, card, closing)


class Transcript:
    """What is known to be committed."""

    def __init__(self, snapshot: Snapshot, *, whole: bool = False) -> None:
        self.dialog, self.simulated = snapshot.dialog, snapshot.simulated
        self.wizard = WizardSettings(**self.dialog.wizard) if self.dialog.wizard else None
        self.status = snapshot.dialog.status
        self.called = False
        """The next turn is a wizard's to give."""
        self.started_at = snapshot.dialog.started_at
        self.shown: list[Shown] = []
        self.heard_at: list[datetime] = []
        self.unanswered = 0
        """How many of the last turns are the user's."""
        self.unfolded: list[Turn] = []
        """Turns from the database that the dialog state has yet to take in."""
        self.turns: list[Turn] = []
        """Kept if ``whole``, and with a wizard, whose corrections have the state folded anew."""
        self._whole = whole or self.wizard is not None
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
        """To a message or, in the waiting room, the greeting."""
        return not self.ended and (self.unanswered > 0 or not self.shown)

    @property
    def waiting_since(self) -> datetime | None:
        if not self.awaits_answer:
            return None
        return self.heard_at[-self.unanswered] if self.unanswered else self.started_at

    @property
    def closes_at(self) -> datetime | None:
        """The time in the waiting room does not count."""
        if (seconds := self.dialog.max_seconds) is None:
            return None
        return (self.started_at if self.shown else datetime.now(UTC)) + timedelta(seconds=seconds)

    def ready(self, seq: int) -> Ready:
        now, limit, closes_at = datetime.now(UTC), self.dialog.max_wait, self.closes_at
        waited = round((now - (self.waiting_since or now)).total_seconds()) if limit else None
        left = max(round((closes_at - now).total_seconds()), 0) if closes_at else None
        return Ready(seq, limit, waited, left)

    def catch_up(self, snapshot: Snapshot) -> None:
        turns = [unpack(row.payload, row.text, row.seq, row.created_at) for row in snapshot.turns]
        self.unfolded += turns
        self.extend(snapshot.turns, turns, snapshot.dialog.status, snapshot.dialog.waiting_since is not None)

    def extend(
        self, rows: Iterable[TurnRow], turns: Iterable[Turn], status: Dialog.Status, called: bool
    ) -> None:
        self.status, self.called = status, called
        for row, turn in zip(rows, turns, strict=True):
            self.shown.append(show(row, turn))
            if self._whole:
                self.turns.append(turn)
            if turn.speaker == "user":
                self._seq_of[row.client_id] = row.seq
                self.heard_at.append(row.created_at)
                self.unanswered += 1
            else:
                self.unanswered = 0
                if row.seq == 1:
                    self.started_at = row.created_at

    def exchange(self, client_id: str) -> list[Shown]:
        """The user's turn with this id and its answer, as far as they exist."""
        if (seq := self._seq_of.get(client_id)) is None:
            return []
        return [self.shown[seq - 1], *[turn for turn in self.shown[seq:] if turn.speaker == "system"][:1]]
