"""Corrections as lessons for understanding, and whether a version of the models has learnt them."""

from collections import defaultdict
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet

from dm_engine.acts import GIVES_VALUE, Acts
from dm_engine.dialog import Record
from dm_engine.understanding import Lesson
from turnlab.catalog.library import current_domains
from turnlab.catalog.models import Training
from turnlab.catalog.services import WIZARD, get_agent, get_models
from turnlab.catalog.training import UNFINISHED, current_bundle
from turnlab.conversations.models import Correction, Dialog
from turnlab.studies.models import Participant


class Standing(NamedTuple):
    domain: str
    corrections: int
    new: int
    """Those made or changed since the current version was asked for."""
    training: Training | None
    erased: int
    """Participants whose data has been erased since then. It may have learnt their words."""

    @property
    def busy(self) -> bool:
        return self.training is not None and self.training.status in UNFINISHED


def teaching(domain: str) -> QuerySet[Correction]:
    """Nothing is learnt from a rehearsal, a preview or an excluded participant."""
    real = Correction.objects.exclude(turn__dialog__study__simulated=True)
    return real.filter(turn__dialog__domain=domain, turn__dialog__participant__exclusion=None)


def lessons_of(domain: str, **_: object) -> dict[str, list[Lesson]]:
    """By language, oldest first, from every version of the domain."""
    rows = teaching(domain).order_by("corrected_at", "pk")
    found = defaultdict(list)
    for language, origin, person, text, acts, wordings in rows.values_list(
        *(f"turn__dialog__{name}" for name in ("language", "origin", "participant__secret_hash")),
        *("turn__text", "acts", "wordings"),
    ):
        # One browser is one person in every study. The API's users cannot be told apart, so they are one.
        speaker = None if origin == Dialog.Origin.TRIAL else person or "api"
        found[language].append(Lesson(text, msgspec.convert(acts, Acts), speaker, wordings))
    return dict(found)


def standings() -> list[Standing]:
    """The domains that have corrections, or a trained version that may have learnt from removed ones."""
    found = []
    for name, domain in current_domains().items():
        training = Training.objects.filter(version=domain.digest).first()
        made = new = teaching(name)
        erased = 0
        if training and training.status == Training.Status.DONE:
            new = made.filter(corrected_at__gt=training.requested_at)
            people = Participant.objects.filter(study__configuration__domain=name, study__simulated=False)
            erased = people.filter(erased_at__gt=training.requested_at).count()
        if (count := made.count()) or training:
            found.append(Standing(name, count, new.count(), training, erased))
    return found


def current_bundles() -> dict[str, str]:
    """By domain, the digest of the models that new dialogs get, if they are trained."""
    return {
        name: bundle.pk for name, domain in current_domains().items() if (bundle := current_bundle(domain))
    }


def is_learnt(bundle: str, record: Record, seq: int) -> bool:
    """Whether these models, at that point of the dialog, read a corrected turn as it was corrected."""
    assert record.today, "A stored dialog has a date."
    if not record.language or record.language not in get_models(bundle).domain.languages:
        return False
    turn, agent = record.turns[seq - 1], get_agent(bundle, WIZARD, record.language, {})
    state = agent.start(record.today, record.profile).replay(record.turns[: seq - 1])
    if state.task not in (None, *agent.domain.tasks):
        return False
    return _gist(agent.hear(state, turn.text).acts) == _gist(turn.correction or ())


def _gist(acts: Acts) -> set[object]:
    """What the tracker takes from acts. Beside a task or a value, understanding drops courtesies."""
    gist: set[object] = {
        (act.slot, act.value if act.act in GIVES_VALUE else None) if act.slot else (act.act, act.task)
        for act in acts
    }
    courtesies = {("greet", None), ("thanks", None)}
    return gist - courtesies or gist
