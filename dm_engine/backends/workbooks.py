"""The cells of an XLSX workbook, as a CSV file of it would hold them. No formula is evaluated."""

import io
import warnings
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Any, TypeAlias
from zipfile import ZipFile

from dm_engine.domain import limits, zips
from dm_engine.domain.mistakes import refusal

WORKBOOK = "an XLSX workbook without a password"
EXCEL_ROWS = 1_048_576
SHEETS = 20


class Number(str):
    """The text of a numeric cell. Its point is a decimal point, whatever the author's region."""


class Unreadable(str):
    """Stands for a cell that has no value, and says why."""


Line: TypeAlias = tuple[int, list[str]]
"""A row's number and its cells."""


class Workbook:
    def __init__(self, name: str, data: bytes) -> None:
        self._name, self._plain = name, io.BytesIO()
        # openpyxl is given a copy, because it would unpack a part past the size that the part declares.
        with zips.opened(name, data, WORKBOOK) as archive, ZipFile(self._plain, "w") as copy:
            for part in set(archive.namelist()):
                copy.writestr(part, zips.member(archive, part))
        self._books: dict[bool, Any] = {}

    def sheets(self) -> list[int]:
        shown = [at for at, sheet in enumerate(self._sheets(False)) if sheet.sheet_state == "visible"]
        return shown[:SHEETS]

    def lines(self, sheet: int) -> Iterator[Line]:
        """A formula gives the result that was saved with it. Those are read only once one turns up."""
        saved = self._rows(sheet, results=True)
        for number, cells in self._rows(sheet, results=False):
            texts = [_text(cell) for cell in cells]
            if formulas := [at for at, cell in enumerate(cells) if cell.data_type == "f"]:
                results = next(row for at, row in saved if at == number)
                for at in formulas:
                    texts[at] = _result(results[at])
            yield number, texts

    def _sheets(self, results: bool) -> list[Any]:
        from openpyxl import load_workbook  # Slow to import, and most domains have no workbook.

        if results not in self._books:
            try:
                with warnings.catch_warnings(action="ignore"):
                    self._books[results] = load_workbook(
                        self._plain, read_only=True, data_only=results, keep_links=False
                    )
            except Exception:  # openpyxl has no error of its own for a malformed part.
                raise refusal(self._name, f"this is not {WORKBOOK}, or it is damaged.") from None
        return list(self._books[results].worksheets)

    def _rows(self, at: int, *, results: bool) -> Iterator[tuple[int, tuple[Any, ...]]]:
        sheet = self._sheets(results)[at]
        sheet.reset_dimensions()  # Some programs declare a sheet smaller than it is.
        count = 0
        try:
            for number, cells in enumerate(islice(sheet.iter_rows(), EXCEL_ROWS), 1):
                if (count := count + len(cells)) > limits.CELLS:
                    break
                if cells:
                    yield number, cells[: limits.COLUMNS]
        except Exception:
            raise refusal(self._name, f"the sheet {sheet.title!r} is damaged. Save it again.") from None
        if count > limits.CELLS:
            raise refusal(
                self._name, f"a sheet may span at most {limits.CELLS:,} cells, empty ones included."
            )


def _result(cell: Any) -> str:
    if cell.value is None and cell.data_type == "n":
        return Unreadable("this formula was saved without its result. Open the workbook and save it again.")
    return _text(cell)


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Unreadable(f"this cell holds the error {value}. Correct its formula.")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return Number(value if isinstance(value, int) else f"{value:.15g}")  # Excel shows 15 digits.
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, datetime) and value.time() == time.min:
        return value.date().isoformat()
    return value.isoformat() if isinstance(value, date | time) else str(value)
