"""``turnlab compare``. It needs no database."""

from pathlib import Path
from typing import Literal

import click
import msgspec

from turnlab.cli.common import echo_json, json_option
from turnlab.cli.report import also_option, language_option


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--participant", required=True, metavar="COL", help="The column that says who gave a row.")
@click.option("--condition", required=True, metavar="COL", help="The column of what is compared.")
@click.option("--measure", required=True, metavar="COL", help="A column of numbers. Empty cells are missing.")
@click.option("--scenario", default="", metavar="COL", help="Also adjust for this column of names.")
@click.option("--position", default="", metavar="COL", help="Also adjust for the order in this column.")
@click.option(
    "--design",
    type=click.Choice(["within", "between"]),
    help="By default, conditions that share their participants are compared within subjects.",
)
@also_option
@language_option
@json_option
def compare(
    file: Path,
    design: Literal["within", "between"] | None,
    out: Path | None,
    language: str,
    as_json: bool,
    **columns: str,
) -> None:
    """Compare conditions in FILE, a CSV or XLSX table with a row for each dialog or rating."""
    from dm_engine.statistics import adjust
    from turnlab.analysis.reports import ratings, writers
    from turnlab.analysis.reports.words import Words
    from turnlab.analysis.reports.writers import terminal

    with file.open("rb") as stream:
        given = ratings.read_ratings(
            file.name, stream.read(ratings.MOST_BYTES + 1), ratings.Columns(**columns), design
        )
    if out:
        writers.write(ratings.report(given, language), writers.format_of(out), out)
    if as_json:
        result = msgspec.to_builtins(given.outcome.comparison)
        if given.scenarios or given.positions is not None:
            result["adjusted"] = msgspec.to_builtins(
                adjust(given.outcome.data, given.scenarios, given.positions)
            )
        for remark in ratings.remarks(given, Words(language)):
            click.echo(remark, err=True)
        echo_json(result)
    else:
        click.echo(terminal.text(ratings.report(given, language), ("comparison", "adjusted")))
