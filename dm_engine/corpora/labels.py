"""What counts as one action in a corpus."""

from collections.abc import Iterable

from dm_engine.acts import Act
from dm_engine.dialog import State


def action_label(acts: Iterable[Act]) -> str:
    """The sorted set of act(slot), without tasks or values."""
    return "+".join(sorted({f"{act.act}({act.slot or ''})" for act in acts}))


def generalise(label: str, state: State) -> str:
    """The label's class. `request(*)` asks for all that is missing, and `inform(*)` tells all that was asked.

    Like a task's goals in a live manager, they share their examples whatever the slots.
    """
    parts = set(label.split("+"))
    for kind, meant in _wildcards(state).items():
        if meant and meant == {part for part in parts if part.startswith(f"{kind}(")}:
            parts = parts - meant | {f"{kind}(*)"}
    return "+".join(sorted(parts))


def specify(action: str, state: State) -> str:
    """The label that a class stands for in this state."""
    parts = set(action.split("+"))
    for kind, meant in _wildcards(state).items():
        if f"{kind}(*)" in parts:
            parts = parts - {f"{kind}(*)"} | meant
    return "+".join(sorted(parts))


def _wildcards(state: State) -> dict[str, set[str]]:
    missing = state.form(state.task).missing if state.task and state.task in state.domain.tasks else ()
    return {
        "request": {f"request({slot})" for slot in missing},
        "inform": {f"inform({act.slot})" for act in state.said if act.act == "request" and act.slot},
    }
