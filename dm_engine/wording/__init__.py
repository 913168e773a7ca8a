"""Puts acts into words: the system's replies and cards, scenario cards, and a simulated user's text."""

from dm_engine.wording.scenarios import ScenarioCard
from dm_engine.wording.system import Wording
from dm_engine.wording.user import UserWording

__all__ = ["ScenarioCard", "UserWording", "Wording"]
