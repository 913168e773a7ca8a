"""The goal estimator: p(goal | history), by multinomial logistic regression (Watanabe et al., Eq. 5)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dm_engine.acts import Value
from dm_engine.dialog import State
from dm_engine.features import TASK, GoalSetting, goal_features
from dm_engine.graph import RuleGraph
from dm_engine.maxent import Ranker, Vector

NEGLIGIBLE = 0.002
"""The goals of a task this unlikely share its probability evenly, which saves scoring their slots."""


@dataclass(frozen=True)
class GoalEstimator:
    model: Ranker
    setting: GoalSetting

    def facet(self, state: State, facet: str, values: Sequence[Value]) -> dict[Value, float]:
        """The posterior over the values of one facet: the task, or a slot."""
        probabilities = self.model.probabilities(goal_features(state, self.setting, facet, values))
        return dict(zip(values, probabilities, strict=True))

    def posterior(self, state: State, graph: RuleGraph) -> Vector:
        """The posterior over ``graph.goals``."""
        tasks = self.facet(state, TASK, list(state.domain.tasks))
        if not graph.goal_slots and len(graph.goals) == len(tasks):  # Each task is one goal.
            return np.array([tasks[graph.actions[name].task or ""] for name in graph.goals])
        slots: dict[str, dict[Value, float]] = {}
        weights, totals = [], dict.fromkeys(tasks, 0.0)
        goals = [graph.actions[name] for name in graph.goals]
        for goal in goals:
            weight = 1.0
            if tasks[goal.task or ""] > NEGLIGIBLE:
                for slot, value in goal.fixed.items():
                    if slot not in slots:
                        slots[slot] = self.facet(state, slot, graph.goal_slots[slot])
                    weight *= slots[slot][value]
            weights.append(weight)
            totals[goal.task or ""] += weight
        return np.array(
            [tasks[g.task or ""] * w / totals[g.task or ""] for g, w in zip(goals, weights, strict=True)]
        )
