"""What `backends.yaml` may hold."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import islice
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, Field

from dm_engine.acts import ANY, Value
from dm_engine.backends.compute import OPERATIONS
from dm_engine.backends.outside_spec import TODAY, OutsideTable
from dm_engine.domain import Domain, limits
from dm_engine.domain.files import Place, Section
from dm_engine.domain.schema import Name, misspelling

FILE = "backends.yaml"
MAX_ROWS = 5
COLUMN_KINDS = {
    "text": "name",
    "number": "number",
    "money": "number",
    "minutes": "number",
    "time": "time",
    "date": "date",
    "weekdays": "weekdays",
}
"""The types that a column may have besides the domain's own, each with the kind of value it holds."""
DATE_TESTS = {"weekday_of": "weekdays", "month_of": "number", "cycle_of": "number"}
"""The tests that read a date slot, each with the kind of column it needs."""

Test: TypeAlias = Literal["equals", "at_least", "at_most", "weekday_of", "month_of", "cycle_of"]
Match: TypeAlias = Annotated[
    dict[Test, Name], BeforeValidator(lambda given: {"equals": given} if isinstance(given, str) else given)
]
Formula: TypeAlias = Annotated[
    dict[str, Annotated[tuple[Name, ...], Field(max_length=limits.SLOTS)]], Field(min_length=1, max_length=1)
]
Mistakes: TypeAlias = Iterator[tuple[Place, str]]


class Lookup(Section):
    tables: Annotated[tuple[Name, ...], Field(min_length=1, description="Joined on the columns they share.")]
    match: dict[Name, Match] = Field({}, description="By column: the slot that it must equal, or a test.")
    assume: dict[Name, str] = Field({}, description="What to search with when a slot has no value.")
    compute: dict[Name, Formula] = Field({}, max_length=limits.SLOTS)
    each_day: tuple[Name, Name] | None = Field(None, description="Look up every day between two date slots.")
    order: tuple[str, ...] = Field((), description="Columns to sort by; `-rating` puts the largest first.")
    limit: int = Field(MAX_ROWS, ge=1, le=MAX_ROWS)
    relax: tuple[Name, ...] | None = Field(
        None, description="Slots that may be ignored, least important first."
    )
    pick: Name | None = Field(None, description="The slot that picking a row sets.")

    def assumed(self, domain: Domain, task: str, today: date) -> dict[str, Value]:
        """The values to search with for slots that have none."""
        values = {slot: domain.type_of(task, slot).parse(text, today) for slot, text in self.assume.items()}
        return {slot: value for slot, value in values.items() if value != ANY}

    def column_of(self, slot: str) -> str | None:
        """The column that holds a slot's values."""
        return next((column for column, tests in self.match.items() if tests.get("equals") == slot), None)


class BackendsFile(Section):
    tables: dict[Name, Annotated[dict[Name, Name], Field(min_length=1)]] = Field(
        {}, description="For each `tables/<name>.csv`, the type of each column to read."
    )
    sources: dict[Name, OutsideTable] = Field({}, description="Tables from a database or a web service.")
    tasks: dict[Name, Lookup] = Field({}, description="A task that is not listed is a plain command.")

    def columns_of(self, table: str) -> dict[str, str]:
        return self.sources[table].columns if table in self.sources else self.tables[table]

    def columns(self, task: str) -> dict[str, str]:
        """The type of every column in a task's results."""
        if (lookup := self.tasks.get(task)) is None:
            return {}
        columns = {name: kind for table in lookup.tables for name, kind in self.columns_of(table).items()}
        if lookup.each_day:
            columns[lookup.each_day[0]] = "date"
        for name, formula in lookup.compute.items():
            [(operation, operands)] = formula.items()
            columns[name] = OPERATIONS[operation].result
            if operation in ("sum", "product", "rounded_product"):  # Money times nights is money.
                units = (columns.get(operand) for operand in operands)
                columns[name] = next((unit for unit in units if unit in ("money", "minutes")), "number")
        return columns

    def mistakes(self, domain: Domain) -> Mistakes:
        """All those of the tables, or else the first of each task."""
        if found := list(self._table_mistakes(domain)):
            yield from found
            return
        for task in self.tasks:
            yield from islice(self._task_mistakes(domain, task), 1)

    def _table_mistakes(self, domain: Domain) -> Mistakes:
        for name, source in self.sources.items():
            if name in self.tables:
                yield ("sources", name), "a table has this name already. Choose another."
            for place, message in source.mistakes():
                yield ("sources", name, *place), message
        for table in (*self.tables, *self.sources):
            place = ("sources", table, "columns") if table in self.sources else ("tables", table)
            for column, type_name in self.columns_of(table).items():
                if type_name not in COLUMN_KINDS and type_name not in domain.types:
                    types = ", ".join([*COLUMN_KINDS, *domain.types])
                    yield (*place, column), f"the types are {types}."

    def _task_mistakes(self, domain: Domain, task: str) -> Mistakes:
        if task not in domain.tasks:
            yield ("tasks", task), f"the tasks are {', '.join(domain.tasks)}."
        for place, message in self._lookup_mistakes(domain, task):
            yield ("tasks", task, *place), message
        yield from self._source_mistakes(domain, task)

    def _source_mistakes(self, domain: Domain, task: str) -> Mistakes:
        lookup, slots = self.tasks[task], domain.tasks[task].slots
        names = [table for table in lookup.tables if table in self.sources]
        optional = {name for name, slot in slots.items() if not slot.required or slot.if_any == ANY}
        optional.update(lookup.relax or ())
        if len(names) > 1:
            yield ("tasks", task, "tables"), "a task can use only one of `sources`. Join them at their end."
        for name in names:
            for place, slot in self.sources[name].placeholders():
                where = ("sources", name, *place)
                if slot not in slots and slot != TODAY:
                    yield where, f"{task} has no slot {slot!r}. Use one of {', '.join([*slots, TODAY])}."
                elif place == ("path",) and slot in optional - lookup.assume.keys():
                    yield where, f"{task} may search without {slot}. Move it to `query`, or `assume` it."

    def _lookup_mistakes(self, domain: Domain, task: str) -> Mistakes:
        """Each check relies on those before it, so only the first mistake may be read."""
        lookup = self.tasks[task]
        slots = {name: domain.type_of(task, name).kind for name in domain.tasks[task].slots}
        columns: dict[str, str] = {}
        for table in lookup.tables:
            if table not in self.tables and table not in self.sources:
                yield ("tables",), f"declare the columns of {table!r} under `tables`."
            for column, type_name in self.columns_of(table).items():
                kind = kind_of(domain, type_name)
                if columns.setdefault(column, kind) != kind:
                    yield ("tables",), f"the tables are joined on {column!r}, so give it one type."
        stored = set(columns)
        for slot in lookup.each_day or ():
            yield from _expect(("each_day",), slot, "slot", slots, "date")
        for name, formula in lookup.compute.items():
            [(operation, operands)] = formula.items()
            if operation not in OPERATIONS:
                yield ("compute", name), f"the operations are {', '.join(OPERATIONS)}."
            kinds = OPERATIONS[operation].kinds(len(operands))
            if len(kinds) != len(operands):
                yield ("compute", name), f"{operation} takes [{', '.join(kinds)}]."
            for operand, kind in zip(operands, kinds, strict=True):
                yield from _expect(("compute", name), operand, "slot or column", slots | columns, kind)
            if name in columns:
                yield ("compute", name), "a table has this column already. Choose another name."
            columns[name] = OPERATIONS[operation].result
        for column, tests in lookup.match.items():
            place = ("match", column)
            for test, slot in tests.items():
                yield from _expect(place, column, "column", columns, DATE_TESTS.get(test))
                yield from _expect(
                    place, slot, "slot", slots, "date" if test in DATE_TESTS else columns[column]
                )
                if test in DATE_TESTS and column not in stored:
                    yield place, f"{test} needs a column of a table, not a computed one."
        for column in lookup.order:
            yield from _expect(("order",), column.removeprefix("-"), "column", columns)
        for slot in lookup.relax or ():
            yield from _expect(("relax",), slot, "slot", slots)
        for slot, text in lookup.assume.items():
            yield from _expect(("assume", slot), slot, "slot", slots)
            if mistake := misspelling(domain.type_of(task, slot), text):
                yield ("assume", slot), mistake
        if lookup.pick and not lookup.column_of(lookup.pick):
            yield ("pick",), f"under `match`, name the column that equals the slot {lookup.pick!r}."


def _expect(
    place: Place, name: str, what: str, kinds: Mapping[str, str], kind: str | None = None
) -> Mistakes:
    if name not in kinds:
        yield place, f"there is no {what} {name!r}. Use one of {', '.join(kinds)}."
    elif kind and kinds[name] != kind:
        yield place, f"the {what} {name!r} is of kind {kinds[name]}, and this needs one of kind {kind}."


def kind_of(domain: Domain, type_name: str) -> str:
    return domain.types[type_name].kind if type_name in domain.types else COLUMN_KINDS[type_name]


def read_backends(domain: Domain) -> BackendsFile:
    """The validated declarations. A domain without the file has only commands."""
    if FILE not in domain.files:
        return BackendsFile()
    spec = domain.files.read(FILE, BackendsFile)
    domain.files.refuse(FILE, spec.mistakes(domain))
    return spec
