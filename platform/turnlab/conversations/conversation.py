"""The rules of taking turns: who may speak, and who answers."""

from datetime import UTC, datetime, timedelta
from typing import Final

from msgspec.structs import replace

from dm_engine.acts import Acts, find
from dm_engine.agent import Agent
from dm_engine.dialog import Decision, State, Turn, as_corrected
from dm_engine.simulation import ErrorModel, inject
from turnlab.conversations.drafts import Draft
from turnlab.conversations.messages import Message, Refusal
from turnlab.conversations.models import Dialog
from turnlab.conversations.transcript import Transcript

RATE_MESSAGES: Final = 30
RATE_WINDOW: Final = timedelta(seconds=15)


def check_user_may_end(origin: str, user_turns: int) -> None:
    if origin == Dialog.Origin.STUDY and not user_turns:
        raise Refusal("nothing_said", "Send at least one message before you finish.")


def check_may_speak(transcript: Transcript) -> None:
    """The rate comes from the stored turns, so it holds across tabs, reconnects and processes."""
    heard_at = transcript.heard_at
    if len(heard_at) >= transcript.dialog.max_turns:
        raise Refusal("turn_limit", f"A dialog may last {transcript.dialog.max_turns} messages.")
    check_active(transcript)
    if not transcript.shown:
        raise Refusal("not_begun", "Wait for the greeting.")
    if (
        transcript.dialog.origin == Dialog.Origin.STUDY
        and len(heard_at) >= RATE_MESSAGES
        and not transcript.simulated
        and datetime.now(UTC) - heard_at[-RATE_MESSAGES] < RATE_WINDOW
    ):
        raise Refusal("rate_limited", "Too many messages at once. Wait a few seconds and send it again.")


def check_active(transcript: Transcript) -> None:
    if transcript.ended:
        raise Refusal("ended", "This dialog has ended.")


def confidence(turn: Turn) -> float:
    return 0.0 if find(turn.acts, "not_understood", "unknown") else turn.nbest[0].score


def _sureness(heard: Turn, decision: Decision) -> float:
    """The lesser of the confidence in what was understood and, where a manager has one, in its choice."""
    chosen = decision.alternatives[0][1] if decision.scale == "probability" and decision.alternatives else 1.0
    return min(confidence(heard), chosen)


class Conversation:
    """An agent and the state that it has folded from a transcript."""

    def __init__(self, transcript: Transcript, agent: Agent) -> None:
        self.transcript, self.agent = transcript, agent
        self._state = self.start = agent.start(transcript.dialog.today, transcript.dialog.profile)
        self._errors = ErrorModel(transcript.dialog.error_rate)

    @property
    def state(self) -> State:
        if unfolded := self.transcript.unfolded:
            if any(turn.choice and turn.choice.corrected for turn in unfolded):
                self._state = self.start.replay(as_corrected(self.transcript.turns))
            else:
                self._state = self._state.replay(unfolded)
            unfolded.clear()
        return self._state

    def hear(self, message: Message) -> Draft:
        """The user's turn and, if it is to come at once, its answer: then one commit holds both."""
        transcript, dialog = self.transcript, self.transcript.dialog
        now, draft = datetime.now(UTC), Draft(transcript, self.state)
        if dialog.bot:
            draft.hear(Turn("user", message.text, alternatives=message.alternatives), message, now)
            return draft
        understood = self.agent.hear(self.state, message.text, message.alternatives)
        heard = inject(understood, self.state, self._errors, dialog.error_seed)
        draft.hear(heard, message, now, confidence(understood))
        if wizard := transcript.wizard:
            assert draft.state
            draft.calls_wizard = (
                wizard.control != "on_call"
                or transcript.called
                or _sureness(heard, self.agent.decide(draft.state)) < wizard.unsure_below
            )
        return draft if draft.calls_wizard or dialog.pace else self._decide(draft)

    def answer(self) -> Draft:
        """The greeting, or the manager's answer to a user's turn that is already stored."""
        draft = Draft(self.transcript, self.state)
        if self.transcript.shown:
            return self._decide(draft)
        draft.answer(self.agent.greet(self.state))
        return draft

    def complete(self, draft: Draft) -> None:
        """Give a draft's pending answer. This blocks until the back end answers or its time is up."""
        assert draft.state
        assert draft.pending
        draft.answer(self.agent.say(draft.state, draft.pending.acts, draft.pending))
        draft.pending = None

    def word(self, state: State, text: str | None, acts: Acts) -> tuple[Turn, str | None]:
        """A wizard's turn and, if ``text`` replaces the wording of its acts, that wording."""
        if not acts:
            return Turn("system", text or ""), None
        turn = self.agent.say(state, acts)
        failed = turn.results and turn.results.error  # The text would tell of results that never came.
        return (turn, None) if text in (None, turn.text) or failed else (replace(turn, text=text), turn.text)

    def accept(self, draft: Draft) -> None:
        """Go on from the state of a draft that has been committed."""
        self._state = draft.state or self._state

    def _decide(self, draft: Draft) -> Draft:
        assert draft.state
        draft.pending = self.agent.decide(draft.state)
        if not self.agent.waits(draft.pending.acts):
            self.complete(draft)
        return draft
