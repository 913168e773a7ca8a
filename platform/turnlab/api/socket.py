"""A dialog's WebSocket, as a plain ASGI application: a Channels consumer hops threads on each message."""

import asyncio
import secrets
from contextlib import closing
from typing import Any, Final
from urllib.parse import parse_qs

from turnlab.api import frames
from turnlab.api.wire import Event, Receive, Send, Wire, no_socket, origin_allowed
from turnlab.conversations.live.hub import hub_of
from turnlab.conversations.live.session import Session
from turnlab.conversations.messages import Message, Refusal

ALLOWANCE: Final = 2**20
"""Bytes that a socket may draw with frames that add no turn: pings, repeats and refused messages."""
PER_FRAME: Final = 100


async def dialog_socket(scope: Event, receive: Receive, send: Send) -> None:
    await receive()
    address, hub, wire = scope["url_route"]["kwargs"], hub_of(asyncio.get_running_loop()), Wire(receive, send)
    try:
        snapshot = await hub.read(address["dialog_id"]) if origin_allowed(scope) else None
    except Refusal as refusal:
        await wire.accept()
        return await wire.close(refusal)
    if snapshot is None or not secrets.compare_digest(snapshot.dialog.key, address["key"]):
        return await no_socket(scope, receive, send)
    await wire.accept()
    try:
        session = Session(hub, snapshot, _after(scope), wire.emit)
        with wire.counted(snapshot.dialog.id), hub.watching(snapshot.dialog.id, session), closing(session):
            await session.open()
            await _serve(session, wire)
    except Refusal as refusal:
        await wire.close(refusal)


async def _serve(session: Session, wire: Wire) -> None:
    drawn = 0
    while event := await wire.next():
        seq, before = session.sent, wire.bytes_sent
        await _handle(session, event.get("text"), wire)
        if session.sent == seq:
            drawn += PER_FRAME + wire.bytes_sent - before
            if drawn > ALLOWANCE:
                raise Refusal("flooding", "Too many frames that add no turn. Connect again.")


async def _handle(session: Session, text: str | None, wire: Wire) -> None:
    frame: dict[str, Any] = {}
    try:
        frame = frames.load(text)
        request = frames.parse(frame)
        if isinstance(request, Message):
            await session.hear(request)
        elif isinstance(request, frames.End):
            await session.end()
        else:
            await wire.emit(frames.Pong(session.sent))
    except Refusal as refusal:
        await wire.emit(frames.Error(refusal.code, str(refusal), frames.id_of(frame)))


def _after(scope: Event) -> int:
    [*_, after] = parse_qs(scope["query_string"].decode("latin-1")).get("after", ["0"])
    try:
        return max(int(after), 0)
    except ValueError:
        raise Refusal("malformed", "The parameter `after` must be a whole number.") from None
