"""The generic and the task-specific statistical managers (Griol et al. 2021)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp
from operator import itemgetter
from typing import Any

from dm_engine.dialog import Decision, State
from dm_engine.features import action_features
from dm_engine.graph import Action, RuleGraph
from dm_engine.managers.exceptions import exception, preamble
from dm_engine.managers.habits import habitual
from dm_engine.managers.options import perform, possible
from dm_engine.managers.rule import RuleManager
from dm_engine.managers.settings import StatisticalSettings
from dm_engine.maxent import Features, MaxEnt

PLAUSIBLE = 0.35
"""Only tasks believed at least this much, and the likeliest, are considered."""


@dataclass(frozen=True)
class Policies:
    """Classifiers for the next action: one for all dialogs, and one per subtask."""

    generic: MaxEnt
    subtasks: MaxEnt
    specific: Mapping[str, MaxEnt]
    habits: frozenset[str] = frozenset()
    """Actions beyond the mask that were learned from wizards."""

    def select(self, features: Features, confidence: float) -> tuple[MaxEnt, dict[str, Any]]:
        """Predict the subtask (Eq. 2), and give its classifier if the prediction is confident enough."""
        subtask, probability = self.subtasks.best(features)
        known = probability >= confidence and subtask in self.specific
        details = {"subtask": subtask, "subtask_probability": round(probability, 4)}
        return self.specific[subtask] if known else self.generic, details | {
            "model": subtask if known else "generic"
        }


def label(action: Action) -> str:
    """An action's class. The mask leaves at most one goal of a task, so they can share their examples."""
    return f"deliver({action.task})" if action.kind == "deliver" else action.name


def mask(graph: RuleGraph, state: State) -> list[Action]:
    """The actions that both statistical managers choose among."""
    tasks = [
        str(task)
        for task, belief in state.believed.tasks.scores.items()
        if (belief >= PLAUSIBLE or task == state.task) and task in state.domain.tasks
    ]
    return possible(graph, state, tasks)


def score(model: MaxEnt, features: Features, labels: Sequence[str]) -> list[float]:
    """Each label's one-versus-rest probability (Eq. 4), normalised; all zero if the model knows none."""
    logits, columns = model.logits(features), model.columns
    scores = [1 / (1 + exp(min(-logits.item(columns[x]), 50))) if x in columns else 0.0 for x in labels]
    total = sum(scores) or 1.0
    return [value / total for value in scores]


class GenericManager:
    """One classifier chooses every action."""

    def __init__(self, graph: RuleGraph, policies: Policies, settings: StatisticalSettings) -> None:
        self.graph, self.policies, self.settings = graph, policies, settings
        self.rule = RuleManager(graph, settings)

    def decide(self, state: State) -> Decision:
        if fixed := exception(state, nbest=True):
            return self.rule.compare(state, fixed)
        actions = mask(self.graph, state)
        actions += habitual(self.graph, state, self.policies.habits, actions)
        scores, details = self._score(state, [label(action) for action in actions])
        ranked = sorted(zip(actions, scores, strict=True), key=itemgetter(1), reverse=True)
        action, probability = ranked[0]
        decision = Decision(
            preamble(state, nbest=True) + perform(action, state.form(action.task) if action.task else None),
            action.name,
            f"The {details['model']} model gives it {probability:.2f}."
            if len(actions) > 1
            else "It is the only action that can make progress.",
            tuple([(other.name, round(value, 4)) for other, value in ranked]),
            "probability",
            details,
        )
        return self.rule.compare(state, decision)

    def _score(self, state: State, labels: Sequence[str]) -> tuple[list[float], dict[str, Any]]:
        scores = score(self.policies.generic, action_features(state), labels) if len(labels) > 1 else [1.0]
        return scores, {"model": "generic"}


class TaskManager(GenericManager):
    """Predicts the subtask afresh each turn, then asks that subtask's classifier (Eq. 1)."""

    def _score(self, state: State, labels: Sequence[str]) -> tuple[list[float], dict[str, Any]]:
        model, details = self.policies.select(features := action_features(state), self.settings.confidence)
        if len(labels) == 1:
            knows = labels[0] in model.columns
            return [1.0], details if knows else details | {"model": "generic"}
        if any(scores := score(model, features, labels)):
            return scores, details
        return score(self.policies.generic, features, labels), details | {"model": "generic"}
