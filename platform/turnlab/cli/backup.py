"""``turnlab backup`` and ``restore``."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from turnlab.cli.common import database, echo_json, json_option

if TYPE_CHECKING:
    from turnlab.backups.archive import Manifest

file_argument = click.argument("file", type=click.Path(path_type=Path))
COUNTED = {
    "studies": "studies_study",
    "participants": "studies_participant",
    "dialogs": "conversations_dialog",
}


def _report(headline: str, manifest: "Manifest", as_json: bool, **more: object) -> None:
    counts = {name: manifest.count(table) for name, table in COUNTED.items()}
    if as_json:
        echo_json(counts | more)
    else:
        click.echo(f"{headline} ({', '.join(f'{name}: {count:,}' for name, count in counts.items())}).")


@click.command()
@file_argument
@json_option
@database()
def backup(file: Path, as_json: bool) -> None:
    """Write everything to FILE, also while the server runs. It holds personal data: keep it private."""
    from turnlab.access import audit
    from turnlab.backups.archive import write
    from turnlab.runtime.database import connect

    with connect() as connection:
        manifest = write(connection, file)
    audit.record(audit.COMMAND_LINE, "backed up", detail="everything")
    _report(f"Wrote {file}", manifest, as_json, file=str(file))


@click.command()
@file_argument
@json_option
def restore(file: Path, as_json: bool) -> None:
    """Replace everything with the backup FILE. Stop the server first.

    What was there is saved as an automatic backup, and whoever has withdrawn here is erased again.
    """
    from turnlab.runtime import database as runtime

    with runtime.database(migrated=False):
        from turnlab.backups import automatic, restoring

        manifest, replaced, erased, same_key = restoring.restore(file)
    headline = f"Restored the backup of {manifest.made_at:%F %R} UTC"
    _report(headline, manifest, as_json, erased_again=erased, replaced=replaced and str(replaced))
    if erased:
        click.echo(f"Erased again, since they have withdrawn: {erased}.", err=True)
    if replaced:
        click.echo(f"What was here is kept for {automatic.DAYS} days in {replaced}.", err=True)
    if not same_key:
        click.echo(
            "The backup was made with another secret key. Set TURNLAB_SECRET_KEY as it was then, "
            "or else sign in again and enter the bots' keys again.",
            err=True,
        )
