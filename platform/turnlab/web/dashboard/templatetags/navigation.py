"""The top bar and a study's tabs. Each shows only the pages that the account may open."""

from collections.abc import Iterable
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from django import template
from django.urls import reverse

from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.studies.models import Study

register = template.Library()

EVERYONES: Final = (("Studies", "dashboard:index"), ("Wizard console", "wizard:console"))
RESEARCHERS: Final = (
    (
        ("Domains", "dashboard:domains"),
        ("Models", "dashboard:models"),
        ("Corrections", "dashboard:corrections"),
    ),
    (
        ("Try a manager", "dashboard:try"),
        ("Simulations", "dashboard:simulations"),
        ("Compare", "dashboard:compare"),
        ("Other dialogs", "dashboard:other_dialogs"),
    ),
)
TABS: Final = (
    ("Monitor", "dashboard:study", Right.VIEW),
    ("Set-up", "dashboard:editor", Right.RUN),
    ("Rehearsal", "dashboard:rehearsals", Right.RUN),
    ("Recruitment", "dashboard:recruitment", Right.RUN),
    ("Payments", "dashboard:payments", Right.RUN),
    ("Participants", "dashboard:participants", Right.VIEW),
    ("Dialogs", "dashboard:dialogs", Right.VIEW),
    ("Judging", "dashboard:judging", Right.RUN),
    ("Results", "dashboard:results", Right.VIEW),
    ("Downloads", "dashboard:downloads", Right.VIEW),
    ("Learning", "dashboard:learning", Right.RUN),
    ("Team", "dashboard:team", Right.OWN),
)
NOT_FOR_COPIES: Final = ("Rehearsal", "Recruitment", "Payments", "Learning", "Team")
NOT_FOR_DRAFTS: Final = ("Payments", "Participants", "Dialogs", "Judging", "Results", "Downloads", "Learning")


class Link(NamedTuple):
    label: str
    url: str
    current: bool


@register.simple_tag(takes_context=True)
def sections(context: template.RequestContext) -> list[list[Link]]:
    request = context.request
    groups = [EVERYONES, *(RESEARCHERS if getattr(request.user, "is_researcher", False) else ())]
    urls = {name: reverse(name) for group in groups for _, name in group}
    here = _nearest(request.path, urls.values())
    if here == urls.get("dashboard:other_dialogs"):  # Every dialog's pages are under that address.
        here = (
            urls["dashboard:corrections"] if "utterance" in context else "/" if context.get("study") else here
        )
    return [[Link(label, urls[name], urls[name] == here) for label, name in group] for group in groups]


@register.simple_tag(takes_context=True)
def rights_in(context: template.RequestContext, study: Study) -> set[str]:
    """For ``{% if "run" in may %}``."""
    role = rights.role_in(context.request.user, study)
    return {name.lower() for name, right in Right.__members__.items() if role in right.value}


@register.simple_tag(takes_context=True)
def study_tabs(context: template.RequestContext, study: Study, may: set[str]) -> list[Link]:
    urls = {
        label: reverse(name, args=[study.slug]) for label, name, right in TABS if right.name.lower() in may
    }
    hidden = (
        NOT_FOR_COPIES if study.copy_of_id else NOT_FOR_DRAFTS if study.status == Study.Status.DRAFT else ()
    )
    urls = {label: url for label, url in urls.items() if label not in hidden}
    here = _nearest(context.request.path, urls.values())
    return [Link(label, url, url == here) for label, url in urls.items()]


@register.filter
def is_local(link: str) -> bool:
    """Whether only the server's own computer can open it."""
    return urlsplit(link).hostname in ("127.0.0.1", "localhost", "::1")


def _nearest(path: str, urls: Iterable[str]) -> str:
    return max((url for url in urls if path.startswith(url)), key=len, default="")
