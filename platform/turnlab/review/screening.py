"""Flagging participants who have finished, and excluding them: by the study's own rules, or by hand."""

from typing import Final

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Coalesce

from dm_engine.errors import InputError
from turnlab.access import audit
from turnlab.accounts.models import User
from turnlab.review.flags import find_flags
from turnlab.review.models import Exclusion, Flag, Screening
from turnlab.review.signals import review_changed
from turnlab.studies.consent import needs_debrief
from turnlab.studies.models import Participant

RULES: Final = {
    "incomplete": "did not finish",
    "not_debriefed": "did not agree again after the debrief",
    "failed_attention": "failed an attention check",
    "too_fast": "were very fast",
    "identical_ratings": "gave identical ratings",
    "pasted_card": "pasted the card",
}
"""Each ends the sentence "Exclude participants who ..."."""
LONGEST_REASON: Final = 300


def screen(participants: QuerySet[Participant], limit: int | None = None) -> int:
    """Check those who have finished and were not checked, and say how many are still waiting for it."""
    latest = Coalesce(OuterRef("debriefed_at"), OuterRef("finished_at"))
    checked = Screening.objects.filter(participant=OuterRef("pk"), as_of=latest)
    due = participants.filter(~Exists(checked), finished_at__isnull=False, erased_at=None)
    todo = list(due.order_by("-pk").values_list("pk", flat=True))
    for pk in todo[:limit]:
        with transaction.atomic():
            # Read after the lock is held, so that it sees a withdrawal or another caller's check.
            Participant.objects.select_for_update(no_key=True).filter(pk=pk).exists()
            if participant := due.filter(pk=pk).select_related("study").first():
                _screen(participant)
    return len(todo) - len(todo[:limit])


def _screen(participant: Participant) -> None:
    study, found = participant.study, dict(find_flags(participant))
    participant.flags.all().delete()
    Flag.objects.bulk_create(
        Flag(study=study, participant=participant, kind=kind, detail=detail) for kind, detail in found.items()
    )
    signs = {kind.value for kind in found}
    if participant.status != Participant.Status.COMPLETED:
        signs.add("incomplete")
    if needs_debrief(participant):
        signs.add("not_debriefed")
    changed = Exclusion.objects.filter(participant=participant, by_rule=True).delete()[0]
    if broken := [RULES[rule] for rule in study.config.exclusions if rule in signs]:
        reason = f"They {' and '.join(broken)}."
        exclusion = {"study": study, "reason": reason, "by_rule": True}
        changed += Exclusion.objects.get_or_create(participant=participant, defaults=exclusion)[1]
    Screening.objects.update_or_create(
        participant=participant, defaults={"as_of": participant.debriefed_at or participant.finished_at}
    )
    if changed:
        _announce(participant)


@transaction.atomic
def exclude(participant: Participant, reason: str, by: User) -> None:
    if not (reason := " ".join(reason.replace("\0", "").split())) or len(reason) > LONGEST_REASON:
        raise InputError(f"Give the reason, in at most {LONGEST_REASON} characters. The report will show it.")
    if Participant.objects.select_for_update(no_key=True).get(pk=participant.pk).erased_at:
        raise InputError(f"{participant}'s data was erased, so there is nothing to exclude.")
    exclusion = {"study": participant.study, "reason": reason, "by_rule": False}
    if Exclusion.objects.get_or_create(participant=participant, defaults=exclusion)[1]:
        audit.record(by, "excluded", participant.study, participant.pseudonym)
        _announce(participant)


@transaction.atomic
def include(participant: Participant, by: User) -> bool:
    """Undo an exclusion that was made by hand. False if one of the study's rules then excludes them."""
    Participant.objects.select_for_update(no_key=True).get(pk=participant.pk)
    exclusion = Exclusion.objects.filter(participant=participant)
    if exclusion.filter(by_rule=True).exists():
        raise InputError("A rule that was pinned with the study excludes them, and it holds for everyone.")
    if exclusion.delete()[0]:
        audit.record(by, "included", participant.study, f"{participant.pseudonym} again")
        _announce(participant)
        Screening.objects.filter(participant=participant).delete()
        screen(Participant.objects.filter(pk=participant.pk))
    return not exclusion.exists()


def forget(participant: Participant, **_: object) -> None:
    """On withdrawal. Their verdicts and words go with their dialogs."""
    participant.flags.all().delete()
    Exclusion.objects.filter(participant=participant).delete()


def _announce(participant: Participant) -> None:
    dialogs = list(participant.dialogs.values_list("pk", flat=True))
    review_changed.send(Exclusion, study_id=participant.study_id, dialog_ids=dialogs)
