"""Group commit: whatever was queued during one commit goes into the next, in one statement."""

import asyncio
from typing import Final, TypeAlias

from turnlab.conversations import store
from turnlab.conversations.live.link import Link
from turnlab.conversations.messages import Refusal

QUEUE: Final = 4096
BATCH: Final = 128
"""A batch's notification must fit PostgreSQL's 8,000 bytes."""
PASSES: Final = 3
"""Of the event loop, from a frame's arrival to its change being queued."""

Waiting: TypeAlias = tuple[store.Change, asyncio.Future[bool]]


class Writer:
    def __init__(self) -> None:
        self._link = Link()
        self._queue: asyncio.Queue[Waiting] = asyncio.Queue(QUEUE)

    def commit(self, change: store.Change) -> asyncio.Future[bool]:
        """Resolves once the change is durable, or to False if the dialog had ended or moved on."""
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        if self._queue.full():
            raise Refusal("unavailable", "The server is overloaded. Send the same message again shortly.")
        self._queue.put_nowait((change, future))
        return future

    async def run(self) -> None:
        while True:
            await self._write(await self._gather())

    async def _gather(self) -> list[Waiting]:
        """Let the messages that have already arrived join in. An idle server waits for nothing."""
        batch = [await self._queue.get()]
        while len(batch) < BATCH:
            for _ in range(PASSES):
                await asyncio.sleep(0)
            if self._queue.empty():
                break
            batch += [self._queue.get_nowait() for _ in range(min(self._queue.qsize(), BATCH - len(batch)))]
        return batch

    async def _write(self, batch: list[Waiting]) -> None:
        try:
            parameters = store.commit_parameters([change for change, _ in batch])
            [(indexes, _)] = await self._link.fetch(store.COMMIT, parameters)
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Refusal):
                for waiting in batch:  # One bad row must not fail its neighbours.
                    await self._write([waiting])
                return
            for _, future in batch:
                if not future.cancelled():
                    future.set_exception(error)
        else:
            committed = set(indexes)
            for index, (_, future) in enumerate(batch):
                if not future.cancelled():
                    future.set_result(index in committed)
