"""Labelling free-text answers with the acts that they performed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from django.db import transaction

from dm_engine.acts import Acts
from dm_engine.dialog import Record, Turn
from dm_engine.errors import InputError
from dm_engine.training import Models
from dm_engine.training.labelling import Suggestion, annotate, suggest_acts
from turnlab.accounts.models import User
from turnlab.conversations.messages import Refusal
from turnlab.conversations.wizard_acts import check_acts
from turnlab.learning.models import Label
from turnlab.learning.sources import Source

CONTEXT = 3
"""The turns shown before the one to label."""


class Place(NamedTuple):
    source: Source
    dialog: str
    seq: int

    @property
    def name(self) -> str:
        return f"{self.dialog}-{self.seq}"


class Question(NamedTuple):
    place: Place
    record: Record
    suggestions: list[Suggestion]
    label: Acts | None

    @property
    def turns(self) -> Sequence[Turn]:
        return self.record.turns[max(self.place.seq - 1 - CONTEXT, 0) : self.place.seq]


def places(sources: Sequence[Source]) -> tuple[list[Place], list[Place]]:
    """The free-text answers without a label, and those with one."""
    found = [(Place(source, pk, seq), done) for source in sources for pk, seq, done in source.free_text()]
    return [place for place, done in found if not done], [place for place, done in found if done]


def questions(models: Models, asked: Sequence[Place]) -> list[Question]:
    """Within a dialog, each suggestion assumes that the best one before it is right."""
    by_source: dict[Source, dict[str, list[Place]]] = defaultdict(lambda: defaultdict(list))
    for place in asked:
        by_source[place.source][place.dialog].append(place)
    found = {}
    for source, dialogs in by_source.items():
        for entry in source.entries(list(dialogs)):
            assumed = dict(entry.labels)
            for place in dialogs[entry.id]:
                record = annotate(models, entry.record, assumed)
                suggestions = suggest_acts(models, record, place.seq)
                assumed.setdefault(place.seq, suggestions[0].acts)
                found[place] = Question(place, record, suggestions, entry.labels.get(place.seq))
    return [found[place] for place in asked if place in found]


@transaction.atomic
def save(user: User, models: Models, chosen: Mapping[Place, str]) -> None:
    """Each value is acts as JSON. An empty list says that no action fits."""
    for question in questions(models, list(chosen)):
        place = question.place
        try:
            acts = msgspec.json.decode(chosen[place], type=Acts)
            if acts != question.label and all(acts != each.acts for each in question.suggestions):
                assert question.record.today, "An annotated dialog has a date."
                check_acts(models.domain, acts, question.record.today)
        except (msgspec.DecodeError, Refusal) as error:
            raise InputError(f"Nothing was saved, because one label is no action: {error}") from None
        turn: dict[str, Any] = {place.source.column: place.dialog, "seq": place.seq}
        Label.objects.update_or_create(
            **turn, defaults={"acts": msgspec.to_builtins(acts), "labelled_by": user}
        )
