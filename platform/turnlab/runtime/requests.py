"""Django under ASGI, with one change of thread per request.

Its own handler starts a thread for each request, and enters it twice for every middleware.
That costs more than most of our pages do, and is paid on the event loop that also serves the chats.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from contextvars import Context
from typing import IO, Any, Final

from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.http import FileResponse, HttpResponse, HttpResponseBase
from whitenoise.middleware import WhiteNoiseFileResponse

THREADS: Final = ThreadPoolExecutor(1024, "request")
"""They start on demand. A request may wait for minutes for a training, and must hold up no other."""
AT_ONCE: Final = 2
"""More would only contend for the interpreter, with each other and with the chats."""
HEAD_START: Final = 0.05
"""The seconds after which a slow request no longer counts among them."""


class Handler(ASGIHandler):
    """A view may stream only from an asynchronous iterator, which runs after its request has finished."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._turns = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        loop = asyncio.get_running_loop()
        with suppress(RequestAborted):
            body = await self.read_body(receive)
            async with self._turns:
                # An empty context, so that no language is left over from the thread's last request.
                response = loop.run_in_executor(THREADS, Context().run, self._respond, scope, body)
                await asyncio.wait([response], timeout=HEAD_START)
            await self.send_response(await response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        request_started.send(sender=type(self), scope=scope)
        with body:
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            with closing(response):  # This gives the database connection back.
                return _read(response) if isinstance(response, WhiteNoiseFileResponse) else response


def _read(static: FileResponse) -> HttpResponse:
    whole = HttpResponse(static.getvalue(), status=static.status_code)
    whole.headers = static.headers
    return whole
