"""The live managers' features and learners, trained on one set of logged dialogs and scored on another."""

from dm_engine.experiments.scoring.actions import predicted_action, score_next_action
from dm_engine.experiments.scoring.goals import goal_hits, score_goals
from dm_engine.experiments.scoring.scores import Score, bundled_domain

__all__ = ["Score", "bundled_domain", "goal_hits", "predicted_action", "score_goals", "score_next_action"]
