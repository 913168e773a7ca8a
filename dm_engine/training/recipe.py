"""From a bare domain to all its models, with no data but its examples and a simulated user."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any, TypeAlias

from dm_engine.backends import Backends
from dm_engine.domain import Domain
from dm_engine.features import GoalSetting
from dm_engine.graph import RuleGraph, rule_graph
from dm_engine.managers import (
    GenericManager,
    GoalEstimator,
    HybridManager,
    HybridSettings,
    Manager,
    Policies,
    RuleManager,
    StatisticalSettings,
)
from dm_engine.maxent import Arrays, MaxEnt
from dm_engine.parallel import Job, run_jobs
from dm_engine.simulation import Simulator
from dm_engine.training.examples import ActionExample, GoalExample, facet_examples
from dm_engine.training.fitting import fit_actions, fit_goal_estimator, fit_policies
from dm_engine.training.models import Models, manager_settings
from dm_engine.training.practice import explore, practice_user
from dm_engine.understanding import Lesson, Understander
from dm_engine.wording import UserWording, Wording

Progress: TypeAlias = Callable[[float, str], None]
"""Called with the fraction done and what is being done."""

BATCHES = 4
GOAL_DIALOGS = 120
POLICY_DIALOGS = 300
"""Dialogs per batch. Their number is fixed, so the models are the same on any number of cores."""
GOAL_SETTING: GoalSetting = "l1"


def train(
    domain: Domain,
    progress: Progress | None = None,
    *,
    managers: Models | None = None,
    lessons: Mapping[str, Sequence[Lesson]] | None = None,
) -> Models:
    """Two rounds: the learners first watch the rule-based manager, then their own first versions.

    Given ``managers``, only understanding is trained, and the rest is taken from there. ``lessons`` are
    corrected messages by language, which understanding learns from.
    """
    graph = rule_graph(domain)
    Backends(domain)  # A mistake in any file should show now, not after training.
    for language in domain.languages:
        Wording(domain, language)

    def stage(start: float, end: float, label: str, **jobs: Iterable[Job]) -> dict[str, list[Any]]:
        named = [(name, job) for name, group in jobs.items() for job in group]
        results: dict[str, list[Any]] = {name: [] for name in jobs}
        if progress:
            progress(start, label)
        for index, result in enumerate(run_jobs([job for _, job in named])):
            results[named[index][0]].append(result)
            if progress:
                progress(start + (end - start) * (index + 1) / len(named), label)
        return results

    def practise(name: str, watched: Manager, explorer: Manager) -> dict[str, list[Job]]:
        seeds = [f"{name}/{batch}" for batch in range(BATCHES)]
        return {
            "choices": [(_choices, domain, explorer, seed) for seed in seeds],
            "goals": [(_goals, domain, watched, seed) for seed in seeds],
        }

    rule = RuleManager(graph, manager_settings(domain, "rule", {}))
    languages: list[Job] = [
        (_understanding, domain, code, (lessons or {}).get(code, ())) for code in domain.languages
    ]
    if managers:
        learned = stage(0, 1, "Learning to understand", languages=languages)["languages"]
        return replace(
            managers, domain=domain, understanding=dict(zip(domain.languages, learned, strict=True))
        )
    first = stage(0, 0.35, "Learning from the rules", languages=languages, **practise("first", rule, rule))
    understanding = dict(zip(domain.languages, first["languages"], strict=True))
    choices = [example for batch in first["choices"] for example in batch]
    goals = [example for batch, _ in first["goals"] for example in batch]

    fits: list[Job] = [(fit_goal_estimator, goals, GOAL_SETTING), (fit_actions, choices)]
    estimator, generic = stage(0.35, 0.45, "Fitting first models", fits=fits)["fits"]
    learners = _hybrid(domain, estimator), _generic(domain, generic)
    second = stage(0.45, 0.85, "Practising with simulated users", **practise("second", *learners))
    choices += [example for batch in second["choices"] for example in batch]
    goals += [example for batch, _ in second["goals"] for example in batch]

    fits = [
        (fit_policies, choices, "task"),
        (fit_goal_estimator, goals, GOAL_SETTING),
        (fit_policies, choices, "scenario", generic),
    ]
    by_task, estimator, by_scenario = stage(0.85, 1, "Fitting the managers", fits=fits)["fits"]
    policies = {
        "task": by_task,
        "scenario": Policies(by_task.generic, by_scenario.subtasks, by_scenario.specific),
    }
    transitions: Counter[tuple[str, str]] = sum((counts for _, counts in first["goals"]), Counter())
    return Models(domain, understanding, estimator, policies, transitions)


def _scaled(dialogs: int, graph: RuleGraph) -> int:
    """A domain with few actions needs less practice."""
    return round(dialogs * min(max(len(graph.actions) / 80, 0.25), 1))


def _hybrid(domain: Domain, estimator: GoalEstimator) -> Manager:
    settings = HybridSettings.model_validate(manager_settings(domain, "hybrid", {}))
    return HybridManager(rule_graph(domain), estimator, settings)


def _generic(domain: Domain, model: MaxEnt) -> Manager:
    return GenericManager(rule_graph(domain), Policies(model, model, {}), StatisticalSettings())


def _understanding(domain: Domain, language: str, lessons: Sequence[Lesson]) -> Arrays:
    return Understander.train(domain, language, lessons).to_arrays()


def _goals(domain: Domain, manager: Manager, seed: str) -> tuple[list[GoalExample], Counter[tuple[str, str]]]:
    """Goal examples from a manager's dialogs, and how often each of its actions followed another."""
    simulator = Simulator(domain, rule_graph(domain))
    examples: list[GoalExample] = []
    transitions: Counter[tuple[str, str]] = Counter()
    for index in range(_scaled(GOAL_DIALOGS, simulator.graph)):
        talk, path = practice_user(simulator, f"goals/{seed}", index), ["request"]
        while talk.open:
            examples += facet_examples(simulator.graph, talk.state, talk.user.wanted, GOAL_SETTING)
            decision = manager.decide(talk.state)
            path += (
                [decision.action, "request"]
                if decision.action in simulator.graph.goals
                else [decision.action]
            )
            talk.reply(decision.acts)
        transitions.update(pairwise(path))
    return examples, transitions


def _choices(domain: Domain, manager: Manager, seed: str) -> list[ActionExample]:
    """Some dialogs have words, in each language, and some have none, as when errors are injected."""
    graph, rng = rule_graph(domain), Random(seed)
    voices = [UserWording(domain, language) for language in domain.languages]
    simulators = [Simulator(domain, graph, voice=voice) for voice in (*voices, *[None] * 2 * len(voices))]
    return [
        example
        for index in range(_scaled(POLICY_DIALOGS, graph))
        for example in explore(practice_user(rng.choice(simulators), f"choices/{seed}", index), manager, rng)
    ]
