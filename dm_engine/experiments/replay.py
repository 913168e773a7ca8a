"""Log replay (Watanabe et al. 2014, section 3): what a manager would have done in dialogs held by another."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from dm_engine.acts import find
from dm_engine.dialog import Decision, Record, State
from dm_engine.domain import Domain, Objective
from dm_engine.errors import InputError
from dm_engine.experiments.intervals import Estimate, proportion, share
from dm_engine.graph import RuleGraph
from dm_engine.managers import GoalEstimator, Manager
from dm_engine.training import replay
from dm_engine.training.examples import wanted_at


class Pursuit(NamedTuple):
    """The stretch of a log in which the user has one goal: the state before each system turn."""

    wanted: Objective
    states: list[State]


def pursuits(domain: Domain, records: Iterable[Record]) -> list[Pursuit]:
    found = []
    for record in records:
        if record.domain not in (None, domain.name):
            raise InputError(f"Dialog {record.id} was held in the domain {record.domain}, not {domain.name}.")
        turns = [(wanted_at(record.turns, index), state) for index, state in replay(domain, record)]
        for wanted, group in groupby(turns, key=lambda turn: turn[0]):
            if wanted and wanted.task in domain.tasks:
                found.append(Pursuit(wanted, [state for _, state in group]))
    if not found:
        raise InputError(f"No dialog pursues a task of {domain.name}, so there is nothing to replay.")
    return found


def goal_accuracy(graph: RuleGraph, estimator: GoalEstimator, logs: Iterable[Pursuit]) -> Estimate:
    """Table 1: the share of turns before the last at which the likeliest goal is the user's."""
    hits, counts = [], []
    for wanted, states in logs:
        if goal := graph.goal(wanted.task, wanted.slots):
            guesses = [graph.goals[estimator.posterior(state, graph).argmax()] for state in states[:-1]]
            hits.append(guesses.count(goal.name))
            counts.append(len(guesses))
    if not any(counts):
        raise InputError("Every goal was reached in one turn, so there is no turn before the last to score.")
    return share(hits, counts)


def replay_measures(manager: Manager, logs: Iterable[Pursuit]) -> dict[str, Estimate]:
    """Table 2, per goal pursued. The manager's first delivery ends its pursuit, right or wrong."""
    early, wrong, same, decided = 0, 0, [], []
    for wanted, states in logs:
        agreements = []
        for state in states:
            decision = manager.decide(state)
            agreements.append(decision.action == decision.details["rule_action"])
            if delivery := find(decision.acts, "deliver"):
                right = (delivery.task, delivery.slots) == (wanted.task, wanted.slots)
                early += right and state is not states[-1]
                wrong += not right
                break
        same.append(sum(agreements))
        decided.append(len(agreements))
    return {
        "early_success": proportion(early, len(same)),
        "coincidence": share(same, decided),
        "wrong_goal_rate": proportion(wrong, len(same)),
    }


def shadow_decisions(
    domain: Domain, record: Record, managers: Mapping[str, Manager]
) -> Iterator[tuple[int, dict[str, Decision]]]:
    """For each system turn's index, what each manager would have done after the same history."""
    for index, state in replay(domain, record):
        yield index, {name: manager.decide(state) for name, manager in managers.items()}
