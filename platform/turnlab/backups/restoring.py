"""Replacing the database with a backup, in one transaction: a failure leaves it as it was."""

from pathlib import Path
from typing import Final, NamedTuple
from zipfile import ZipFile

import psycopg
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from psycopg.sql import SQL, Identifier

from dm_engine.errors import InputError
from turnlab.access import audit
from turnlab.backups import archive, automatic
from turnlab.backups.archive import Manifest
from turnlab.runtime.database import set_up_lock
from turnlab.runtime.home import replace_secret_key, secret_key
from turnlab.studies import erasure
from turnlab.studies.models import Withdrawal

SERVING: Final = (
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name ^@ 'turnlab '"
)
SLOW_TO_KEEP: Final = """
SELECT format('DROP INDEX %%s', indexrelid::regclass), pg_get_indexdef(indexrelid) FROM pg_index
WHERE NOT indisunique AND indpred IS NULL AND indrelid = ANY(%(tables)s::regclass[])
UNION ALL
SELECT format('ALTER TABLE %%s DROP CONSTRAINT %%I', conrelid::regclass, conname),
       format('ALTER TABLE %%s ADD CONSTRAINT %%I %%s', conrelid::regclass, conname,
              pg_get_constraintdef(oid))
FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY(%(tables)s::regclass[])
"""
COUNTERS: Final = """
SELECT table_name, column_name FROM information_schema.columns
WHERE table_schema = current_schema() AND table_name = ANY(%s) AND is_identity = 'YES'
"""


class Restored(NamedTuple):
    manifest: Manifest
    replaced: Path | None
    """The automatic backup of what was there."""
    erased: int
    """The people in the backup who have withdrawn since."""
    same_key: bool


def restore(path: Path) -> Restored:
    with archive.opened(path) as (file, manifest), set_up_lock() as database:
        if not set(manifest.migrations) <= MigrationLoader(None).graph.nodes.keys():
            raise InputError(f"{path} is from a newer turnlab ({manifest.version}). Upgrade this one first.")
        if database.execute(SERVING).rowcount:
            raise InputError("A web server or a worker is using this database. Stop it, and restore again.")
        replaced = None
        if "django_migrations" in (tables := archive.own_tables(database)):
            archive.write(database, replaced := automatic.new_path("restore"))
        try:
            with transaction.atomic():
                withdrawals = erasure.withdrawals() if Withdrawal._meta.db_table in tables else []
                _rebuild(connection.connection, list(tables), file, manifest)
                erased = erasure.reapply(withdrawals)
                audit.record(
                    audit.COMMAND_LINE, "restored", detail=f"a backup of {manifest.made_at:%F %R} UTC"
                )
        except (DatabaseError, psycopg.Error) as error:
            reason = str(error).splitlines()[0]
            raise InputError(f"{path} could not be restored, and nothing was changed: {reason}") from None
        if manifest.secret_key:
            replace_secret_key(manifest.secret_key)
    return Restored(manifest, replaced, erased, archive.digest_of(secret_key()) == manifest.secret_digest)


def _rebuild(database: psycopg.Connection, old_tables: list[str], file: ZipFile, manifest: Manifest) -> None:
    """Make the tables as they were then, fill them, and bring them up to date."""
    for table in old_tables:
        database.execute(SQL("DROP TABLE {} CASCADE").format(Identifier(table)))
    executor = MigrationExecutor(connection)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate([], [step for step in plan if (step[0].app_label, step[0].name) in manifest.migrations])
    if archive.own_tables(database).keys() - {"django_migrations"} != manifest.tables.keys():
        raise InputError("The backup's tables are not those of its version of turnlab. Nothing was changed.")
    _fill(database, file, manifest)
    database.execute("SET CONSTRAINTS ALL IMMEDIATE")  # A table with checks pending cannot be altered.
    ContentType.objects.clear_cache()
    call_command("migrate", interactive=False, verbosity=0)
    database.execute("SET CONSTRAINTS ALL DEFERRED")


def _fill(database: psycopg.Connection, file: ZipFile, manifest: Manifest) -> None:
    """Indexes and foreign keys are made again at the end, which is much quicker than keeping them up."""
    statements = database.execute(SLOW_TO_KEEP, {"tables": list(manifest.tables)}).fetchall()
    for drop, _ in statements:
        database.execute(drop)
    for name, table in manifest.tables.items():
        database.execute(SQL("TRUNCATE {}").format(Identifier(name)))  # Of what a migration put there.
        statement = archive.copy_statement(name, table.columns, "FROM STDIN")
        with file.open(f"tables/{name}.tsv") as member, database.cursor().copy(statement) as rows:
            while chunk := member.read(archive.CHUNK):
                rows.write(chunk)
        database.execute(SQL("ANALYZE {}").format(Identifier(name)))
    for _, make in statements:
        database.execute(make)
    for table, column in database.execute(COUNTERS, [list(manifest.tables)]).fetchall():
        reset = SQL("SELECT setval(pg_get_serial_sequence(%s, %s), max({})) FROM {}")
        database.execute(reset.format(Identifier(column), Identifier(table)), [table, column])
