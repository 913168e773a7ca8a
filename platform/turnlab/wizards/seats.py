"""Taking a dialog, giving it up and passing it on."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Final
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.accounts.models import User
from turnlab.conversations import services, store
from turnlab.conversations.messages import UNSTORABLE, Refusal
from turnlab.conversations.models import Dialog
from turnlab.wizards import duty, events
from turnlab.wizards.models import Presence, Seat

MOST_NOTES: Final = 10_000
LINGER: Final = timedelta(minutes=10)
"""For how long an ended dialog stays in its wizard's console, for their notes."""


def seat_of(user: User, dialog_id: UUID, *, lock: bool = False) -> Seat:
    seats = duty.held_by(user).select_for_update(of=["self"]) if lock else duty.held_by(user)
    if (seat := seats.filter(pk=dialog_id).first()) is None:
        raise Refusal("taken", "This dialog is no longer yours.")
    return seat


def claim(user: User, dialog_id: UUID) -> None:
    """Of several wizards, or of a wizard and the waiting room's deadline, exactly one wins."""
    mine = Dialog.objects.filter(rights.dialogs(user, Right.ANSWER), pk=dialog_id, wizard__isnull=False)
    if not mine.exists():
        raise Refusal("forbidden", "There is no such dialog for you to answer.")
    duty.beat(user)
    conversation = services.load(dialog_id)
    with transaction.atomic():
        seat, _ = Seat.objects.select_for_update().get_or_create(dialog_id=dialog_id)
        if seat.wizard_id == user.pk:
            return
        if seat.wizard_id and not _note_drop(seat):
            raise Refusal("taken", "Another wizard has taken this dialog.")
        _give(seat, user)
        if conversation.transcript.called and not conversation.transcript.shown:
            store.commit(conversation.answer().change)
        # The greeting is the compare-and-set that a deadline loses to: both expect an empty dialog.
        if not mine.filter(status=Dialog.Status.ACTIVE).exists():
            raise Refusal("ended", "This dialog has ended.")


@transaction.atomic
def release(user: User, dialog_id: UUID) -> None:
    """An active dialog is in the queue again as soon as its user awaits an answer."""
    seat = seat_of(user, dialog_id, lock=True)
    if seat.dialog.status == Dialog.Status.ACTIVE:
        events.add(seat, "released", user.pk)
    seat.wizard = None
    seat.save()


def colleagues(user: User, dialog: Dialog) -> list[User]:
    """Those whom a dialog can be handed to."""
    if dialog.study is None or dialog.status != Dialog.Status.ACTIVE:
        return []
    return list(duty.on_duty(dialog.study).exclude(pk=user.pk))


@transaction.atomic
def hand_over(user: User, dialog_id: UUID, to: int) -> None:
    seat = seat_of(user, dialog_id, lock=True)
    if (colleague := next((each for each in colleagues(user, seat.dialog) if each.pk == to), None)) is None:
        raise Refusal("forbidden", "That wizard is not available for this dialog.")
    events.add(seat, "handed_over", user.pk)
    _give(seat, colleague)


def write_notes(user: User, dialog_id: UUID, notes: str) -> None:
    if len(notes) > MOST_NOTES:
        raise Refusal("too_long", f"Notes may have {MOST_NOTES:,} characters; these have {len(notes):,}.")
    Seat.objects.filter(pk=seat_of(user, dialog_id).pk).update(notes=UNSTORABLE.sub("", notes))


def note_ends(dialog_ids: Sequence[UUID], **_: object) -> None:
    duty.note_deserted(Seat.objects.filter(pk__in=dialog_ids))


def clear_ended() -> None:
    """Also makes up for ends that were never announced."""
    duty.note_deserted(Seat.objects.all())
    ended = Seat.objects.filter(wizard__isnull=False, dialog__ended_at__lt=timezone.now() - LINGER)
    ended.update(wizard=None)


def _note_drop(seat: Seat) -> bool:
    gone = Presence.objects.filter(user=seat.wizard_id, seen_at__lte=timezone.now() - duty.GONE).first()
    if gone:
        events.add(seat, "dropped", gone.pk, gone.seen_at)
    return gone is not None


def _give(seat: Seat, user: User) -> None:
    seat.wizard, seat.taken_at = user, timezone.now()
    events.add(seat, "claimed", user.pk)
    seat.save()
