"""How long automatic answers are made to take, so that their speed does not tell them from a wizard's."""

from random import Random
from statistics import NormalDist, quantiles
from typing import Final

from turnlab.conversations.models import Turn
from turnlab.conversations.store import DialogRow
from turnlab.studies.conditions import Condition
from turnlab.studies.models import Study

POINTS: Final = 20
SPREAD: Final = 1.5
"""The geometric standard deviation of a given delay: one that never varied would give itself away."""
ASSUMED: Final = 4.0
"""A wizard's median seconds, until the study has `POINTS` answers to measure."""
RECENT: Final = 50
LONGEST: Final = 60.0


def pace_of(study: Study, condition: Condition) -> list[float]:
    """The seconds that an answer may take, each as likely as the others."""
    if condition.reply_delay != "wizard":
        return _around(condition.reply_delay) if condition.reply_delay else []
    dialogs = study.dialogs.filter(wizard__isnull=False).order_by("-started_at")[:RECENT]
    answers = Turn.objects.filter(dialog__in=dialogs, latency_ms__isnull=False, payload__contains='"choice":')
    measured = [min((ms or 0) / 1000, LONGEST) for ms in answers.values_list("latency_ms", flat=True)]
    if len(measured) < POINTS:
        return _around(ASSUMED)
    return [round(seconds, 2) for seconds in quantiles(measured, n=POINTS, method="inclusive")]


def seconds_for(dialog: DialogRow, seq: int) -> float:
    """The same on every process, so a reconnect neither restarts nor shortens the delay."""
    return Random(f"{dialog.id}/{seq}").choice(dialog.pace) if dialog.pace else 0.0


def _around(median: float) -> list[float]:
    return [round(median * SPREAD**z, 2) for z in NormalDist().quantiles(POINTS)]
