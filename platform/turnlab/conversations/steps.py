"""Which step a participant is at. It is read off the stored rows, never kept in a session."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from turnlab.conversations.models import Dialog
from turnlab.studies.consent import needs_debrief
from turnlab.studies.models import Participant, Response


@dataclass(frozen=True)
class Step:
    kind: Literal["before", "instructions", "chat", "questionnaire", "end", "debrief", "done", "left"]
    """`left` is any end but completion, and the participant's status says which."""
    position: int
    """Of the dialog, from 1. A practice dialog has 0."""
    total: int
    dialog: Dialog | None = None
    """An active participant's latest: the one to hold or to rate, or else the one before this step."""
    after_failure: bool = False
    """The previous dialog broke down, so it was not rated."""


def steps_of(participants: Sequence[Participant]) -> dict[int, Step]:
    """By participant, in at most two queries. Their study must be loaded, as `study.participants` has it."""
    theirs = Dialog.objects.filter(participant__in=participants).select_related("rating")
    last = {d.participant_id: d for d in theirs.order_by("participant", "-position").distinct("participant")}
    answered = defaultdict(set)
    if asked := [p for p in participants if p.study.config.questions.before or p.study.config.questions.end]:
        for participant, stage in Response.objects.filter(participant__in=asked).values_list(
            "participant", "stage"
        ):
            answered[participant].add(stage)
    return {each.pk: _step(each, last.get(each.pk), answered[each.pk]) for each in participants}


def _step(participant: Participant, last: Dialog | None, answered: Collection[str]) -> Step:
    config, total = participant.study.config, len(participant.plan)
    position = (last and last.position) or 0
    failed = last is not None and last.status == Dialog.Status.TECHNICAL_FAILURE
    if participant.status != Participant.Status.ACTIVE:
        if not participant.erased_at and needs_debrief(participant):
            return Step("debrief", position, total)
        completed = participant.status == Participant.Status.COMPLETED
        return Step("done" if completed else "left", position, total, after_failure=failed and completed)
    if last is None:
        waits = config.questions.before and "before" not in answered
        return Step("before" if waits else "instructions", 0 if config.practice else 1, total)
    if last.status == Dialog.Status.ACTIVE:
        return Step("chat", position, total, last)
    if position and last.user_turns and not failed and not hasattr(last, "rating"):
        return Step("questionnaire", position, total, last)
    if position < total:
        return Step("instructions", position + 1, total, last, after_failure=failed)
    waits = config.questions.end and "end" not in answered
    return Step("end" if waits else "done", total, total, last, after_failure=failed)
