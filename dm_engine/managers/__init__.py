"""Dialog managers. Each maps a state to a decision and keeps nothing about any dialog."""

from dm_engine.managers.base import MANAGERS, Manager
from dm_engine.managers.goals import GoalEstimator
from dm_engine.managers.hybrid import HybridManager, risks
from dm_engine.managers.plugins import PluginManager, manager_names, settings_class
from dm_engine.managers.rule import RuleManager
from dm_engine.managers.settings import HybridSettings, RuleSettings, StatisticalSettings
from dm_engine.managers.statistical import GenericManager, Policies, TaskManager

__all__ = [
    "MANAGERS",
    "GenericManager",
    "GoalEstimator",
    "HybridManager",
    "HybridSettings",
    "Manager",
    "PluginManager",
    "Policies",
    "RuleManager",
    "RuleSettings",
    "StatisticalSettings",
    "TaskManager",
    "manager_names",
    "risks",
    "settings_class",
]
