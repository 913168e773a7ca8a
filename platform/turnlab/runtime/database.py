"""Getting Django and its database ready for a command."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager

import django
import psycopg
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from dm_engine.errors import InputError
from turnlab.backups import automatic
from turnlab.runtime.embedded import EmbeddedDatabase
from turnlab.runtime.environment import conninfo

SET_UP_LOCK = 0x7475726E6C6162  # "turnlab"

logger = logging.getLogger(__name__)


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


@contextmanager
def set_up_lock() -> Iterator[psycopg.Connection]:
    """Held by the one process that may change the schema."""
    with connect() as guard:
        guard.execute("SELECT pg_advisory_lock(%s)", [SET_UP_LOCK])
        yield guard


def migrate() -> None:
    """Bring the schema up to date, after a backup of what it holds."""
    automatic.expire()
    with set_up_lock() as guard:
        executor = MigrationExecutor(connection)
        applied, graph = executor.loader.applied_migrations, executor.loader.graph
        if applied.keys() - graph.nodes.keys():
            raise InputError(
                "This database was written by a newer turnlab. Upgrade, or restore an earlier backup."
            )
        if executor.migration_plan(graph.leaf_nodes()):
            if applied:
                from turnlab.backups.archive import write

                write(guard, path := automatic.new_path("upgrade"))
                logger.warning(
                    "Upgrading the database. Its backup is kept for %s days in %s.", automatic.DAYS, path
                )
            call_command("migrate", interactive=False, verbosity=0)


def disconnect() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


@contextmanager
def database(*, migrated: bool = True) -> Iterator[None]:
    """Django, loaded and connected to a database: the running server's, or one started for now."""
    with EmbeddedDatabase() as embedded:
        load_django()  # While PostgreSQL starts.
        embedded.wait()
        try:
            if migrated:
                migrate()
            yield
        finally:
            disconnect()
