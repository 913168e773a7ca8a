"""Ratings that were collected elsewhere, as a CSV or XLSX file with a row for each dialog."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple
from unicodedata import normalize

import numpy as np

from dm_engine.backends.sheets import Sheet, column_name, read_sheet
from dm_engine.backends.tables import GROUPED, NUMBER, read_number
from dm_engine.backends.workbooks import Number
from dm_engine.errors import InputError
from dm_engine.statistics import RATE, Design, Factor, Numbers, Observations
from turnlab.analysis.reports.building import assemble
from turnlab.analysis.reports.document import Block, Paragraph, Report
from turnlab.analysis.reports.outcomes import Outcome, hide_lone_failures
from turnlab.analysis.reports.sections import comparisons
from turnlab.analysis.reports.words import Words

MOST_CONDITIONS: Final = 30
MOST_BYTES: Final = 50 * 2**20
MISSING: Final = frozenset({"", "na", "n/a", "nan", "null", "none", "-", "."})
TRUTHS: Final = {"true": 1, "yes": 1, "verdadero": 1, "sí": 1, "false": 0, "no": 0, "falso": 0}


class Columns(NamedTuple):
    participant: str
    condition: str
    measure: str
    scenario: str = ""
    position: str = ""


class Ratings(NamedTuple):
    source: str
    outcome: Outcome
    scenarios: Factor | None
    positions: Numbers | None
    merged: list[tuple[str, str]]
    """Each name that was read as another."""
    uncounted: int
    """The rows that turnlab's own export marks as counting in no measure."""
    simulated: bool


def read_table(name: str, content: bytes, columns: Sequence[str]) -> Sheet:
    if len(content) > MOST_BYTES:
        raise InputError(
            f"{name}: a file may have at most {MOST_BYTES >> 20} MB. Keep only the columns needed."
        )
    return read_sheet(name, content, columns)


def read_ratings(name: str, content: bytes, given: Columns, design: Design | None = None) -> Ratings:
    columns = Columns(*map(column_name, given))
    if len(named := [column for column in columns if column]) != len(set(named)) or not all(columns[:3]):
        raise InputError(
            "Name a different column for each of participant, condition, measure and the others."
        )
    sheet = read_table(name, content, named)
    everything, own = len(sheet.rows), {"dialog", "counted", "simulated"} <= set(sheet.header)
    if own:
        sheet = sheet._replace(
            rows=[line for line in sheet.rows if line[1][sheet.header.index("counted")] != "0"]
        )
    merged: set[tuple[str, str]] = set()
    conditions, values = _names(sheet, columns.condition, merged), _numbers(sheet, columns.measure)
    if len(conditions.levels) > MOST_CONDITIONS:
        count = len(conditions.levels)
        raise InputError(
            f"{name}: {given.condition!r} has {count:,} values. The most is {MOST_CONDITIONS} conditions."
        )
    if own and columns.measure == "success" and "success_source" in sheet.header:
        at = sheet.header.index("success_source")
        hide_lone_failures(values, conditions, [cells[at] or None for _, cells in sheet.rows])
    if np.isnan(values).all():
        raise InputError(f"{name}: {given.measure!r} holds no numbers.")
    binary = bool(np.isin(values[~np.isnan(values)], RATE).all())
    people = _names(sheet, columns.participant, merged)
    if design == "between":  # Each group may number its people from 1.
        pairs = zip(conditions.codes, people.codes, strict=True)
        people = Factor.of(f"{conditions.levels[group]} {people.levels[who]}" for group, who in pairs)
    data = Observations(people, conditions, values, RATE if binary else None)
    return Ratings(
        name,
        Outcome("measure", given.measure, "share" if binary else "mean", data, design),
        _names(sheet, columns.scenario, merged) if columns.scenario else None,
        _numbers(sheet, columns.position) if columns.position else None,
        sorted(merged),
        everything - len(sheet.rows),
        own and bool(_numbers(sheet, "simulated").any()),
    )


def report(ratings: Ratings, language: str) -> Report:
    words, outcome = Words(language, ratings.simulated), ratings.outcome
    blocks = [*comparisons.in_full("ratings", outcome, words), *map(Paragraph, remarks(ratings, words))]
    parts: dict[str, Iterable[Block]] = {"comparison": blocks}
    if ratings.scenarios or ratings.positions is not None:
        parts["adjusted"] = comparisons.adjusted([outcome], ratings.scenarios, ratings.positions, words)
    return assemble(words("ratings.title", name=outcome.name), ratings.source, words, parts)


def remarks(ratings: Ratings, words: Words) -> Iterator[str]:
    """What was not taken as it stands in the file."""
    if missing := int(np.isnan(ratings.outcome.data.values).sum()):
        yield words("ratings.missing", rows=words.count(missing, "row"))
    if ratings.uncounted:
        yield words("ratings.uncounted", rows=words.count(ratings.uncounted, "row"))
    if ratings.merged:
        yield words("ratings.merged", names=words.listed(map(" = ".join, ratings.merged)))


def _names(sheet: Sheet, column: str, merged: set[tuple[str, str]]) -> Factor:
    """Names that differ only in blanks, case, encoding or a final stop are one, spelt as at first."""
    spellings: dict[str, str] = {}

    @cache
    def name(cell: str) -> str:
        if not (text := " ".join(cell.split())):
            raise ValueError("this cell is empty. Fill it in, or delete the row.")
        if (first := spellings.setdefault(normalize("NFKC", text).casefold().rstrip("."), text)) != text:
            merged.add((text, first))
        return first

    at = sheet.header.index(column)
    return Factor.of(sheet.read(line, at, name) for line in sheet.rows)


def _numbers(sheet: Sheet, column: str) -> Numbers:
    """1,250 could be either of two numbers, unless another cell shows what the column's decimal mark is."""
    at = sheet.header.index(column)
    cells = {line[1][at].strip() for line in sheet.rows}
    marks = {
        mark for c in cells if NUMBER.fullmatch(c) and not GROUPED.fullmatch(c) for mark in ",." if mark in c
    }
    decimal = marks.pop() if len(marks) == 1 else None

    def number(cell: str) -> float:
        text = cell.strip().casefold().replace("−", "-")
        if text in MISSING or text in TRUTHS:
            return TRUTHS.get(text, np.nan)
        certain = isinstance(cell, Number) or (decimal and decimal in text)
        return read_number(sheet.delimiter, Number(text) if certain else text)

    return np.array([sheet.read(line, at, number) for line in sheet.rows], float)
