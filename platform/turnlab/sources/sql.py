"""One read-only query on PostgreSQL. Each gets a new session, so nothing that it sets can outlast it."""

import math
from typing import Any

import psycopg
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict

from dm_engine.backends import Request, SourceError, SqlRequest
from dm_engine.backends.outside import LONGEST_CELL, MOST_ROWS
from turnlab.sources.roles import check_role

SETTINGS = "SELECT set_config('statement_timeout', %s, true), set_config('DateStyle', 'ISO', true)"
IN_THE_STATEMENT = ("42", "0A", "25", "3F")
"""The classes of error whose messages speak of the statement alone. Others may quote the data."""


class SqlClient:
    at_once = 8

    def __init__(self, variable: str, address: str) -> None:
        self._variable = variable
        try:
            given = conninfo_to_dict(address)
        except psycopg.Error:
            given = {}
        if not all(given.get(key) for key in ("user", "host", "dbname")):
            raise SourceError(f"{variable} must look like postgresql://USER:PASSWORD@HOST:5432/NAME.")
        # With no password at all, libpq would send PGPASSWORD, which is the platform's own.
        defaults = {"password": "", "application_name": "turnlab lookup"}
        self._options: dict[str, Any] = defaults | given | {"client_encoding": "UTF8"}

    async def fetch(self, request: Request, seconds: float) -> object:
        if not isinstance(request, SqlRequest):
            raise SourceError(f"it has a `path`, but {self._variable} is a database.")
        try:
            connection = await psycopg.AsyncConnection.connect(**self._options)
        except psycopg.Error:
            raise SourceError(
                f"the database cannot be reached, or refused the sign-in. Check {self._variable}."
            ) from None
        try:
            await connection.set_read_only(True)
            await connection.execute(SETTINGS, [str(math.ceil(seconds * 1000))])
            await check_role(connection, self._variable)
            return await _rows(connection, request)
        except psycopg.errors.QueryCanceled:
            raise TimeoutError from None
        except psycopg.Error as error:
            plain = (error.sqlstate or "").startswith(IN_THE_STATEMENT)
            reason = str(error.diag.message_primary)[:200] if plain else type(error).__name__
            raise SourceError(f"the query failed: {reason}.") from None
        finally:
            await connection.close()  # Never a commit.

    async def close(self) -> None:
        """No session stays open."""


async def _rows(connection: psycopg.AsyncConnection, request: SqlRequest) -> list[dict[str, Any]]:
    # PostgreSQL declares a cursor only for one whole SELECT that changes nothing. A statement that
    # passes can therefore not break out of the brackets below, which cap the reply on the server.
    async with psycopg.AsyncRawServerCursor(connection, "whole") as cursor:
        await cursor.execute(sql.SQL(request.statement), request.parameters)
    cells = [
        sql.SQL("left(q.{}::text, {})").format(sql.Identifier(c), LONGEST_CELL + 1) for c in request.columns
    ]
    capped = sql.SQL("SELECT {} FROM (\n{}\n) q LIMIT {}").format(
        sql.SQL(", ").join(cells), sql.SQL(request.statement), MOST_ROWS + 1
    )
    async with psycopg.AsyncRawServerCursor(connection, "capped") as cursor:
        await cursor.execute(capped, request.parameters)
        return [dict(zip(request.columns, row, strict=True)) for row in await cursor.fetchall()]
