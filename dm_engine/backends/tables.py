"""The one place that reads CSV tables, also as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import cache, partial
from itertools import islice

from dm_engine.acts import Value
from dm_engine.backends.spec import kind_of
from dm_engine.dialog import Row
from dm_engine.domain import Domain, DomainError

DELIMITERS = ",;\t"
TITLE_ROWS = 20
"""How far down the header may be."""
NUMBER = re.compile(r"[-+]?\d{1,15}(?:[.,]\d+)?(?:[eE][-+]?\d{1,2})?")
GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
CONTROL = re.compile(r"[\x00-\x1f]")
CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)(?::00)?")


def read_table(domain: Domain, name: str, columns: Mapping[str, str]) -> list[Row]:
    """The rows of `tables/<name>.csv`, with each of ``columns`` read as its type."""
    file = f"tables/{name}.csv"
    text = domain.files.text(file)
    delimiter, header_line, header = _find_header(file, text, list(columns))
    readers = [
        (column, header.index(column), cache(_cell_reader(domain, type_name, delimiter)))
        for column, type_name in columns.items()
    ]
    rows = []
    for line, cells in _records(file, text, delimiter):
        if line <= header_line or not "".join(cells).strip():
            continue
        if "".join(cells[len(header) :]).strip():
            raise DomainError(
                f"{file}, line {line}: this row has more cells than the header. "
                f"Put quotes around a cell that holds {delimiter!r}."
            )
        cells += [""] * (len(header) - len(cells))
        row: Row = {}
        for column, position, read in readers:
            try:
                row[column] = read(" ".join(cells[position].split()))
            except ValueError as error:
                raise DomainError(f"{file}, line {line}, column {column}: {error}") from None
        rows.append(row)
    if not rows:
        raise DomainError(f"{file}: there are no rows under the header.")
    return rows


def _records(file: str, text: str, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    try:
        for cells in reader:
            yield reader.line_num, cells
    except csv.Error as error:
        raise DomainError(f"{file}, line {reader.line_num}: {error}. Check the quotes.") from None


def _find_header(file: str, text: str, columns: list[str]) -> tuple[str, int, list[str]]:
    """The header is the row that names every column, which also settles the delimiter."""
    candidates = (
        (delimiter, line, ["_".join(cell.casefold().split()) for cell in cells])
        for delimiter in DELIMITERS
        for line, cells in islice(_records(file, text, delimiter, strict=False), TITLE_ROWS)
    )
    delimiter, line, header = max(
        candidates, key=lambda candidate: len(set(columns) & set(candidate[2])), default=(",", 1, [])
    )
    for column in columns:
        if column not in header:
            raise DomainError(
                f"{file}, line {line}: the header has no column {column!r}. "
                f"It needs {', '.join(columns)}, separated by commas, semicolons or tabs."
            )
        if header.count(column) > 1:
            raise DomainError(f"{file}, line {line}: the header has {column!r} twice. Rename one.")
    while not header[-1]:
        header.pop()
    return delimiter, line, header


def _cell_reader(domain: Domain, type_name: str, delimiter: str) -> Callable[[str], Value]:
    kind = kind_of(domain, type_name)
    if kind == "name" and type_name in domain.types:
        values = {value.casefold(): value for value in domain.types[type_name].values}
        return partial(_name, type_name, values)
    readers: dict[str, Callable[[str], Value]] = {
        "name": _text,
        "number": partial(_number, delimiter),
        "time": _time,
        "date": _date,
        "weekdays": _weekdays,
    }
    return readers[kind]


def _text(text: str) -> str:
    if CONTROL.search(text):
        raise ValueError(f"{text!r} holds a control character. Remove it.")
    return text


def _name(type_name: str, values: Mapping[str, str], text: str) -> str:
    if (value := values.get(text.casefold())) is None:
        raise ValueError(f"{text!r} is not a {type_name}. Correct it, or add it to that type in domain.yaml.")
    return value


def _number(delimiter: str, text: str) -> int | float:
    if not NUMBER.fullmatch(text):
        raise ValueError(
            f"{text!r} is not a number. Write it as 1234.5, with no unit or thousands separator."
        )
    if (grouped := GROUPED.fullmatch(text)) and (delimiter, grouped[1]) != (",", "."):
        raise ValueError(
            f"{text!r} may be thousands or a decimal. Write {text.replace(grouped[1], '')} or {text}0."
        )
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number


def _time(text: str) -> str:
    if not (time := CLOCK.fullmatch(text)):
        raise ValueError(f"{text!r} is not a time. Write it as 09:30 or 21:30.")
    return f"{int(time[1]):02}:{time[2]}"


def _date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise ValueError(f"{text!r} is not a date. Write it as YYYY-MM-DD.") from None


def _weekdays(text: str) -> str:
    if not re.fullmatch("[1-7]+", text):
        raise ValueError(f"{text!r} is not a set of weekdays. Write 1 for Monday to 7 for Sunday, as in 135.")
    return text
