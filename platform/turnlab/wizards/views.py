"""What a console is sent. In the condition `acts_only`, no word of the user's is in any of it."""

from datetime import datetime
from typing import Final
from uuid import UUID

from django.db.models import QuerySet
from msgspec import Struct

from dm_engine.dialog import Card, Turn
from dm_engine.wording import ScenarioCard
from turnlab.conversations.conversation import confidence
from turnlab.conversations.models import Dialog
from turnlab.wizards import labels
from turnlab.wizards.bench import Bench
from turnlab.wizards.labels import Labels, words
from turnlab.wizards.options import Option, previewed

MOST_LISTED: Final = 50


class Entry(Struct, frozen=True):
    """A dialog in a list."""

    id: UUID
    name: str
    study: str
    language: str
    since: datetime | None
    begun: bool


class TurnView(Struct, frozen=True, omit_defaults=True):
    seq: int
    speaker: str
    text: str
    acts: list[str]
    card: Card | None = None
    confidence: float | None = None
    corrected: bool = False
    automatic: bool = False


class SlotView(Struct, frozen=True, omit_defaults=True):
    name: str
    value: str
    required: bool
    belief: float | None = None
    rejected: bool = False
    seq: int | None = None
    """The user's turn that gave it."""


class DialogView(Struct, frozen=True, kw_only=True, tag="dialog"):
    id: UUID
    revision: int
    name: str
    study: str
    language: str
    control: str | None
    """None for an observer, who can do nothing."""
    free_text: bool
    ended: str
    called: bool
    started_at: datetime
    waiting_since: datetime | None
    wait_limit: int | None
    closes_at: datetime | None
    turns: list[TurnView]
    task: str
    slots: list[SlotView]
    suggestions: list[Option]
    scenario: ScenarioCard | None
    notes: str


def entries(dialogs: QuerySet[Dialog]) -> list[Entry]:
    rows = dialogs.values_list(
        "id", "participant__pseudonym", "study__name", "domain", "language", "waiting_since", "last_seq"
    )
    return [
        Entry(pk, _name(pk, name), study or domain, language, since, seq > 0)
        for pk, name, study, domain, language, since, seq in rows[:MOST_LISTED]
    ]


def dialog_view(dialogs: QuerySet[Dialog], *, observing: bool) -> DialogView | None:
    """Of the one dialog in ``dialogs``, if the account may still see it."""
    row = dialogs.values_list(
        "id", "participant__pseudonym", "study__name", "scenario", "seat__notes"
    ).first()
    if row is None:
        return None
    pk, name, study, scenario, notes = row
    bench = Bench(pk)
    transcript, dialog, settings = bench.transcript, bench.dialog, None if observing else bench.settings
    blind = settings is not None and settings.control == "acts_only"
    carded = scenario and (settings is None or settings.show_scenario)
    return DialogView(
        id=pk,
        revision=transcript.revision,
        name=_name(pk, name),
        study=study or bench.agent.domain.name,
        language=dialog.language,
        control=settings.control if settings else None,
        free_text=bool(settings and settings.free_text),
        ended=Dialog.EndReason(dialog.end_reason).label if dialog.end_reason else "",
        called=transcript.called,
        started_at=transcript.started_at,
        waiting_since=transcript.waiting_since,
        wait_limit=dialog.max_wait,
        closes_at=transcript.closes_at,
        turns=[_turn(bench, seq, turn, blind) for seq, turn in enumerate(bench.turns, 1)],
        task=words(bench.state.task).capitalize(),
        slots=_slots(bench),
        suggestions=[previewed(bench, acts) for acts in bench.suggestions] if settings else [],
        scenario=bench.agent.wording.scenario_card(scenario, dialog.today) if carded else None,
        notes=(notes or "") if settings else "",
    )


def _name(dialog_id: UUID, pseudonym: str | None) -> str:
    return pseudonym or dialog_id.hex[:6]


def _turn(bench: Bench, seq: int, turn: Turn, blind: bool) -> TurnView:
    if turn.speaker == "system":
        acts = [labels.reply(turn.acts)] if turn.acts else []
        return TurnView(seq, "system", turn.text, acts, turn.card, automatic=turn.decision is not None)
    return TurnView(
        seq,
        "user",
        "" if blind else turn.text,
        list(map(Labels(bench.agent, bench.dialog.today).user_act, turn.acts)),
        confidence=confidence(turn) if turn.nbest else None,
        corrected=turn.acts != bench.transcript.turns[seq - 1].acts,
    )


def _slots(bench: Bench) -> list[SlotView]:
    state, shown = bench.state, Labels(bench.agent, bench.dialog.today)
    if state.task is None or state.task not in state.domain.tasks:
        return []
    form, slots = state.form(state.task), []
    for name, slot in state.domain.tasks[form.task].slots.items():
        rejected, entry = form.rejected.get(name), state.believed.slots.get(name)
        value = rejected.value if rejected else "any" if name in form.waived else form.values.get(name)
        text = "" if value is None else shown.value(form.task, name, value)
        given_in = entry.turn + 1 if entry and text and bench.turns[entry.turn].speaker == "user" else None
        belief = form.beliefs.get(name) if text else None
        slots.append(SlotView(words(name), text, slot.required, belief, rejected is not None, given_in))
    return slots
