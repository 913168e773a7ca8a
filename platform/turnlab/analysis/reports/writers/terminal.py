"""Sections of a report as plain text, without their figures."""

import textwrap
from collections.abc import Container, Iterator

from turnlab.analysis.reports.document import Paragraph, Report, Table, row

WIDTH = 100


def text(report: Report, sections: Container[str]) -> str:
    parts = [report.warning]
    for block in (
        block for section in report.sections if section.key in sections for block in section.blocks
    ):
        if isinstance(block, Paragraph):
            parts.append(textwrap.fill(block.text, WIDTH))
        elif isinstance(block, Table):
            lines = [textwrap.fill(block.caption, WIDTH), *_table(block), textwrap.fill(block.note, WIDTH)]
            parts.append("\n".join(filter(None, lines)))
    shown = "\n\n".join(filter(None, parts))
    return "".join(sign if sign.isprintable() or sign == "\n" else " " for sign in shown)


def _table(table: Table) -> Iterator[str]:
    rows = [
        [f"{cell.text} {cell.detail}".strip() for cell in cells]
        for cells in (row(*table.header), *table.rows)
    ]
    widths = [
        max(map(len, column)) for column in zip(*(cells for cells in rows if len(cells) > 1), strict=True)
    ]
    rule = "-" * (sum(widths) + 2 * (len(widths) - 1))
    for number, cells in enumerate(rows):
        if number < 2:
            yield rule
        yield "  ".join(
            cell.ljust(width) if at in table.text_columns else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(cells, widths, strict=False))
        ).rstrip()
    yield rule
