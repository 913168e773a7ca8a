"""``turnlab metrics``. It needs no database."""

from collections.abc import Iterator
from pathlib import Path

import click

from dm_engine.dialog import Record, read_log
from dm_engine.errors import InputError
from dm_engine.metrics import by_condition, format_table
from turnlab.cli.common import echo_json, json_option
from turnlab.cli.report import also_option, language_option


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--compare", is_flag=True, help="Add the report's intervals and tests.")
@also_option
@language_option
@json_option
def metrics(file: Path, compare: bool, out: Path | None, language: str, as_json: bool) -> None:
    """Measure the dialogs in FILE, a dialog log in JSON Lines, by condition."""
    if compare or out:
        _analyse(file, out, language, as_json, shown=compare)
    if not compare:
        summaries = by_condition(_each_once(file))
        echo_json(summaries) if as_json else click.echo(format_table(summaries))


def _each_once(file: Path) -> Iterator[Record]:
    """Joined logs may reuse ids, but the same id at the same time is the same dialog."""
    seen = set()
    for record in read_log(file):
        if record.turns and record.turns[0].time:
            if (key := (record.id, record.condition, record.turns[0].time)) in seen:
                raise InputError(
                    f"{file}: the dialog {record.id!r} is there twice, and would count twice. "
                    "An export holds all of a study's dialogs, so use the latest alone."
                )
            seen.add(key)
        yield record


def _analyse(file: Path, out: Path | None, language: str, as_json: bool, *, shown: bool) -> None:
    import msgspec

    from turnlab.analysis.reports import building, data, writers
    from turnlab.analysis.reports.writers import terminal

    format = out and writers.format_of(out)
    sample = building.sample_of(data.of_log(file.name, _each_once(file)), language)
    report = building.report_of(sample)
    if out and format:
        wanted = building.shown_dialogs(sample.study, report)
        writers.write(report, format, out, (record for record in read_log(file) if str(record.id) in wanted))
    if shown and as_json:
        echo_json(msgspec.to_builtins({key: outcome.comparison for key, outcome in sample.outcomes.items()}))
    elif shown:
        click.echo(terminal.text(report, ("exploratory", "adjusted")))
