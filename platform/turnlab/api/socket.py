"""A dialog's WebSocket, as a plain ASGI application: a Channels consumer hops threads on each message."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, Final, TypeAlias
from urllib.parse import parse_qs

import msgspec
from django.conf import settings

from turnlab.api import frames
from turnlab.conversations.live.hub import hub_of
from turnlab.conversations.live.session import Session
from turnlab.conversations.messages import Message, Refusal

TRY_AGAIN: Final = 4503
BAD_REQUEST: Final = 4400

Event: TypeAlias = Mapping[str, Any]
Send: TypeAlias = Callable[[Event], Awaitable[None]]

_encode = msgspec.json.Encoder().encode


async def dialog_socket(scope: Event, receive: Callable[[], Awaitable[Event]], send: Send) -> None:
    await receive()
    address, hub = scope["url_route"]["kwargs"], hub_of(asyncio.get_running_loop())
    try:
        snapshot = await hub.read(address["dialog_id"]) if _origin_allowed(scope) else None
    except Refusal as refusal:
        await send({"type": "websocket.accept"})
        return await _close(send, refusal)
    if snapshot is None or not secrets.compare_digest(snapshot.dialog.key, address["key"]):
        return await no_socket(scope, receive, send)
    await send({"type": "websocket.accept"})
    try:
        session = Session(hub, snapshot, _after(scope), partial(_emit, send))
        with hub.watching(snapshot.dialog.id, session):
            await session.open()
            await _emit(send, frames.Ready(session.sent))
            while (event := await receive())["type"] == "websocket.receive":
                await _handle(session, event.get("text"), send)
    except Refusal as refusal:
        await _close(send, refusal)


async def no_socket(scope: Event, receive: Callable[[], Awaitable[Event]], send: Send) -> None:
    """Refuse the handshake, with HTTP 403."""
    await send({"type": "websocket.close"})


async def _handle(session: Session, text: str | None, send: Send) -> None:
    frame: dict[str, Any] = {}
    try:
        frame = frames.load(text)
        request = frames.parse(frame)
        if isinstance(request, Message):
            await session.hear(request)
        elif isinstance(request, frames.End):
            await session.end()
        else:
            await _emit(send, frames.Pong(session.sent))
    except Refusal as refusal:
        await _emit(send, frames.Error(refusal.code, str(refusal), frames.id_of(frame)))


async def _emit(send: Send, frame: msgspec.Struct) -> None:
    await send({"type": "websocket.send", "text": _encode(frame).decode()})


async def _close(send: Send, refusal: Refusal) -> None:
    await _emit(send, frames.Error(refusal.code, str(refusal)))
    await send(
        {"type": "websocket.close", "code": TRY_AGAIN if refusal.code == "unavailable" else BAD_REQUEST}
    )


def _after(scope: Event) -> int:
    [*_, after] = parse_qs(scope["query_string"].decode("latin-1")).get("after", ["0"])
    try:
        return max(int(after), 0)
    except ValueError:
        raise Refusal("malformed", "The parameter `after` must be a whole number.") from None


def _origin_allowed(scope: Event) -> bool:
    """A browser must be on one of our own pages. Other clients send no origin."""
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    origin, host = headers.get(b"origin"), headers.get(b"host")
    return origin in (None, f"http://{host}", f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS)
