"""``turnlab study``."""

from pathlib import Path
from typing import Any

import click

from turnlab.cli.common import database, echo_json, json_option, progress_bar
from turnlab.runtime.address import site_url

COLUMNS = ("study", "status", "domain", "active", "completed", "timed_out", "name")


@click.group()
def study() -> None:
    """Open, list and close studies. Start from the demo: turnlab study dump demo > pilot.yaml"""


@study.command("open")
@click.argument("slug")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@json_option
@database()
def open_(slug: str, file: Path, as_json: bool) -> None:
    """Open the study that FILE describes, at /s/SLUG/. It is pinned to the domain's current models."""
    from turnlab.studies.files import open_from_file

    with progress_bar("Training the models") as progress:
        opened = open_from_file(slug, file, progress)
    link = f"{site_url()}/s/{slug}/"
    if as_json:
        echo_json({"study": slug, "link": link, "models": opened.bundle_id})
    else:
        click.echo(f"{slug} is open. While `turnlab serve` runs, participants go to {link}")


@study.command()
@click.argument("slug")
@database()
def dump(slug: str) -> None:
    """Print a study's configuration as YAML, to start another from."""
    from turnlab.studies import files

    click.echo(files.dump(slug).encode(), nl=False)


@study.command("list")
@json_option
@database()
def list_(as_json: bool) -> None:
    """List the studies, with their participants by status."""
    from turnlab.studies.services import summaries

    studies = summaries()
    if as_json:
        echo_json(studies)
    else:
        click.echo(_table(studies) if studies else "There are no studies yet.")


@study.command()
@click.argument("slug")
@json_option
@database()
def close(slug: str, as_json: bool) -> None:
    """Take no new participants. Those who are active can finish. A closed study cannot be opened again."""
    from turnlab.studies.services import close_study, get_study

    active = close_study(get_study(slug))
    if as_json:
        echo_json({"study": slug, "active": active})
    else:
        click.echo(f"{slug} is closed. Active participants who can still finish: {active}.")


def _table(studies: list[dict[str, Any]]) -> str:
    rows = [COLUMNS, *([str(each[column]) for column in COLUMNS] for each in studies)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
