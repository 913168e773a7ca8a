"""Labelling free-text answers, a page at a time."""

from typing import Any, Final, NamedTuple

import msgspec
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from dm_engine.acts import Acts
from turnlab.learning import labels, runs, sources
from turnlab.learning.labels import Question
from turnlab.learning.sources import Source
from turnlab.web.dashboard.common import account, announcing
from turnlab.web.dashboard.learning.selection import chosen, domain_or_404, with_sources
from turnlab.wizards.labels import reply

PAGE_SIZE: Final = 10
LIKELY: Final = 3
"""The suggestions that are in view. The rest unfold."""
SURE, LEAD = 0.6, 0.05
"""A suggestion is ticked in advance only with this score, and this lead over the next."""


class Choice(NamedTuple):
    value: str
    title: str
    wording: str
    checked: bool


def label(request: HttpRequest, name: str) -> HttpResponse:
    domain, keys = domain_or_404(name), chosen(request, sources.offers(account(request), name))
    unlabelled, labelled = labels.places([Source(key, name) for key in keys])
    if request.method == "POST":
        given = {
            place: request.POST[place.name]
            for place in (*unlabelled, *labelled)
            if place.name in request.POST
        }
        with announcing(request, f"{len(given)} label{'' if len(given) == 1 else 's'} saved."):
            labels.save(account(request), runs.startup_models(name), given)
        return redirect(request.get_full_path())
    reviewing = "done" in request.GET
    page = Paginator(labelled if reviewing else unlabelled, PAGE_SIZE).get_page(request.GET.get("page"))
    cards = []
    if page:
        with announcing(request):
            cards = [_card(question) for question in labels.questions(runs.startup_models(name), list(page))]
    context = {
        "domain": domain,
        "keys": keys,
        "here": with_sources("dashboard:labels", name, keys),
        "back": with_sources("dashboard:new_models", name, keys),
        "unlabelled": len(unlabelled),
        "labelled": len(labelled),
        "reviewing": reviewing,
        "page": page,
        "cards": cards,
    }
    return render(request, "learning/labels.html", context)


def _card(question: Question) -> dict[str, Any]:
    best, second, *_ = question.suggestions
    sure = best.score >= max(SURE, second.score + LEAD)
    ticked = best.acts if question.label is None and sure else question.label
    wordings: dict[str, tuple[Acts, str]] = {}
    for acts, wording in ((question.label, ""), *(each[:2] for each in question.suggestions)):
        if acts:
            wordings[msgspec.json.encode(acts).decode()] = acts, wording
    choices = [Choice(value, reply(acts), words, acts == ticked) for value, (acts, words) in wordings.items()]
    nothing = Choice("[]", "No action fits", "The turn is left out of training.", ticked == ())
    return {"question": question, "likely": [*choices[:LIKELY], nothing], "others": choices[LIKELY:]}
