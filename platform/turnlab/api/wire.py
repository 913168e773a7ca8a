"""What every WebSocket shares: its frames as JSON, the check of its origin, and its guards."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Final, TypeAlias

import msgspec
from django.conf import settings

from turnlab.api import frames
from turnlab.conversations.live.hub import hub_of
from turnlab.conversations.messages import Refusal

CLOSE_CODES: Final = {"unavailable": 4503, "too_many_sockets": 4409, "flooding": 4429, "forbidden": 4403}
BAD_REQUEST: Final = 4400
MOST_SOCKETS: Final = 8
"""Of one dialog or one account, in one process."""

Event: TypeAlias = Mapping[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Event]]
Send: TypeAlias = Callable[[Event], Awaitable[None]]

_encode = msgspec.json.Encoder().encode
_open: dict[object, list["Wire"]] = {}


class Wire:
    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self.closed = False
        self.bytes_sent = 0

    async def accept(self) -> None:
        await self._send({"type": "websocket.accept"})

    async def next(self) -> Event | None:
        """The client's next frame, or None once either side has closed."""
        event = await self._receive()
        self.closed |= event["type"] != "websocket.receive"
        return None if self.closed else event

    async def emit(self, frame: msgspec.Struct) -> None:
        if not self.closed:
            text = _encode(frame)
            self.bytes_sent += len(text)
            await self._send({"type": "websocket.send", "text": text.decode()})

    async def close(self, refusal: Refusal) -> None:
        if not self.closed:
            await self.emit(frames.Error(refusal.code, str(refusal)))
            self.closed = True
            await self._send({"type": "websocket.close", "code": CLOSE_CODES.get(refusal.code, BAD_REQUEST)})

    @contextmanager
    def counted(self, owner: object) -> Iterator[None]:
        """One too many closes the oldest, not the newest: sockets that died in silence lock nobody out."""
        wires = _open.setdefault(owner, [])
        wires.append(self)
        refusal = Refusal("too_many_sockets", f"This is open in more than {MOST_SOCKETS} places.")
        for oldest in wires[:-MOST_SOCKETS]:
            hub_of(asyncio.get_running_loop()).spawn(oldest.close(refusal))
        try:
            yield
        finally:
            wires.remove(self)
            if not wires:
                del _open[owner]


async def no_socket(scope: Event, receive: Receive, send: Send) -> None:
    """Refuse the handshake, with HTTP 403."""
    await send({"type": "websocket.close"})


def origin_allowed(scope: Event) -> bool:
    """A browser must be on one of our own pages. Other clients send no origin."""
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    origin, host = headers.get(b"origin"), headers.get(b"host")
    return origin in (None, f"http://{host}", f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS)
