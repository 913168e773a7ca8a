"""What an account may do with a study. Every page, call and socket asks here."""

from enum import Enum
from typing import TypeAlias, TypeVar

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import Model, Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from turnlab.access.models import Member, Role
from turnlab.accounts.models import User
from turnlab.studies.models import Study

Account: TypeAlias = User | AnonymousUser
RowT = TypeVar("RowT", bound=Model)


class Right(Enum):
    """Each with the roles that have it."""

    KNOW = (Role.OWNER, Role.EXPERIMENTER, Role.WIZARD, Role.VIEWER)
    """To see that the study exists."""
    VIEW = (Role.OWNER, Role.EXPERIMENTER, Role.VIEWER)
    """To read its progress, transcripts, results and report."""
    ANSWER = (Role.OWNER, Role.EXPERIMENTER, Role.WIZARD)
    """To be its wizard."""
    RUN = (Role.OWNER, Role.EXPERIMENTER)
    """To edit, open, recruit, pay, correct, judge, exclude, export and train on it."""
    OWN = (Role.OWNER,)
    """To choose its team, read its audit log and delete it."""


def role_in(user: Account, study: Study) -> Role | None:
    """An administrator owns every study. A rehearsal or a preview has the team of its original."""
    if user.is_active and user.is_superuser:
        return Role.OWNER
    held = _memberships(user, Right.KNOW).filter(study=study.copy_of_id or study.pk)
    role = held.values_list("role", flat=True).first()
    return Role(role) if role else None


def may(user: Account, study: Study, right: Right) -> bool:
    return role_in(user, study) in right.value


def require(user: Account, study: Study, right: Right) -> None:
    """To those outside its team a study does not exist. A member whose role falls short is told so."""
    if (role := role_in(user, study)) is None:
        raise Http404
    if role not in right.value:
        raise PermissionDenied(f"Your role in this study is {role}. Ask its owner for another role.")


def get_study(user: Account, slug: str, right: Right = Right.VIEW) -> Study:
    study = get_object_or_404(Study, slug=slug)
    require(user, study, right)
    return study


def studies(user: Account, right: Right = Right.VIEW) -> QuerySet[Study]:
    return Study.objects.filter(_through(user, right, "pk"))


def dialogs(user: Account, right: Right = Right.VIEW, via: str = "") -> Q:
    """A filter for dialogs, or for the rows that reach one through ``via``, such as ``"dialog__"``.

    A dialog outside any study belongs to the account that opened it.
    """
    if not (in_studies := _through(user, right, f"{via}study")) or not user.is_active:
        return in_studies
    return in_studies | Q(**{f"{via}study": None, f"{via}opened_by": user.pk})


def get_dialog(user: Account, among: QuerySet[RowT], pk: object, right: Right = Right.VIEW) -> RowT:
    return get_object_or_404(among.filter(dialogs(user, right)), pk=pk)


def _through(user: Account, right: Right, study: str) -> Q:
    if user.is_active and user.is_superuser:
        return Q()
    theirs = _memberships(user, right).values("study")
    return Q(**{f"{study}__in": Study.objects.filter(Q(pk__in=theirs) | Q(copy_of__in=theirs)).values("pk")})


def _memberships(user: Account, right: Right) -> QuerySet[Member]:
    return Member.objects.filter(user=user.pk, user__is_active=True, role__in=right.value)
