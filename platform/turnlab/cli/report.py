"""``turnlab report``."""

from pathlib import Path

import click

from turnlab.cli.common import database, json_option
from turnlab.cli.export import echo_written, out_option


@click.command()
@click.argument("slug")
@click.option("--format", default="html", show_default=True, metavar="html")
@out_option
@json_option
@database()
def report(slug: str, format: str, out: Path, as_json: bool) -> None:
    """Write the report of the study SLUG, as one self-contained HTML file."""
    from turnlab.analysis.report import write_report
    from turnlab.studies.services import get_study

    write_report(get_study(slug), format, out)
    echo_written([out], as_json)
