#!/usr/bin/env python
"""Django's own commands, on the same database as ``turnlab``."""

import sys

from django.core.management import execute_from_command_line

from dm_engine.errors import InputError
from turnlab.runtime.database import disconnect, load_django
from turnlab.runtime.embedded import EmbeddedDatabase


def main() -> None:
    with EmbeddedDatabase() as embedded:
        load_django()
        embedded.wait()
        try:
            execute_from_command_line()
        finally:
            disconnect()


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(f"Error: {error}")
