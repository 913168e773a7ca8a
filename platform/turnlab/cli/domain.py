"""``turnlab domain``."""

import shlex
from dataclasses import replace
from pathlib import Path

import click

from dm_engine import authoring
from dm_engine.authoring.layout import KINDS
from dm_engine.authoring.schemas import schema_text
from dm_engine.authoring.starting import write_schemas
from dm_engine.backends import Backends
from dm_engine.domain.mistakes import Mistake
from turnlab.cli.common import echo_json, json_option
from turnlab.cli.engine import local_today
from turnlab.sources import Connections


@click.group()
def domain() -> None:
    """Start a domain of your own, check it, or print its schemas. See docs/tutorial.md."""


@domain.command()
@click.argument("folder", type=click.Path(path_type=Path))
@json_option
def new(folder: Path, as_json: bool) -> None:
    """Write a small working domain into a new or empty FOLDER."""
    names = authoring.write_starter(folder)
    if as_json:
        echo_json({"folder": str(folder), "files": names})
        return
    path = shlex.quote(str(folder) if str(folder) != folder.name else f"./{folder}")
    click.echo("\n".join(f"Wrote {folder / name}" for name in names))
    click.echo(f"\nTalk to it:        turnlab chat --domain {path}")
    click.echo(f"After any change:  turnlab domain check {path}")


@domain.command()
@click.argument("source", metavar="FOLDER|ZIP")
@json_option
def check(source: str, as_json: bool) -> None:
    """Check every file and play every scenario, without training. Exits with 1 if there are errors."""
    report = authoring.check_source(source, local_today())
    if report.domain:
        failures = Backends(report.domain, Connections()).probe(local_today())
        report = replace(report, warnings=(*report.warnings, *failures))
    if as_json:
        lists = {"errors": report.errors, "warnings": report.warnings}
        found = {key: [_entry(mistake) for mistake in mistakes] for key, mistakes in lists.items()}
        echo_json({"ok": not report.errors, "name": report.domain and report.domain.name, **found})
    else:
        for label, colour, mistakes in (
            ("error", "red", report.errors),
            ("warning", "yellow", report.warnings),
        ):
            for mistake in mistakes:
                click.echo(f"{click.style(label, fg=colour, bold=True)}: {mistake}", err=True)
        click.echo(report.summary, err=bool(report.errors))
    if report.errors:
        raise SystemExit(1)


@domain.command()
@click.argument("kind", default="domain", type=click.Choice(list(KINDS)))
@click.option(
    "--into",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Write all the schemas to FOLDER/schemas instead.",
)
@json_option
def schema(kind: str, into: Path | None, as_json: bool) -> None:
    """Print the JSON Schema of one kind of file, by default domain.yaml's."""
    if into is None:
        click.echo(schema_text(kind), nl=False)
    elif as_json:
        echo_json({"folder": str(into), "files": write_schemas(into)})
    else:
        click.echo("\n".join(f"Wrote {into / name}" for name in write_schemas(into)))


def _entry(mistake: Mistake) -> dict[str, object]:
    place = mistake.path or mistake.column or None
    return {"file": mistake.file, "line": mistake.line, "place": place, "message": mistake.message}
