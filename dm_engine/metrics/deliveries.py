"""Which objective each delivery was for, and whether it was what the user wanted."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from dm_engine.acts import ANY, Act, Value
from dm_engine.dialog import Record
from dm_engine.domain import Objective


class Delivery(Struct, frozen=True, gc=False):
    turn: int
    """The index of its turn."""
    task: str | None
    slots: dict[str, Value]
    objective: int | None
    """The index of the objective that it was for; None if no objective has its task."""
    matches: bool
    """It has every value that its objective names."""
    wrong: bool | None
    """It differs from what the user then wanted; None if that is not known."""


def same(a: Value | None, b: Value | None) -> bool:
    """Equality that lets a log write 2 as "2", and Granada as granada."""
    if a == b:
        return True
    if a is None or b is None:
        return False
    if isinstance(a, str) and isinstance(b, str):
        return a.casefold() == b.casefold()
    try:
        return float(a) == float(b)
    except (ValueError, OverflowError):
        return False


def satisfies(value: Value | None, asked: Value) -> bool:
    return asked == ANY or same(value, asked)


def values_of(act: Act) -> dict[str, Value]:
    """An act's values, whether it writes them as ``slots`` or as ``slot`` and ``value``."""
    if act.slot is None or act.value is None:
        return act.slots or {}
    return {**(act.slots or {}), act.slot: act.value}


def judge_deliveries(record: Record) -> list[Delivery]:
    objectives, deliveries = record.objectives, []
    met = [False] * len(objectives)
    wanted = None
    for at, turn in enumerate(record.turns):
        if turn.speaker == "user":
            wanted = turn.wanted or wanted
            continue
        for act in turn.acts:
            if act.act != "deliver":
                continue
            slots = values_of(act)
            index, matches = _assign(act.task, slots, objectives, met)
            if index is not None:
                met[index] = matches
            if wanted is not None:
                wrong: bool | None = not _is_exactly(act.task, slots, wanted)
            else:
                wrong = not matches if objectives else None
            deliveries.append(Delivery(at, act.task, slots, index, matches, wrong))
    return deliveries


def _agreeing(slots: Mapping[str, Value], objective: Objective) -> int:
    return sum(satisfies(slots.get(name), value) for name, value in objective.slots.items())


def _is_exactly(task: str | None, slots: Mapping[str, Value], wanted: Objective) -> bool:
    """Unlike a scenario, ``wanted`` is complete, so a value that it lacks makes a delivery wrong."""
    return (
        task == wanted.task
        and slots.keys() <= wanted.slots.keys()
        and _agreeing(slots, wanted) == len(wanted.slots)
    )


def _assign(
    task: str | None, slots: Mapping[str, Value], objectives: Sequence[Objective], met: Sequence[bool]
) -> tuple[int | None, bool]:
    """The objective that a delivery fits best, and whether it matches it.

    A near miss goes to an unmet objective before a met one: a user who moves on to the second of two
    hotels starts from the values of the first, and must not lose the first by that.
    """
    fits = []
    for index, objective in enumerate(objectives):
        if objective.task == task:
            agreeing = _agreeing(slots, objective)
            fits.append((agreeing == len(objective.slots), not met[index], agreeing, -index))
    if not fits:
        return None, False
    matches, _, _, negated_index = max(fits)
    return -negated_index, matches
