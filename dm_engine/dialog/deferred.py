"""Requests that wait their turn, because one message asked for several tasks."""

from collections.abc import Mapping

from dm_engine.acts import Acts


def after_user(waiting: Mapping[str, str], acts: Acts, words: str) -> Mapping[str, str]:
    for act in acts:
        if act.act == "defer" and act.task:
            waiting = {**waiting, act.task: words}
    return waiting


def after_system(waiting: Mapping[str, str], acts: Acts) -> Mapping[str, str]:
    """Taking a task up ends its wait."""
    if not waiting or any(act.act in ("restart", "bye") for act in acts):
        return {}
    return {task: words for task, words in waiting.items() if all(act.task != task for act in acts)}
