"""Letting people in, giving them slots, and knowing them again."""

import hashlib
import re
import secrets
from datetime import timedelta
from typing import Final, Literal, TypeAlias

from django.db import transaction
from django.db.models import Count, F, Max, Min
from django.utils import timezone

from dm_engine.errors import InputError
from turnlab.studies import consent, design
from turnlab.studies.models import HOLDER, VACANCY, Participant, Recruit, Study, new_code

Obstacle: TypeAlias = Literal["closed", "paused", "full", "busy", "bad_link", "known"]
"""`known`: the id in the link has entered before."""
RECRUITER_ID: Final = re.compile(r"\w[\w.@+=-]{0,99}", re.ASCII)
"""An unreplaced placeholder does not match, and no id starts as a spreadsheet's formula does."""


class NotOpenError(InputError):
    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__("This study is not taking this participant now.")
        self.obstacle: Obstacle = obstacle


def new_secret() -> str:
    """A value for a browser's cookie. It stands for nobody until `enrol` is given it."""
    return secrets.token_urlsafe(32)


def find_participant(study: Study, secret: str) -> Participant | None:
    return study.participants.filter(secret_hash=_hash(secret)).first()


def find_by_code(study: Study, code: str) -> Participant | None:
    """By personal code, however it is spaced or cased."""
    code = re.sub("[^A-Z0-9]", "", code.upper())
    return study.participants.filter(personal_code=code, erased_at=None).first()


def recruiter_id_of(participant: Participant) -> str:
    if participant.study.config.recruitment.source == "open":
        return ""
    return (
        Recruit.objects.filter(participant=participant).values_list("recruiter_id", flat=True).first() or ""
    )


def obstacle(study: Study, recruiter_id: str = "") -> Obstacle | None:
    """What would keep a newcomer out now. Asking changes nothing."""
    try:
        _admit(study, study.status, recruiter_id)
        if study.config.target_size:
            _next_slot(study)
    except NotOpenError as refusal:
        return refusal.obstacle
    return None


@transaction.atomic
def enrol(study: Study, secret: str, language: str, recruiter_id: str = "") -> Participant:
    """Record consent and give out a slot. The same secret and id again give the same participant.

    No query here reads more rows as the study grows.
    """
    config = study.config
    if language not in config.languages:
        raise InputError(f"This study is offered in {', '.join(config.languages)}, not {language!r}.")
    status = study.lock()  # Arrivals choose their slots one at a time.
    earlier = find_participant(study, secret)
    if earlier and recruiter_id_of(earlier) == recruiter_id:
        return earlier
    _admit(study, status, recruiter_id)
    number, slot, now = _next_number(study), _next_slot(study, take=True), timezone.now()
    if earlier:  # Somebody else used this browser before.
        forget_browser(earlier)
    participant = study.participants.create(
        number=number,
        pseudonym=f"p{number:03}",
        secret_hash=_hash(secret),
        language=language,
        slot=slot,
        plan=[list(dialog) for dialog in design.plan(config, slot)],
        consent_version=consent.version(study, language),
        consented_at=now,
        last_step_at=now,
    )
    if recruiter_id:
        study.recruits.update_or_create(recruiter_id=recruiter_id, defaults={"participant": participant})
    return participant


def decline(study: Study) -> None:
    """Only a count is kept."""
    Study.objects.filter(pk=study.pk).update(declined=F("declined") + 1)


@transaction.atomic
def resume(participant: Participant, secret: str) -> None:
    """Move a participant to this browser. The one that they used before no longer stands for them."""
    study = participant.study
    study.lock()
    if earlier := find_participant(study, secret):
        forget_browser(earlier)
    study.participants.filter(pk=participant.pk).update(secret_hash=_hash(secret))


def is_released(study: Study, recruiter_id: str) -> bool:
    return study.recruits.filter(recruiter_id=recruiter_id, released_until__gt=timezone.now()).exists()


@transaction.atomic
def resume_released(study: Study, recruiter_id: str, secret: str) -> None:
    """Use up the experimenter's release of an id, if there is one."""
    study.lock()
    if study.recruits.filter(recruiter_id=recruiter_id, released_until__gt=timezone.now()).update(
        released_until=None
    ):
        resume(study.participants.get(recruit__recruiter_id=recruiter_id), secret)


def forget_browser(participant: Participant) -> None:
    Participant.objects.filter(pk=participant.pk).update(secret_hash=secrets.token_hex(32))


def finish(participant: Participant, status: Participant.Status) -> None:
    """End an active participant's part. The caller holds the lock on their row."""
    participant.status, participant.finished_at = status, timezone.now()
    if status in Participant.EARNS_PAY:
        participant.completion_code = new_code(8)
    participant.save(update_fields=["status", "finished_at", "completion_code"])


def _admit(study: Study, status: str | None, recruiter_id: str) -> None:
    recruitment = study.config.recruitment
    if recruitment.source != "open":
        if not RECRUITER_ID.fullmatch(recruiter_id):
            raise NotOpenError("bad_link")
        entered = list(study.recruits.filter(recruiter_id=recruiter_id).values_list("participant", flat=True))
        if any(entered):
            raise NotOpenError("known")
        if recruitment.source == "invitations" and not entered:
            raise NotOpenError("bad_link")
    if status != Study.Status.OPEN:
        raise NotOpenError("paused" if status == Study.Status.PAUSED else "closed")
    active = study.participants.filter(status=Participant.Status.ACTIVE)
    if recruitment.at_once and active.count() >= recruitment.at_once:
        raise NotOpenError("busy")


def _next_number(study: Study) -> int:
    """The guard against floods is here. It needs no address: it looks at when an earlier arrival came."""
    number: int = study.participants.aggregate(last=Max("number", default=0))["last"] + 1
    earlier, since = (
        number - study.config.recruitment.arrivals_per_minute,
        timezone.now() - timedelta(minutes=1),
    )
    if earlier > 0 and study.participants.filter(number=earlier, consented_at__gt=since).exists():
        raise NotOpenError("busy")
    return number


def _next_slot(study: Study, *, take: bool = False) -> int:
    config, size = study.config, len(design.orders(study.config))
    held = study.participants.filter(HOLDER).aggregate(top=Max("slot", default=-1))["top"]
    # Read second, so that it holds anyone who has left since `held` was read.
    rows = study.participants.filter(VACANCY).values_list(F("slot") % size)
    orders = list(rows.annotate(Count("slot"), Min("slot"), Max("slot")))
    issued = max([held, *(highest for *_, highest in orders)]) + 1
    slot = design.next_slot(size, issued, {order: (count, lowest) for order, count, lowest, _ in orders})
    if config.target_size and slot >= config.target_size:
        raise NotOpenError("full")
    if take and slot < issued:
        study.participants.filter(VACANCY, slot=slot).update(replaced=True)
    return int(slot)


def _hash(secret: str) -> str:
    if len(secret) < 32:
        raise InputError("This browser did not return the study's cookie. Allow cookies and reload.")
    return hashlib.sha256(secret.encode()).hexdigest()
