"""Domains by name: the bundled ones, and the numbered versions of uploaded ones."""

from django.db.models import QuerySet

from dm_engine.domain import BUNDLED, Domain
from dm_engine.errors import InputError
from turnlab.catalog.models import Revision
from turnlab.catalog.services import bundled_domain, get_domain


def revisions(name: str) -> QuerySet[Revision]:
    """Newest first."""
    found = Revision.objects.filter(name=name).order_by("-number")
    return found if name.isascii() and name.isidentifier() else Revision.objects.none()


def newest_revisions() -> list[Revision]:
    """The current version of each uploaded domain."""
    newest = Revision.objects.exclude(name__in=BUNDLED).order_by("name", "-number").distinct("name")
    return list(newest.select_related("author"))


def current_domains() -> dict[str, Domain]:
    bundled = {name: bundled_domain(name) for name in BUNDLED}
    return bundled | {revision.name: get_domain(revision.version_id) for revision in newest_revisions()}


def current_domain(name: str) -> Domain:
    """What a name stands for now. A name that comes over the network is never read as a folder."""
    if name in BUNDLED:
        return bundled_domain(name)
    if revision := revisions(name).first():
        return get_domain(revision.version_id)
    known = ", ".join([*BUNDLED, *(revision.name for revision in newest_revisions())])
    raise InputError(f"There is no domain {name!r}. The domains are {known}.")
