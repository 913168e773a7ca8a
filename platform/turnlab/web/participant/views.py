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
from turnlab.studies import services as studies
from turnlab.studies.config import AnswersError
from turnlab.studies.models import Participant, Study
from turnlab.web.participant import pages
from turnlab.web.participant.visit import Visit, study_view


def participant_form(
    submit: Callable[[Visit, Participant], HttpResponse | None],
) -> Callable[[Visit], HttpResponse]:
    """Act only on an enrolled participant's POST, and go on unless `submit` has a page to show."""

    @wraps(submit)
    def view(visit: Visit) -> HttpResponse:
        if visit.request.method != "POST" or visit.participant is None:
            return visit.go_on()
        return submit(visit, visit.participant) or visit.go_on()

    return view


@study_view
def current_page(visit: Visit) -> HttpResponse:
    if visit.participant:
        return pages.step_page(visit, flow.current_step(visit.participant))
    if visit.study.status != Study.Status.OPEN:
        return visit.page("closed")
    return visit.remember(pages.consent_page(visit))


@study_view
def consent(visit: Visit) -> HttpResponse:
    if visit.request.method == "POST":
        if not visit.secret:
            return csrf_failure(visit.request)
        with suppress(studies.NotOpenError):
            studies.enrol(visit.study, visit.secret, visit.language)
    return visit.go_on()


@study_view
def declined(visit: Visit) -> HttpResponse:
    return visit.go_on() if visit.participant else visit.page("declined")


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
def answers(visit: Visit, participant: Participant) -> HttpResponse | None:
    try:
        flow.rate(participant, visit.position, visit.request.POST)
    except AnswersError as error:
        return pages.questionnaire_page(visit, flow.current_step(participant), missed=error.questions)
    return None
