"""What the commands share. Importing this is cheap."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import click

from turnlab.runtime.home import models_folder
from turnlab.runtime.progress import progress_bar

__all__ = ["database", "echo_json", "json_option", "models_folder", "progress_bar"]

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON value.")


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, allow_nan=False))


@contextmanager
def database() -> Iterator[None]:
    """For commands that need the database, as ``with database():`` or ``@database()``.

    Models can be imported only inside it.
    """
    from turnlab.runtime import database as runtime

    with runtime.database():
        yield
