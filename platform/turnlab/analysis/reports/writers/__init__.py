"""A report as a file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile

from dm_engine.dialog import Record
from dm_engine.errors import InputError
from turnlab.analysis.files import staged_file
from turnlab.analysis.reports.document import Report
from turnlab.analysis.reports.writers import latex, pdf

FORMATS: Final = ("html", "pdf", "latex", "docx")
_ENDINGS: Final = {".html": "html", ".pdf": "pdf", ".tex": "latex", ".zip": "latex", ".docx": "docx"}


def format_of(out: Path) -> str:
    if out.suffix.lower() not in _ENDINGS:
        raise InputError(f"End the name {out.name} with one of {', '.join(_ENDINGS)}, to say what to write.")
    return _ENDINGS[out.suffix.lower()]


def write(report: Report, format: str, out: Path, transcripts: Iterable[Record] = ()) -> None:
    """Only HTML holds ``transcripts``. LaTeX comes with its figures if ``out`` is a zip."""
    with staged_file(out) as path:
        if format == "html":
            from turnlab.analysis.reports.writers import html

            path.write_text(html.page(report, transcripts), encoding="utf-8")
        elif format == "docx":
            from turnlab.analysis.reports.writers import word

            word.write(report, path)
        elif format == "pdf":
            path.write_bytes(pdf.document(report))
        elif out.suffix.lower() == ".zip":
            _latex_with_figures(report, path)
        else:
            path.write_text(latex.document(report, figures=False), encoding="utf-8")


def _latex_with_figures(report: Report, path: Path) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("report.tex", latex.document(report, figures=True))
        for key, figure in report.figures().items():
            archive.writestr(f"figures/{key}.svg", figure.svg)
            archive.writestr(f"figures/{key}.pdf", pdf.picture(figure.svg))
