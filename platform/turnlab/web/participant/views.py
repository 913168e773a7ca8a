"""The participant's requests.

The study's link shows whichever step the participant is at, and every form leads back to it. So a
reload, the back button, a second click and a form from an earlier step all end on the right page.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps

from django.http import HttpResponse
from django.views.csrf import csrf_failure

from turnlab.conversations import flow
from turnlab.conversations.messages import Refusal
from turnlab.studies import enrolment
from turnlab.studies.answers import AnswersError
from turnlab.studies.consent import version
from turnlab.studies.models import Participant
from turnlab.web.participant import pages
from turnlab.web.participant.pages import Screen
from turnlab.web.participant.visit import Visit, study_view


def participant_form(
    submit: Callable[[Visit, Participant], HttpResponse | None],
) -> Callable[[Visit], HttpResponse]:
    """Act only on an enrolled participant's POST, and go on unless `submit` has a page to show."""

    @wraps(submit)
    def view(visit: Visit) -> HttpResponse:
        if visit.request.method != "POST" or visit.participant is None:
            return visit.go_on()
        try:
            return submit(visit, visit.participant) or visit.go_on()
        except AnswersError as error:
            step = flow.current_step(visit.participant)
            if step.kind not in pages.STAGES:
                return visit.go_on()
            return visit.show(
                pages.questions_screen(visit.participant, step, visit.request.POST, error.errors)
            )

    return view


def entry_form(submit: Callable[[Visit], HttpResponse]) -> Callable[[Visit], HttpResponse]:
    """Act only on a POST from a browser that keeps the cookie."""

    @wraps(submit)
    def view(visit: Visit) -> HttpResponse:
        if visit.request.method != "POST":
            return visit.go_on()
        return submit(visit) if visit.secret else csrf_failure(visit.request)

    return view


@study_view
def current_page(visit: Visit) -> HttpResponse:
    if participant := visit.participant:
        step = flow.step_to_show(participant)
        recruiter_id = enrolment.recruiter_id_of(participant) if step.kind in ("done", "left") else ""
        return visit.show(pages.step_screen(participant, step, recruiter_id))
    obstacle = enrolment.obstacle(visit.study, visit.recruiter_id)
    if obstacle == "known":
        return visit.show(
            Screen("code", {"released": enrolment.is_released(visit.study, visit.recruiter_id)})
        )
    if obstacle:
        return visit.show(pages.refusal_screen(obstacle))
    return visit.show(pages.consent_screen(visit.study, visit.language))


@study_view
@entry_form
def consent(visit: Visit) -> HttpResponse:
    current = version(visit.study, visit.language)
    if visit.participant or visit.request.POST.get("version", current) != current:
        return visit.go_on()
    try:
        enrolment.enrol(visit.study, visit.secret, visit.language, visit.recruiter_id)
    except enrolment.NotOpenError as refusal:
        return visit.show(pages.refusal_screen("busy"), 429) if refusal.obstacle == "busy" else visit.go_on()
    return visit.go_on(entered=True)


@study_view
def declined(visit: Visit) -> HttpResponse:
    if visit.participant:
        return visit.go_on()
    if visit.request.method == "POST":
        enrolment.decline(visit.study)
        return visit.go_on("declined")
    return visit.show(pages.declined_screen(visit.study, visit.recruiter_id))


@study_view
def data(visit: Visit) -> HttpResponse:
    """What a participant agreed to, their personal code, and the way to withdraw."""
    if visit.participant is None:
        return visit.show(Screen("code", {"then": "data"}))
    return visit.go_on() if visit.participant.erased_at else visit.show(pages.data_screen(visit.participant))


@study_view
@entry_form
def resume(visit: Visit) -> HttpResponse:
    form = visit.request.POST
    then = "data" if form.get("then") == "data" else "study"
    if "released" in form:
        enrolment.resume_released(visit.study, visit.recruiter_id, visit.secret)
        return visit.go_on()
    if participant := enrolment.find_by_code(visit.study, form.get("code", "")):
        enrolment.resume(participant, visit.secret)
        return visit.go_on(then, entered=True)
    return visit.show(Screen("code", {"then": then, "wrong": True, "given": form.get("code", "")}))


@study_view
@participant_form
def start(visit: Visit, participant: Participant) -> None:
    flow.begin_dialog(participant, visit.position)


@study_view
@participant_form
def finish(visit: Visit, participant: Participant) -> None:
    # The page explains why a dialog with no message cannot be finished, and does not offer to.
    with suppress(Refusal):
        flow.finish_dialog(participant, visit.position)


@study_view
@participant_form
def answers(visit: Visit, participant: Participant) -> None:
    """``position`` is a dialog's, or the name of the stage before or after them all."""
    match visit.request.POST.get("position"):
        case "before":
            flow.answer(participant, "before", visit.request.POST)
        case "end":
            flow.answer(participant, "end", visit.request.POST)
        case _:
            flow.rate(participant, visit.position, visit.request.POST)


@study_view
@participant_form
def agree_again(visit: Visit, participant: Participant) -> None:
    flow.agree_again(participant)


@study_view
@participant_form
def withdraw(visit: Visit, participant: Participant) -> HttpResponse | None:
    if "sure" not in visit.request.POST:
        return visit.go_on("data")
    flow.withdraw(participant)
    return None
