"""Deliveries and offers: a text that stands alone, and a card."""

from datetime import date

from dm_engine.acts import ANY, Act, Value
from dm_engine.backends.spec import MAX_ROWS
from dm_engine.dialog import Card, Results
from dm_engine.wording.language import Language
from dm_engine.wording.tasks import TaskTexts
from dm_engine.wording.templates import Show, capitalised, tidy


def given_values(texts: TaskTexts, act: Act) -> dict[str, Value]:
    """The values that an act's `slots` constrain the request with."""
    for slot in (slots := act.slots or {}).keys() - texts.slots.keys():
        texts.slot(slot)
    return {slot: value for slot, value in slots.items() if value != ANY and slot != act.slot}


def report(
    language: Language, texts: TaskTexts, act: Act, results: Results, today: date
) -> tuple[list[str], Card | None]:
    """The sentences and the card of a `deliver`, or of an `offer` up to its question."""
    show, values = texts.values.on(today), given_values(texts, act)
    if not results.rows:
        done = act.act == "deliver" and not texts.looks_up
        if template := texts.found if done else texts.none:
            return [texts.fill(template, values, show, count=0)], None
        if done:
            return [language.say("done", goal=texts.fill(texts.goal, values, show))], None
        return [texts.fill(language.phrases["none"][0], values, show)], None

    said, notes = [], []
    if ignored := {slot: values.pop(slot) for slot in results.relaxed if slot in values}:
        shown = [
            language.say("labelled", label=texts.label(s), value=show(s, "", v)) for s, v in ignored.items()
        ]
        names = language.listing([texts.slots[slot].name for slot in ignored])
        said.append(language.say("relaxed", slots=names, values="; ".join(shown)))
        notes.append(language.say("relaxed_note", slots=names))
    rows, count = results.rows[:MAX_ROWS], max(results.total, len(results.rows))
    filled = [{**values, **row, "count": count} for row in rows]
    top = filled[0]
    offered = act.slot if act.act == "offer" else None
    bare = offered is not None and rows[0].keys() == {offered}
    if bare:
        columns = (capitalised(texts.label(str(offered))),)
        cells = tuple((capitalised(show(slot, "", value)),) for row in rows for slot, value in row.items())
    else:
        columns, templates = tuple(texts.columns), texts.columns.values()
        cells = tuple([tuple([cell.fill(row, show) for cell in templates]) for row in filled])
    if offered:
        said.append(_choices(language, texts, offered, values, results, show))
    else:
        said.append(texts.fill(texts.found or language.phrases["found"][0], values, show, count=count))
        said.append(
            tidy(texts.top.fill(top, show)) if texts.top else language.say("top", row=", ".join(cells[0]))
        )
    if count > len(rows):
        notes.append(language.say("showing", shown=len(rows), count=count))
    title = tidy(texts.title.fill(top, show)) if texts.title and not offered else texts.name
    note = " ".join([*notes, language.say("notice")]).strip()
    return said, Card(capitalised(title), columns, cells, note)


def _choices(
    language: Language, texts: TaskTexts, slot: str, values: dict[str, Value], results: Results, show: Show
) -> str:
    names = [show(slot, "", choice) for choice in results.choices[:MAX_ROWS]]
    goal = texts.fill(texts.goal, values, show)
    return language.say("offer", goal=goal, choices=language.listing(names, "one_of"))
