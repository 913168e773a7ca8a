"""The WebSocket of a wizard's or an observer's console. The browser's session admits to it."""

import asyncio
import random
from contextlib import closing, suppress
from importlib import import_module
from itertools import count
from typing import Any, Final

import msgspec
from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest
from django.utils import timezone

from dm_engine.errors import InputError
from turnlab.accounts.models import User
from turnlab.api import frames
from turnlab.api.wire import Event, Receive, Send, Wire, no_socket, origin_allowed
from turnlab.conversations.live.hub import Hub, hub_of
from turnlab.conversations.messages import Refusal
from turnlab.wizards import desk as desks
from turnlab.wizards.commands import COMMAND
from turnlab.wizards.desk import Beat, Desk, in_thread

TICKS_PER_BEAT: Final = 3
MOST_UNDER_WAY: Final = 64


class Done(msgspec.Struct, tag="done"):
    id: str
    result: object


async def console_socket(scope: Event, receive: Receive, send: Send) -> None:
    await receive()
    hub, wire, user = hub_of(asyncio.get_running_loop()), Wire(receive, send), None
    with suppress(Refusal):
        user = await in_thread(_signed_in, scope) if origin_allowed(scope) else None
    if user is None:
        return await no_socket(scope, receive, send)
    await wire.accept()
    watched = scope["url_route"]["kwargs"].get("dialog_id")
    with wire.counted((user.pk, watched)), closing(Desk(hub, user, wire.emit, watched)) as desk:
        try:
            await desk.beat()
            await wire.emit(Beat(timezone.now()))
            await desk.survey()
        except Refusal as refusal:
            return await wire.close(refusal)
        hub.spawn(_tick(scope, desk, wire, user))
        return await _serve(hub, desk, wire)


async def _serve(hub: Hub, desk: Desk, wire: Wire) -> None:
    under_way = 0

    async def handle(text: str | None) -> None:
        nonlocal under_way
        try:
            await _handle(desk, wire, text)
        finally:
            under_way -= 1

    while event := await wire.next():
        if (under_way := under_way + 1) > MOST_UNDER_WAY:
            await wire.close(Refusal("flooding", "Too many commands at once. Connect again."))
            return
        hub.spawn(handle(event.get("text")))


async def _handle(desk: Desk, wire: Wire, text: str | None) -> None:
    frame: dict[str, Any] = {}
    try:
        frame = frames.load(text)
        if frame.get("type") == "ping":
            await wire.emit(frames.Pong(0))
            return await desk.beat()
        command = frames.convert(frame, COMMAND)
        await wire.emit(Done(command.id, await desk.carry_out(command)))
    except InputError as error:
        code = error.code if isinstance(error, Refusal) else "invalid_acts"
        await wire.emit(frames.Error(code, str(error).encode(errors="replace").decode(), frames.id_of(frame)))


async def _tick(scope: Event, desk: Desk, wire: Wire, user: User) -> None:
    """Signing out, or losing the account or an administrator's rights, closes the console within seconds."""
    for tick in count(1):
        # Consoles that reconnect together after a restart must not stay in step.
        await asyncio.sleep(desks.TICK * random.uniform(0.5, 1.5))
        if wire.closed:
            return
        with suppress(Refusal):  # The database is away.
            await desk.survey()
            if tick % TICKS_PER_BEAT == 0:
                now = await in_thread(_signed_in, scope)
                if now is None or (now.pk, now.is_superuser) != (user.pk, user.is_superuser):
                    await wire.close(Refusal("forbidden", "You are signed out."))
                await wire.emit(Beat(timezone.now()))


def _signed_in(scope: Event) -> User | None:
    request = HttpRequest()
    key = scope["cookies"].get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    return user if isinstance(user := get_user(request), User) else None
