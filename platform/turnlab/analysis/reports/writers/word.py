"""A Word document, whose tables are Word's own and so paste into a manuscript."""

import io
import re
from pathlib import Path
from typing import Any, Final

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt

from turnlab.analysis.reports.document import Block, Cell, Figure, Paragraph, Report, Table, Terms, row
from turnlab.analysis.reports.writers.pdf import bitmap

WIDTH, HEIGHT = 17, 21
_NOT_XML: Final = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write(report: Report, path: Path) -> None:
    document = docx.Document()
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
    """Ruled as journals want it: above, under the header and below."""
    made = document.add_table(0, len(table.header))
    lengths = [
        4
        + max(*map(len, title.split(" ")), *(_length(cells[at]) for cells in table.rows if len(cells) > 1), 0)
        for at, title in enumerate(table.header)
    ]
    for column, length in zip(made.columns, lengths, strict=True):
        column.width = Cm(WIDTH * length / sum(lengths))
    size = 9 if sum(lengths) < 110 else 7.5
    for number, cells in enumerate([row(*table.header), *table.rows]):
        places = made.add_row().cells
        if heading := len(cells) == 1:
            places = [places[0].merge(places[-1])]
        for at, (place, cell) in enumerate(zip(places, cells, strict=True)):
            paragraph = place.paragraphs[0]
            paragraph.paragraph_format.space_after, paragraph.paragraph_format.line_spacing = Pt(2), 1
            if at not in table.text_columns:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
            _run(paragraph, cell.text, size, italic=heading)
            if cell.detail:
                _run(paragraph, f"\n{cell.detail}", size - 1)
            if number in (0, len(table.rows)):
                _rule(place, ("bottom",) if number else ("top", "bottom"))
    made.rows[0]._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))


def _length(cell: Cell) -> int:
    return min(max(len(cell.text), len(cell.detail)), 30)


def _rule(place: Any, sides: tuple[str, ...]) -> None:
    borders = OxmlElement("w:tcBorders")
    borders.extend(OxmlElement(f"w:{side}", {qn("w:val"): "single", qn("w:sz"): "6"}) for side in sides)
    place._tc.get_or_add_tcPr().append(borders)
