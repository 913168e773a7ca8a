"""Erasing participants: because they withdraw, because retention has ended, or with their study."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Final
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from turnlab.studies import payments
from turnlab.studies.enrolment import forget_browser
from turnlab.studies.models import Participant, Recruit, Study, Withdrawal
from turnlab.studies.signals import participant_withdrawn

PREVIEW_LIFE: Final = timedelta(days=1)
TIME_TO_PAY: Final = timedelta(days=30)
"""How long the recruiter's id outlasts a withdrawal, or the payment that follows it."""


@transaction.atomic
def withdraw(participant: Participant) -> None:
    """Erase all that someone gave, and free their slot. What they are owed stays on record."""
    _lock(participant)
    if participant.status == Participant.Status.WITHDRAWN:
        return
    if participant.status != Participant.Status.ACTIVE:
        participant.withdrew_after = participant.status
    participant.status = Participant.Status.WITHDRAWN
    Withdrawal.objects.get_or_create(uid=participant.uid)
    _erase(participant)


def withdrawals() -> list[str]:
    """What a restore must carry over: read it before, and give it to `reapply` after."""
    return [str(uid) for uid in Withdrawal.objects.values_list("uid", flat=True)]


def reapply(uids: Iterable[str]) -> int:
    """Withdraw again those whom a backup has brought back, and count them."""
    Withdrawal.objects.bulk_create((Withdrawal(UUID(uid)) for uid in uids), ignore_conflicts=True)
    back = Participant.objects.filter(uid__in=Withdrawal.objects.values("uid"))
    participants = list(back.exclude(status=Participant.Status.WITHDRAWN))
    for participant in participants:
        withdraw(participant)
    return len(participants)


def expire() -> None:
    """Erase those whose retention period is over, forget settled ids, and delete old previews."""
    now = timezone.now()
    for study in Study.objects.filter(configuration__retention_days__gt=0):
        since = now - timedelta(days=study.config.retention_days or 0)
        due = study.participants.filter(consented_at__lt=since)
        for participant in due.filter(erased_at=None):
            with transaction.atomic():
                _lock(participant)
                if participant.status == Participant.Status.ACTIVE:
                    participant.status = Participant.Status.TIMED_OUT
                _erase(participant)
                forget_browser(participant)
        _forget_ids(study.recruits.filter(participant__in=due))
        if study.closed_at and study.closed_at < since:
            study.recruits.filter(participant=None).delete()
    settled = payments.ledger(Participant.objects.filter(status=Participant.Status.WITHDRAWN)).filter(
        Q(payable=False, erased_at__lt=now - TIME_TO_PAY) | Q(recruit__paid_at__lt=now - TIME_TO_PAY)
    )
    _forget_ids(Recruit.objects.filter(participant__in=settled.values("pk")))
    for preview in Study.objects.filter(preview=True, created_at__lt=now - PREVIEW_LIFE):
        delete_study(preview)


@transaction.atomic
def delete_study(study: Study) -> None:
    """With its copies, and all that its participants gave."""
    Study.objects.filter(pk=study.pk).update(status=Study.Status.CLOSED)
    for copy in study.copies.all():
        delete_study(copy)
    for participant in study.participants.filter(erased_at=None).select_for_update(no_key=True):
        _erase(participant)
    study.participants.all().delete()
    study.delete()


def _forget_ids(recruits: QuerySet[Recruit]) -> None:
    """The rows stay, so that nobody who was paid seems due again."""
    recruits.exclude(recruiter_id="", label="").update(recruiter_id="", label="", released_until=None)


def _lock(participant: Participant) -> None:
    locked = Participant.objects.select_for_update(no_key=True)
    participant.refresh_from_db(fields=["status", "withdrew_after", "finished_at"], from_queryset=locked)


def _erase(participant: Participant) -> None:
    participant.erased_at, participant.failed_checks = timezone.now(), 0
    participant.finished_at = participant.finished_at or participant.erased_at
    participant.save(update_fields=["status", "withdrew_after", "erased_at", "finished_at", "failed_checks"])
    participant_withdrawn.send(Participant, participant=participant)
    participant.responses.all().delete()
    # Locked first, so that no turn arrives between the deletion of a dialog's turns and its own.
    list(participant.dialogs.select_for_update().values_list("pk"))
    participant.dialogs.all().delete()
