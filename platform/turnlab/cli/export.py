"""``turnlab export``."""

from pathlib import Path

import click

from turnlab.cli.common import database, json_option, progress_bar
from turnlab.cli.report import echo_written, language_option, out_option


@click.command()
@click.argument("slug")
@click.option("--format", required=True, type=click.Choice(["jsonl", "csv", "xlsx", "convlab", "bundle"]))
@out_option
@language_option
@click.option("--unmasked", is_flag=True, help="Leave e-mail addresses and phone numbers in a bundle.")
@json_option
@database()
def export(slug: str, format: str, out: Path, language: str, unmasked: bool, as_json: bool) -> None:
    """Write the data of the study SLUG.

    CSV is four tables and a codebook. They go into the folder or the .zip that --out names. With NAME.csv,
    that file is the dialogs table and the others go beside it; with a table's own name, such as turns.csv,
    only that table is written. ConvLab-3's format and the reproducibility bundle are zips.
    """
    from turnlab.access import audit
    from turnlab.analysis import exports
    from turnlab.studies.services import get_study

    study = get_study(slug)
    with progress_bar("Exporting") as progress:
        files = exports.export(study, format, out, progress, language, mask=not unmasked)
    audit.record(audit.COMMAND_LINE, "exported", study, format)
    echo_written(files, as_json)
