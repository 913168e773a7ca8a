"""``turnlab reproduce``, ``turnlab replay`` and ``turnlab tune``."""

from pathlib import Path

import click

from dm_engine.dialog import read_log
from dm_engine.domain import Domain, load_domain
from dm_engine.experiments import Setup, pursuits, replay_measures, tuning
from dm_engine.simulation import ErrorModel
from turnlab.analysis.files import staged
from turnlab.cli.common import echo_json, json_option, progress_bar
from turnlab.cli.engine import domain_option, settings_option, trained

dialogs_option = click.option(
    "--dialogs", type=click.IntRange(20, 100_000), default=3000, show_default=True, help="Per condition."
)
rate_option = click.option(
    "--error-rate", type=click.FloatRange(0, 1), default=0.25, show_default=True, help="Per concept."
)


@click.command()
@dialogs_option
@rate_option
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--out", type=click.Path(path_type=Path), default="reproduction", show_default=True, help="A folder."
)
@json_option
def reproduce(dialogs: int, error_rate: float, seed: int, out: Path, as_json: bool) -> None:
    """Write our versions of both papers' tables and plots, from simulated users."""
    from dm_engine.experiments.reproduce import reproduce as run

    setup = Setup(dialogs, ErrorModel(error_rate), seed)
    with staged(out) as folder:
        models = trained(load_domain("travel")), trained(load_domain("navigation"))
        with progress_bar("Reproducing") as progress:
            data = run(*models, setup, folder, progress)
    if as_json:
        echo_json(data)
    else:
        click.echo(f"The results are in {out / 'results.md'}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@domain_option
@click.option("--manager", default="hybrid", show_default=True)
@settings_option
@json_option
def replay(file: Path, domain: Domain, manager: str, settings: dict[str, str], as_json: bool) -> None:
    """Replay the dialog log FILE through a manager: early success, coincidence and wrong goals."""
    logs = pursuits(domain, read_log(file))
    measures = replay_measures(trained(domain).manager(manager, **settings), logs)
    if as_json:
        echo_json({"goals": len(logs)} | {key: estimate.value for key, estimate in measures.items()})
        return
    click.echo(f"{'goals':<16}{len(logs):>7,}")
    for key, (value, low, high) in measures.items():
        click.echo(f"{key:<16}{value:>7.1%}" + ("" if low is None else f"  [{low:.1%}, {high:.1%}]"))


@click.command()
@domain_option
@dialogs_option
@rate_option
@json_option
def tune(domain: Domain, dialogs: int, error_rate: float, as_json: bool) -> None:
    """Tune the rule's threshold and the hybrid's theta_w on simulated users, and print a managers.yaml."""
    models = trained(domain)
    with progress_bar("Tuning") as progress:
        best = tuning.tune(models, dialogs, error_rate, progress)
    if as_json:
        echo_json(best)
        return
    click.echo(f"# From `turnlab tune --dialogs {dialogs} --error-rate {error_rate}`, on simulated users.")
    for manager, chosen in best.items():
        for name, value in chosen.items():
            click.echo(f"{manager}: {{{name}: {value}}}")
