"""The wizard of a rehearsal, who always takes the assistant's first suggestion."""

from contextlib import suppress
from typing import Final
from uuid import UUID

from turnlab.accounts.models import User
from turnlab.conversations import store
from turnlab.conversations.messages import Refusal
from turnlab.wizards.answers import Reply, answer
from turnlab.wizards.bench import Bench

STAND_IN: Final = User(pk=0)
"""No account has this number, so the log credits no real wizard."""


def attend(dialog_id: UUID) -> None:
    """Greet or answer, if the dialog is waiting for its wizard."""
    bench = Bench(dialog_id)
    if not bench.transcript.called:
        return
    if not bench.turns:
        store.commit(bench.conversation.answer().change)
        return
    acts = bench.suggestions[0] if bench.suggestions else bench.agent.decide(bench.state).acts
    with suppress(Refusal):  # A limit ended the dialog meanwhile.
        answer(
            STAND_IN,
            dialog_id,
            Reply(bench.transcript.seq, acts=acts, via="suggestion" if bench.suggestions else "palette"),
        )
