"""An experimenter's corrections of what users' turns meant."""

from collections.abc import Mapping
from datetime import date
from typing import Final

import msgspec
from django.db import transaction

from dm_engine.acts import ANY, GIVES_VALUE, Act, Acts
from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.understanding.text import words_of
from turnlab.accounts.models import User
from turnlab.catalog.services import get_domain
from turnlab.conversations.models import Correction, Dialog, Turn
from turnlab.conversations.signals import dialog_corrected
from turnlab.conversations.store import unpack

PLAIN_ACTS: Final = {
    "affirm": "Yes",
    "negate": "No",
    "greet": "Hello",
    "thanks": "Thanks",
    "bye": "Goodbye",
    "help": "Help",
    "repeat": "Say it again",
    "back": "Go back",
    "restart": "Start over",
}
NOTHING: Final = (Act("not_understood"),)


class CorrectionError(InputError):
    def __init__(self, mistakes: list[tuple[str | None, str]]) -> None:
        super().__init__(" ".join(message for _, message in mistakes))
        self.mistakes = mistakes
        """Each with the slot that it is about, if any."""


def understood(turn: Turn) -> Acts:
    """The best reading before any injected error: that is what understanding is to be judged by."""
    logged = unpack(turn.payload, turn.text, turn.seq, turn.created_at)
    return logged.truth or logged.acts


def meant(turn: Turn) -> Acts:
    return msgspec.convert(turn.correction.acts, Acts) if hasattr(turn, "correction") else understood(turn)


def domain_of(turn: Turn) -> Domain:
    """The version that the dialog was held with."""
    return get_domain(turn.dialog.bundle.domain_id)


@transaction.atomic
def correct(
    turn: Turn, acts: Acts, wordings: Mapping[str, str] | None = None, user: User | None = None
) -> None:
    """``wordings`` gives, by slot, the message's words for its value, which training takes as an alias."""
    if mistakes := _mistakes(turn, acts, wordings or {}):
        raise CorrectionError(mistakes)
    fields = {"acts": msgspec.to_builtins(acts), "wordings": dict(wordings or {}), "corrected_by": user}
    Correction.objects.update_or_create(turn=turn, defaults=fields)
    dialog_corrected.send(Dialog, dialog_id=turn.dialog_id)


@transaction.atomic
def remove(turn: Turn) -> None:
    Correction.objects.filter(turn=turn).delete()
    dialog_corrected.send(Dialog, dialog_id=turn.dialog_id)


def _mistakes(turn: Turn, acts: Acts, wordings: Mapping[str, str]) -> list[tuple[str | None, str]]:
    if turn.speaker != "user":
        return [(None, "Only a user's turn can be corrected.")]
    if not acts:
        return [(None, "Choose a task, a value or an act, or mark the message as out of scope.")]
    # What was understood may stand even if the domain refuses it: people do ask for 500 rooms.
    domain, standing, kinds = domain_of(turn), understood(turn), {act.act for act in acts}
    found = [
        (act.slot, mistake)
        for act in acts
        if act not in standing and (mistake := _mistake(domain, act, turn.dialog.today))
    ]
    if kinds >= {"affirm", "negate"}:
        found.append((None, "Choose yes or no, not both."))
    if "not_understood" in kinds and len(acts) > 1:
        found.append((None, "A message that is out of scope has no other act."))
    message = f" {' '.join(words_of(turn.text))} "
    for slot, wording in wordings.items():
        if f" {' '.join(words_of(wording))} " not in message:
            found.append((slot, f"The message does not hold the words “{wording}”. Copy them from it."))
    return found


def _mistake(domain: Domain, act: Act, today: date) -> str | None:
    if act.act == "negate" and act.task in domain.tasks and act == Act("negate", act.task, act.slot):
        known = domain.tasks[act.task].slots
        return None if act.slot in (None, *known) else f"The slots of {act.task} are {', '.join(known)}."
    if act.act in (*PLAIN_ACTS, "not_understood"):
        return None if act == Act(act.act) else f"{act.act} takes no task, slot or value."
    if act.act not in (*GIVES_VALUE, "unknown", "start", "defer"):
        return f"{act.act} is not an act of the user."
    if act.task not in domain.tasks:
        return f"Choose one of the tasks: {', '.join(domain.tasks)}."
    if act.act in ("start", "defer"):
        return None if act == Act(act.act, act.task) else f"{act.act} takes only a task."
    if act.slot is None or act.slot not in (slots := domain.tasks[act.task].slots):
        return f"The slots of {act.task} are {', '.join(domain.tasks[act.task].slots)}."
    if act.value is None or act.value == "":
        return "Give the words that name it." if act.act == "unknown" else "Give its value."
    kind = domain.types[slots[act.slot].type]
    if act.act == "unknown" or act.value == ANY or kind.holds(act.value, today):
        return None
    return f"{act.value} is not {kind.description}. If it was meant, choose “not in the domain”."
