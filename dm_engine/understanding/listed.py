"""Picking a row of a numbered list by what it is called: "Kestrel Fuel", or just "kestrel"."""

from collections.abc import Container, Sequence
from typing import TypeAlias

from dm_engine.dialog import Results
from dm_engine.understanding.text import words_of

RowNames: TypeAlias = dict[tuple[str, ...], int]
"""By a run of words that only one row has, that row's position from 1."""
LONGEST = 5


def row_names(results: Results, everyday: Container[str]) -> RowNames:
    """A run of ``everyday`` words names a row only if it is a whole cell of several words."""
    owners: dict[tuple[str, ...], set[int]] = {}
    for position, row in enumerate(results.rows, 1):
        for cell in row.values():
            words = words_of(cell)[:LONGEST] if isinstance(cell, str) else ()
            for start in range(len(words)):
                for end in range(start + 1, len(words) + 1):
                    run = words[start:end]
                    telling = any(word.isalpha() and word not in everyday for word in run)
                    if telling or (len(run) == len(words) > 1 and run[-1].isalpha()):
                        owners.setdefault(run, set()).add(position)
    return {run: min(rows) for run, rows in owners.items() if len(rows) == 1}


def find_row(words: Sequence[str], names: RowNames) -> tuple[int, int, int] | None:
    """The longest of these names in a message, as (start, end, position)."""
    for length in range(LONGEST, 0, -1):
        for start in range(len(words) - length + 1):
            if position := names.get(tuple(words[start : start + length])):
                return start, start + length, position
    return None
