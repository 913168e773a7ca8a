"""Who is asking, about which study, and in which language."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from typing import Final, cast
from urllib.parse import urlencode

from django.conf import settings
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.functional import cached_property
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from turnlab.studies import enrolment
from turnlab.studies.models import Participant, Study
from turnlab.web.participant.pages import Screen

COOKIE: Final = "turnlab_participant"
COOKIE_LIFE: Final = timedelta(days=90)
SECRET: Final = re.compile(r"[\w-]{32,200}", re.ASCII)


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    study: Study
    secret: str

    @cached_property
    def recruiter_id(self) -> str:
        """The one in the link. An invitation's token counts as one."""
        parameter = self.study.config.recruitment.parameter
        given = self.request.GET.get(parameter, "").strip() if parameter else ""
        return given if enrolment.RECRUITER_ID.fullmatch(given) else ""

    @cached_property
    def participant(self) -> Participant | None:
        """The cookie's, unless the link is somebody else's, as on a lab's computer."""
        found = enrolment.find_participant(self.study, self.secret) if self.secret else None
        if found and self.recruiter_id and self.recruiter_id != enrolment.recruiter_id_of(found):
            return None
        return found

    @property
    def language(self) -> str:
        """The one that a participant consented in. The browser's preference is never consulted."""
        if self.participant:
            return self.participant.language
        offered, asked = self.study.config.languages, self.request.GET.get("lang", "")
        return asked if asked in offered else offered[0]

    @property
    def position(self) -> int:
        """The dialog that a submitted form belongs to; -1, which is nobody's, if it does not say."""
        try:
            return int(self.request.POST.get("position", ""))
        except ValueError:
            return -1

    @property
    def query(self) -> str:
        """What a newcomer's links and forms carry along, since nothing is stored for them."""
        if self.participant:
            return ""
        kept = {self.study.config.recruitment.parameter: self.recruiter_id} if self.recruiter_id else {}
        return f"?{urlencode(kept | {'lang': self.language})}"

    def show(self, screen: Screen, status: int = 200) -> HttpResponse:
        """A newcomer gets the cookie's secret before consenting, so that a double click enrols them once."""
        shared = {"query": self.query, "enrolled": bool(self.participant and not self.participant.erased_at)}
        context = screen.context(self.study, self.language) | shared
        response = render(self.request, screen.template, context, status=status)
        if not self.participant:
            secret, secure = self.secret or enrolment.new_secret(), self.request.is_secure()
            response.set_cookie(COOKIE, secret, COOKIE_LIFE, secure=secure, httponly=True, samesite="Lax")
        return response

    def go_on(self, page: str = "study", *, entered: bool = False) -> HttpResponse:
        """By default to the study's link, which always shows the step that the participant is at."""
        return redirect(
            reverse(f"participant:{page}", args=[self.study.slug]) + ("" if entered else self.query)
        )


def study_view(view: Callable[[Visit], HttpResponse]) -> Callable[[HttpRequest, str], HttpResponseBase]:
    """Make a Django view of a function of the visit.

    The CSRF check and the handling of errors are moved inside, so that their pages too are in the
    participant's language.
    """

    @csrf_exempt
    @never_cache
    @wraps(view)
    def respond(request: HttpRequest, slug: str) -> HttpResponseBase:
        try:
            study = Study.objects.get(slug=slug)
        except Study.DoesNotExist:
            return _unknown_study(request)
        if study.status == Study.Status.DRAFT:
            return _unknown_study(request)
        secret = request.COOKIES.get(COOKIE, "")
        visit = Visit(request, study, secret if SECRET.fullmatch(secret) else "")
        guarded = convert_exception_to_response(csrf_protect(lambda _: view(visit)))
        with translation.override(visit.language):
            return cast(HttpResponseBase, guarded(request))

    return respond


def _unknown_study(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("lang", "")
    with translation.override(asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE):
        return render(request, "participant/unknown.html", status=404)
