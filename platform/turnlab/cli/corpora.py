"""``turnlab score`` and ``turnlab convert``. They need neither Django nor the database."""

import gc
import gzip
from collections.abc import Callable
from pathlib import Path
from typing import Final

import click
import msgspec

from dm_engine.corpora import FORMATS, read_corpus, read_part
from dm_engine.dialog import write_log
from dm_engine.experiments.scoring import Score, bundled_domain, score_goals, score_next_action
from turnlab.analysis.files import staged_file
from turnlab.cli.common import echo_json, json_option, progress_bar
from turnlab.cli.engine import named_domain

SCORERS: Final[dict[str, Callable[..., dict[str, Score]]]] = {
    "next-action": score_next_action,
    "goals": score_goals,
}
format_option = click.option("--format", "kind", type=click.Choice(list(FORMATS)), required=True)
PATH = click.Path(path_type=Path)


@click.command()
@click.argument("what", type=click.Choice(list(SCORERS)))
@format_option
@click.option("--train", type=PATH, required=True, help="A file or a folder, gzipped or not.")
@click.option("--test", type=PATH, required=True, help="The same, for the dialogs to score.")
@click.option(
    "--domain",
    metavar="NAME|FOLDER",
    help="The domain that logs were held in. Default: the bundled one that they name.",
)
@json_option
def score(what: str, kind: str, train: Path, test: Path, domain: str | None, as_json: bool) -> None:
    """Train the statistical managers or the goal estimator on one corpus, and score them on another."""
    gc.set_threshold(200_000)  # Millions of features are made and none is freed.
    learned, scored = read_part(kind, train, "train"), read_part(kind, test, "test")
    seen = {record.id: record.turns for record in learned}
    if shared := sum(seen.get(record.id) == record.turns for record in scored):
        click.echo(f"{shared} of the test dialogs are training dialogs too, so the scores flatter.", err=True)
    held_in = named_domain(domain) if domain else bundled_domain([*learned, *scored])
    with progress_bar("Scoring") as progress:
        scores = SCORERS[what](learned, scored, held_in, progress)
    if as_json:
        echo_json(msgspec.to_builtins(scores))
        return
    click.echo(f"{'':12}{'accuracy':>8}{'95% interval':>18}{'turns':>9}")
    for name, each in scores.items():
        interval = "{:.1%} to {:.1%}".format(*each.ci) if each.ci else "n/a"
        click.echo(f"{name:12}{each.accuracy:8.1%}{interval:>18}{each.turns:9,}")


@click.command()
@click.argument("path", type=PATH)
@format_option
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help="The log to write. It is gzipped if its name ends in .gz.",
)
def convert(path: Path, kind: str, out: Path) -> None:
    """Write the corpus in PATH, a file or a folder, as a dialog log."""
    if out.resolve() == path.resolve():
        raise click.UsageError("--out names the corpus itself. Choose another file.")
    records = list(read_corpus(kind, path))
    with (
        staged_file(out) as staged,
        (gzip.open if out.suffix.lower() == ".gz" else open)(staged, "wb") as log,
    ):
        write_log(records, log)
    click.echo(f"Wrote {len(records):,} dialogs to {out}.")
