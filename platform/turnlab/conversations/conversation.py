"""The rules of taking turns. They produce drafts, which count for nothing until they are committed."""

import logging
import traceback
from datetime import UTC, datetime, timedelta
from typing import Final
from uuid import UUID

from msgspec.structs import replace

from dm_engine.acts import Act, Acts, find
from dm_engine.agent import Agent
from dm_engine.dialog import Decision, State, Turn
from dm_engine.simulation import ErrorModel, inject
from turnlab.conversations.messages import Message, Refusal
from turnlab.conversations.models import Dialog
from turnlab.conversations.store import Change, TurnRow, pack
from turnlab.conversations.transcript import Transcript

RATE_MESSAGES: Final = 30
RATE_WINDOW: Final = timedelta(seconds=15)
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


def check_user_may_end(origin: str, user_turns: int) -> None:
    if origin == Dialog.Origin.STUDY and not user_turns:
        raise Refusal("nothing_said", "Send at least one message before you finish.")


def log_failure(dialog_id: UUID, error: Exception) -> None:
    """An exception's own message is left out, since it may quote what the user wrote."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logger.error("Dialog %s failed with %s:\n%s", dialog_id, type(error).__name__, frames)


def _confidence(turn: Turn) -> float:
    return 0.0 if find(turn.acts, "not_understood", "unknown") else turn.nbest[0].score


class Draft:
    """The turns that are to follow a transcript's last one."""

    def __init__(self, transcript: Transcript, state: State | None) -> None:
        self.state = state
        self.turns: list[Turn] = []
        self.rows: list[TurnRow] = []
        self.end_reason: Dialog.EndReason | None = None
        self.pending: Decision | None = None
        """An answer that still needs an outside lookup: see `Conversation.complete`."""
        self._transcript = transcript
        self._heard = 0
        self._waiting_since = transcript.heard_at[-1] if transcript.awaits_answer else None

    @property
    def change(self) -> Change:
        dialog, after = self._transcript.dialog.id, self._transcript.seq
        if self.end_reason:
            return replace(ending(dialog, self.end_reason, after), turns=self.rows, user_turns=self._heard)
        return Change(dialog, after, self.rows, self._heard)

    def hear(self, turn: Turn, message: Message, at: datetime, confidence: float | None = None) -> None:
        self._add(turn, message, None, at)
        self.rows[-1] = replace(self.rows[-1], confidence=confidence)
        self._heard, self._waiting_since = self._heard + 1, at

    def answer(self, turn: Turn) -> None:
        """The one way to answer, whoever chose the turn."""
        if turn.results and turn.results.error:
            logger.warning(
                "A back end failed in dialog %s: %s", self._transcript.dialog.id, turn.results.error
            )
        now, since = datetime.now(UTC), self._waiting_since
        self._add(turn, None, (now - since) / timedelta(milliseconds=1) if since else None, now)
        self._waiting_since = None
        if len(self._transcript.heard_at) + self._heard >= self._transcript.dialog.max_turns:
            self.end_reason = Dialog.EndReason.TURN_LIMIT

    def _add(self, turn: Turn, message: Message | None, latency: float | None, at: datetime) -> None:
        seq = self._transcript.seq + len(self.rows) + 1
        client_id = message.id if message else ""
        self.rows.append(TurnRow(seq, turn.speaker, turn.text, pack(turn), client_id, latency, at))
        self.turns.append(turn)
        self.state = self.state and self.state.after(turn)


def failure(transcript: Transcript, error: Exception, message: Message | None = None) -> Draft:
    """Keep what the user wrote, apologise, and end the dialog as a technical failure."""
    log_failure(transcript.dialog.id, error)
    draft = Draft(transcript, None)
    if message:
        draft.hear(Turn("user", message.text), message, datetime.now(UTC))
    draft.answer(
        Turn("system", APOLOGIES.get(transcript.dialog.language, APOLOGIES["en"]), (Act("apology"),))
    )
    draft.end_reason = Dialog.EndReason.ENGINE_ERROR
    return draft


def check_may_speak(transcript: Transcript) -> None:
    """The rate comes from the stored turns, so it holds across tabs, reconnects and processes."""
    heard_at = transcript.heard_at
    if len(heard_at) >= transcript.dialog.max_turns:
        raise Refusal("turn_limit", f"A dialog may last {transcript.dialog.max_turns} messages.")
    check_active(transcript)
    if (
        transcript.dialog.origin == Dialog.Origin.STUDY
        and len(heard_at) >= RATE_MESSAGES
        and datetime.now(UTC) - heard_at[-RATE_MESSAGES] < RATE_WINDOW
    ):
        raise Refusal("rate_limited", "Too many messages at once. Wait a few seconds and send it again.")


def check_active(transcript: Transcript) -> None:
    if transcript.ended:
        raise Refusal("ended", "This dialog has ended.")


class Conversation:
    """An agent and the state that it has folded from a transcript."""

    def __init__(self, transcript: Transcript, agent: Agent) -> None:
        self.transcript, self.agent = transcript, agent
        self._state = agent.start(transcript.dialog.today, transcript.dialog.profile)

    @property
    def state(self) -> State:
        if self.transcript.unfolded:
            self._state = self._state.replay(self.transcript.unfolded)
            self.transcript.unfolded.clear()
        return self._state

    def greet(self) -> Draft:
        return self._answering(self.agent.greet(self.state))

    def hear(self, message: Message) -> Draft:
        """The user's turn and, unless a wizard is to give it, its answer: one commit holds both."""
        now, draft = datetime.now(UTC), Draft(self.transcript, self.state)
        dialog = self.transcript.dialog
        understood = self.agent.hear(self.state, message.text, message.alternatives)
        heard = inject(understood, self.state, ErrorModel(dialog.error_rate), dialog.error_seed)
        draft.hear(heard, message, now, _confidence(understood))
        return self._decide(draft) if self.agent.manager else draft

    def answer(self) -> Draft:
        """The manager's answer to a user's turn that is already stored."""
        return self._decide(Draft(self.transcript, self.state))

    def complete(self, draft: Draft) -> None:
        """Give a draft's pending answer. This blocks until the back end answers or its time is up."""
        assert draft.state
        assert draft.pending
        draft.answer(self.agent.say(draft.state, draft.pending.acts, draft.pending))
        draft.pending = None

    def say(self, text: str | None, acts: Acts) -> Draft:
        """A wizard's turn. Given both, the acts are carried out and the text replaces their wording."""
        turn = self.agent.say(self.state, acts) if acts else Turn("system")
        failed = turn.results and turn.results.error  # The text would tell of results that never came.
        return self._answering(turn if text is None or failed else replace(turn, text=text))

    def accept(self, draft: Draft) -> None:
        """Go on from the state of a draft that has been committed."""
        self._state = draft.state or self._state

    def _decide(self, draft: Draft) -> Draft:
        assert draft.state
        draft.pending = self.agent.decide(draft.state)
        if not self.agent.waits(draft.pending.acts):
            self.complete(draft)
        return draft

    def _answering(self, turn: Turn) -> Draft:
        draft = Draft(self.transcript, self.state)
        draft.answer(turn)
        return draft
