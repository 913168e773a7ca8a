"""Writing the file, and opening one."""

import hashlib
import os
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from importlib.metadata import version
from io import BufferedWriter
from pathlib import Path
from typing import Final, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
import psycopg
from django.apps import apps
from django.utils import timezone
from psycopg.sql import SQL, Composed, Identifier

from dm_engine.errors import InputError
from turnlab.analysis.files import staged_file
from turnlab.runtime.home import secret_key

MANIFEST: Final = "turnlab-backup.json"
CHUNK: Final = 2**20
TABLES: Final = """
SELECT relname, array_agg(attname::text ORDER BY attnum) FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
WHERE relkind = 'r' AND relnamespace = to_regnamespace(quote_ident(current_schema())) AND relname ^@ ANY(%s)
  AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
GROUP BY relname ORDER BY relname
"""


class Table(msgspec.Struct):
    columns: list[str]
    rows: int


class Manifest(msgspec.Struct):
    format: Literal[1]
    version: str
    made_at: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    secret_digest: str
    secret_key: str | None
    """Left out if it came from the environment: whoever put it there keeps it."""

    def count(self, table: str) -> int:
        return self.tables[table].rows if table in self.tables else 0


def own_tables(database: psycopg.Connection) -> dict[str, list[str]]:
    """Each with its columns. They are read from the database, which may be behind the models or ahead."""
    labels = ["django", *(app.label for app in apps.get_app_configs())]
    if database.execute("SELECT WHERE to_regclass('django_migrations') IS NOT NULL").rowcount:
        labels += [app for (app,) in database.execute("SELECT DISTINCT app FROM django_migrations")]
    return dict(database.execute(TABLES, [[f"{label}_" for label in labels]]).fetchall())


def copy_statement(table: str, columns: list[str], direction: Literal["TO STDOUT", "FROM STDIN"]) -> Composed:
    names = SQL(", ").join(map(Identifier, columns))
    return SQL("COPY {} ({}) {}").format(Identifier(table), names, SQL(direction))


def digest_of(key: str) -> str:
    return hashlib.sha256(f"turnlab backup {key}".encode()).hexdigest()


def write(database: psycopg.Connection, path: Path) -> Manifest:
    """One moment's state of every table. Dialogs go on meanwhile."""
    with staged_file(path) as draft, draft.open("wb") as file, database.transaction():
        draft.chmod(0o600)
        database.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        database.execute(
            "SET LOCAL datestyle = ISO; SET LOCAL intervalstyle = iso_8601; SET LOCAL extra_float_digits = 3"
        )
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            tables = own_tables(database)
            del tables["django_migrations"]
            manifest = Manifest(
                1,
                version("turnlab"),
                timezone.now(),
                database.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall(),
                {name: _write_table(database, archive, name, columns) for name, columns in tables.items()},
                digest_of(secret_key()),
                None if os.environ.get("TURNLAB_SECRET_KEY") else secret_key(),
            )
            archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        file.flush()
        os.fsync(file.fileno())
    return manifest


def _write_table(database: psycopg.Connection, archive: ZipFile, name: str, columns: list[str]) -> Table:
    with database.cursor() as cursor:
        with (
            BufferedWriter(archive.open(f"tables/{name}.tsv", "w", force_zip64=True), CHUNK) as member,
            cursor.copy(copy_statement(name, columns, "TO STDOUT")) as rows,
        ):
            for row in rows:
                member.write(row)
        return Table(columns, cursor.rowcount)


@contextmanager
def opened(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Every member has passed its checksum."""
    with ExitStack() as stack:
        try:
            archive = stack.enter_context(ZipFile(stack.enter_context(path.open("rb"))))
            manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
            if archive.testzip() or {f"tables/{name}.tsv" for name in manifest.tables} - {
                *archive.namelist()
            }:
                raise BadZipFile
        except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
            raise InputError(f"{path}: {error.strerror}.") from None
        except (BadZipFile, zlib.error, KeyError, ValueError, EOFError, OSError, RuntimeError):
            raise InputError(f"{path} is not a turnlab backup, or it is damaged or cut short.") from None
        yield archive, manifest
