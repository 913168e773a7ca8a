"""Managers that other installed packages add, by entry point."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Final

from msgspec.structs import replace

from dm_engine.dialog import Decision, State
from dm_engine.errors import InputError
from dm_engine.graph import RuleGraph
from dm_engine.managers.base import MANAGERS, Manager
from dm_engine.managers.rule import RuleManager
from dm_engine.managers.settings import HybridSettings, RuleSettings, StatisticalSettings

GROUP: Final = "turnlab.managers"
RESERVED: Final = (*MANAGERS, "wizard", "bot")


@cache
def _plugins() -> dict[str, EntryPoint]:
    found = sorted(entry_points(group=GROUP), key=lambda point: point.name)
    return {point.name: point for point in found if point.name not in RESERVED}


def manager_names() -> tuple[str, ...]:
    """The built-in managers, then the installed ones."""
    return (*MANAGERS, *_plugins())


def settings_class(name: str) -> type[RuleSettings]:
    if name in MANAGERS:
        return {"rule": RuleSettings, "hybrid": HybridSettings}.get(name, StatisticalSettings)
    return getattr(_load(name), "Settings", RuleSettings)


def _load(name: str) -> type:
    if name not in _plugins():
        known = ", ".join(manager_names())
        raise InputError(f"There is no manager {name!r}. The automatic managers are {known}.")
    try:
        kind: type = _plugins()[name].load()
    except Exception as error:
        raise InputError(
            f"The manager {name!r} ({_plugins()[name].value}) cannot be loaded: {error}"
        ) from error
    return kind


class PluginManager:
    """An installed manager, with the rule-based one alongside to record coincidence."""

    def __init__(self, name: str, graph: RuleGraph, settings: RuleSettings) -> None:
        self._manager: Manager = _load(name)(graph, settings)
        self._rule = RuleManager(graph, settings)

    def decide(self, state: State) -> Decision:
        decision = self._manager.decide(state)
        # A copy, because a manager may return one decision many times.
        return self._rule.compare(state, replace(decision, details=dict(decision.details)))
