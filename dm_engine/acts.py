"""Dialog acts and scored lists of them: the vocabulary that every other module speaks.

The user's acts:

    start(task)                   names a task, for the first time or again
    inform(task, slot, value)     gives a value; ``ANY`` means "it doesn't matter"
    select(task, slot, value)     picks from the list on screen; ``value`` is the picked row's
    unknown(task, slot, value)    gives a value that does not exist; ``value`` is as it was typed
    negate(task, slot)            says that a slot is wrong or, with no slot, that some value is
    defer(task)                   names a further task, for afterwards
    affirm, negate, greet, bye, thanks, help, repeat, back, restart, not_understood

The system's acts:

    request                       asks what the user wants
    request(task, slots)          asks what should be changed
    request(task, slot)           asks for a value
    confirm(task)                 checks the task
    confirm(task, slot, value)    checks one value
    confirm(task, slots)          checks the task and all its values at once
    offer(task, slot, slots)      lists the rows that match ``slots``, for the user to pick ``slot`` from
    deliver(task, slots)          looks up or carries out the request
    reject(task, slot, value)     says why a value cannot be used; ``slots`` holds one it clashes with
    greet, anything_else, not_understood, help, restart, thanks, bye, apology
"""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from msgspec import Struct

Value: TypeAlias = str | int | float
"""Dates are ISO, times are HH:MM, counts are numbers, and names are the domain's own spelling."""

ANY: Final = "any"


class Act(Struct, frozen=True, omit_defaults=True, gc=False):
    act: str
    task: str | None = None
    slot: str | None = None
    value: Value | None = None
    slots: dict[str, Value] | None = None

    def __str__(self) -> str:
        parts = [self.task] if self.task else []
        if self.slot:
            parts.append(self.slot if self.value is None else f"{self.slot}={self.value}")
        parts += [f"{slot}={value}" for slot, value in (self.slots or {}).items()]
        return f"{self.act}({', '.join(parts)})" if parts else self.act


Acts: TypeAlias = tuple[Act, ...]


class Hypothesis(Struct, frozen=True, gc=False):
    """One reading of a message, with the probability that it is the right one."""

    score: float
    acts: Acts


NBest: TypeAlias = tuple[Hypothesis, ...]
"""Readings, best first. Scores sum to at most 1: the rest is the chance that none is right."""

ActClass: TypeAlias = Literal["goal_directed", "grounding", "other_actions"]

GOAL_DIRECTED: Final = frozenset({"start", "inform", "request", "offer", "select", "deliver"})
GROUNDING: Final = frozenset({"confirm", "affirm", "negate"})
GIVES_VALUE: Final = frozenset({"inform", "select"})


def act_class(act: Act) -> ActClass:
    if act.act in GOAL_DIRECTED:
        return "goal_directed"
    return "grounding" if act.act in GROUNDING else "other_actions"


def find(acts: Iterable[Act], *kinds: str) -> Act | None:
    """The first act of one of these kinds."""
    for act in acts:
        if act.act in kinds:
            return act
    return None
