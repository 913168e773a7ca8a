"""Who is at a console, and who waits for them."""

from datetime import timedelta
from typing import Final

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from turnlab.access import rights
from turnlab.access.models import Member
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
    _release_forbidden(user)
    now = timezone.now()
    if Presence.objects.filter(user=user, seen_at__gt=now - GONE).update(seen_at=now):
        return
    with transaction.atomic():
        presence, _ = Presence.objects.select_for_update().get_or_create(user=user, defaults={"seen_at": now})
        if presence.seen_at <= now - GONE:
            note_deserted(Seat.objects.filter(wizard=user))
            for seat in _locked(Seat.objects.filter(wizard=user, dialog__status=Dialog.Status.ACTIVE)):
                events.add(seat, "dropped", user.pk, presence.seen_at)
                events.add(seat, "returned", user.pk)
                seat.save()
        presence.seen_at = now
        presence.save()


@transaction.atomic
def note_deserted(seats: QuerySet[Seat]) -> None:
    """Those who had dropped when their dialog ended never returned to it. This may run any time later."""
    deserted = seats.filter(wizard__presence__seen_at__lte=F("dialog__ended_at") - GONE)
    for seat in _locked(deserted.select_related("wizard__presence")):
        assert seat.wizard
        events.add(seat, "dropped", seat.wizard.pk, seat.wizard.presence.seen_at)
        seat.wizard = None
        seat.save()


def held_by(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(rights.dialogs(user, Right.ANSWER, via="dialog__"), wizard=user)


def set_available(user: User, available: bool) -> None:
    beat(user)
    Presence.objects.filter(user=user).update(available=available)


def on_duty(study: Study) -> QuerySet[User]:
    """The study's wizards who are connected and have marked themselves available."""
    team = Member.objects.filter(study=study.copy_of_id or study.pk, role__in=Right.ANSWER.value)
    return User.objects.filter(
        Q(pk__in=team.values("user")) | Q(is_superuser=True),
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


def _release_forbidden(user: User) -> None:
    """Someone who has lost the role never drops while their console is open, and nobody else could answer."""
    active = Seat.objects.filter(wizard=user, dialog__status=Dialog.Status.ACTIVE)
    if (forbidden := active.exclude(pk__in=held_by(user))).exists():
        with transaction.atomic():
            for seat in _locked(forbidden):
                events.add(seat, "released", user.pk)
                seat.wizard = None
                seat.save()


def _locked(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    return seats.select_for_update(of=["self"]).order_by("pk")
