"""Answers a `deliver` or an `offer` from the task's source, whatever kind of source that is."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Protocol

from dm_engine.acts import ANY, Act, Value
from dm_engine.backends.spec import MAX_ROWS, Lookup, read_backends
from dm_engine.backends.table_source import Table, TableSource
from dm_engine.backends.tables import read_table
from dm_engine.dialog import Results, Row
from dm_engine.domain import Domain, ValueType

MAX_DAYS = 366
"""The longest range that `each_day` looks up."""


class Source(Protocol):
    def rows(self, values: Mapping[str, Value]) -> list[Row]:
        """Every row that matches these slot values, best first."""


class Backends:
    """A domain's sources. Building it reads and checks every table."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        spec = read_backends(domain)
        tables = {name: Table(read_table(domain, name, columns)) for name, columns in spec.tables.items()}
        self._lookups = spec.tasks
        self._sources: dict[str, Source] = {
            task: TableSource(lookup, [tables[name] for name in lookup.tables])
            for task, lookup in spec.tasks.items()
        }

    def lookup(self, act: Act, today: date) -> Results:
        """The results of a `deliver`, or the rows of an `offer`. A plain command has none."""
        task, offered = act.task or "", act.slot if act.act == "offer" else None
        values = {slot: v for slot, v in (act.slots or {}).items() if v != ANY and slot != offered}
        if error := self._mistake(task, offered, values):
            return Results(error=error)
        lookup = self._lookups.get(task)
        if offered and not (lookup and lookup.column_of(offered)):
            names = self._domain.type_of(task, offered).values
            return Results(
                tuple({offered: name} for name in names[:MAX_ROWS]), len(names), (), names[:MAX_ROWS], offered
            )
        if lookup is None:
            return Results()
        rows = self._rows(task, lookup, values, today)
        relaxed: tuple[str, ...] = ()
        if not rows:
            rows, relaxed = self._relaxed(task, lookup, values, today)
        slot = offered or lookup.pick
        column = lookup.column_of(slot) if slot and rows else None
        if column is None or column not in rows[0]:
            return Results(tuple(rows[: lookup.limit]), len(rows), relaxed)
        if offered:
            firsts: dict[Value, Row] = {}
            for row in rows:
                firsts.setdefault(row[column], row)
            rows = list(firsts.values())
        shown = tuple(rows[: lookup.limit])
        return Results(shown, len(rows), relaxed, tuple(row[column] for row in shown), slot)

    def _mistake(self, task: str, offered: str | None, values: Mapping[str, Value]) -> str | None:
        """Why a request cannot be looked up. Managers never make such a request, but a wizard can."""
        if task not in self._domain.tasks:
            return f"There is no task {task!r}."
        slots = self._domain.tasks[task].slots
        for slot in (*values, *filter(None, [offered])):
            if slot not in slots:
                return f"{task} has no slot {slot!r}."
        for slot, value in values.items():
            if not _well_formed(kind := self._domain.types[slots[slot].type], value):
                return f"{slot}: {value!r} is not a {kind.kind}."
        return None

    def _rows(self, task: str, lookup: Lookup, values: Mapping[str, Value], today: date) -> list[Row]:
        if lookup.assume:
            values = {**lookup.assumed(self._domain, task, today), **values}
        source = self._sources[task]
        if not lookup.each_day:
            return source.rows(values)
        start, end = lookup.each_day
        first = date.fromisoformat(str(values.get(start, today)))
        count = (date.fromisoformat(str(values.get(end, first))) - first).days + 1
        days = ({start: (first + timedelta(n)).isoformat()} for n in range(min(count, MAX_DAYS)))
        return [row | day for day in days for row in source.rows({**values, **day})]

    def _relaxed(
        self, task: str, lookup: Lookup, values: dict[str, Value], today: date
    ) -> tuple[list[Row], tuple[str, ...]]:
        """Drop every slot that may be dropped, then put back each that leaves some row, dearest first."""
        slots = self._domain.tasks[task].slots
        optional = [name for name, slot in slots.items() if not slot.required]
        dearest_first = optional if lookup.relax is None else lookup.relax[::-1]
        dropped = [slot for slot in dearest_first if slot in values]
        kept = {slot: value for slot, value in values.items() if slot not in dropped}
        rows = self._rows(task, lookup, kept, today) if dropped else []
        if not rows:
            return [], ()
        for slot in dropped:
            if narrower := self._rows(task, lookup, kept | {slot: values[slot]}, today):
                rows, kept[slot] = narrower, values[slot]
        return rows, tuple(slot for slot in slots if slot in values and slot not in kept)


def _well_formed(kind: ValueType, value: Value) -> bool:
    """Whether a source can compare the value. One that is merely out of range just matches nothing."""
    if kind.kind == "number":
        return not isinstance(value, str) and abs(value) < 10**15
    if kind.kind == "date":
        try:
            return date.fromisoformat(str(value)).isoformat() == value and str(value) < "9000"
        except ValueError:
            return False
    return isinstance(value, str) and (
        kind.kind == "name" or (len(value) == 5 and kind.holds(value, date.min))
    )
