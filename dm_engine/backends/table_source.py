"""A source that answers from CSV tables held in memory."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from dm_engine.acts import Value
from dm_engine.backends.compute import OPERATIONS
from dm_engine.backends.outside_spec import SourceError
from dm_engine.backends.spec import Lookup
from dm_engine.dialog import Row
from dm_engine.domain import limits

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "equals": operator.eq,
    "at_least": operator.ge,
    "at_most": operator.le,
    "weekday_of": operator.contains,
}


class Table:
    """Rows, with a hash index for each set of columns that they have been searched by."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.columns = tuple(rows[0])
        self._indexes: dict[tuple[str, ...], dict[object, list[Row]]] = {}

    def join(self, partials: list[Row]) -> list[Row]:
        """Each partial row, completed by every row that agrees with it on the columns they share."""
        shared = tuple(column for column in self.columns if partials and column in partials[0])
        if not shared:
            _check_size(len(partials) * len(self.rows))
            return [partial | row for partial in partials for row in self.rows]
        key = operator.itemgetter(*shared)
        if (index := self._indexes.get(shared)) is None:
            index = {}
            for row in self.rows:
                index.setdefault(key(row), []).append(row)
            self._indexes[shared] = index
        matches = [index.get(key(partial), ()) for partial in partials]
        _check_size(sum(map(len, matches)))
        return [partial | row for partial, rows in zip(partials, matches, strict=True) for row in rows]


def _check_size(count: int) -> None:
    if count > limits.ROWS:
        raise SourceError(f"joining its tables gives over {limits.ROWS:,} rows. Match more columns.")


class TableSource:
    def __init__(self, lookup: Lookup, tables: Sequence[Table]) -> None:
        self._tables = tables
        self._order = [(name.removeprefix("-"), name.startswith("-")) for name in reversed(lookup.order)]
        self._formulas = [
            (name, OPERATIONS[operation].apply, operands)
            for name, formula in lookup.compute.items()
            for operation, operands in formula.items()
        ]
        self._tests = [
            (column, test, slot) for column, tests in lookup.match.items() for test, slot in tests.items()
        ]
        self._computed = frozenset(lookup.compute)
        self._cycles = {
            column: max(1, *(int(row.get(column, 1)) for table in tables for row in table.rows))
            for column, test, _ in self._tests
            if test == "cycle_of"
        }

    def rows(self, values: Mapping[str, Value]) -> list[Row]:
        keys: Row = {}
        stored: list[tuple[str, str, Value]] = []
        computed: list[tuple[str, str, Value]] = []
        for column, test, slot in self._tests:
            if slot not in values:
                continue
            wanted = self._wanted(column, test, values[slot])
            if column in self._computed:
                computed.append((column, test, wanted))
            elif test in ("equals", "month_of", "cycle_of"):
                keys[column] = wanted
            else:
                stored.append((column, test, wanted))
        rows = [keys]
        for table in self._tables:
            rows = table.join(rows)
        rows = _passing(rows, stored)
        self._compute(rows, values)
        rows = _passing(rows, computed)
        for column, descending in self._order:
            if rows and column in rows[0]:
                rows.sort(key=operator.itemgetter(column), reverse=descending)
        return rows

    def _wanted(self, column: str, test: str, value: Value) -> Value:
        """What a test compares the column with."""
        if not test.endswith("_of"):
            return value
        day = date.fromisoformat(str(value))
        if test == "weekday_of":
            return str(day.isoweekday())
        return day.month if test == "month_of" else day.toordinal() % self._cycles[column] + 1

    def _compute(self, rows: list[Row], values: Mapping[str, Value]) -> None:
        """Add the computed columns, except those that need a slot with no value."""
        for name, apply, operands in self._formulas if rows else ():
            given = {operand: values.get(operand) for operand in operands if operand not in rows[0]}
            if None in given.values():
                continue
            columns = [
                [given[operand]] * len(rows) if operand in given else map(operator.itemgetter(operand), rows)
                for operand in operands
            ]
            try:
                for row, value in zip(rows, map(apply, *columns), strict=True):
                    row[name] = value
            except OverflowError:
                raise SourceError(
                    f"the computed column {name} is out of range. Check its operands."
                ) from None


def _passing(rows: list[Row], tests: Iterable[tuple[str, str, Value]]) -> list[Row]:
    for column, test, wanted in tests:
        compare = COMPARISONS[test]
        rows = [row for row in rows if column in row and compare(row[column], wanted)]
    return rows
