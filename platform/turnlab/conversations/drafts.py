"""Turns that are to be added to a dialog. They count for nothing until they are committed."""

import logging
import traceback
from datetime import UTC, datetime, timedelta
from typing import Final
from uuid import UUID

from msgspec.structs import replace

from dm_engine.acts import Act
from dm_engine.dialog import Decision, Results, State, Turn
from turnlab.bots.errors import BotError
from turnlab.conversations.messages import Message
from turnlab.conversations.models import Dialog
from turnlab.conversations.store import Change, TurnRow, pack
from turnlab.conversations.transcript import Transcript

MILLISECOND: Final = timedelta(milliseconds=1)
APOLOGIES: Final = {
    "en": "Sorry, something went wrong on our side and this conversation cannot go on.",
    "es": "Lo sentimos, algo ha fallado por nuestra parte y esta conversación no puede continuar.",
}
"""Not taken from the domain's wording, which may be the very part that failed."""
STATUS_AFTER: Final = {
    Dialog.EndReason.TIMEOUT: Dialog.Status.ABANDONED,
    Dialog.EndReason.EXPERIMENTER: Dialog.Status.ABANDONED,
    Dialog.EndReason.ENGINE_ERROR: Dialog.Status.TECHNICAL_FAILURE,
    Dialog.EndReason.BOT_ERROR: Dialog.Status.TECHNICAL_FAILURE,
    Dialog.EndReason.NO_WIZARD: Dialog.Status.TECHNICAL_FAILURE,
}

logger = logging.getLogger(__name__)


def ending(dialog_id: UUID, reason: Dialog.EndReason, after: int | None = None) -> Change:
    status = STATUS_AFTER.get(reason, Dialog.Status.COMPLETED)
    return Change(dialog_id, after, status=status, end_reason=reason)


class Draft:
    """The turns that are to follow the one that is a transcript's last as the draft is begun."""

    def __init__(self, transcript: Transcript, state: State | None) -> None:
        self.state = state
        self.turns: list[Turn] = []
        self.rows: list[TurnRow] = []
        self.end_reason: Dialog.EndReason | None = None
        self.pending: Decision | None = None
        """An answer that still needs an outside lookup: see `Conversation.complete`."""
        self.calls_wizard = False
        self._transcript, self._after = transcript, transcript.seq
        self._heard = 0
        self._asked_at = transcript.heard_at[-1] if transcript.unanswered else None

    @property
    def change(self) -> Change:
        dialog, after = self._transcript.dialog.id, self._after
        if self.end_reason:
            return replace(ending(dialog, self.end_reason, after), turns=self.rows, user_turns=self._heard)
        return Change(dialog, after, self.rows, self._heard, waiting=self.calls_wizard)

    def hear(self, turn: Turn, message: Message, at: datetime, confidence: float | None = None) -> None:
        self._add(turn, message.id, None, at, confidence)
        self._heard, self._asked_at = self._heard + 1, at

    def answer(self, turn: Turn) -> None:
        """The one way to answer, whoever chose the turn."""
        dialog = self._transcript.dialog
        if turn.results and turn.results.error:
            logger.warning("A back end failed in dialog %s: %s", dialog.id, turn.results.error)
        now, since = datetime.now(UTC), self._asked_at
        self._add(turn, "", (now - since) / MILLISECOND if since else None, now)
        self._asked_at = None
        if len(self._transcript.heard_at) + self._heard >= dialog.max_turns:
            self.end_reason = Dialog.EndReason.TURN_LIMIT

    def release(self, work: timedelta) -> None:
        """Date an answer that was held back. Of the user's wait, only ``work`` is latency."""
        now, first = datetime.now(UTC), self.rows[0]
        if first.latency_ms is not None:
            waited = first.latency_ms + (now - first.created_at) / MILLISECOND
            latency = min(work / MILLISECOND, waited)
            self.rows[0] = replace(first, latency_ms=latency, delay_ms=waited - latency)
        self.rows = [replace(row, created_at=now) for row in self.rows]

    def _add(
        self, turn: Turn, client_id: str, latency: float | None, at: datetime, confidence: float | None = None
    ) -> None:
        seq = self._after + len(self.rows) + 1
        self.rows.append(
            TurnRow(seq, turn.speaker, turn.text, pack(turn), client_id, latency, at, confidence)
        )
        self.turns.append(turn)
        self.state = self.state and self.state.after(turn)


def failure(transcript: Transcript, error: Exception, message: Message | None = None) -> Draft:
    """Keep what the user wrote, apologise, and end the dialog as a technical failure."""
    dialog, draft = transcript.dialog, Draft(transcript, None)
    if message:
        draft.hear(Turn("user", message.text), message, datetime.now(UTC))
    apology = Turn("system", APOLOGIES.get(dialog.language, APOLOGIES["en"]), (Act("apology"),))
    if isinstance(error, BotError):
        draft.answer(replace(apology, results=Results(error=f"{dialog.bot}: {error}")))
        draft.end_reason = Dialog.EndReason.BOT_ERROR
    else:
        log_failure(dialog.id, error)
        draft.answer(apology)
        draft.end_reason = Dialog.EndReason.ENGINE_ERROR
    return draft


def log_failure(dialog_id: UUID | None, error: Exception) -> None:
    """An exception's own message is left out, since it may quote what the user wrote."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logger.error("Dialog %s failed with %s:\n%s", dialog_id, type(error).__name__, frames)
