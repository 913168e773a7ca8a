"""``turnlab simulate``."""

from contextlib import ExitStack
from datetime import date
from pathlib import Path

import click

from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.experiments import Setup, trials
from dm_engine.experiments import simulate as run
from dm_engine.managers import MANAGERS
from dm_engine.metrics import format_table, summarise
from dm_engine.simulation import BEHAVIOURS, POPULATION, RECOGNISERS, TODAY, recogniser
from turnlab.analysis.files import staged_file
from turnlab.cli.common import echo_json, json_option, progress_bar
from turnlab.cli.engine import domain_option, language_option, settings_option, spoken, today_option, trained


@click.command()
@domain_option
@click.option("--managers", default=",".join(MANAGERS), show_default=True, help="Separated by commas.")
@click.option(
    "--dialogs", type=click.IntRange(1, 1_000_000), default=1000, show_default=True, help="Per manager."
)
@click.option(
    "--error-rate",
    type=click.FloatRange(0, 1),
    default=0.0,
    show_default=True,
    help="Per concept, from 0 to 1.",
)
@click.option(
    "--recogniser",
    "scores",
    type=click.Choice(list(RECOGNISERS)),
    default="calibrated",
    show_default=True,
    help="What the simulated confidence scores are like.",
)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--users",
    default=",".join(POPULATION),
    help=f"The behaviours to draw from: {', '.join(BEHAVIOURS)}. Default: all but the last.",
)
@click.option("--text", is_flag=True, help="Go through real wording and understanding.")
@language_option
@today_option
@settings_option
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write the dialogs to this log.")
@json_option
def simulate(
    domain: Domain,
    managers: str,
    dialogs: int,
    error_rate: float,
    scores: str,
    seed: int,
    users: str,
    text: bool,
    language: str | None,
    today: date | None,
    settings: dict[str, str],
    out: Path | None,
    as_json: bool,
) -> None:
    """Compare managers on the same simulated users, who take the domain's scenarios in turn."""
    if language and not text:
        raise InputError("--language needs --text: without it, dialogs are held as acts.")
    conditions = trials(domain, [name.strip() for name in managers.split(",")], settings)
    setup = Setup(
        dialogs,
        recogniser(scores, error_rate),
        seed,
        tuple(name.strip() for name in users.split(",")),
        spoken(domain, language) if text else None,
        today or TODAY,
    )
    with ExitStack() as stack:
        log = stack.enter_context(stack.enter_context(staged_file(out)).open("wb")) if out else None
        models = trained(domain)
        with progress_bar("Simulating") as progress:
            measures = run(models, conditions, setup, log, progress)
    summaries = {name: summarise(measured) for name, measured in measures.items()}
    if as_json:
        echo_json(summaries)
    else:
        click.echo(format_table(summaries))
