"""Searching a domain's back ends in the wizard's own words."""

from msgspec.structs import replace

from dm_engine.acts import GIVES_VALUE, Act, find
from turnlab.wizards.bench import Bench
from turnlab.wizards.labels import Labels, words
from turnlab.wizards.options import Option, previewed, refusal_of


def options(bench: Bench, query: str, *, patient: bool) -> list[Option]:
    """The delivery of what is found, then each row as a line to put into a reply.

    The query only adds to the dialog's values, so "tomorrow" or "in Rome" is a whole search.
    """
    state = bench.state
    said = bench.agent.hear(state, query).acts if query.strip() else ()
    task = (find(said, "start", *GIVES_VALUE) or Act("", state.task)).task
    if task is None or task not in state.domain.tasks:
        return [Option("Name a task", problem=", ".join(map(words, state.domain.tasks)).capitalize())]
    values = state.form(task).values | {
        act.slot: act.value for act in said if act.act in GIVES_VALUE and act.slot and act.value is not None
    }
    labels, domain = Labels(bench.agent, state.today), state.domain
    values = {
        slot: value for slot, value in values.items() if domain.type_of(task, slot).holds(value, state.today)
    }
    label = ", ".join(
        [words(task).capitalize(), *(f"{words(s)}: {labels.value(task, s, v)}" for s, v in values.items())]
    )
    if problem := refusal_of(bench, acts := (Act("deliver", task, slots=values), Act("anything_else"))):
        return [Option(label, problem=problem)]
    found = replace(previewed(bench, acts, patient=patient), label=label)
    if not (found.card and bench.settings.free_text):
        return [found]
    columns = found.card.columns
    lines = (
        ", ".join(f"{name}: {cell}" for name, cell in zip(columns, row, strict=True) if cell)
        for row in found.card.rows
    )
    return [replace(found, card=None), *(Option(line, text=line) for line in lines)]
