"""Connections by name, as the environment sets them, and the deadline that each lookup gets."""

import asyncio
import atexit
import os
import threading
import time
from collections.abc import Coroutine
from contextlib import suppress
from functools import cache
from typing import Any, Protocol

from dm_engine.backends import Fetch, Request, SourceError


class Client(Protocol):
    at_once: int

    async def fetch(self, request: Request, seconds: float) -> object: ...

    async def close(self) -> None: ...


class Connections:
    """Holds nothing, so it can be sent to another process, and no secret travels with it."""

    def open(self, connection: str, seconds: float) -> Fetch:
        with _opening:
            name = connection.upper()
            address = os.environ.get(f"TURNLAB_CONNECTION_{name}", "").strip()
            line = _line(name, address, os.environ.get(f"TURNLAB_HEADERS_{name}", ""))
        deadline = time.monotonic() + seconds

        def fetch(request: Request) -> object:
            try:
                return line.fetch(request, deadline - time.monotonic())
            except TimeoutError:
                raise SourceError(f"there was no answer within {seconds:g} s.") from None
            except SourceError:
                raise
            except Exception as error:  # A library's own message may quote the address.
                raise SourceError(f"the request failed ({type(error).__name__}).") from None

        return fetch


class Line:
    """A client on an event loop of its own, so that a request can be given up at any point.

    Connections share no thread and no queue, so a slow one holds up no other.
    """

    def __init__(self, client: Client) -> None:
        self._client = client
        self._places = asyncio.Semaphore(client.at_once)
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="connection", daemon=True).start()
        atexit.register(self._close)

    def fetch(self, request: Request, seconds: float) -> object:
        if seconds <= 0:
            raise TimeoutError
        return self._run(self._in_turn(request, seconds), seconds)

    async def _in_turn(self, request: Request, seconds: float) -> object:
        async with self._places:
            return await self._client.fetch(request, seconds)

    def _run(self, work: Coroutine[Any, Any, object], seconds: float) -> object:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result(seconds)
        finally:
            future.cancel()

    def _close(self) -> None:
        with suppress(TimeoutError):
            self._run(self._client.close(), 1)


_opening = threading.Lock()


@cache
def _line(name: str, address: str, headers: str) -> Line:
    """The clients are imported late, since most installations use neither."""
    variable = f"TURNLAB_CONNECTION_{name}"
    if not address:
        raise SourceError(f"its connection is not set up. An administrator sets {variable}.")
    if address.startswith(("postgresql://", "postgres://")):
        from turnlab.sources.sql import SqlClient

        return Line(SqlClient(variable, address))
    if address.startswith(("http://", "https://")):
        from turnlab.sources.http import HttpClient, read_headers

        return Line(HttpClient(variable, address, read_headers(f"TURNLAB_HEADERS_{name}", headers)))
    raise SourceError(f"{variable} must start with postgresql://, https:// or http://.")
