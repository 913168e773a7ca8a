"""A domain's tables: the cells of a sheet, each read as its column's type."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import lru_cache, partial

from dm_engine.acts import Value
from dm_engine.backends.sheets import read_sheet
from dm_engine.backends.spec import FILE, BackendsFile, kind_of
from dm_engine.backends.workbooks import Number
from dm_engine.dialog import Row
from dm_engine.domain import Domain, DomainError
from dm_engine.domain.mistakes import Mistakes, suggestion

NUMBER = re.compile(r"[-+]?\d{1,15}(?:[.,]\d+)?(?:[eE][-+]?\d{1,2})?")
GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
CONTROL = re.compile(r"[\x00-\x1f]")
CLOCK = re.compile(r"(\d?\d):([0-5]\d)(?::00)?(?: ?([ap])\.? ?m\.?)?", re.IGNORECASE)
MOST_MISTAKES = 10
"""How many bad cells of one table are reported."""


def table_files(name: str) -> tuple[str, str]:
    return f"tables/{name}.csv", f"tables/{name}.xlsx"


def read_table(domain: Domain, name: str, columns: Mapping[str, str]) -> list[Row]:
    """The rows of `tables/<name>.csv` or `.xlsx`, with each of ``columns`` read as its type."""
    present = [file for file in table_files(name) if file in domain.files]
    if len(present) != 1:
        fix = "keep only one of {} and {}." if present else "add the file {} or {}."
        raise domain.files.error(FILE, ("tables", name), fix.format(*table_files(name)))
    sheet = read_sheet(present[0], domain.files.contents[present[0]], list(columns))
    readers = [
        (column, sheet.header.index(column), cell_reader(domain, type_name, sheet.delimiter))
        for column, type_name in columns.items()
    ]
    rows, found = [], Mistakes()
    for line in sheet.rows:
        try:
            rows.append({column: sheet.read(line, position, read) for column, position, read in readers})
        except DomainError as error:
            found += error.mistakes
            if len(found) == MOST_MISTAKES:
                break
    found.refuse()
    return rows


class Spellings:
    """A `text` column that is matched with a slot may write that slot's values in any case."""

    def __init__(self, domain: Domain, spec: BackendsFile) -> None:
        self._columns: dict[str, dict[str, str]] = {}
        for task, lookup in spec.tasks.items():
            texts = {column for column, type_name in spec.columns(task).items() if type_name == "text"}
            for column in texts & lookup.match.keys():
                if slot := lookup.match[column].get("equals"):
                    self._columns.setdefault(column, {}).update(_by_fold(domain.type_of(task, slot).values))

    def applied(self, rows: list[Row]) -> list[Row]:
        """It changes a column in every table that has it, so that they still join."""
        for column, values in self._columns.items():
            for row in rows:
                if isinstance(text := row.get(column), str):
                    row[column] = values.get(_folded(text), text)
        return rows


def cell_reader(domain: Domain, type_name: str, delimiter: str) -> Callable[[str], Value]:
    """A function that reads a cell as this type, or raises ValueError with the fix."""
    readers: dict[str, Callable[[str], Value]] = {
        "name": _text,
        "number": partial(read_number, delimiter),
        "time": _time,
        "date": _date,
        "weekdays": _weekdays,
    }
    kind = kind_of(domain, type_name)
    read = readers[kind]
    if kind == "name" and type_name in domain.types:
        read = partial(_name, type_name, _by_fold(domain.types[type_name].values))

    @lru_cache(maxsize=None, typed=True)
    def tidy(cell: str) -> Value:
        if read is not _text and not cell.strip():
            raise ValueError("this cell is empty. Fill it in, or delete the row.")
        # Only a number's reader may see a workbook's Number: the log could not hold one.
        return read(cell if kind == "number" and isinstance(cell, Number) else " ".join(cell.split()))

    return tidy


def _text(text: str) -> str:
    if CONTROL.search(text):
        raise ValueError(f"{text!r} holds a control character. Remove it.")
    return text


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def _by_fold(values: Iterable[str]) -> dict[str, str]:
    return {_folded(value): value for value in values}


def _name(type_name: str, values: Mapping[str, str], text: str) -> str:
    if (value := values.get(_folded(text))) is None:
        hint = suggestion(text, values.values()) or " Correct it."
        raise ValueError(f"{text!r} is not a value of {type_name}.{hint} Or add it in domain.yaml.")
    return value


def read_number(delimiter: str, text: str) -> int | float:
    if not NUMBER.fullmatch(text):
        raise ValueError(
            f"{text!r} is not a number. Write it as 1234.5, with no unit or thousands separator."
        )
    grouped = None if isinstance(text, Number) else GROUPED.fullmatch(text)
    if grouped and (delimiter, grouped[1]) != (",", "."):
        raise ValueError(
            f"{text!r} may be thousands or a decimal. Write {text.replace(grouped[1], '')} or {text}0."
        )
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number


def _time(text: str) -> str:
    time = CLOCK.fullmatch(text)
    if not time or int(time[1]) not in (range(1, 13) if time[3] else range(24)):
        raise ValueError(f"{text!r} is not a time. Write it as 09:30 or 21:30.")
    hour = int(time[1]) % 12 + 12 * (time[3].lower() == "p") if time[3] else int(time[1])
    return f"{hour:02}:{time[2]}"


def _date(text: str) -> str:
    try:
        return date.fromisoformat(re.sub(r"[ T]0?0:00(:00)?$", "", text)).isoformat()
    except ValueError:
        raise ValueError(
            f"{text!r} is not a date. Write it as YYYY-MM-DD, or use XLSX with date cells."
        ) from None


def _weekdays(text: str) -> str:
    if not re.fullmatch("[1-7]+", text):
        raise ValueError(f"{text!r} is not a set of weekdays. Write 1 for Monday to 7 for Sunday, as in 135.")
    return text
