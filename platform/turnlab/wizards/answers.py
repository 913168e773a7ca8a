"""A wizard's answers and corrections, from the console or over HTTP."""

from typing import Annotated, Literal
from uuid import UUID

from django.db import connection
from msgspec import Meta, Struct
from msgspec.structs import replace

from dm_engine.acts import Acts
from dm_engine.dialog import Choice
from turnlab.accounts.models import User
from turnlab.conversations import corrections, store
from turnlab.conversations.conversation import check_active
from turnlab.conversations.drafts import Draft
from turnlab.conversations.messages import Refusal, check_text
from turnlab.conversations.models import Turn
from turnlab.conversations.transcript import Shown, show
from turnlab.conversations.wizard_acts import check_acts
from turnlab.wizards.bench import Bench
from turnlab.wizards.events import pseudonym

Count = Annotated[int, Meta(ge=0, lt=2**31)]


class Reply(Struct, frozen=True):
    """Given both, the acts are carried out and the text replaces their wording."""

    after: int
    text: str | None = None
    acts: Acts = ()
    via: Literal["suggestion", "palette", "search", "text", "api"] = "api"
    ms: Count | None = None
    keys: Count | None = None


def answer(user: User, dialog_id: UUID, reply: Reply) -> Shown:
    """Add a system turn, provided that ``reply.after`` is still the last one. The caller checks the right."""
    bench = Bench(dialog_id)
    settings, agent = bench.settings, bench.agent
    if reply.text is not None or not reply.acts:
        check_text(reply.text or "")
    shown = () if reply.via == "api" else bench.suggestions
    check_active(bench.transcript)
    if reply.after == bench.transcript.seq:
        if reply.acts not in shown:
            check_acts(agent.domain, reply.acts, bench.dialog.today)
        if agent.waits(reply.acts) and not connection.in_atomic_block:
            connection.close()  # Waiting requests must not use up the pool.
        turn, edited_from = bench.conversation.word(bench.state, reply.text, reply.acts)
        if not settings.free_text and (edited_from or not reply.acts):
            raise Refusal("forbidden", "This study allows no free text. Choose an action.")
        picked = shown.index(reply.acts) + 1 if reply.acts in shown else None
        choice = Choice(
            pseudonym(user.pk), reply.via, shown, picked, edited_from, reply.ms, reply.keys, bench.fresh
        )
        draft = Draft(bench.transcript, None)
        draft.answer(replace(turn, choice=choice))
        if store.commit(draft.change):
            return show(draft.rows[0], draft.turns[0])
    raise Refusal("stale", f"Turn {reply.after} is not the last one. Read the dialog again before answering.")


def correct(user: User, dialog_id: UUID, seq: int, acts: Acts) -> None:
    """The state follows at once, and the next answer logs it. Like any other, it trains understanding."""
    bench = Bench(dialog_id)
    bench.message(seq)
    check_active(bench.transcript)
    corrections.correct(Turn.objects.get(dialog=dialog_id, seq=seq), acts, user=user)
