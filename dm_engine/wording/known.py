"""What a sentence may name besides the values of its own act."""

from collections.abc import Mapping

from dm_engine.acts import Value, find
from dm_engine.dialog import Row, State
from dm_engine.wording.tasks import TaskTexts

SURE = 0.8
"""A question repeats a value only if it is believed this much."""


def details(texts: TaskTexts, row: Row) -> Row:
    """A row's columns other than the task's slots."""
    return {name: value for name, value in row.items() if name not in texts.slots}


def picked(texts: TaskTexts, state: State, values: Mapping[str, Value]) -> Row:
    """The details of the row that ``values`` pick from the list on screen, if they pick one."""
    shown = next(filter(None, (find(move.acts, "offer", "deliver") for move in reversed(state.moves))), None)
    if not (shown and state.results and texts.lookup) or shown.task != texts.task or shown.slot not in values:
        return {}
    wanted = {column: value for slot, value in values.items() if (column := texts.lookup.column_of(slot))}
    rows = (row for row in state.results.rows if wanted.items() <= row.items())
    return details(texts, next(rows, {}))


def understood(texts: TaskTexts, state: State) -> Row:
    """The values that a question may repeat: those that every manager would go on with."""
    believed, heard = state.form(texts.task), state.form(texts.task, nbest=False)
    if not state.believed.task == state.heard.task == texts.task:
        return {}
    values = {
        slot: value
        for slot, value in believed.values.items()
        if heard.values.get(slot) == value and believed.beliefs.get(slot, 1.0) >= SURE
    }
    return values | picked(texts, state, values)
