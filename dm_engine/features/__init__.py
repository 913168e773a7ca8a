"""What the learned models see of a state. Nothing here can see the turn being predicted."""

from dm_engine.features.actions import QUOTING, action_features
from dm_engine.features.goals import TASK, goal_features
from dm_engine.features.mentions import GOAL_SETTINGS, UNSAID, GoalSetting, heard_values

__all__ = [
    "GOAL_SETTINGS",
    "QUOTING",
    "TASK",
    "UNSAID",
    "GoalSetting",
    "action_features",
    "goal_features",
    "heard_values",
]
