"""One asynchronous connection to the project's database, reopened whenever it breaks."""

import asyncio
import logging
import time
from collections.abc import Sequence
from typing import Any, Final

import psycopg
from psycopg.rows import TupleRow

from turnlab.conversations.messages import Refusal
from turnlab.runtime.environment import conninfo

PATIENCE: Final = 5.0
"""For how many seconds a statement waits for the database to come back."""
RETRY: Final = 0.2
NAME: Final = "turnlab sockets"

# Every statement here finds rows by key. Planned while the tables were small, it would scan them for good.
PLANNER: Final = """
SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET enable_bitmapscan = off;
SET jit = off; SET plan_cache_mode = force_generic_plan
"""

logger = logging.getLogger(__name__)


def unavailable() -> Refusal:
    return Refusal(
        "unavailable", "The server cannot reach its database. Send the same message again shortly."
    )


async def connect() -> psycopg.AsyncConnection[TupleRow]:
    connection = await psycopg.AsyncConnection.connect(
        conninfo(), autocommit=True, application_name=NAME, connect_timeout=int(PATIENCE)
    )
    await connection.execute(PLANNER)
    return connection


class Link:
    def __init__(self) -> None:
        self._connection: psycopg.AsyncConnection[TupleRow] | None = None
        self._lock = asyncio.Lock()

    async def fetch(self, statement: str, parameters: Sequence[Any]) -> list[TupleRow]:
        """Run a statement that is safe to repeat: a lost connection leaves open whether it was committed."""
        deadline = time.monotonic() + PATIENCE
        while True:
            async with self._lock:
                try:
                    if self._connection is None or self._connection.closed:
                        self._connection = await connect()
                    cursor = await self._connection.execute(statement, parameters)
                    return await cursor.fetchall()
                except psycopg.OperationalError as error:  # Also a deadlock, a full disk or a shutdown.
                    if time.monotonic() > deadline:
                        logger.error("The database is unavailable: %s", error.diag.message_primary or error)
                        raise unavailable() from None
            await asyncio.sleep(RETRY)
