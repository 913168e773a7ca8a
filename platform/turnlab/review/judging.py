"""Judging whether dialogs succeeded. Two judges each go through them, in the random order of their ids."""

from typing import Final
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from turnlab.access import audit
from turnlab.accounts.models import User
from turnlab.conversations.models import Dialog
from turnlab.review.models import Verdict
from turnlab.review.outcomes import included
from turnlab.review.signals import review_changed
from turnlab.studies.models import Study

JUDGES: Final = 2


def judgeable(study: Study) -> QuerySet[Dialog]:
    """The dialogs that count in the measures."""
    ended = (Dialog.Status.COMPLETED, Dialog.Status.ABANDONED)
    return included(study.dialogs.filter(status__in=ended, user_turns__gt=0, position__gt=0))


def next_for(study: Study, judge: User, after: UUID | None = None) -> Dialog | None:
    """One that this judge has not judged, and that lacks a second verdict. It wraps around to the skipped."""
    verdicts = Verdict.objects.filter(dialog=OuterRef("pk"), final=False)
    full = verdicts.values("dialog").annotate(n=Count("*")).filter(n__gte=JUDGES)
    todo = judgeable(study).filter(~Exists(verdicts.filter(judge=judge)), ~Exists(full)).order_by("pk")
    return (todo.filter(pk__gt=after).first() if after else None) or todo.first()


def disputed(study: Study) -> QuerySet[Verdict, UUID]:
    """The ids of the dialogs on which the judges differ, and which nobody has settled."""
    tally = (
        included(study.verdicts.all(), "dialog__participant")
        .values("dialog")
        .annotate(views=Count("success", distinct=True), settled=Count("pk", filter=Q(final=True)))
    )
    return tally.filter(views=2, settled=0).order_by("dialog").values_list("dialog", flat=True)


@transaction.atomic
def give_verdict(dialog: Dialog, judge: User, success: bool, *, final: bool = False) -> None:
    """A judge may change their verdict, and a final one may be replaced."""
    assert dialog.study, "Only a study's dialogs are judged."
    verdict = {"study": dialog.study, "success": success, "judge": judge}
    replaceable = Verdict.objects.all() if final else Verdict.objects.filter(judge=judge)
    replaceable.update_or_create(dialog=dialog, final=final, defaults=verdict)
    if final:
        audit.record(judge, "settled", dialog.study, f"the judges' disagreement on dialog {dialog.pk}")
    review_changed.send(Verdict, study_id=dialog.study_id, dialog_ids=[dialog.pk])
