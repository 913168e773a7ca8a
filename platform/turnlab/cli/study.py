"""``turnlab study``."""

from pathlib import Path
from typing import Any

import click

from turnlab.cli.common import database, echo_json, json_option, progress_bar
from turnlab.runtime.address import site_url

COLUMNS = ("study", "status", "domain", "active", "completed", "timed_out", "name")
STUDY_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def study() -> None:
    """Load, rehearse, open and close studies. Start from a template: turnlab study dump griol > pilot.yaml"""


@study.command()
@click.argument("slug")
@click.argument("file", type=STUDY_FILE)
@database()
def load(slug: str, file: Path) -> None:
    """Store the study that FILE describes as a draft, to edit in the dashboard, rehearse or open."""
    from turnlab.access import audit, lifecycle
    from turnlab.studies import files

    lifecycle.create_draft(slug, files.load(file.name, file.read_bytes()), audit.COMMAND_LINE)
    click.echo(f"{slug} is a draft. Edit it at {site_url()}/studies/{slug}/set-up/")


@study.command()
@click.argument("slug")
@click.argument("new_slug")
@database()
def clone(slug: str, new_slug: str) -> None:
    """Make a draft with the set-up of another study, and none of its data."""
    from turnlab.access import audit, lifecycle
    from turnlab.studies.services import get_study

    lifecycle.create_draft(new_slug, get_study(slug).config, audit.COMMAND_LINE)
    click.echo(f"{new_slug} is a draft. Edit it at {site_url()}/studies/{new_slug}/set-up/")


@study.command("open")
@click.argument("slug")
@click.argument("file", type=STUDY_FILE, required=False)
@json_option
@database()
def open_(slug: str, file: Path | None, as_json: bool) -> None:
    """Open a draft, or the new study that FILE describes, at /s/SLUG/. That pins it to the current models."""
    from turnlab.access import audit
    from turnlab.studies import files, services

    if file:
        with progress_bar("Training the models") as progress:
            opened = files.open_from_file(slug, file, progress)
        audit.record(audit.COMMAND_LINE, "opened", opened, "the study")
    else:
        _change(slug, "open")
        opened = services.get_study(slug)
    link = f"{site_url()}/s/{slug}/"
    if as_json:
        echo_json({"study": slug, "link": link, "models": opened.bundle_id})
    else:
        click.echo(f"{slug} is open. While `turnlab serve` runs, participants go to {link}")


@study.command()
@click.argument("slug")
@click.option("--participants", type=int, help="How many complete. Default: the target size, or 24.")
@click.option("--dropout", type=float, default=0.0, help="The chance that one leaves halfway, from 0 to 0.9.")
@click.option("--seed", type=int, default=0, show_default=True)
@json_option
@database()
def rehearse(slug: str, participants: int | None, dropout: float, seed: int, as_json: bool) -> None:
    """Send simulated participants through a copy of a study, on the running server."""
    from turnlab.access.audit import COMMAND_LINE
    from turnlab.rehearsal import running, services
    from turnlab.studies.services import get_study

    original = get_study(slug)
    size = services.usual_size(original) if participants is None else participants
    copy = services.make_copy(original, size, dropout, COMMAND_LINE)
    with progress_bar("Rehearsing") as progress:
        outcome = running.rehearse(copy, dropout, seed, progress)
    if as_json:
        echo_json(outcome)
    else:
        click.echo(
            f"{outcome['started']} simulated participants started {copy.slug}, and {outcome['completed']} "
            f"completed. Their ratings are made up.\nResults: {site_url()}/studies/{copy.slug}/results/"
        )


@study.command()
@click.argument("slug")
@database()
def pause(slug: str) -> None:
    """Take no new participants for now. Those who are active go on."""
    _change(slug, "pause")
    click.echo(f"{slug} is paused. `turnlab study resume {slug}` lets participants in again.")


@study.command()
@click.argument("slug")
@database()
def resume(slug: str) -> None:
    """Let participants into a paused study again."""
    _change(slug, "resume")
    click.echo(f"{slug} is open.")


@study.command()
@click.argument("slug")
@database()
def dump(slug: str) -> None:
    """Print a study, or one of the templates griol, rule-vs-hybrid and wizard, as YAML."""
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
    active = _change(slug, "close")
    if as_json:
        echo_json({"study": slug, "active": active})
    else:
        click.echo(f"{slug} is closed. Active participants who can still finish: {active}.")


def _change(slug: str, change: str) -> int:
    """Returns how many participants are active."""
    from turnlab.access import audit, lifecycle
    from turnlab.studies.services import get_study

    lifecycle.change_status(found := get_study(slug), change, audit.COMMAND_LINE)
    return found.participants.filter(status="active").count()


def _table(studies: list[dict[str, Any]]) -> str:
    rows = [COLUMNS, *([str(each[column]) for column in COLUMNS] for each in studies)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
