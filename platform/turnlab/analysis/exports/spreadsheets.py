"""Tables as CSV and XLSX that a spreadsheet opens unharmed, whatever participants typed."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from turnlab.analysis.exports.tables import Cell, TableRow

SHEET_ROWS = 1_048_576
"""Excel's limit. A longer table goes on in a further sheet."""
_FORMULA: Final = re.compile(r"[\t\r]|\s*[=+\-@]")
_AS_IS: Final = frozenset({int, float, type(None)})
_NUMBER: Final = re.compile(r"-[0-9]+(\.[0-9]+)?")


def write_csv(rows: Iterable[TableRow], paths: Mapping[str, Path]) -> None:
    """Write the tables that have a path. The byte order mark tells Excel that they are UTF-8."""
    with ExitStack() as files:
        writers = {
            table: csv.writer(files.enter_context(path.open("w", encoding="utf-8-sig", newline="")))
            for table, path in paths.items()
        }
        for table, row in rows:
            if table in writers:
                writers[table].writerow(_csv_cells(row))


def write_xlsx(rows: Iterable[TableRow], path: Path) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    with TemporaryDirectory(dir=path.parent) as scratch:
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
        book = Workbook(path, options)
        sheets: dict[str, _Sheet] = {}
        for table, row in rows:
            if table in sheets:
                sheets[table].append(row)
            else:
                sheets[table] = _Sheet(book, table, row)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None


def _csv_cells(row: Sequence[Cell]) -> list[Cell]:
    """Most cells need no change, which is seen without a call."""
    return [
        cell if type(cell) in _AS_IS or (type(cell) is str and cell[:1].isalnum()) else _csv_cell(cell)
        for cell in row
    ]


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
    if isinstance(cell, bool):
        return int(cell)
    return cell.isoformat() if isinstance(cell, date) else cell


class _Sheet:
    def __init__(self, book: Any, name: str, header: Sequence[Cell]) -> None:
        self.book, self.name, self.header, self.parts = book, name, header, 0
        self._begin()

    def _begin(self) -> None:
        self.parts += 1
        self.sheet = self.book.add_worksheet(self.name if self.parts == 1 else f"{self.name} {self.parts}")
        self.sheet.freeze_panes(1, 0)
        for column, title in enumerate(self.header):
            self.sheet.set_column(
                column,
                column,
                60 if title in ("text", "acts", "explanation", "description", "values") else 16,
            )
        self.sheet.set_row(0, None, self.book.add_format({"bold": True}))
        self.row = 0
        self.append(self.header)

    def append(self, cells: Sequence[Cell]) -> None:
        if self.row == SHEET_ROWS:
            self._begin()
        for column, cell in enumerate(cells):
            if isinstance(cell, (int, float)):
                self.sheet.write_number(self.row, column, cell)
            elif cell:
                self.sheet.write_string(self.row, column, cell if isinstance(cell, str) else cell.isoformat())
        self.row += 1
