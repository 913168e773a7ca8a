"""What is known about the objective in hand."""

from typing import Final, TypeAlias

from msgspec import Struct

from dm_engine.acts import Act, Value

Scores: TypeAlias = dict[Value, float]


class Entry(Struct, frozen=True, gc=False):
    """A slot's possible values. What their scores and ``unsaid`` leave over goes to values not heard."""

    scores: Scores
    confirmed: bool = False
    turn: int = 0
    """The index of the turn that last gave it a value."""
    unsaid: float = 0.0
    """The chance that the user never gave this slot."""

    @property
    def value(self) -> Value | None:
        scores = self.scores
        return max(scores, key=scores.__getitem__) if scores else None

    @property
    def belief(self) -> float:
        return max(self.scores.values()) if self.scores else 0.0


EMPTY: Final = Entry({}, unsaid=1.0)


class Frame(Struct, frozen=True, gc=False):
    """Slots are kept by name, not by task, so a misheard or changed task costs the user no values."""

    task: str | None = None
    tasks: Entry = EMPTY
    slots: dict[str, Entry] = {}
    delivered: Act | None = None
    """The last delivery for this objective."""
    delivered_at: int = -1
    previous: dict[str, Value] = {}
    """What was delivered for the previous objective."""
    began: int = 0
    """The index of this objective's first turn."""
    verdict: bool | None = None
    """The user's yes or no to a confirmation, if their last turn was one."""
    intact: float = 1.0
    """The chance that no value the user gave went unheard."""

    @property
    def changed(self) -> int:
        """The index of the last turn that named the task or gave a value."""
        last = self.tasks.turn
        for entry in self.slots.values():
            if entry.turn > last:
                last = entry.turn
        return last

    @property
    def settled(self) -> bool:
        """The objective is delivered, and the user has added nothing since."""
        return self.delivered is not None and self.changed < self.delivered_at
