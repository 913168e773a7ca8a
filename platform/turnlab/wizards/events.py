"""The record of who held a dialog when."""

from datetime import datetime
from typing import Literal

import msgspec
from django.utils import timezone

from dm_engine.dialog import WizardEvent
from turnlab.conversations.models import Turn
from turnlab.wizards.models import Seat


def pseudonym(user_id: int) -> str:
    return f"w{user_id}"


def add(
    seat: Seat,
    kind: Literal["claimed", "released", "handed_over", "dropped", "returned"],
    user_id: int,
    at: datetime | None = None,
) -> None:
    """The caller holds the seat's lock, and saves it."""
    at = at or timezone.now()
    after = Turn.objects.filter(dialog=seat.pk, created_at__lte=at).count()
    event = WizardEvent(kind, pseudonym(user_id), after, at.isoformat(timespec="milliseconds"))
    seat.events.append(msgspec.to_builtins(event))
