"""The pages on which participants are flagged and excluded, and dialogs are judged."""

from collections.abc import Callable

from django.http.response import HttpResponseBase

from turnlab.web.dashboard.review import judging, participants

PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = [
    ("studies/<slug:slug>/participants/", participants.index, "participants"),
    ("studies/<slug:slug>/participants/<slug:pseudonym>/exclusion/", participants.exclusion, "exclusion"),
    ("studies/<slug:slug>/judging/", judging.index, "judging"),
    ("studies/<slug:slug>/judging/next/", judging.next_dialog, "judge_next"),
    ("studies/<slug:slug>/judging/<uuid:pk>/", judging.judge, "judge"),
    ("studies/<slug:slug>/judging/<uuid:pk>/settle/", judging.settle, "settle"),
]
