"""From examples to the managers' models."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from dm_engine.features import GoalSetting
from dm_engine.managers import GoalEstimator, Policies
from dm_engine.maxent import MaxEnt, Ranker, fit_multinomial, fit_one_versus_rest, fit_ranker
from dm_engine.training.examples import ActionExample, GoalExample

SUBTASK_EXAMPLES = 6000
"""The subtask is easy to learn, so more examples than this would only cost time."""


def fit_goal_estimator(
    examples: Sequence[GoalExample], setting: GoalSetting, prior: Ranker | None = None
) -> GoalEstimator:
    candidates, right = [e.candidates for e in examples], [e.right for e in examples]
    return GoalEstimator(fit_ranker(candidates, right, c=0.3, l1=setting == "l1", prior=prior), setting)


def fit_actions(examples: Sequence[ActionExample]) -> MaxEnt:
    """One classifier for the next action."""
    masked = all(example.candidates is not None for example in examples)
    return fit_one_versus_rest(
        [example.features for example in examples],
        [example.action for example in examples],
        candidates=[example.candidates or () for example in examples] if masked else None,
        weights=[example.weight for example in examples],
        c=0.2,
        min_count=5,
    )


def fit_policies(
    examples: Sequence[ActionExample],
    granularity: Literal["task", "scenario"] = "task",
    generic: MaxEnt | None = None,
) -> Policies:
    """Both statistical managers, from the same examples. ``generic`` saves fitting that one again."""
    groups = defaultdict(list)
    for example in examples:
        groups[getattr(example, granularity)].append(example)
    sample = examples[:: len(examples) // SUBTASK_EXAMPLES + 1]
    subtasks = fit_multinomial(
        [example.features for example in sample],
        [getattr(example, granularity) for example in sample],
        c=0.3,
        min_count=5,
        iterations=30,
    )
    specific = {subtask: fit_actions(group) for subtask, group in sorted(groups.items()) if subtask}
    return Policies(generic or fit_actions(examples), subtasks, specific)
