"""One socket's view of a dialog. It is only a cache: on any conflict it reads the database again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Final, TypeAlias

from channels.db import database_sync_to_async
from django.db import OperationalError

from turnlab.bots import services as bots
from turnlab.conversations import conversation as rules
from turnlab.conversations import store
from turnlab.conversations.conversation import Conversation
from turnlab.conversations.drafts import Draft, ending, failure
from turnlab.conversations.live.attendant import Attendant, needs_attendant
from turnlab.conversations.live.hub import Hub
from turnlab.conversations.live.link import unavailable
from turnlab.conversations.messages import Message, Refusal
from turnlab.conversations.models import Dialog
from turnlab.conversations.services import agent_for
from turnlab.conversations.transcript import Ended, Ready, Shown, Transcript

if TYPE_CHECKING:
    from turnlab.bots.client import BotClient

Emit: TypeAlias = Callable[[Shown | Ended | Ready], Awaitable[None]]

LOOKUPS: Final = ThreadPoolExecutor(4096, "lookup")
"""Threads start on demand and only wait. With few, a slow back end's lookups would hold up all others."""

logger = logging.getLogger(__name__)


class Session:
    """Emits each committed turn after ``after`` once and in order, whoever committed it, then the end."""

    _conversation: Conversation
    """Set by `open`, unless the dialog has ended."""

    def __init__(self, hub: Hub, snapshot: store.Snapshot, after: int, emit: Emit) -> None:
        self._hub, self._emit = hub, emit
        self.transcript = Transcript(snapshot)
        self._id = snapshot.dialog.id
        self.sent = min(after, self.transcript.seq)
        self._end_sent = False
        self._rumoured = 0
        """The highest revision that the database is said to hold."""
        self._lock = asyncio.Lock()
        self._attendant: Attendant | None = None

    @property
    def revision(self) -> int:
        return self.transcript.revision

    async def open(self) -> None:
        """Send what is stored, and answer a user's turn that was left without an answer."""
        transcript = self.transcript
        async with self._lock:
            await self._refresh()  # Whatever was committed before this session was being watched.
            bot = None if transcript.ended else await self._load()
            if needs_attendant(transcript):
                self._attendant = Attendant(self._hub, self, bot)
                self._hub.spawn(self._attendant.run())
            else:
                while transcript.awaits_answer and not transcript.called:
                    await self._take_turn(None)
            await self._flush()
            await self._emit(transcript.ready(self.sent))

    def close(self) -> None:
        if self._attendant:
            self._attendant.dismiss()

    async def hear(self, message: Message) -> None:
        transcript = self.transcript
        async with self._lock:
            try:
                while not (exchange := transcript.exchange(message.id)):
                    rules.check_may_speak(transcript)
                    if await self._take_turn(message):
                        return
                for turn in exchange:
                    if turn.seq <= self.sent:
                        await self._emit(turn)
            finally:
                await self._flush()

    async def end(self) -> None:
        transcript = self.transcript
        async with self._lock:
            await self._refresh()
            await self._flush()
            if not transcript.ended:
                rules.check_user_may_end(transcript.dialog.origin, len(transcript.heard_at))
                await self._commit(ending(self._id, Dialog.EndReason.USER))
                await self._refresh()
            await self._flush()

    async def draft_answer(self) -> Draft:
        return await self._completed(self._conversation.answer())

    async def submit(self, draft: Draft) -> bool:
        async with self._lock:
            try:
                return await self._store(draft)
            finally:
                await self._flush()

    async def refresh(self) -> None:
        async with self._lock:
            await self._refresh()
            await self._flush()

    def look_again(self, revision: int) -> None:
        self._rumoured = max(self._rumoured, revision)
        if not self._lock.locked():  # Otherwise the holder's flush sees to it.
            self._follow_rumour()

    def _follow_rumour(self) -> None:
        if self._rumoured > self.revision and not self.transcript.ended:
            self._hub.spawn(self._catch_up())

    async def _catch_up(self) -> None:
        async with self._lock:
            if self._rumoured > self.revision:
                self._rumoured = 0
                with suppress(Refusal):  # The hub's next poll tries again.
                    await self._refresh()
                await self._flush()

    async def _load(self) -> "BotClient | None":
        transcript, dialog = self.transcript, self.transcript.dialog

        def load() -> "BotClient | None":
            self._conversation = Conversation(transcript, agent_for(dialog))
            return bots.connect(dialog.bot) if dialog.bot else None

        try:
            return await database_sync_to_async(load, thread_sensitive=False)()
        except OperationalError:
            raise unavailable() from None
        except Exception as error:
            logger.error("What answers in dialog %s cannot be loaded: %s", self._id, error)
            while not transcript.ended:
                await self._store(failure(transcript, error))
            return None

    async def _take_turn(self, message: Message | None) -> bool:
        try:
            draft = self._conversation.hear(message) if message else self._conversation.answer()
            return await self._store(await self._completed(draft) if draft.pending else draft)
        except Refusal:
            raise
        except Exception as error:
            return await self._store(failure(self.transcript, error, message))

    async def _completed(self, draft: Draft) -> Draft:
        if draft.pending:
            await asyncio.wrap_future(LOOKUPS.submit(self._conversation.complete, draft))
        return draft

    async def _store(self, draft: Draft) -> bool:
        change = draft.change
        if committed := await self._commit(change):
            self.transcript.extend(draft.rows, draft.turns, change.status, change.waiting)
            if draft.state:
                self._conversation.accept(draft)
        else:
            await self._refresh()
        return committed

    async def _commit(self, change: store.Change) -> bool:
        committed = await self._hub.writer.commit(change)
        if committed and change.status != Dialog.Status.ACTIVE:
            self._hub.ended.put_nowait(self._id)
        return committed

    async def _refresh(self) -> None:
        if snapshot := await self._hub.read(self._id, self.transcript.seq):
            self.transcript.catch_up(snapshot)
        else:  # The dialog has been erased.
            self.transcript.status = Dialog.Status.ABANDONED

    async def _flush(self) -> None:
        transcript = self.transcript
        for turn in transcript.shown[self.sent :]:
            await self._emit(turn)
            self.sent = turn.seq
        if transcript.ended and not self._end_sent:
            self._end_sent = True
            await self._emit(Ended(failed=transcript.status == Dialog.Status.TECHNICAL_FAILURE))
        if self._attendant:
            self._attendant.wake()
        self._follow_rumour()
