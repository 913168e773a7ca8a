"""A study's team: its members' roles, and the invitations by which people join it."""

import secrets
from datetime import timedelta
from typing import Final

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from dm_engine.errors import InputError
from turnlab.access import audit
from turnlab.access.models import Role, TeamInvitation
from turnlab.access.rights import Right, may
from turnlab.accounts.models import User
from turnlab.accounts.services import digest_of
from turnlab.studies.models import Study

INVITATION_LIFETIME: Final = timedelta(days=7)


@transaction.atomic
def set_role(study: Study, user: User, role: Role | None, by: User | str) -> None:
    """Give an account its role, or with None take it off the team."""
    Study.objects.select_for_update(no_key=True).get(pk=study.pk)  # Two owners may be removing each other.
    owners = study.members.filter(role=Role.OWNER, user__is_active=True)
    if role != Role.OWNER and list(owners.values_list("user", flat=True)) == [user.pk]:
        raise InputError(f"{user.username} is the only owner. Make somebody else an owner first.")
    if role is None:
        study.members.filter(user=user).delete()
        audit.record(by, "removed", study, f"{user.username} from the team")
        return
    study.members.update_or_create(user=user, defaults={"role": role})
    if role in Right.RUN.value:  # Running a study takes the lab's domains and models.
        User.objects.filter(pk=user.pk).update(is_researcher=True)
    audit.record(by, "appointed", study, f"{user.username} as {role}")


@transaction.atomic
def invite(study: Study, role: Role, note: str, by: User) -> str:
    """The secret of a new invitation. This is the only time that it can be read."""
    secret, now = secrets.token_urlsafe(32), timezone.now()
    TeamInvitation.objects.filter(expires_at__lte=now).delete()
    study.team_invitations.create(
        role=role, note=note, digest=digest_of(secret), invited_by=by, expires_at=now + INVITATION_LIFETIME
    )
    audit.record(by, "invited", study, f"{note or 'somebody'} as {role}")
    return secret


def pending() -> QuerySet[TeamInvitation]:
    return TeamInvitation.objects.filter(expires_at__gt=timezone.now()).select_related("study", "invited_by")


def find_invitation(secret: str) -> TeamInvitation | None:
    """An invitation lapses when its sender stops being an owner."""
    invitation = pending().filter(digest=digest_of(secret)).first()
    return invitation if invitation and may(invitation.invited_by, invitation.study, Right.OWN) else None


@transaction.atomic
def accept(invitation: TeamInvitation, user: User) -> bool:
    """Spend it, saving the account if it is new. Of two requests at once, one wins."""
    if not invitation.delete()[0]:
        return False
    if user.pk is None:
        user.is_researcher = False
        user.save()
    set_role(invitation.study, user, Role(invitation.role), invitation.invited_by)
    return True
