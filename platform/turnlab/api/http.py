"""What every call of the HTTP API shares: the token, the JSON body and JSON errors."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Final, TypeAlias, TypeVar

import msgspec
from django.core.exceptions import RequestDataTooBig
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from dm_engine.errors import InputError
from turnlab.accounts.services import bearer_user
from turnlab.catalog.services import NotTrainedError
from turnlab.conversations.messages import Refusal
from turnlab.conversations.models import Dialog

STATUSES: Final = {"stale": 409, "ended": 409, "not_wizard": 409, "forbidden": 403}

BodyT = TypeVar("BodyT")
View: TypeAlias = Callable[..., HttpResponse]


def reply(status: int, content: object, headers: dict[str, str] | None = None) -> HttpResponse:
    headers = {"Content-Type": "application/json", "Cache-Control": "no-store", **(headers or {})}
    return HttpResponse(msgspec.json.encode(content), status=status, headers=headers)


def error(status: int, code: str, message: str, headers: dict[str, str] | None = None) -> HttpResponse:
    return reply(status, {"type": "error", "code": code, "message": message}, headers)


def read_body(request: HttpRequest, kind: type[BodyT]) -> BodyT:
    try:
        return msgspec.json.decode(request.body, type=kind)
    except (ValueError, RecursionError) as mistake:
        raise Refusal("malformed", f"The body is not valid: {str(mistake)[:200]}.") from None


def endpoint(method: str) -> Callable[[View], View]:
    """Call the view with the token's user. No cookie counts here, so there is no request to forge."""

    def decorate(view: View) -> View:
        @csrf_exempt
        @wraps(view)
        def guarded(request: HttpRequest, **address: Any) -> HttpResponse:
            try:
                if (user := bearer_user(request)) is None:
                    message = "Send `Authorization: Bearer TOKEN`. `turnlab token` prints a token."
                    return error(401, "unauthorized", message, {"WWW-Authenticate": "Bearer"})
                if request.method != method:
                    return error(405, "method_not_allowed", f"Use {method}.", {"Allow": method})
                return view(request, user, **address)
            except Refusal as refusal:
                return error(STATUSES.get(refusal.code, 400), refusal.code, str(refusal))
            except NotTrainedError as wait:
                return error(503, "unavailable", str(wait), {"Retry-After": "60"})
            except InputError as mistake:
                return error(400, "invalid", str(mistake))
            except Dialog.DoesNotExist:
                return error(404, "not_found", "There is no such dialog.")
            except RequestDataTooBig:
                return error(413, "too_long", "The body is too large.")
            except OperationalError:
                return error(
                    503, "unavailable", "The server cannot reach its database.", {"Retry-After": "2"}
                )

        return guarded

    return decorate
