"""A table of estimates, written as Markdown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from dm_engine.experiments.intervals import Estimate

Cell: TypeAlias = Estimate | str | None
"""Our estimate, a paper's figure as it prints it, or nothing."""
SHARE, MEAN, COUNT = ".1%", ".2f", ".0f"
POINTS, TURNS = "+.1%", "+.2f"


@dataclass
class Table:
    title: str
    note: str
    rows: dict[str, dict[str, Cell]] = field(default_factory=dict)
    _formats: dict[tuple[str, str], str] = field(default_factory=dict)

    def add(self, row: str, cells: Mapping[str, Cell], spec: str = SHARE) -> None:
        self.rows.setdefault(row, {}).update(cells)
        self._formats |= {(row, column): spec for column in cells}

    def markdown(self) -> str:
        columns = list(dict.fromkeys(column for cells in self.rows.values() for column in cells))
        lines = [["", *columns], ["---", *["---:"] * len(columns)]]
        for row, cells in self.rows.items():
            lines.append([row, *(_text(cells.get(c), self._formats.get((row, c), "")) for c in columns)])
        return f"### {self.title}\n\n{self.note}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)

    def data(self) -> dict[str, Any]:
        return {
            row: {
                name: cell._asdict() if isinstance(cell, Estimate) else cell for name, cell in cells.items()
            }
            for row, cells in self.rows.items()
        }


def _text(cell: Cell, spec: str) -> str:
    if not isinstance(cell, Estimate):
        return cell or "n/a"
    interval = "" if cell.low is None else f" [{cell.low:{spec}}, {cell.high:{spec}}]"
    return f"{cell.value:{spec}}{interval}"
