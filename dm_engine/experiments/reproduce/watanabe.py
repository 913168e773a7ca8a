"""Watanabe et al. (2014), Tables 1 and 2: replaying the rule-based manager's logs."""

from collections.abc import Iterator
from dataclasses import replace

from dm_engine.experiments.intervals import Estimate
from dm_engine.experiments.replay import goal_accuracy, pursuits, replay_measures
from dm_engine.experiments.reproduce.table import Table
from dm_engine.experiments.simulate import Setup
from dm_engine.features import GOAL_SETTINGS
from dm_engine.parallel import run_jobs
from dm_engine.simulation import Simulator
from dm_engine.training import Models, fit_goal_estimator, goal_examples

LOG_SETS = {"Task 1": 996, "Task 2": 686}
"""Dialogs in each of the paper's two logs."""
ACCURACY = {
    "1best": ("1-best", "74.8%", "72.8%"),
    "nbest": ("N-best", "76.2%", "74.8%"),
    "confidence": ("+ confidence", "78.0%", "77.0%"),
    "l1": ("+ L1", "78.1%", "77.9%"),
}
MANAGERS: dict[str, tuple[str, dict[str, object]]] = {
    "1-best, θr = 1": ("1best", {"preset": "paper", "theta_r": 1}),
    "N-best etc., θr = 1": ("l1", {"preset": "paper", "theta_r": 1}),
    "N-best etc., θr = 0.5": ("l1", {"preset": "paper"}),
    "Our default, which prices a wrong goal": ("l1", {}),
}
PUBLISHED = {
    "early_success": (("56.1%", "55.9%"), ("60.4%", "60.7%"), ("59.5%", "60.7%")),
    "coincidence": (("61.5%", "46.6%"), ("59.8%", "49.5%"), ("70.2%", "69.2%")),
}


def tables(models: Models, setup: Setup) -> Iterator[Table]:
    accuracy = Table(
        "Watanabe et al., Table 1: goal accuracy",
        f"Two sets of the rule-based manager's `{models.domain.name}` dialogs. Each is scored, on the turns "
        "before a goal's last, by an estimator trained on the other.",
    )
    replayed = Table(
        "Watanabe et al., Table 2: early success and coincidence",
        "The same logs, replayed. Early success is the right goal in fewer turns than the log took. The "
        "first three rows use the paper's costs, under which a wrong goal is free; it reports none.",
    )
    plain = replace(models)  # Without the parts that it has built and cached, which need not be sent.
    results = list(run_jobs([(_score, plain, setup, name) for name in LOG_SETS]))
    for index, (name, (accuracies, measures)) in enumerate(zip(LOG_SETS, results, strict=True)):
        for setting, (label, *published) in ACCURACY.items():
            accuracy.add(label, {f"{name}, ours": accuracies[setting], f"{name}, paper": published[index]})
        for row, (label, ours) in enumerate(measures.items()):
            paper = {key: rows[row][index] for key, rows in PUBLISHED.items() if row < len(rows)}
            cells = {
                "Early success": ours["early_success"],
                "Early success, paper": paper.get("early_success"),
                "Wrong goals": ours["wrong_goal_rate"],
                "Coincidence": ours["coincidence"],
                "Coincidence, paper": paper.get("coincidence"),
            }
            replayed.add(f"{name}: {label}", cells)
    yield from (accuracy, replayed)


def _score(
    models: Models, setup: Setup, tested: str
) -> tuple[dict[str, Estimate], dict[str, dict[str, Estimate]]]:
    domain, graph, rule = models.domain, models.graph, models.manager("rule")
    simulator = Simulator(domain, graph, setup.errors)
    logs = {
        name: [
            simulator.dialog(rule, "rule", f"{name}/{setup.seed}", n) for n in range(min(size, setup.dialogs))
        ]
        for name, size in LOG_SETS.items()
    }
    test = pursuits(domain, logs.pop(tested))
    [training] = logs.values()
    estimators = {
        str(setting): fit_goal_estimator(
            [example for record in training for example in goal_examples(domain, graph, record, setting)],
            setting,
        )
        for setting in GOAL_SETTINGS
    }
    return (
        {setting: goal_accuracy(graph, estimator, test) for setting, estimator in estimators.items()},
        {
            label: replay_measures(
                replace(models, goals=estimators[setting]).manager("hybrid", **settings), test
            )
            for label, (setting, settings) in MANAGERS.items()
        },
    )
