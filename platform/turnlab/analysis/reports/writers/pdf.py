"""PDF, set by Typst. The report reaches it as JSON, so no text is ever read as markup."""

from pathlib import Path
from typing import Final

import msgspec
import typst

from turnlab.analysis.reports.document import Report

TEMPLATE: Final = Path(__file__).with_name("report.typ")
PICTURE: Final = (
    b"#set page(width: auto, height: auto, margin: 2pt)\n#image(bytes(sys.inputs.svg), width: 16cm)"
)


def document(report: Report) -> bytes:
    return typst.compile(TEMPLATE, sys_inputs={"report": msgspec.json.encode(report).decode()})


def picture(svg: str) -> bytes:
    return typst.compile(PICTURE, sys_inputs={"svg": svg})


def bitmap(svg: str) -> bytes:
    """A PNG that is fine enough to print."""
    png = typst.compile(PICTURE, format="png", ppi=240, sys_inputs={"svg": svg})
    assert isinstance(png, bytes)
    return png
