"""A source with a table that a database or a web service supplies, afresh for each lookup."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Final, Protocol, TypeAlias

from dm_engine.acts import Value
from dm_engine.backends.outside_spec import TODAY, HttpRequest, OutsideTable, SourceError, SqlRequest
from dm_engine.backends.spec import Lookup
from dm_engine.backends.table_source import Table, TableSource
from dm_engine.backends.tables import Spellings, cell_reader
from dm_engine.dialog import Row
from dm_engine.domain import Domain

MOST_ROWS: Final = 1000
LONGEST_CELL: Final = 500

Request: TypeAlias = SqlRequest | HttpRequest
Fetch: TypeAlias = Callable[[Request], object]
"""Gives the reply as JSON values; for SQL, a list with a dict for each row. Raises SourceError."""


class Connections(Protocol):
    """The caller's clients. The engine itself opens no socket and reads no clock."""

    def open(self, connection: str, seconds: float) -> Fetch:
        """A function for one lookup's requests, which together may take ``seconds``. Raises SourceError."""


class OutsideSource:
    """Serves one lookup. Relaxing a slot that the request does not use sends no second request."""

    def __init__(
        self,
        domain: Domain,
        task: str,
        lookup: Lookup,
        tables: Sequence[Table | OutsideTable],
        spellings: Spellings,
        connections: Connections | None,
        today: date,
    ) -> None:
        self._domain, self._lookup, self._tables, self._today = domain, lookup, tables, today
        self._spellings = spellings
        [self._spec] = [table for table in tables if isinstance(table, OutsideTable)]
        self._kinds = {TODAY: "date"} | {s: domain.type_of(task, s).kind for s in domain.tasks[task].slots}
        if connections is None:
            raise SourceError("this program was given no connections.")
        self._fetch = connections.open(self._spec.connection, self._spec.timeout)
        self._fetched: dict[Request, list[Row]] = {}

    def rows(self, values: Mapping[str, Value]) -> list[Row]:
        request = self._spec.request({TODAY: self._today.isoformat(), **values}, self._kinds)
        if request not in self._fetched:
            rows = read_reply(self._domain, self._spec, self._fetch(request))
            self._fetched[request] = self._spellings.applied(rows)
        if not (rows := self._fetched[request]):
            return []
        tables = [table if isinstance(table, Table) else Table(rows) for table in self._tables]
        try:
            return TableSource(self._lookup, tables).rows(values)
        except (ArithmeticError, ValueError):
            raise SourceError("the reply's values are too large to compute with.") from None


def read_reply(domain: Domain, spec: OutsideTable, reply: object) -> list[Row]:
    """The reply's rows, read as a table's would be. One bad cell refuses them all: a count must be right."""
    found = _at(reply, spec.rows, "the reply") if spec.rows and reply != [] else reply
    items = [found] if isinstance(found, dict) else found
    if not isinstance(items, list):
        raise SourceError("the reply holds neither a list of rows nor one row.")
    if len(items) > MOST_ROWS:
        raise SourceError(f"the reply has more than {MOST_ROWS:,} rows. Narrow the request.")
    readers = {column: cell_reader(domain, type_name, ",") for column, type_name in spec.columns.items()}
    rows: list[Row] = []
    for number, item in enumerate(items, 1):
        rows.append({})
        for column, read in readers.items():
            try:
                rows[-1][column] = read(_text(_at(item, spec.fields.get(column, column), f"row {number}")))
            except ValueError:
                expected = f"a {spec.columns[column]} of at most {LONGEST_CELL} characters"
                raise SourceError(f"row {number}: {column} is not {expected}.") from None
    return rows


def _at(value: object, place: str, what: str) -> object:
    for key in place.split("."):
        if isinstance(value, list):
            value = {str(index): item for index, item in enumerate(value)}
        if not isinstance(value, dict) or key not in value:
            raise SourceError(f"{what} has no {place!r}.")
        value = value[key]
    return value


def _text(cell: object) -> str:
    if isinstance(cell, dict | list):
        raise ValueError(cell)
    text = "" if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell)
    if len(text) > LONGEST_CELL:
        raise ValueError(text)
    return text
