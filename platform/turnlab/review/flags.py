"""Signs of low effort. Each looks at one participant alone, so that no flag depends on who came earlier."""

import re
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Final

from rapidfuzz import fuzz

from turnlab.catalog.services import CatalogError
from turnlab.conversations.models import Dialog, Turn
from turnlab.conversations.services import scenario_card
from turnlab.review.models import Flag
from turnlab.review.search import words_in
from turnlab.studies.models import Participant

SECONDS_PER_DIALOG: Final = 10
SECONDS_PER_ANSWER: Final = 1
FEWEST_IDENTICAL: Final = 10
SHORTEST_PASTE: Final = 6
"""In words. People hit on shorter sentences of the card by themselves."""
LIKENESS: Final = 95


def find_flags(participant: Participant) -> Iterator[tuple[Flag.Kind, str]]:
    """Each with its evidence. The practice dialog is not looked at."""
    study = participant.study
    dialogs = list(participant.dialogs.filter(position__gt=0, user_turns__gt=0).select_related("rating"))
    scale = [question.id for question in study.config.questionnaire.questions]
    found = {
        Flag.Kind.TOO_FAST: "" if study.simulated else _haste(dialogs),  # Programs are always fast.
        Flag.Kind.IDENTICAL_RATINGS: _sameness(dialogs, scale),
        Flag.Kind.PASTED_CARD: _pasting(dialogs, decisive=Flag.Kind.PASTED_CARD in study.config.exclusions),
        Flag.Kind.FAILED_ATTENTION: f"Checks failed: {n}." if (n := participant.failed_checks) else "",
    }
    return ((kind, evidence) for kind, evidence in found.items() if evidence)


def _haste(dialogs: Sequence[Dialog]) -> str:
    lengths, paces = [], []
    for dialog in dialogs:
        if dialog.ended_at and dialog.end_reason == Dialog.EndReason.USER:
            lengths.append((dialog.ended_at - dialog.started_at).total_seconds())
        if dialog.ended_at and hasattr(dialog, "rating"):
            paces.append(
                (dialog.rating.created_at - dialog.ended_at).total_seconds() / len(dialog.rating.answers)
            )
    if lengths and median(lengths) < SECONDS_PER_DIALOG:
        return f"Their median dialog took {median(lengths):.1f} s."
    if paces and median(paces) < SECONDS_PER_ANSWER:
        return f"Their median questionnaire took {median(paces):.1f} s per answer."
    return ""


def _sameness(dialogs: Sequence[Dialog], scale: Sequence[str]) -> str:
    given = [d.rating.answers.get(name) for d in dialogs if hasattr(d, "rating") for name in scale]
    points = [answer for answer in given if answer is not None]
    return (
        f"All {len(points)} ratings are {points[0]}."
        if len(points) >= FEWEST_IDENTICAL and len(set(points)) == 1
        else ""
    )


def _pasting(dialogs: Sequence[Dialog], *, decisive: bool) -> str:
    """Pinned files that cannot be loaded stop the check only if it decides who is in the results."""
    try:
        cards = {dialog.pk: _sentences(dialog) for dialog in dialogs}
    except CatalogError:
        if decisive:
            raise
        return ""
    said = Turn.objects.filter(dialog__in=dialogs, speaker="user").values_list(
        "dialog", "dialog__position", "text"
    )
    positions = {position or 0 for dialog, position, text in said if is_pasted(text, cards[dialog])}
    return f"A sentence of the card, in dialog {', '.join(map(str, sorted(positions)))}." if positions else ""


def _sentences(dialog: Dialog) -> list[str]:
    card = scenario_card(dialog)
    return [*card.objectives, *re.split(r"(?<=[.!?])\s", card.story)] if card else []


def is_pasted(message: str, sentences: Sequence[str]) -> bool:
    """Whether the message holds one of the sentences, almost letter for letter."""
    typed = " ".join(words_in(message))
    wholes = (" ".join(words) for words in map(words_in, sentences) if len(words) >= SHORTEST_PASTE)
    return any(
        100 * len(typed) >= LIKENESS * len(whole) and fuzz.partial_ratio(whole, typed) >= LIKENESS
        for whole in wholes
    )
