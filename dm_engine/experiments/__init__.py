"""Experiments on simulated users and on logs."""

from dm_engine.experiments.replay import goal_accuracy, pursuits, replay_measures, shadow_decisions
from dm_engine.experiments.simulate import Setup, Trial, simulate, trials

__all__ = [
    "Setup",
    "Trial",
    "goal_accuracy",
    "pursuits",
    "replay_measures",
    "shadow_decisions",
    "simulate",
    "trials",
]
