"""Training: from dialogs to examples, from examples to models, and from a bare domain to all of them."""

from dm_engine.training.cache import cached_models, recipe_key
from dm_engine.training.examples import (
    ActionExample,
    GoalExample,
    action_examples,
    goal_examples,
    replay,
)
from dm_engine.training.fitting import fit_goal_estimator, fit_policies
from dm_engine.training.models import Models, manager_settings
from dm_engine.training.recipe import Progress, train

__all__ = [
    "ActionExample",
    "GoalExample",
    "Models",
    "Progress",
    "action_examples",
    "cached_models",
    "fit_goal_estimator",
    "fit_policies",
    "goal_examples",
    "manager_settings",
    "recipe_key",
    "replay",
    "train",
]
