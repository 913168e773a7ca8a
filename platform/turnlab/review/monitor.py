"""Where a study's participants and dialogs stand right now."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Final, NamedTuple

from django.db.models import Count, Min, OuterRef, Subquery

from turnlab.conversations.models import Dialog
from turnlab.conversations.steps import Step, steps_of
from turnlab.studies.models import Participant, Study

MOST_LISTED: Final = 50
MOST_FAILURES: Final = 5


class Presence(NamedTuple):
    participant: Participant
    step: Step
    seen_at: datetime


@dataclass(frozen=True)
class Tally:
    """One condition's dialogs."""

    name: str
    statuses: dict[str, int]
    positions: list[int]
    """Completed dialogs at each position in a participant's order."""
    left: int
    """Participants who timed out with this as the last condition that they met."""


@dataclass(frozen=True)
class Monitor:
    people: Counter[str]
    """By status."""
    present: list[Presence]
    """Those in the study for longest."""
    waiting: int
    waiting_since: datetime | None
    tallies: list[Tally]
    failures: list[Dialog]
    """The latest."""

    @property
    def consented(self) -> int:
        return self.people.total()


def watch(study: Study) -> Monitor:
    people = Counter(dict(study.participants.values_list("status").annotate(n=Count("*"))))
    waits = study.dialogs.filter(status=Dialog.Status.ACTIVE).aggregate(
        n=Count("waiting_since"), since=Min("waiting_since")
    )
    failures = study.dialogs.filter(status=Dialog.Status.TECHNICAL_FAILURE).select_related("participant")
    latest = list(failures.order_by("-ended_at")[:MOST_FAILURES])
    return Monitor(people, _present(study), waits["n"], waits["since"], tallies(study), latest)


def tallies(study: Study) -> list[Tally]:
    rows = list(study.dialogs.values_list("condition", "status", "position").annotate(n=Count("*")))
    counts = Counter({(name, status, position): n for name, status, position, n in rows})
    last = Dialog.objects.filter(participant=OuterRef("pk")).order_by("-position").values("condition")[:1]
    gone = study.participants.filter(status=Participant.Status.TIMED_OUT)
    left = Counter(gone.values_list(Subquery(last), flat=True))
    positions = range(1, study.config.dialogs_per_participant + 1)
    return [
        Tally(
            name,
            {status: sum(counts[name, status, at] for at in positions) for status in Dialog.Status.values},
            [counts[name, Dialog.Status.COMPLETED, at] for at in positions],
            left[name],
        )
        for name in (condition.name for condition in study.config.conditions)
    ]


def _present(study: Study) -> list[Presence]:
    active = list(
        study.participants.filter(status=Participant.Status.ACTIVE).order_by("number")[:MOST_LISTED]
    )
    steps = steps_of(active)
    found = []
    for participant in active:
        step = steps[participant.pk]
        moments = [participant.last_step_at, *([step.dialog.updated_at] if step.dialog else [])]
        found.append(Presence(participant, step, max(moments)))
    return found
