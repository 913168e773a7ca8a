"""A Word document, whose tables are Word's own and so paste into a manuscript."""

import io
import re
from pathlib import Path
from typing import Any, Final
from xml.sax.saxutils import escape

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm, Pt

from turnlab.analysis.reports.document import Block, Cell, Figure, Paragraph, Report, Table, Terms, row
from turnlab.analysis.reports.writers.pdf import bitmap

WIDTH, HEIGHT = 17, 21
PADDING: Final = 12
"""Of a cell, in points."""
LETTER: Final = 0.5
"""The width of a digit, as a share of the font's size."""
_NOT_XML: Final = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write(report: Report, path: Path) -> None:
    document = docx.Document()
    document.styles["Normal"].font.name = "Times New Roman"
    page = document.sections[0]
    page.page_width, page.page_height, page.left_margin, page.right_margin = Cm(21), Cm(29.7), Cm(2), Cm(2)
    document.core_properties.author = document.core_properties.comments = ""
    _run(document.add_heading(level=0), report.title)
    _run(document.add_paragraph(), report.subtitle)
    _run(page.footer.paragraphs[0], report.warning, size=8)
    for section in report.sections:
        _run(document.add_heading(level=1), section.title)
        for block in section.blocks:
            _block(document, block)
    document.save(str(path))


def _run(paragraph: Any, text: str, size: float | None = None, **style: bool) -> None:
    font = paragraph.add_run(_NOT_XML.sub(" ", text)).font
    font.size = Pt(size) if size else None
    for name, value in style.items():
        setattr(font, name, value)


def _block(document: Any, block: Block) -> None:
    match block:
        case Paragraph(text, warning):
            _run(document.add_paragraph(), text, bold=warning)
        case Terms(terms):
            for term, text in terms:
                _titled(document, term, text)
        case Figure():
            picture = document.add_picture(io.BytesIO(bitmap(block.svg)), width=Cm(WIDTH))
            if (excess := picture.height / Cm(HEIGHT)) > 1:
                picture.width, picture.height = Cm(WIDTH / excess), Cm(HEIGHT)
            _titled(document, block.label, block.caption)
        case Table():
            _titled(document, block.label, block.caption).paragraph_format.keep_with_next = True
            _table(document, block)
            _run(document.add_paragraph(), block.note, size=8)


def _titled(document: Any, title: str, text: str) -> Any:
    paragraph = document.add_paragraph()
    _run(paragraph, f"{title}. ", size=10, bold=True)
    _run(paragraph, text, size=10)
    return paragraph


def _table(document: Any, table: Table) -> None:
    """Ruled as journals want it. The rows are written as XML: python-docx is slow cell by cell."""
    made = document.add_table(0, len(table.header))
    body = [cells for cells in table.rows if len(cells) > 1]
    letters = [
        max(0, *map(len, title.split(" ")), *(_length(cells[at]) for cells in body))
        for at, title in enumerate(table.header)
    ]
    room = Cm(WIDTH).pt - PADDING * len(letters)
    size = min(max(room / (LETTER * sum(letters)), 5), 9)
    for column, count in zip(made.columns, letters, strict=True):
        column.width = Pt(PADDING + room * count / sum(letters))
    rows = []
    for number, cells in enumerate([row(*table.header), *table.rows]):
        rules = ("top", "bottom") if number == 0 else ("bottom",) if number == len(table.rows) else ()
        span = len(letters) if len(cells) == 1 else 1
        content = "".join(
            _cell(cell, at in table.text_columns, span, rules, size) for at, cell in enumerate(cells)
        )
        rows.append(
            f"<w:tr><w:trPr><w:cantSplit/>{'' if number else '<w:tblHeader/>'}</w:trPr>{content}</w:tr>"
        )
    made._tbl.extend(parse_xml(f"<w:tbl {nsdecls('w')}>{''.join(rows)}</w:tbl>"))


def _length(cell: Cell) -> int:
    return min(max(len(cell.text), len(cell.detail)), 40)


def _cell(cell: Cell, is_text: bool, span: int, rules: tuple[str, ...], size: float) -> str:
    borders = "".join(f'<w:{side} w:val="single" w:sz="6"/>' for side in rules)
    lines = "<w:br/>".join(
        f"<w:t>{escape(_NOT_XML.sub(' ', line))}</w:t>" for line in (cell.text, cell.detail) if line
    )
    return (
        f'<w:tc><w:tcPr><w:gridSpan w:val="{span}"/><w:tcBorders>{borders}</w:tcBorders></w:tcPr>'
        f'<w:p><w:pPr>{"<w:keepNext/>" * (span > 1)}<w:spacing w:after="40" w:line="240" w:lineRule="auto"/>'
        f'<w:jc w:val="{"left" if is_text else "right"}"/></w:pPr>'
        f'<w:r><w:rPr>{"<w:i/>" * (span > 1)}<w:sz w:val="{int(2 * size)}"/></w:rPr>'
        f"{lines}</w:r></w:p></w:tc>"
    )
