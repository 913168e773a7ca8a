"""Links that each admit one person, and letting a known id in again."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Final

from django.db import transaction
from django.utils import timezone

from dm_engine.errors import InputError
from turnlab.studies.models import Participant, Recruit, Study, new_code

RELEASE_LASTS: Final = timedelta(days=1)


def invite(study: Study, labels: Sequence[str]) -> list[Recruit]:
    """One invitation for each label, which may be empty."""
    if study.config.recruitment.source != "invitations":
        raise InputError(f"{study.slug} does not recruit by invitation. Set `recruitment.source` to that.")
    return Recruit.objects.bulk_create(
        Recruit(study=study, recruiter_id=new_code(20), label=label) for label in labels
    )


@transaction.atomic
def revoke(study: Study, pk: int) -> None:
    study.lock()  # It is either used or revoked.
    if not study.recruits.filter(pk=pk, participant=None).delete()[0]:
        raise InputError("That invitation has been used, or is revoked already.")


def release(participant: Participant) -> None:
    """For someone who has lost both cookie and personal code: their link alone resumes, once."""
    known = Recruit.objects.filter(participant=participant).exclude(recruiter_id="")
    if not known.update(released_until=timezone.now() + RELEASE_LASTS):
        raise InputError(f"{participant} has no link of their own to come back by.")
