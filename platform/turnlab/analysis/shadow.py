"""Shadow decisions: what other managers would have done, turn by turn, in a dialog that one of them held."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

from dm_engine.acts import Acts, find
from dm_engine.dialog import Decision, Record, Turn
from dm_engine.experiments import Trial, shadow_decisions
from dm_engine.managers import MANAGERS
from dm_engine.training import Models

Verdict: TypeAlias = Literal["same", "values", "differs", "unknown"]


class Shadow(NamedTuple):
    rival: Trial
    decision: Decision
    verdict: Verdict


class Exchange(NamedTuple):
    number: int
    """Of the answer's first turn, from 1."""
    user: Turn
    answer: list[Turn]
    """A wizard may take several turns in a row."""
    shadows: list[Shadow]

    @property
    def disputed(self) -> bool:
        return any(shadow.verdict in ("values", "differs") for shadow in self.shadows)


def rivals(own: str, conditions: Iterable[Trial]) -> list[Trial]:
    """The automatic conditions beside ``own``, then the managers that none of them uses."""
    automatic = [trial for trial in conditions if trial.manager in MANAGERS]
    taken = {name for trial in automatic for name in (trial.name, trial.manager)}
    unused = [Trial(name, name) for name in MANAGERS if name not in taken]
    return [trial for trial in (*automatic, *unused) if trial.name != own]


def shadow_dialog(models: Models, record: Record, others: list[Trial]) -> list[Exchange]:
    """Each manager sees the real history, so its earlier choices do not carry forward."""
    managers = {trial.name: models.manager(trial.manager, **trial.settings) for trial in others}
    exchanges = []
    for index, decisions in shadow_decisions(models.domain, record, managers):
        if (user := record.turns[index - 1]).speaker == "user":
            answer = list(takewhile(lambda turn: turn.speaker == "system", record.turns[index:]))
            shadows = [
                Shadow(trial, decision, compare(answer, decision.acts))
                for trial, decision in zip(others, decisions.values(), strict=True)
            ]
            exchanges.append(Exchange(index + 1, user, answer, shadows))
    return exchanges


def compare(answer: list[Turn], acts: Acts) -> Verdict:
    """Courtesies around the main act do not count, and neither does a back end's failure to carry it out."""
    done = [act for turn in answer for act in (turn.decision or turn).acts]
    if not done:
        return "unknown"
    first, second = (find(some, "deliver", "confirm", "offer", "request") for some in (done, acts))
    if first is None or second is None:
        return "same" if first == second and done[-1] == acts[-1] else "differs"
    if first == second:
        return "same"
    shapes = {(act.act, act.task, act.slot, act.slots is None) for act in (first, second)}
    return "values" if len(shapes) == 1 else "differs"


def agreement(exchanges: list[Exchange]) -> list[tuple[Trial, int, int]]:
    """For each rival: the answers that it would have given too, and those that can be compared."""
    return [
        (
            column[0].rival,
            sum(s.verdict == "same" for s in column),
            sum(s.verdict != "unknown" for s in column),
        )
        for column in zip(*(exchange.shadows for exchange in exchanges), strict=True)
    ]
