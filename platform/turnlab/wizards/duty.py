"""Who is at a console, and who waits for them."""

from datetime import timedelta
from typing import Final

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.accounts.models import User
from turnlab.conversations.models import Dialog
from turnlab.studies.models import Study
from turnlab.wizards import events
from turnlab.wizards.models import Presence, Seat

GONE: Final = timedelta(seconds=12)
"""A wizard who has not been seen for this long has dropped, and others may take their dialogs."""


def beat(user: User) -> None:
    """Note that the user's console is connected and, after a gap, that they had dropped."""
    now = timezone.now()
    if Presence.objects.filter(user=user, seen_at__gt=now - GONE).update(seen_at=now):
        return
    with transaction.atomic():
        presence, _ = Presence.objects.select_for_update().get_or_create(user=user, defaults={"seen_at": now})
        if presence.seen_at <= now - GONE:
            held = Seat.objects.filter(wizard=user, dialog__status=Dialog.Status.ACTIVE)
            for seat in held.select_for_update(of=["self"]).order_by("pk"):
                events.add(seat, "dropped", user.pk, presence.seen_at)
                events.add(seat, "returned", user.pk)
                seat.save()
        presence.seen_at = now
        presence.save()


def set_available(user: User, available: bool) -> None:
    beat(user)
    Presence.objects.filter(user=user).update(available=available)


def on_duty(study: Study) -> QuerySet[User]:
    """The study's wizards who are connected and have marked themselves available."""
    team = study.members.filter(role__in=Right.ANSWER.value).values("user")
    return User.objects.filter(
        Q(pk__in=team) | Q(is_superuser=True),
        is_active=True,
        presence__available=True,
        presence__seen_at__gt=timezone.now() - GONE,
    ).order_by("username")


def waiting() -> QuerySet[Dialog]:
    """The dialogs that need a wizard and have none who is there, longest wait first."""
    unheld = Q(seat__wizard=None) | Q(seat__wizard__presence__seen_at__lte=timezone.now() - GONE)
    return Dialog.objects.filter(
        unheld, status=Dialog.Status.ACTIVE, wizard__isnull=False, waiting_since__isnull=False
    ).order_by("waiting_since")


def queue(user: User) -> QuerySet[Dialog]:
    """A rehearsal has simulated wizards of its own."""
    real = Q(study=None) | Q(study__simulated=False) | Q(study__preview=True)
    return waiting().filter(real, rights.dialogs(user, Right.ANSWER))
