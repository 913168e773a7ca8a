"""Getting Django and its database ready for a command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import django
import psycopg
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from dm_engine.errors import InputError
from turnlab.runtime.embedded import EmbeddedDatabase
from turnlab.runtime.environment import conninfo

SET_UP_LOCK = 0x7475726E6C6162  # "turnlab"


def load_django() -> None:
    # Not setdefault: the variable may be left over from another project.
    os.environ["DJANGO_SETTINGS_MODULE"] = "turnlab.settings"
    django.setup()


def connect() -> psycopg.Connection:
    """A connection outside Django's pool, which would retry for a long time before it reported a failure."""
    try:
        return psycopg.connect(conninfo(), autocommit=True, connect_timeout=5)
    except psycopg.OperationalError as error:
        reason = str(error).splitlines()[0]
        raise InputError(f"Cannot reach the database; check DATABASE_URL. {reason}") from error


def migrate() -> None:
    """Bring the schema up to date, one process at a time."""
    with connect() as guard:
        guard.execute("SELECT pg_advisory_lock(%s)", [SET_UP_LOCK])
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)


def disconnect() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


@contextmanager
def database() -> Iterator[None]:
    """Django, loaded and connected to a migrated database: the running server's, or one started for now."""
    with EmbeddedDatabase() as embedded:
        load_django()  # While PostgreSQL starts.
        embedded.wait()
        try:
            migrate()
            yield
        finally:
            disconnect()
