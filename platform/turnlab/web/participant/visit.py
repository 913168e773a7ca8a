"""Who is asking, about which study, and in which language."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from typing import Any, Final, cast

from django.conf import settings
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from turnlab.studies import services as studies
from turnlab.studies.config import Texts
from turnlab.studies.models import Participant, Study

COOKIE: Final = "turnlab_participant"
COOKIE_LIFE: Final = timedelta(days=90)
SECRET: Final = re.compile(r"[\w-]{32,200}", re.ASCII)


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    study: Study
    secret: str
    participant: Participant | None

    @property
    def language(self) -> str:
        """The one that a participant consented in. The browser's preference is never consulted."""
        if self.participant:
            return self.participant.language
        offered, asked = self.study.config.languages, self.request.GET.get("lang", "")
        return asked if asked in offered else offered[0]

    @property
    def texts(self) -> Texts:
        return self.study.config.texts[self.language]

    @property
    def position(self) -> int:
        """The dialog that a submitted form belongs to; 0, which is nobody's, if it does not say."""
        try:
            return int(self.request.POST.get("position", ""))
        except ValueError:
            return 0

    def page(self, name: str, **context: Any) -> HttpResponse:
        """Templates get plain values and never a study or a dialog, so they cannot name a manager."""
        shared = {"slug": self.study.slug, "title": self.texts.title, "language": self.language}
        return render(self.request, f"participant/{name}.html", shared | context)

    def go_on(self) -> HttpResponse:
        """To the study's link, which always shows the step that the participant is at."""
        response = redirect("participant:study", self.study.slug)
        if not self.participant and "lang" in self.request.GET:
            response["Location"] += f"?lang={self.language}"
        return response

    def remember(self, response: HttpResponse) -> HttpResponse:
        """Give the browser its secret before it consents, so that a double click enrols it once."""
        secret, secure = self.secret or studies.new_secret(), self.request.is_secure()
        response.set_cookie(COOKIE, secret, COOKIE_LIFE, secure=secure, httponly=True, samesite="Lax")
        return response


def study_view(view: Callable[[Visit], HttpResponse]) -> Callable[[HttpRequest, str], HttpResponseBase]:
    """Make a Django view of a function of the visit.

    The CSRF check and the handling of errors are moved inside, so that their pages too are in the
    participant's language.
    """

    @csrf_exempt
    @never_cache
    @wraps(view)
    def respond(request: HttpRequest, slug: str) -> HttpResponseBase:
        study = Study.objects.filter(slug=slug).first()
        if study is None:
            return _unknown_study(request)
        secret = request.COOKIES.get(COOKIE, "")
        secret = secret if SECRET.fullmatch(secret) else ""
        visit = Visit(request, study, secret, studies.find_participant(study, secret) if secret else None)
        guarded = convert_exception_to_response(csrf_protect(lambda _: view(visit)))
        with translation.override(visit.language):
            return cast(HttpResponseBase, guarded(request))

    return respond


def _unknown_study(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("lang", "")
    with translation.override(asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE):
        return render(request, "participant/unknown.html", status=404)
