"""Simulated users, simulated recognition errors, and dialogs between them and a manager."""

from dm_engine.simulation.dialogs import TODAY, Simulator, Talk
from dm_engine.simulation.errors import RECOGNISERS, ErrorModel, recogniser
from dm_engine.simulation.goals import Goal, random_goal, scenario_goal
from dm_engine.simulation.injection import inject
from dm_engine.simulation.user import BEHAVIOURS, POPULATION, Behaviour, SimulatedUser

__all__ = [
    "BEHAVIOURS",
    "POPULATION",
    "RECOGNISERS",
    "TODAY",
    "Behaviour",
    "ErrorModel",
    "Goal",
    "SimulatedUser",
    "Simulator",
    "Talk",
    "inject",
    "random_goal",
    "recogniser",
    "scenario_goal",
]
