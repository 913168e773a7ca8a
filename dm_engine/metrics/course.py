"""How a dialog went: its timing, the system's actions in order, and where it ran into trouble."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from statistics import fmean
from typing import Literal, TypeAlias

from msgspec import Struct

from dm_engine.acts import find
from dm_engine.dialog import Record, Turn
from dm_engine.metrics.corrections import find_errors
from dm_engine.metrics.deliveries import judge_deliveries
from dm_engine.metrics.dialog import DialogMeasures

Trouble: TypeAlias = Literal["not_understood", "wrong_value", "wrong_delivery", "abandoned"]


class WizardWork(Struct, frozen=True, gc=False, array_like=True):
    """Counts of the turns that a wizard gave."""

    turns: int
    with_suggestions: int
    as_suggested: int
    typed: int
    edited: int


class Course(Struct, frozen=True, gc=False):
    duration: float | None
    """Seconds from the first turn to the last."""
    latency: float | None
    """The mean milliseconds for which the user waited for an answer, any matching delay included."""
    tasks: tuple[str, ...]
    """Of the objectives."""
    actions: str
    """A line for each system turn, with its main act but no values. Empty where it has no acts."""
    troubles: tuple[tuple[Trouble, int, int], ...]
    """Each with the line of the action that it followed, from 0, and its turn, from 1."""
    wizard: WizardWork | None


def trace(record: Record, measures: DialogMeasures) -> Course:
    turns = record.turns
    system = [turn for turn in turns if turn.speaker == "system"]
    waits = [turn.latency_ms + (turn.delay_ms or 0) for turn in system if turn.latency_ms is not None]
    lines, line = [], -1
    for turn in turns:
        lines.append(line := line + (turn.speaker == "system"))
    troubles = sorted(set(_troubles(record, measures)))
    return Course(
        _duration(turns),
        round(fmean(waits), 3) if waits else None,
        tuple(objective.task for objective in record.objectives),
        "\n".join(map(_action, system)),
        tuple((kind, lines[at], at + 1) for at, kind in troubles if lines[at] >= 0),
        _wizard_work(system),
    )


def _duration(turns: Sequence[Turn]) -> float | None:
    try:
        first, last = (datetime.fromisoformat(turns[at].time or "") for at in (0, -1))
        return (last - first).total_seconds()
    except (IndexError, TypeError, ValueError):  # A log need not have times, nor times in one format.
        return None


def _action(turn: Turn) -> str:
    act = find(turn.acts, "deliver", "confirm", "offer", "request") or next(reversed(turn.acts), None)
    if act is None:
        return ""
    about = ", ".join(filter(None, (act.task, act.slot)))
    return " ".join((f"{act.act}({about})" if about else act.act).split())


def _troubles(record: Record, measures: DialogMeasures) -> Iterator[tuple[int, Trouble]]:
    for at, turn in enumerate(record.turns):
        if turn.speaker == "user" and find(turn.acts, "not_understood"):
            yield at, "not_understood"
    if measures.errors or measures.wrong_goal:
        deliveries = judge_deliveries(record)
        yield from ((at, "wrong_value") for at in find_errors(record, deliveries)[0])
        yield from ((delivery.turn, "wrong_delivery") for delivery in deliveries if delivery.wrong)
    if measures.outcome == "abandoned":
        yield len(record.turns) - 1, "abandoned"


def _wizard_work(system: Sequence[Turn]) -> WizardWork | None:
    if not (choices := [turn.choice for turn in system if turn.choice]):
        return None
    return WizardWork(
        len(choices),
        sum(bool(choice.shown) for choice in choices),
        sum(choice.picked is not None for choice in choices),
        sum(choice.via == "text" for choice in choices),
        sum(choice.edited_from is not None for choice in choices),
    )
