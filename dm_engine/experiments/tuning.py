"""Choosing the rule's threshold and the hybrid's price of a wrong goal, on the same users and objective."""

from collections.abc import Sequence

from dm_engine.experiments.simulate import Setup, Trial, simulate
from dm_engine.metrics import DialogMeasures
from dm_engine.simulation import ErrorModel
from dm_engine.training import Models, Progress
from dm_engine.training.practice import FAILURE, WRONG_GOAL

GRID = {
    "rule": ("threshold", (0.0, 0.3, 0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.97)),
    "hybrid": ("theta_w", (0, 10, 15, 20, 25, 30, 35, 40, 60, 100)),
}
DEVELOPMENT = "development"
"""A seed that is no number, so that no simulation's `--seed` meets these users."""


def cost(dialogs: Sequence[DialogMeasures]) -> float:
    """The objective, in user turns per dialog: the turns, plus the price of failures and wrong goals."""
    total = sum(d.user_turns + FAILURE * (not d.success) + WRONG_GOAL * bool(d.wrong_goal) for d in dialogs)
    return total / len(dialogs)


def sweep(
    models: Models, setup: Setup, progress: Progress | None = None
) -> dict[str, dict[float, list[DialogMeasures]]]:
    """Each manager's dialogs at each value of its setting."""
    conditions = [
        Trial(f"{manager} {value}", manager, {name: value})
        for manager, (name, values) in GRID.items()
        for value in values
    ]
    measures = simulate(models, conditions, setup, progress=progress)
    return {manager: {v: measures[f"{manager} {v}"] for v in values} for manager, (_, values) in GRID.items()}


def tune(
    models: Models, dialogs: int, error_rate: float, progress: Progress | None = None
) -> dict[str, dict[str, float]]:
    """The best value of each setting, in the form of `managers.yaml`.

    The hybrid may not buy turns with wrong goals: it gets no more of them than the tuned rule, if it can.
    """
    results = sweep(models, Setup(dialogs, ErrorModel(error_rate), DEVELOPMENT), progress)
    rule, hybrid = results["rule"], results["hybrid"]
    threshold = min(rule, key=lambda value: cost(rule[value]))
    allowed = _wrong_goals(rule[threshold])
    theta_w = min(hybrid, key=lambda value: (_wrong_goals(hybrid[value]) > allowed, cost(hybrid[value])))
    return {"rule": {"threshold": threshold}, "hybrid": {"theta_w": theta_w}}


def _wrong_goals(dialogs: Sequence[DialogMeasures]) -> int:
    return sum(bool(dialog.wrong_goal) for dialog in dialogs)
