"""The hybrid cost-integrated manager (Watanabe et al. 2014): the action of least expected cost."""

from collections.abc import Sequence
from operator import itemgetter

from dm_engine.dialog import Decision, State
from dm_engine.graph import ROOT, Action, RuleGraph, steps
from dm_engine.graph.distances import NO_COUNTS, Counts, Matrix
from dm_engine.managers.exceptions import exception, preamble
from dm_engine.managers.goals import GoalEstimator
from dm_engine.managers.options import perform, possible
from dm_engine.managers.rule import RuleManager
from dm_engine.managers.settings import HybridSettings
from dm_engine.maxent import Vector

PLAUSIBLE = 0.1
"""Only the tasks of goals at least this likely, and of the likeliest, are considered."""


def risks(
    step: Matrix,
    posterior: Vector,
    goal_of: Sequence[int | None],
    rule: int | None,
    settings: HybridSettings,
    beliefs: Sequence[float] | None = None,
) -> list[float]:
    """The expected cost of each action, given its row of ``step``.

    ``goal_of`` gives the column of each action that is a goal, ``rule`` the row of the rule-based
    manager's action, and ``beliefs`` the probability that each goal action's slot values are right.
    """
    result: list[float] = (step @ posterior).tolist()
    for row, column in enumerate(goal_of):
        weight = settings.theta_r if row == rule else 1.0
        if column is None:
            result[row] *= weight
        else:
            right = posterior.item(column) * (beliefs[row] if beliefs else 1.0)
            detour = weight * (result[row] - posterior.item(column) * step.item(row, column))
            result[row] = right * settings.theta_g + (1 - right) * settings.theta_w + detour
    return result


class HybridManager:
    def __init__(
        self, graph: RuleGraph, estimator: GoalEstimator, settings: HybridSettings, counts: Counts = NO_COUNTS
    ) -> None:
        self.graph, self.estimator, self.settings = graph, estimator, settings
        self.rule = RuleManager(graph, settings)
        self._step = steps(graph.graph, ROOT, graph.goals, settings.distance, counts)
        self._row = {name: row for row, name in enumerate(graph.graph)}
        self._column = {name: column for column, name in enumerate(graph.goals)}

    def decide(self, state: State) -> Decision:
        if fixed := exception(state, nbest=True):
            return self.rule.compare(state, fixed)
        posterior = self.estimator.posterior(state, self.graph)
        by_goal = zip(self.graph.goals, posterior.tolist(), strict=True)
        likely = dict(sorted(by_goal, key=itemgetter(1), reverse=True)[:5])
        rule_action = self.rule.choose(state)[0]
        ranked = self._rank(state, posterior, likely, rule_action)
        (action, risk), form, goal = ranked[0], None, None
        if action.task:
            form, goal = state.form(action.task), self._likeliest(likely, action.task)
        acts = perform(action, form, goal.fixed if goal and action.kind == "summary" else None)
        top, probability = next(iter(likely.items()))
        decision = Decision(
            preamble(state, nbest=True) + acts,
            action.name,
            f"It has the least risk, {risk:.2f}. The likeliest goal is {top}, at {probability:.2f}.",
            tuple((other.name, round(value, 4)) for other, value in ranked[:8]),
            "risk",
            {"goals": {name: round(p, 4) for name, p in likely.items()}},
        )
        return self.rule.compare(state, decision, rule_action)

    def _rank(
        self, state: State, posterior: Vector, likely: dict[str, float], rule_action: Action
    ) -> list[tuple[Action, float]]:
        binary = self.settings.slot_state == "binary"
        tasks = [self.graph.actions[name].task or "" for name, p in likely.items() if p >= PLAUSIBLE]
        if state.task in state.domain.tasks:
            tasks.append(state.task or "")
        elif not state.believed.slots:
            tasks = []
        actions = possible(self.graph, state, dict.fromkeys(tasks), likely)
        if binary:
            actions = [action for action in actions if action.kind not in ("confirm", "summary")]
        rule = next((row for row, action in enumerate(actions) if action is rule_action), None)
        beliefs = [
            state.form(action.task).belief(action.fixed) if action.task and not binary else 1.0
            for action in actions
        ]
        step = self._step.take([self._row[action.name] for action in actions], 0)
        costs = risks(
            step, posterior, [self._column.get(a.name) for a in actions], rule, self.settings, beliefs
        )
        order = sorted(range(len(actions)), key=lambda row: (round(costs[row], 9), row != rule))
        return [(actions[row], costs[row]) for row in order]

    def _likeliest(self, likely: dict[str, float], task: str) -> Action | None:
        return next((goal for name in likely if (goal := self.graph.actions[name]).task == task), None)
