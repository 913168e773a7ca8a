"""Deliveries and offers: a text that stands alone, and a card."""

from datetime import date

from dm_engine.acts import ANY, Act, Value
from dm_engine.backends.spec import MAX_ROWS
from dm_engine.dialog import Card, Results, Row
from dm_engine.wording.known import details
from dm_engine.wording.language import Language
from dm_engine.wording.tasks import TaskTexts
from dm_engine.wording.templates import Show, Template, capitalised, tidy


def given_values(texts: TaskTexts, act: Act) -> dict[str, Value]:
    """The values that an act's `slots` constrain the request with."""
    slots = act.slots or {}
    for slot in slots:
        texts.slot(slot)  # Refuses a slot that the task lacks.
    return {slot: value for slot, value in slots.items() if value != ANY and slot != act.slot}


def report(
    language: Language, texts: TaskTexts, act: Act, results: Results, today: date
) -> tuple[list[str], Card | None]:
    """The sentences and the card of a `deliver`, or of an `offer` up to its question."""
    show, values = texts.values.on(today), given_values(texts, act)
    offered = act.slot if act.act == "offer" else None
    if not results.rows:
        return [_no_rows(language, texts, values, show, done=not (offered or texts.lookup))], None

    said, notes = [], []
    if ignored := {slot: values.pop(slot) for slot in results.relaxed if slot in values}:
        slots = {slot: texts.slots[slot].name for slot in ignored}
        shown = [language.say("ignored", slot=slots[s], value=show(s, "", v)) for s, v in ignored.items()]
        said.append(language.say("relaxed", slots=language.listing(shown)))
        notes.append(language.say("relaxed_note", slots=language.listing(list(slots.values()))))
    if texts.lookup and texts.lookup.assume:
        values = texts.lookup.assumed(texts.domain, texts.task, today) | values
    matches = max(results.total, len(results.rows))
    rows = [{**values, **row, "matches": matches} for row in results.rows[:MAX_ROWS]]
    if matches > len(rows):
        notes.append(language.say("showing", shown=len(rows), matches=matches))
    columns = texts.columns
    if bare := offered and results.rows[0].keys() == {offered}:
        columns = {capitalised(texts.label(offered)): Template(f"{{{offered}}}")}
    fills = [cell.fill for cell in columns.values()]
    cells = tuple([tuple([fill(row, show) for fill in fills]) for row in rows])

    title = texts.name
    if offered:
        names = [show(offered, "", choice) for choice in results.choices]
        if texts.choice and not bare:
            names = [tidy(texts.choice.fill(row, show)) for row in rows]
        said.append(_offer(language, texts, values, show, names))
    else:
        found = texts.found or language.phrases["found"][0]
        said.append(texts.fill(found, values | details(texts, rows[0]), show, matches=matches))
        if top := texts.only if matches == 1 else texts.top:
            said.append(tidy(top.fill(rows[0], show)))
        elif not texts.found_describes:
            said.append(language.say("top", row=", ".join(cells[0])))
    if texts.title and (not offered or texts.offer):
        title = tidy(texts.title.fill(rows[0], show))
    return said, Card(
        capitalised(title), tuple(columns), cells, " ".join([*notes, language.say("notice")]).strip()
    )


def _offer(language: Language, texts: TaskTexts, values: Row, show: Show, names: list[str]) -> str:
    if texts.offer:
        return texts.fill(texts.offer, values, show, choices=language.listing(names))
    goal = texts.fill(texts.goal, values, show)
    return language.say("offer", goal=goal, choices=language.listing(names, "one_of"))


def _no_rows(
    language: Language, texts: TaskTexts, values: dict[str, Value], show: Show, *, done: bool
) -> str:
    """The reply to a command that is ``done``, or to a search that found nothing."""
    if not done:
        return texts.fill(texts.none or language.phrases["none"][0], values, show)
    if texts.found:
        return texts.fill(texts.found, values, show, matches=0)
    return language.say("done", goal=texts.fill(texts.goal, values, show))
