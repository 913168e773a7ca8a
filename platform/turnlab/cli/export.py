"""``turnlab export``."""

from pathlib import Path

import click

from turnlab.cli.common import database, echo_json, json_option

out_option = click.option(
    "--out", required=True, type=click.Path(path_type=Path), help="Where to write. Files are replaced."
)


def echo_written(files: list[Path], as_json: bool) -> None:
    if as_json:
        echo_json({"files": [str(file) for file in files]})
    else:
        click.echo("\n".join(f"Wrote {file}" for file in files))


@click.command()
@click.argument("slug")
@click.option("--format", required=True, type=click.Choice(["jsonl", "csv", "xlsx"]))
@out_option
@json_option
@database()
def export(slug: str, format: str, out: Path, as_json: bool) -> None:
    """Write the data of the study SLUG.

    CSV is four tables: participants, dialogs, turns and answers. They go into the folder or the .zip that
    --out names. With NAME.csv, that file is the dialogs table and the others go beside it; with a table's
    own name, such as turns.csv, only that table is written.
    """
    from turnlab.analysis import exports
    from turnlab.studies.services import get_study

    echo_written(exports.export(get_study(slug), format, out), as_json)
