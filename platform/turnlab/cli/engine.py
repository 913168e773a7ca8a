"""What the commands that run the engine without a database share."""

from datetime import date, datetime
from pathlib import Path

import click

from dm_engine.domain import Domain, load_domain
from dm_engine.training import Models, cached_models
from turnlab.cli.common import models_folder, progress_bar
from turnlab.sources import Connections

domain_option = click.option(
    "--domain",
    default="travel",
    show_default=True,
    metavar="NAME|FOLDER",
    callback=lambda _context, _option, name: named_domain(name),
    help="A bundled domain, or a domain's folder.",
)
language_option = click.option("--language", metavar="CODE", help="Default: the domain's first.")
today_option = click.option(
    "--today",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    callback=lambda _context, _option, day: day and day.date(),
    help="The day that relative dates count from.",
)
settings_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    callback=lambda _context, _option, pairs: dict(pair.partition("=")[::2] for pair in pairs),
    help="A manager's setting, such as theta_w=50 or preset=paper. Repeatable.",
)


def named_domain(name: str) -> Domain:
    """A domain's folder comes before a bundled domain of the same name, as it does in `domain check`."""
    return load_domain(Path(name).resolve() if Path(name, "domain.yaml").is_file() else name)


def local_today() -> date:
    return datetime.now().astimezone().date()


def spoken(domain: Domain, language: str | None) -> str:
    domain.check_language(language := language or domain.languages[0])
    return language


def trained(domain: Domain) -> Models:
    with progress_bar(f"Training {domain.name}") as progress:
        return cached_models(domain, models_folder(), progress).connected(Connections())
