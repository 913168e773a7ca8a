"""What is known about the objective in hand."""

from typing import Final, TypeAlias

from msgspec import Struct

from dm_engine.acts import Act, Value

Scores: TypeAlias = dict[Value, float]


class Entry(Struct, frozen=True, gc=False):
    """A slot's possible values. What their scores leave over is the chance that none is right."""

    scores: Scores
    confirmed: bool = False
    turn: int = 0
    """The index of the turn that last gave it a value."""
    weak: bool = False
    """Its scores come from whole N-best lists, so even the best may never have been the best reading."""

    @property
    def value(self) -> Value | None:
        scores = self.scores
        return max(scores, key=scores.__getitem__) if scores else None

    @property
    def belief(self) -> float:
        return max(self.scores.values(), default=0.0)


EMPTY: Final = Entry({})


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
