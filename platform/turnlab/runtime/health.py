"""The health check."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dm_engine.errors import InputError
from turnlab.runtime.database import connect


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """The port opens only after start-up has finished, so what is left to check is the database."""
    try:
        connect().close()
    except InputError:
        return HttpResponse("The database is unavailable.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
