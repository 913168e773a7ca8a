"""What the sockets of one process share: the writer, a reader, and word of changes made elsewhere."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cache
from typing import Any, Final, Protocol
from uuid import UUID

import msgspec
import psycopg
from channels.db import database_sync_to_async
from django.db import Error

from turnlab.conversations import store
from turnlab.conversations.live.link import Link, connect
from turnlab.conversations.live.writer import Writer
from turnlab.conversations.messages import Refusal

POLL: Final = 2.0
"""The most seconds by which a lost notification delays a turn."""
REST: Final = 1.0
"""The seconds after an announcement during which further ends are gathered, to share one job."""
BEHIND: Final = f"""
SELECT known.key, coalesce({store.REVISION}, known.value::int + 1)
FROM json_each_text(%s::json) known LEFT JOIN conversations_dialog d ON d.id = known.key::uuid
WHERE d.id IS NULL OR {store.REVISION} > known.value::int
"""


class Watcher(Protocol):
    @property
    def revision(self) -> int: ...

    def look_again(self, revision: int) -> None: ...


class Hub:
    def __init__(self) -> None:
        self.writer = Writer()
        self.ended: asyncio.Queue[UUID] = asyncio.Queue()
        self._reader = Link()
        self._watchers: dict[str, set[Watcher]] = {}
        self._held: set[UUID] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        for loop in (self.writer.run(), self._listen(), self._poll(), self._announce()):
            self.spawn(loop)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run in the background. The event loop alone would not keep the task alive."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def read(self, dialog_id: UUID, after: int = 0) -> store.Snapshot | None:
        return store.snapshot(await self._reader.fetch(store.READ, [after, dialog_id]))

    @contextmanager
    def watching(self, dialog_id: UUID, watcher: Watcher) -> Iterator[None]:
        watchers = self._watchers.setdefault(str(dialog_id), set())
        watchers.add(watcher)
        try:
            yield
        finally:
            watchers.remove(watcher)
            if not watchers:
                del self._watchers[str(dialog_id)]

    @asynccontextmanager
    async def exclusively(self, dialog_id: UUID) -> AsyncIterator[bool]:
        """Whether nobody else, in any process, is in this block for the dialog. A crash frees it at once."""
        if dialog_id in self._held:  # PostgreSQL would grant its lock again to the same connection.
            yield False
            return
        key, alone = [dialog_id.int >> 65], False
        self._held.add(dialog_id)
        try:
            [(alone,)] = await self._reader.fetch("SELECT pg_try_advisory_lock(%s)", key)
            yield alone
        finally:
            with suppress(Refusal):  # The lock has gone with the connection.
                if alone:
                    await self._reader.fetch("SELECT pg_advisory_unlock(%s)", key)
            self._held.remove(dialog_id)

    def _tell(self, dialog_id: str, revision: int) -> None:
        for watcher in self._watchers.get(dialog_id, ()):
            watcher.look_again(revision)

    async def _announce(self) -> None:
        while True:
            ended = [await self.ended.get()]
            ended += [self.ended.get_nowait() for _ in range(self.ended.qsize())]
            with suppress(Error):
                await database_sync_to_async(store.announce_ends)(ended)
            await asyncio.sleep(REST)

    async def _listen(self) -> None:
        while True:
            with suppress(psycopg.Error):
                async with await connect() as connection:
                    await connection.execute(f"LISTEN {store.CHANNEL}")
                    async for notice in connection.notifies():
                        for entry in notice.payload.split():
                            dialog_id, _, revision = entry.partition(":")
                            self._tell(dialog_id, int(revision))
            await asyncio.sleep(POLL / 4)

    async def _poll(self) -> None:
        """Notifications only make things fast. This is what makes sure that every turn arrives."""
        while True:
            await asyncio.sleep(POLL)
            known = {key: min(w.revision for w in watchers) for key, watchers in self._watchers.items()}
            if known:
                with suppress(Refusal, psycopg.Error):
                    for row in await self._reader.fetch(BEHIND, [msgspec.json.encode(known).decode()]):
                        self._tell(*row)


@cache
def hub_of(loop: asyncio.AbstractEventLoop) -> Hub:
    hub = Hub()
    hub.start()
    return hub
