"""A report as text, tables and figures. Every format sets this, and none computes or formats a number."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct


class Link(Struct, frozen=True):
    """To a turn of a transcript."""

    text: str
    dialog: str
    turn: int


class Cell(Struct, frozen=True):
    text: str
    detail: str = ""
    """A smaller second line, such as an interval."""
    links: tuple[Link, ...] = ()
    """Where a format has transcripts, these replace the text."""


class Table(Struct, tag="table"):
    key: str
    caption: str
    header: list[str]
    rows: list[list[Cell]]
    """A row of one cell heads the rows that follow."""
    note: str = ""
    text_columns: tuple[int, ...] = (0,)
    label: str = ""


class Figure(Struct, tag="figure"):
    key: str
    caption: str
    svg: str
    label: str = ""


class Paragraph(Struct, tag="paragraph"):
    text: str
    warning: bool = False


class Terms(Struct, tag="terms"):
    terms: list[tuple[str, str]]


Block: TypeAlias = Table | Figure | Paragraph | Terms


class Section(Struct):
    key: str
    title: str
    blocks: list[Block]


class Report(Struct):
    title: str
    subtitle: str
    language: str
    warning: str
    """What must go with every part of it, such as that the data are simulated."""
    sections: list[Section]
    configuration: str = ""
    """The study's, as JSON, for the formats that can fold it away."""

    def blocks(self) -> Iterator[Block]:
        return (block for section in self.sections for block in section.blocks)

    def figures(self) -> dict[str, Figure]:
        return {block.key: block for block in self.blocks() if isinstance(block, Figure)}

    def tables(self) -> list[Table]:
        return [block for block in self.blocks() if isinstance(block, Table)]

    def number(self, table: str, figure: str, mark: str) -> None:
        seen: Counter[str] = Counter()
        for block in self.blocks():
            if isinstance(block, Table | Figure):
                seen[word := table if isinstance(block, Table) else figure] += 1
                block.label = f"{word} {seen[word]}"
                block.caption = f"{block.caption} {mark}".strip()


def row(*cells: Cell | str) -> list[Cell]:
    return [Cell(cell) if isinstance(cell, str) else cell for cell in cells]


def dialog_name(participant: str, position: int | None) -> str:
    return participant if position is None else f"{participant}\u00a0#{position}"
