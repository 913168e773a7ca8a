"""The health checks."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dm_engine.errors import InputError
from turnlab.jobs import pulse
from turnlab.runtime.database import connect


@require_safe
@never_cache
def healthz(request: HttpRequest, worker: bool = False) -> HttpResponse:
    """The port opens only after start-up has finished, so what is left to check is outside this process."""
    try:
        database = connect()
    except InputError:
        return _say("The database is unavailable.", 503)
    with database:
        try:
            if worker:
                pulse.check(database)
        except InputError as error:
            return _say(str(error), 503)
    return _say("ok", 200)


def _say(text: str, status: int) -> HttpResponse:
    return HttpResponse(f"{text}\n", status=status, content_type="text/plain")
