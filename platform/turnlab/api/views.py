from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from msgspec import Struct

from dm_engine.acts import Acts
from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.accounts.models import User
from turnlab.api.http import endpoint, error, read_body, reply
from turnlab.catalog.library import current_domain
from turnlab.conversations import services
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import to_record
from turnlab.wizards import answers


class Opening(Struct, forbid_unknown_fields=True):
    domain: str
    manager: str
    language: str | None = None
    scenario: str | None = None
    error_rate: float = 0.0
    seed: int | None = None


class Answer(Struct, forbid_unknown_fields=True):
    after: int
    text: str | None = None
    acts: Acts | None = None


@endpoint("POST")
def dialogs(request: HttpRequest, user: User) -> HttpResponse:
    if not user.is_researcher:
        return error(403, "forbidden", "Only a researcher's account opens dialogs.")
    body = read_body(request, Opening)
    language = current_domain(body.domain).languages[0] if body.language is None else body.language
    opened = services.open_dialog(
        body.domain,
        body.manager,
        language,
        origin=Dialog.Origin.API,
        scenario=body.scenario or "",
        user=user,
        error_rate=body.error_rate,
        seed=body.seed,
    )
    socket_url = request.build_absolute_uri(opened.socket_path).replace("http", "ws", 1)
    location = reverse("api:dialog", args=[opened.id])
    return reply(201, {"id": opened.id, "socket_url": socket_url}, {"Location": location})


@endpoint("GET")
def dialog(request: HttpRequest, user: User, dialog_id: UUID) -> HttpResponse:
    return reply(200, to_record(_dialog(user, dialog_id, Right.VIEW)))


@endpoint("POST")
def turns(request: HttpRequest, user: User, dialog_id: UUID) -> HttpResponse:
    answered, body = _dialog(user, dialog_id, Right.ANSWER), read_body(request, Answer)
    return reply(
        201, answers.answer(user, answered.pk, answers.Reply(body.after, body.text, body.acts or ()))
    )


@endpoint("POST")
def end(request: HttpRequest, user: User, dialog_id: UUID) -> HttpResponse:
    ended = _dialog(user, dialog_id, Right.RUN)
    if ended.origin == Dialog.Origin.STUDY:
        return error(403, "forbidden", "A study's dialog is ended by its participant.")
    services.end_dialog(ended, Dialog.EndReason.API)
    return reply(200, {"id": ended.id, "status": ended.status, "end_reason": ended.end_reason})


@csrf_exempt
def not_found(request: HttpRequest) -> HttpResponse:
    return error(404, "not_found", "There is no such dialog or call.")


def _dialog(user: User, dialog_id: UUID, right: Right) -> Dialog:
    return Dialog.objects.filter(rights.dialogs(user, right)).get(pk=dialog_id)
