"""Answers a `deliver` or an `offer` from the task's source, whatever kind of source that is."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Protocol

from dm_engine.acts import ANY, Act, Value
from dm_engine.backends.outside import Connections, OutsideSource
from dm_engine.backends.outside_spec import SourceError
from dm_engine.backends.spec import FILE, MAX_ROWS, Lookup, read_backends
from dm_engine.backends.table_source import Table, TableSource
from dm_engine.backends.tables import Spellings, read_table
from dm_engine.dialog import Results, Row
from dm_engine.domain import Domain, ValueType
from dm_engine.domain.mistakes import Mistake

MAX_DAYS = 366
"""The longest range that `each_day` looks up."""


class Source(Protocol):
    def rows(self, values: Mapping[str, Value]) -> list[Row]:
        """Every row that matches these slot values, best first."""


class Backends:
    """A domain's sources. Building it reads and checks every table."""

    def __init__(self, domain: Domain, connections: Connections | None = None) -> None:
        self._domain, self._connections = domain, connections
        spec = read_backends(domain)
        self._spellings = Spellings(domain, spec)
        tables = {
            name: Table(self._spellings.applied(read_table(domain, name, columns)))
            for name, columns in spec.tables.items()
        }
        self._lookups, self._tables = spec.tasks, tables | spec.sources
        self._outside = {
            task: name
            for task, lookup in spec.tasks.items()
            for name in lookup.tables
            if name in spec.sources
        }
        self._sources: dict[str, Source] = {
            task: TableSource(lookup, [tables[name] for name in lookup.tables])
            for task, lookup in spec.tasks.items()
            if task not in self._outside
        }

    def is_outside(self, task: str | None) -> bool:
        """Whether the task's lookups wait for a database or a web service."""
        return task in self._outside

    def probe(self, today: date) -> list[Mistake]:
        """Try each outside source once, with sample values for the required slots, and list the failures."""
        found: list[Mistake] = []
        for task, name in self._outside.items():
            required = [name for name, slot in self._domain.tasks[task].slots.items() if slot.required]
            values = {slot: _sample(self._domain.type_of(task, slot), today) for slot in required}
            if error := self.lookup(Act("deliver", task, slots=values), today).error:
                message = error.removeprefix(f"{name}: ")
                found += self._domain.files.error(FILE, ("sources", name), message).mistakes
        return list(dict.fromkeys(found))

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
        relaxed: tuple[str, ...] = ()
        try:
            source = self._sources.get(task) or self._outside_source(task, lookup, today)
            if not (rows := self._rows(source, task, values, today)):
                rows, relaxed = self._relaxed(source, task, values, today)
        except SourceError as error:
            return Results(error=f"{self._outside.get(task, task)}: {error}")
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

    def _outside_source(self, task: str, lookup: Lookup, today: date) -> Source:
        tables = [self._tables[name] for name in lookup.tables]
        return OutsideSource(self._domain, task, lookup, tables, self._spellings, self._connections, today)

    def _rows(self, source: Source, task: str, values: Mapping[str, Value], today: date) -> list[Row]:
        lookup = self._lookups[task]
        if lookup.assume:
            values = {**lookup.assumed(self._domain, task, today), **values}
        if not lookup.each_day:
            return source.rows(values)
        start, end = lookup.each_day
        first = date.fromisoformat(str(values.get(start, today)))
        count = (date.fromisoformat(str(values.get(end, first))) - first).days + 1
        days = ({start: (first + timedelta(n)).isoformat()} for n in range(min(count, MAX_DAYS)))
        return [row | day for day in days for row in source.rows({**values, **day})]

    def _relaxed(
        self, source: Source, task: str, values: dict[str, Value], today: date
    ) -> tuple[list[Row], tuple[str, ...]]:
        """Drop every slot that may be dropped, then put back each that leaves some row, dearest first."""
        lookup, slots = self._lookups[task], self._domain.tasks[task].slots
        optional = [name for name, slot in slots.items() if not slot.required]
        dearest_first = optional if lookup.relax is None else lookup.relax[::-1]
        dropped = [slot for slot in dearest_first if slot in values]
        kept = {slot: value for slot, value in values.items() if slot not in dropped}
        rows = self._rows(source, task, kept, today) if dropped else []
        if not rows:
            return [], ()
        for slot in dropped:
            if narrower := self._rows(source, task, kept | {slot: values[slot]}, today):
                rows, kept[slot] = narrower, values[slot]
        return rows, tuple(slot for slot in slots if slot in values and slot not in kept)


def _sample(kind: ValueType, today: date) -> Value:
    if kind.kind == "date":
        return (today + timedelta(min(max(kind.minimum, 0), kind.maximum))).isoformat()
    return kind.values[0] if kind.values else "12:00" if kind.kind == "time" else kind.minimum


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
