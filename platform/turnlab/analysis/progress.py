"""Where a study's participants and dialogs stand right now."""

from collections import Counter
from dataclasses import dataclass
from typing import Final

from django.db.models import Case, Count, Exists, OuterRef, Value, When

from turnlab.conversations.models import Dialog
from turnlab.studies.models import Participant, Study

STEPS: Final = {
    "instructions": "Reading instructions",
    "chat": "In a dialog",
    "questionnaire": "Answering questions",
    "completed": "Completed",
    "timed_out": "Timed out",
}


@dataclass(frozen=True)
class ConditionProgress:
    name: str
    manager: str
    statuses: dict[str, int]
    positions: list[int]
    """Completed dialogs at each position in a participant's order."""

    @property
    def total(self) -> int:
        return sum(self.statuses.values())


@dataclass(frozen=True)
class Progress:
    steps: dict[str, int]
    conditions: list[ConditionProgress]

    @property
    def participants(self) -> int:
        return sum(self.steps.values())

    @property
    def labelled_steps(self) -> list[tuple[str, str, int]]:
        return [(step, STEPS[step], n) for step, n in self.steps.items()]


def study_progress(study: Study) -> Progress:
    theirs = Dialog.objects.filter(participant=OuterRef("pk"))
    unrated = theirs.filter(user_turns__gt=0, rating=None).exclude(status=Dialog.Status.TECHNICAL_FAILURE)
    step = Case(
        When(status__in=[Participant.Status.COMPLETED, Participant.Status.TIMED_OUT], then="status"),
        When(Exists(theirs.filter(status=Dialog.Status.ACTIVE)), then=Value("chat")),
        When(Exists(unrated), then=Value("questionnaire")),
        default=Value("instructions"),
    )
    steps = Counter(study.participants.annotate(step=step).values_list("step", flat=True))
    by_status: Counter[tuple[str, str]] = Counter()
    by_position: Counter[tuple[str, str, int | None]] = Counter()
    for name, status, position, n in study.dialogs.values_list("condition", "status", "position").annotate(
        n=Count("*")
    ):
        by_status[name, status] += n
        by_position[name, status, position] = n
    positions = range(1, study.config.dialogs_per_participant + 1)
    return Progress(
        {name: steps[name] for name in STEPS},
        [
            ConditionProgress(
                condition.name,
                condition.manager,
                {status: by_status[condition.name, status] for status in Dialog.Status.values},
                [by_position[condition.name, Dialog.Status.COMPLETED, position] for position in positions],
            )
            for condition in study.config.conditions
        ],
    )
