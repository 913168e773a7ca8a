"""``turnlab metrics``. It needs neither Django nor the database."""

from pathlib import Path

import click

from dm_engine.dialog import read_log
from dm_engine.metrics import by_condition, format_table
from turnlab.cli.common import echo_json, json_option


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def metrics(file: Path, as_json: bool) -> None:
    """Measure the dialogs in FILE, a dialog log in JSON Lines, by condition."""
    summaries = by_condition(read_log(file))
    if as_json:
        echo_json(summaries)
    else:
        click.echo(format_table(summaries))
