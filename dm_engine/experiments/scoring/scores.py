"""What both kinds of score share."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Self

from msgspec import Struct

from dm_engine.dialog import Record, State, Turn
from dm_engine.domain import BUNDLED, Domain, load_domain
from dm_engine.experiments.intervals import share


class Score(Struct, frozen=True):
    accuracy: float
    turns: int
    ci: tuple[float, float] | None = None
    """The 95% interval, which allows for turns of one group being alike."""

    @classmethod
    def of(cls, groups: Iterable[Sequence[bool]]) -> Self:
        """From each dialog's or participant's hits and misses. There must be at least one."""
        counted = [(sum(hits), len(hits)) for hits in groups if hits]
        accuracy, low, high = share(*zip(*counted, strict=True))
        interval = None if low is None or high is None else (low, high)
        return cls(accuracy, sum(turns for _, turns in counted), interval)


def bundled_domain(records: Iterable[Record]) -> Domain | None:
    """The bundled domain that all these dialogs were held in, if there is one."""
    name, *others = {record.domain for record in records} or {None}
    return load_domain(name) if name in BUNDLED and not others else None


def steps(domain: Domain, record: Record) -> Iterator[tuple[State, Turn, State]]:
    """Each turn, between the states before and after it."""
    state = State(domain, record.today or date.min, record.profile)
    for turn in record.turns:
        before, state = state, state.after(turn)
        yield before, turn, state
