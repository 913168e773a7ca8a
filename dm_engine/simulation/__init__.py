"""Simulated users, simulated recognition errors, and dialogs between them and a manager."""

from dm_engine.simulation.dialogs import TODAY, Simulator, Talk
from dm_engine.simulation.errors import ErrorModel
from dm_engine.simulation.goals import Goal, random_goal, scenario_goal
from dm_engine.simulation.user import BEHAVIOURS, POPULATION, Behaviour, SimulatedUser

__all__ = [
    "BEHAVIOURS",
    "POPULATION",
    "TODAY",
    "Behaviour",
    "ErrorModel",
    "Goal",
    "SimulatedUser",
    "Simulator",
    "Talk",
    "random_goal",
    "scenario_goal",
]
