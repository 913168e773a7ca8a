"""The one place that finds the header and the rows of a CSV or XLSX file, also as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from dm_engine.backends.workbooks import Line, Unreadable, Workbook
from dm_engine.domain import limits
from dm_engine.domain.files import decode
from dm_engine.domain.mistakes import DomainError, Mistake, refusal, suggestion

DELIMITERS = ",;\t"
TITLE_ROWS = 20
"""How far down the header may be."""
SIGNATURES = {
    b"PK\x03\x04": "this is a workbook with another ending. Name it .xlsx.",
    b"\xd0\xcf\x11\xe0": "this is an old or protected workbook. Save it as XLSX, without a password.",
}

T = TypeVar("T")


class Sheet(NamedTuple):
    name: str
    header: list[str]
    """In lower case, with _ for blanks and hyphens."""
    header_line: int
    rows: list[Line]
    """Each as long as the header. Empty ones are left out."""
    delimiter: str
    """Empty for a workbook."""

    def read(self, row: Line, position: int, reader: Callable[[str], T]) -> T:
        """A cell's value. ``reader`` raises ValueError, with the fix."""
        line, cells = row
        try:
            if isinstance(cells[position], Unreadable):
                raise ValueError(cells[position])
            return reader(cells[position])
        except ValueError as error:
            raise DomainError(self.mistake(line, self.header[position], str(error))) from None

    def mistake(self, line: int, column: str, message: str) -> Mistake:
        return Mistake(self.name, line, message, column=column)


def read_sheet(name: str, data: bytes, columns: Sequence[str]) -> Sheet:
    """The header is the row that names all of ``columns``, which also settles the delimiter or the sheet."""
    readings = _readings(name, data)
    candidates = (
        (delimiter, lines, line, list(map(column_name, cells)))
        for delimiter, preview, lines in readings
        for line, cells in islice(preview, TITLE_ROWS)
    )

    def fit(header: list[str]) -> tuple[int, int]:
        """Where no row names them all, the widest is likeliest to be the header."""
        named = len(set(columns) & set(header))
        return named, 0 if columns and named == len(set(columns)) else sum(map(bool, header))

    best = max(candidates, key=lambda candidate: fit(candidate[3]), default=None)
    delimiter, lines, header_line, header = best or (",", iter(()), 1, [])
    for column in columns:
        if column not in header:
            hint = suggestion(column, set(header) - set(columns)).replace("Did you mean", "Is it")
            apart = ", separated by commas, semicolons or tabs" if delimiter else ""
            message = f"the header has no column {column!r}.{hint} It needs {', '.join(columns)}{apart}."
            found = ", ".join(filter(None, header[: limits.COLUMNS]))
            raise refusal(name, f"{message} Its columns are {found}." if found else message, header_line)
        if header.count(column) > 1:
            raise refusal(name, f"the header has {column!r} twice. Rename one.", header_line)
    while header and not header[-1]:
        header.pop()
    if len(header) > limits.COLUMNS:
        raise refusal(name, f"a table may have at most {limits.COLUMNS} columns.", header_line)
    rows: list[Line] = []
    for line, cells in lines:
        if line <= header_line or not "".join(cells).strip():
            continue
        # In a workbook no cell can slip into the next column, so a note beside the table does no harm.
        if delimiter and "".join(cells[len(header) :]).strip():
            fix = f"Put quotes around a cell that holds {delimiter!r}."
            raise refusal(name, f"this row has more cells than the header. {fix}", line)
        if len(rows) == limits.ROWS:
            raise refusal(name, f"a table may have at most {limits.ROWS:,} rows.", line)
        if "".join(cells := cells[: len(header)]).strip():
            rows.append((line, cells + [""] * (len(header) - len(cells))))
    if not rows:
        raise refusal(name, "there are no rows under the header.")
    return Sheet(name, header, header_line, rows, delimiter)


def column_name(cell: str) -> str:
    return "_".join(re.findall(r"[^\s-]+", cell.casefold()))


def _readings(name: str, data: bytes) -> list[tuple[str, Iterator[Line], Iterator[Line]]]:
    """Each way to read the file: its delimiter, its lines read leniently, and its lines."""
    if name.casefold().endswith(".xlsx"):
        book = Workbook(name, data)
        return [("", book.lines(sheet), book.lines(sheet)) for sheet in book.sheets()]
    if problem := SIGNATURES.get(data[:4]):
        raise refusal(name, problem)
    lines = partial(_records, name, decode(name, data))
    return [(mark, lines(mark, strict=False), lines(mark, strict=True)) for mark in DELIMITERS]


def _records(name: str, text: str, delimiter: str, *, strict: bool) -> Iterator[Line]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise refusal(name, f"{error}. Check the quotes.", start) from None
