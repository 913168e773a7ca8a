"""The pack for an ethics board: every screen as participants get it, and the data that is kept."""

from collections.abc import Iterator
from copy import copy
from typing import Any, Final

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone, translation

from dm_engine.errors import InputError
from dm_engine.wording import ScenarioCard, Wording
from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.catalog.library import current_domain
from turnlab.catalog.services import get_domain
from turnlab.conversations.steps import Step
from turnlab.studies import consent, files
from turnlab.studies.checks import scenario_pool
from turnlab.studies.enrolment import Obstacle
from turnlab.studies.models import Participant, Study
from turnlab.studies.recruitment import Exit
from turnlab.web.dashboard.forms import language_name
from turnlab.web.participant import pages
from turnlab.web.participant.pages import Screen

EARLY_ENDS: Final = {
    Participant.Status.WITHDRAWN: "After a withdrawal",
    Participant.Status.TIMED_OUT: "After a time-out",
    Participant.Status.NO_WIZARD: "If no wizard comes",
    Participant.Status.TECHNICAL_FAILURE: "If no conversation worked",
}
OBSTACLES: Final[dict[Obstacle, str]] = {
    "full": "If the study is full",
    "busy": "If too many arrive at once",
    "paused": "If the study is paused",
    "closed": "If the study is closed",
    "bad_link": "If the link lacks the person's id",
}


def pack(request: HttpRequest, slug: str) -> HttpResponse:
    real = rights.get_study(request.user, slug, Right.VIEW)
    study, config = _without_secrets(real), real.config
    language = asked if (asked := request.GET.get("lang")) in config.languages else config.languages[0]
    try:
        if study.bundle:
            domain = get_domain(study.bundle.domain_id)
        else:  # A draft has pinned nothing, and its domain may have changed under it.
            domain = current_domain(files.validate(study.configuration).domain)
            study.outside_services = consent.outside_services(config, domain)
    except InputError as error:
        messages.error(request, f"Mend the draft first. {error}")
        return redirect("dashboard:study", slug)
    wording, practice = Wording(domain, language), config.practice.scenario if config.practice else None
    names = (*scenario_pool(config, domain), *filter(None, [practice]))
    cards = [wording.scenario_card(name, timezone.localdate()) for name in names]
    frame = {"frame": "recruitment/screen.html"}
    with translation.override(language):
        screens = [
            (caption, render_to_string(screen.template, screen.context(study, language) | frame))
            for caption, screen in _screens(study, language, cards[0])
        ]
    context: dict[str, Any] = {
        "study": study,
        "config": config,
        "language": language,
        "languages": [(code, language_name(code)) for code in config.languages],
        "version": consent.version(study, language),
        "wizard": consent.has_wizard(config, [condition.name for condition in config.conditions]),
        "screens": screens,
        "cards": cards,
    }
    return render(request, "recruitment/ethics.html", context)


def _without_secrets(real: Study) -> Study:
    """The pack leaves the lab, and an outcome's code or address earns a payment."""
    study, recruitment = copy(real), real.config.recruitment
    masked = {
        outcome: Exit(code=given.code and "XXXXXXXX", url=given.url and "#")
        for outcome, given in recruitment.outcomes.items()
    }
    study.config = real.config.model_copy(
        update={"recruitment": recruitment.model_copy(update={"outcomes": masked})}
    )
    return study


def _screens(study: Study, language: str, card: ScenarioCard) -> Iterator[tuple[str, Screen]]:
    config, total = study.config, study.config.dialogs_per_participant
    # Somebody who meets every condition, so that no screen is left out. This row is never saved.
    plan = [[condition.name, ""] for condition in config.conditions]
    person = Participant(study=study, language=language, plan=plan, personal_code="X" * 12)

    def at(kind: Any, position: int = total, status: str = Participant.Status.ACTIVE) -> Screen:
        person.status, person.completion_code = status, "X" * 8 * (status in Participant.EARNS_PAY)
        return pages.step_screen(person, Step(kind, position, total))

    first = 0 if config.practice else 1
    yield "Consent", pages.consent_screen(study, language)
    yield "After declining", pages.declined_screen(study, "")
    if config.questions.before:
        yield "Questions before the first conversation", at("before")
    yield "Instructions", at("instructions", first)
    yield (
        "A conversation, and the question on finishing it",
        Screen("dialog", {"card": card, "position": 1, "total": total}),
    )
    yield "Questions after each conversation", at("questionnaire")
    if first < total:
        yield "Between conversations", at("instructions", first + 1)
    if config.questions.end:
        yield "Questions at the end", at("end")
    if consent.needs_debrief(person):
        yield "Debrief, however the person's part ended", at("debrief")
    yield "Completion", at("done", status=Participant.Status.COMPLETED)
    yield "“Your data”, which every step links to", pages.data_screen(person)
    yield "Coming back on another device", Screen("code")
    for status, caption in EARLY_ENDS.items():
        if status != Participant.Status.NO_WIZARD or consent.meets_wizard(person):
            yield caption, at("left", status=status)
    for obstacle, caption in OBSTACLES.items():
        if obstacle != "bad_link" or config.recruitment.source != "open":
            yield caption, pages.refusal_screen(obstacle)
