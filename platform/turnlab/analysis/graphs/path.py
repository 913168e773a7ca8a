"""Where each of a dialog's system turns lies in the rule graph."""

from collections.abc import Iterator
from typing import NamedTuple

from dm_engine.acts import find
from dm_engine.dialog import Record, State, Turn
from dm_engine.domain import Domain
from dm_engine.graph import ROOT, Action, RuleGraph
from dm_engine.training import replay

CHECKS = ("confirm", "summary")


class Step(NamedTuple):
    number: int
    turn_number: int
    turn: Turn
    action: Action | None
    """None for a turn outside the graph, such as a goodbye or a wizard's free text."""


def dialog_path(domain: Domain, graph: RuleGraph, record: Record) -> list[Step]:
    states = dict(replay(domain, record))
    spoken = [(index, turn) for index, turn in enumerate(record.turns) if turn.speaker == "system"]
    return [
        Step(number, index + 1, turn, _action(graph, turn, states.get(index)))
        for number, (index, turn) in enumerate(spoken, 1)
    ]


def _action(graph: RuleGraph, turn: Turn, state: State | None) -> Action | None:
    decision = turn.decision
    if decision and not decision.details.get("exception") and decision.action in graph.actions:
        return graph.actions[decision.action]
    acts = (decision or turn).acts
    action = graph.action_of(acts)
    if action is None:
        return graph.actions[ROOT] if acts and acts[-1].act in ("greet", "anything_else") else None
    if state and action.task and action.kind == "request":
        # Several nodes may ask the same question. The values so far say which of them this is.
        for passed in graph.walk(state.form(action.task)):
            if (passed.kind, passed.slot) == (action.kind, action.slot):
                return passed
    return action


def moves(record: Record, steps: list[Step]) -> Iterator[tuple[str, str]]:
    """Each move from one node to another. Confirmations interrupt a path without moving it."""
    here, task, goal = ROOT, None, False
    for previous, step in zip([None, *steps], steps, strict=False):
        said = record.turns[previous.turn_number if previous else 0 : step.turn_number - 1]
        if goal and any(find(turn.acts, "start") for turn in said):
            here, goal = ROOT, False
        if step.action is None or step.action.kind in CHECKS:
            continue
        if step.action.task != task:
            here = ROOT
        if step.action.name != here:
            yield here, step.action.name
        here, task, goal = step.action.name, step.action.task, step.action.kind == "deliver"
