"""The corrections on offer for a user's turn. Each option holds the whole reading that would result."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import islice, zip_longest
from typing import Final

from msgspec.structs import replace

from dm_engine.acts import ANY, GIVES_VALUE, Act, Acts, Value
from dm_engine.domain import Domain, ValueType
from turnlab.conversations.corrections import NOTHING, PLAIN_ACTS
from turnlab.wizards.bench import Bench
from turnlab.wizards.labels import Labels, words
from turnlab.wizards.options import MOST, Option, matching

LISTED_DAYS: Final = 366
OPPOSITES: Final = {"affirm": "negate", "negate": "affirm"}


def options(bench: Bench, seq: int, query: str) -> list[Option]:
    """With nothing typed: the other readings, and removals. Otherwise one change, or a retyped message."""
    now, labels = bench.message(seq).acts, Labels(bench.agent, bench.dialog.today)
    before = bench.conversation.start.replay(bench.turns[: seq - 1])
    task = next((act.task for act in now if act.task and act.act != "defer"), before.task)
    readings = [rival.acts for rival in bench.transcript.turns[seq - 1].nbest[:4]]
    found = [(f"Remove {labels.user_act(act)}", tuple(a for a in now if a != act) or NOTHING) for act in now]
    found.append(("Not understood", NOTHING))
    if query.strip():
        readings = [bench.agent.hear(before, query).acts]
        changes = _changes(bench, labels, task, query)[:MOST]
        found = [
            *((labels.user_act(act), _with(now, act, bench.agent.domain)) for act in changes),
            *matching(query, ((option[0], option) for option in found)),
        ][: MOST - 1]
    # Before any task is named, understanding gives values with none, which no correction may hold.
    readings = [acts for acts in readings if acts != NOTHING and all(a.task or not a.slot for a in acts)]
    whole = [(f"Read as: {labels.reading(acts)}", acts) for acts in readings]
    ordered = [*found, *whole] if query.strip() else [*whole, *found]
    return [Option(label, acts, labels.reading(acts)) for label, acts in ordered if acts != now][:MOST]


def _changes(bench: Bench, labels: Labels, task: str | None, query: str) -> list[Act]:
    """The acts that the query finds. Slots take turns, or one slot's Saturdays would fill the list."""
    domain = bench.agent.domain
    general = [(label, Act(kind)) for kind, label in PLAIN_ACTS.items()]
    general += [(f"task {words(name)}", Act("start", name)) for name in domain.tasks]
    slots = domain.tasks[task].slots if task in domain.tasks else {}
    groups = [general, *(_informs(bench, labels, task or "", slot, query) for slot in slots)]
    ranks = zip_longest(*(islice(matching(query, group), MOST) for group in groups))
    return [act for rank in ranks for act in rank if act]


def _informs(bench: Bench, labels: Labels, task: str, slot: str, query: str) -> Iterator[tuple[str, Act]]:
    """Each value that a slot can be given, with the words that find it."""
    domain, today = bench.agent.domain, bench.dialog.today
    type_name = domain.tasks[task].slots[slot].type
    near = {today.isoformat(): "today", (today + timedelta(days=1)).isoformat(): "tomorrow"}
    for value in (*_values(domain.types[type_name], today, query), ANY):
        names = domain.names(bench.dialog.language, type_name, str(value))
        text = " ".join([slot, str(value), labels.value(task, slot, value), near.get(str(value), ""), *names])
        yield words(text), Act("inform", task, slot, value)


def _values(kind: ValueType, today: date, query: str) -> Iterator[Value]:
    """Names and the days ahead are listed. Numbers, times and other days are taken as typed."""
    yield from kind.values
    typed: list[Value] = [*re.findall(r"\d{4}-\d\d-\d\d", query)] if kind.kind == "date" else []
    if kind.kind == "date":
        days = range(max(kind.minimum, 0), min(kind.maximum, LISTED_DAYS) + 1)
        typed += [(today + timedelta(days=ahead)).isoformat() for ahead in days]
    elif kind.kind != "name":
        for text in re.findall(r"-?[\d:]+", query):
            with suppress(ValueError):
                typed.append(
                    kind.parse(text if kind.kind == "number" or ":" in text else f"{text}:00", today)
                )
    yield from (value for value in dict.fromkeys(typed) if kind.holds(value, today))


def _with(acts: Acts, new: Act, domain: Domain) -> Acts:
    """A reading with one more act, in place of those that it contradicts."""
    kept = [act for act in acts if act.act not in ("not_understood", OPPOSITES.get(new.act)) and act != new]
    if new.act == "start":
        slots = domain.tasks[new.task or ""].slots
        values = [
            replace(act, task=new.task)
            for act in kept
            if act.act in GIVES_VALUE and act.slot in slots and _fits(domain, act, new.task or "")
        ]
        later = [act for act in kept if act.act == "defer" and act.task != new.task]
        return (*(act for act in kept if act.task is None), new, *values, *later)
    return (*(act for act in kept if new.slot is None or act.slot != new.slot), new)


def _fits(domain: Domain, act: Act, task: str) -> bool:
    return act.task in domain.tasks and (
        domain.type_of(act.task or "", act.slot or "").kind == domain.type_of(task, act.slot or "").kind
    )
