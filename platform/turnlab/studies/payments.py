"""Who is owed what. Being paid, having completed and being included in the analysis are separate things."""

from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import Case, Count, DecimalField, F, Max, Min, Q, QuerySet, Value, When
from django.db.models.functions import Coalesce, NullIf
from django.utils import timezone

from dm_engine.errors import InputError
from turnlab.studies.models import Participant, Recruit, Study


def ledger(participants: QuerySet[Participant], bonus: Decimal = Decimal(0)) -> QuerySet[Any]:
    """Each with whether they are `payable`, and their `bonus`, which for a completer defaults to this one."""
    by_outcome = Case(When(ended__in=Participant.EARNS_PAY, then=True), default=False)
    usual = Case(When(ended=Participant.Status.COMPLETED, then=Value(bonus)), default=Value(Decimal(0)))
    return participants.alias(ended=Coalesce(NullIf("withdrew_after", Value("")), "status")).annotate(
        payable=Coalesce("recruit__approved", by_outcome),
        bonus=Coalesce("recruit__bonus", usual, output_field=DecimalField(max_digits=8, decimal_places=2)),
    )


def accounts(study: Study) -> QuerySet[Any]:
    return ledger(study.participants.select_related("recruit"), study.config.recruitment.bonus)


def due(study: Study) -> QuerySet[Any]:
    return accounts(study).filter(payable=True, recruit__batch=None)


def batches(study: Study) -> QuerySet[Any]:
    """Newest first."""
    paid = study.recruits.exclude(batch=None).values("batch")
    with_bonus = Count("pk", filter=Q(bonus__gt=0))
    return paid.annotate(people=Count("pk"), bonuses=with_bonus, at=Min("paid_at")).order_by(
        F("batch").desc()
    )


@transaction.atomic
def make_batch(study: Study) -> int:
    """Put all who are due in one numbered batch, so that its files miss nobody and pay nobody twice."""
    study.lock()
    if not (people := list(due(study).values_list("pk", "bonus"))):
        raise InputError("Nobody is waiting to be paid.")
    batch: int = study.recruits.aggregate(last=Max("batch", default=0))["last"] + 1
    paid = {"study": study, "batch": batch, "paid_at": timezone.now()}
    Recruit.objects.bulk_create(
        (Recruit(participant_id=pk, bonus=bonus, **paid) for pk, bonus in people),
        update_conflicts=True,
        unique_fields=["participant"],
        update_fields=["bonus", "batch", "paid_at"],
    )
    return batch


def undo_batch(study: Study, batch: int) -> None:
    study.recruits.filter(batch=batch).update(batch=None, paid_at=None)


@transaction.atomic
def decide(participant: Participant, approved: bool | None, bonus: Decimal | None) -> None:
    """None leaves it to the outcome and to the study's bonus."""
    participant.study.lock()
    recruit, _ = participant.study.recruits.get_or_create(participant=participant)
    if recruit.batch:
        raise InputError(f"{participant} is in batch {recruit.batch}. Undo that batch to change their pay.")
    recruit.approved, recruit.bonus = approved, bonus
    recruit.save(update_fields=["approved", "bonus"])
