"""HTML: the body that the dashboard shows, and one file that needs nothing else."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import resources
from typing import Final
from urllib.parse import quote

from django.template import Context, Engine
from django.utils.html import format_html, format_html_join

from dm_engine.dialog import Record
from dm_engine.metrics import MEASURED, measure_dialog
from turnlab.analysis.reports.data import ending_of, is_reported
from turnlab.analysis.reports.document import Cell, Link, Report, Table, dialog_name
from turnlab.analysis.reports.words import Words

STYLESHEETS: Final = ("base.css", "report.css")


def body(report: Report, transcript: Callable[[Link], str | None], figures: str = "") -> str:
    """``transcript`` gives a link's address, if any. ``figures`` is where the dashboard serves them."""
    sections = [
        (section, [(type(block).__name__, block, _extra(block, transcript)) for block in section.blocks])
        for section in report.sections
    ]
    return _render("report/body.html", report, sections=sections, figures=figures, formats=("svg", "pdf"))


def page(report: Report, transcripts: Iterable[Record]) -> str:
    records = list(filter(is_reported, transcripts))
    held = {str(record.id) for record in records}
    styles = resources.files("turnlab_static") / "css"
    return _render(
        "report/report.html",
        report,
        body=body(
            report, lambda link: f"#{quote(_anchor(link.dialog, link.turn))}" if link.dialog in held else None
        ),
        css="\n".join((styles / name).read_text(encoding="utf-8") for name in STYLESHEETS),
        transcripts=[
            (_summary(record, Words(report.language)), record, _turns(record)) for record in records
        ],
    )


@cache
def _engine() -> Engine:
    """Not the project's, so that no settings are needed."""
    return Engine(dirs=[str(resources.files("turnlab_templates"))])


def _render(template: str, report: Report, **context: object) -> str:
    keys = ("contents", "configuration", "transcripts", "transcripts_note", "copy", "copied", "download")
    words = dict(zip(keys, Words(report.language).each(*keys), strict=True))
    return _engine().get_template(template).render(Context({"report": report, "words": words, **context}))


def _extra(block: object, transcript: Callable[[Link], str | None]) -> str:
    """A table's rows, made here because a template takes far longer over thousands of cells."""
    if not isinstance(block, Table):
        return ""
    aligned = ["text" if at in block.text_columns else "number" for at in range(len(block.header))]
    header = format_html_join(
        "", '<th scope="col" class="{}">{}</th>', zip(aligned, block.header, strict=True)
    )

    def line(cells: list[Cell]) -> str:
        if len(cells) == 1:
            return format_html('<th colspan="{}" class="group">{}</th>', len(aligned), cells[0].text)
        rest = zip(aligned[1:], (_cell(cell, transcript) for cell in cells[1:]), strict=True)
        others = format_html_join("", '<td class="{}">{}</td>', rest)
        return format_html('<th scope="row">{}</th>{}', cells[0].text, others)

    rows = format_html_join("\n", "<tr>{}</tr>", ([line(cells)] for cells in block.rows))
    return format_html("<thead><tr>{}</tr></thead><tbody>{}</tbody>", header, rows)


def _cell(cell: Cell, transcript: Callable[[Link], str | None]) -> str:
    if links := [(address, link.text) for link in cell.links if (address := transcript(link))]:
        return format_html_join(", ", '<a href="{}">{}</a>', links)
    return format_html("{}<br><small>{}</small>", cell.text, cell.detail) if cell.detail else cell.text


def _anchor(dialog: str | int, turn: int) -> str:
    return f"d-{dialog}-{turn}"


def _summary(record: Record, words: Words) -> str:
    measures = measure_dialog(record)
    ending = f"step.{ending_of(measures)}" if measures.outcome in MEASURED else f"fate.{measures.outcome}"
    facts = [dialog_name(str(record.participant or ""), record.position), record.condition, record.scenario]
    facts += [
        words(ending),
        ", ".join(f"{key} {value}" for key, value in record.answers.items() if value is not None),
    ]
    return " · ".join(map(str, filter(None, facts)))


def _turns(record: Record) -> str:
    return format_html_join(
        "",
        '<dt id="{}">{}</dt><dd dir="auto">{}{}</dd>',
        (
            (_anchor(record.id, at), turn.speaker, turn.text, f" [{turn.card.title}]" if turn.card else "")
            for at, turn in enumerate(record.turns, 1)
        ),
    )
