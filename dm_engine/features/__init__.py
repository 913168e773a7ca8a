"""What the learned models see of a state. Nothing here can see the turn being predicted."""

from dm_engine.features.actions import action_features
from dm_engine.features.goals import GOAL_SETTINGS, TASK, GoalSetting, goal_features

__all__ = ["GOAL_SETTINGS", "TASK", "GoalSetting", "action_features", "goal_features"]
