"""What falls due in a dialog between the user's frames: a bot's answer, a delayed one, or a deadline."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Final, Protocol

from dm_engine.acts import find
from dm_engine.dialog import Turn
from turnlab.conversations.deadlines import next_deadline
from turnlab.conversations.drafts import Draft, failure
from turnlab.conversations.live.hub import Hub
from turnlab.conversations.messages import Refusal
from turnlab.conversations.models import Dialog
from turnlab.conversations.pace import seconds_for
from turnlab.conversations.transcript import Transcript

if TYPE_CHECKING:
    from turnlab.bots.client import BotClient

RETRY: Final = 1.0


class Attended(Protocol):
    transcript: Transcript

    async def draft_answer(self) -> Draft: ...

    async def submit(self, draft: Draft) -> bool: ...

    async def refresh(self) -> None: ...


def needs_attendant(transcript: Transcript) -> bool:
    dialog = transcript.dialog
    return bool(dialog.bot or dialog.pace or dialog.max_seconds or (dialog.max_wait and dialog.wizard))


class Attendant:
    """It outlives its socket until the answer under way is stored, so a reload asks no bot twice."""

    def __init__(self, hub: Hub, session: Attended, bot: "BotClient | None") -> None:
        self._hub, self._session, self._bot = hub, session, bot
        self._transcript = session.transcript
        self._since = datetime.now(UTC)
        self._changed = asyncio.Event()
        self._dismissed = False

    def wake(self) -> None:
        self._changed.set()

    def dismiss(self) -> None:
        self._dismissed = True
        self.wake()

    async def run(self) -> None:
        transcript, away = self._transcript, False
        while not transcript.ended:
            self._changed.clear()
            try:
                if away and not self._dismissed:
                    await self._session.refresh()
                    self._since, away = datetime.now(UTC), False
                elif transcript.awaits_answer and not transcript.called:
                    await self._guarded(self._ask_bot if self._bot and transcript.shown else self._answer)
                elif self._dismissed:
                    return
                else:
                    await self._await_deadline()
            except Refusal:  # The database is away.
                away = True
                await asyncio.sleep(RETRY)

    async def _guarded(self, answer: Callable[[], Awaitable[None]]) -> None:
        try:
            await answer()
        except Refusal:
            raise
        except Exception as error:
            while not self._transcript.ended:
                await self._session.submit(failure(self._transcript, error))

    async def _await_deadline(self) -> None:
        due, reason = next_deadline(self._transcript, self._since) or (None, None)
        left = (due - datetime.now(UTC)).total_seconds() if due else None
        if left is not None and left <= 0:
            draft = Draft(self._transcript, None)
            draft.end_reason = reason
            await self._session.submit(draft)
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), left)

    async def _answer(self) -> None:
        """If the user says more meanwhile the commit is refused, and the next round answers all of it."""
        began, due = datetime.now(UTC), self._due()
        draft = await self._session.draft_answer()
        work = datetime.now(UTC) - began
        await _sleep_until(due)
        if self._transcript.dialog.pace:
            draft.release(work)
        await self._session.submit(draft)

    async def _ask_bot(self) -> None:
        """Each message goes to the bot once and in order. Only a crash in between has one sent again."""
        assert self._bot
        transcript = self._transcript
        async with self._hub.exclusively(transcript.dialog.id) as alone:
            if not alone:
                await asyncio.sleep(RETRY)
            await self._session.refresh()
            asked = answered = transcript.seq - transcript.unanswered
            history = [Turn(turn.speaker, turn.text) for turn in transcript.shown[:asked]]
            answers: list[Turn] = []
            work = timedelta()
            while alone and transcript.awaits_answer and transcript.seq - transcript.unanswered == answered:
                if asked < transcript.seq and not _over(answers):
                    began = datetime.now(UTC)
                    history.append(Turn("user", transcript.shown[asked].text))
                    answers.append(await self._bot.answer(transcript.dialog.id, history))
                    history.append(answers[-1])
                    asked, work = asked + 1, work + datetime.now(UTC) - began
                    await _sleep_until(self._due())
                    continue
                try:
                    await self._session.submit(self._draft_of(answers, work))
                except Refusal:  # The answers are kept until the database is back.
                    await asyncio.sleep(RETRY)

    def _draft_of(self, answers: list[Turn], work: timedelta) -> Draft:
        draft = Draft(self._transcript, None)
        for answer in answers:
            draft.answer(answer)
        if self._transcript.dialog.pace:
            draft.release(work)
        if _over(answers):
            draft.end_reason = Dialog.EndReason.BOT
        return draft

    def _due(self) -> datetime:
        transcript = self._transcript
        since = transcript.heard_at[-1] if transcript.heard_at else transcript.started_at
        return since + timedelta(seconds=seconds_for(transcript.dialog, transcript.seq))


def _over(answers: list[Turn]) -> bool:
    return any(find(answer.acts, "bye") for answer in answers)


async def _sleep_until(moment: datetime) -> None:
    await asyncio.sleep((moment - datetime.now(UTC)).total_seconds())
