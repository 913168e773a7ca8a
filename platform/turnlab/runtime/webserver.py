"""Daphne, with bounds on what it holds for a client. By itself it buffers any amount in either direction."""

import asyncio
import time
from typing import Any, Final

import uvloop

# Daphne makes its event loop and installs Twisted's reactor as it is imported.
asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
from daphne.server import Server  # noqa: E402, I001
from daphne import http_protocol, ws_protocol  # noqa: E402

MB: Final = 2**20
UPLOAD_BYTES: Final = 64 * MB
BODY_BYTES: Final = 2 * MB
"""Of any request but a form with files."""
WAITING_FRAMES: Final = 16
STALL_SECONDS: Final = 30
PAUSE_SECONDS: Final = 0.005


class Request(http_protocol.WebRequest):  # type: ignore[misc]
    """A body past the limit is refused at once. The rest is discarded, so that browsers show why."""

    received = 0
    refused = False

    def __init__(self, *args: object, **kwargs: object) -> None:
        # Twisted would parse each upload too, on the event loop and for nobody.
        super().__init__(*args, **kwargs | {"parsePOSTFormSubmission": False})

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        is_upload = (self.getHeader(b"content-type") or b"").startswith(b"multipart/form-data")
        self.limit = UPLOAD_BYTES if is_upload else BODY_BYTES
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        self._check(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, *line: bytes) -> None:  # noqa: N802
        if self.refused:
            self.transport.loseConnection()
        else:
            super().requestReceived(*line)

    def _check(self, size: int) -> None:
        if size > self.limit and not self.refused:
            self.refused = True
            text = f"This is larger than the limit of {self.limit // MB} MB. Nothing was stored.\n"
            headers = f"Connection: close\r\nContent-Type: text/plain\r\nContent-Length: {len(text)}"
            self.transport.write(f"HTTP/1.1 413 Content Too Large\r\n{headers}\r\n\r\n{text}".encode())


class Socket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    """Reads nothing more from a client whose frames are piling up."""

    # Autobahn's own two methods colour a debugging message for each frame, though nothing logs it.
    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        self._dataReceived(data)

    def sendData(self, data: bytes, *_: object, **__: object) -> None:  # noqa: N802
        self.transport.write(data)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        super().onMessage(payload, is_binary)
        if self.application_queue.qsize() == WAITING_FRAMES:
            self.transport.pauseProducing()
            self._resume_when_drained()

    def _resume_when_drained(self) -> None:
        if self.application_queue.qsize() < WAITING_FRAMES:
            self.transport.resumeProducing()
        elif self.state == self.STATE_OPEN:
            asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._resume_when_drained)


class WebServer(Server):  # type: ignore[misc]
    """It keeps no access log, which would hold addresses and the secrets in paths."""

    def __init__(self, application: object, descriptor: int) -> None:
        http_protocol.WebRequest = Request  # Daphne's factory has no setting for it.
        endpoints = [f"fd:fileno={descriptor}"]
        super().__init__(application, endpoints, server_name="turnlab", ready_callable=self._configure)

    def _configure(self) -> None:
        self.ws_factory.protocol = Socket
        # An oversized frame then gets a close code and a reason, not a dropped connection.
        self.ws_factory.setProtocolOptions(failByDrop=False)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if (transport := protocol.transport) and transport.producerPaused:
            await _drained(transport)
        await super().handle_reply(protocol, message)


async def _drained(transport: Any) -> None:
    """Wait until the client has taken what was sent, and hang up on one that never reads."""
    deadline, position = 0.0, None
    while transport.producerPaused and transport.connected:
        if position != transport.offset:
            deadline, position = time.monotonic() + STALL_SECONDS, transport.offset
        elif time.monotonic() > deadline:
            transport.abortConnection()
        await asyncio.sleep(PAUSE_SECONDS)
