"""The sockets' application in this process and on PostgreSQL, so that faults can be injected."""

import asyncio
import json
import queue
import threading
from contextlib import contextmanager
from itertools import count

import pytest
from django.conf import settings
from django.test import Client

from chat_client import Chat
from turnlab.asgi import application
from turnlab.conversations.live import attendant, hub
from turnlab.wizards import desk


class Socket:
    """What is sent to it is read with `recv`. A close arrives as a frame of the type `closed`."""

    def __init__(self, loop):
        self.loop, self.incoming, self.outgoing = loop, asyncio.Queue(), queue.Queue()

    def event(self, kind, **fields):
        self.loop.call_soon_threadsafe(self.incoming.put_nowait, {"type": f"websocket.{kind}", **fields})

    def send(self, text):
        self.event("receive", text=text)

    def recv(self, timeout):
        return self.outgoing.get(timeout=timeout)

    async def deliver(self, event):
        if "text" in event:
            self.outgoing.put(event["text"])
        elif event["type"] == "websocket.close":
            self.outgoing.put(json.dumps({"type": "closed", "code": event.get("code")}))


class Console:
    def __init__(self, socket):
        self.socket, self.frames, self._ids = socket, [], count()

    def until(self, kind, **fields):
        """The next frame of this type that has these fields."""
        while True:
            self.frames.append(frame := json.loads(self.socket.recv(timeout=30)))
            if frame["type"] in kind.split() and fields.items() <= frame.items():
                return frame

    def ask(self, kind, dialog=None, **fields):
        """Send a command, and return its outcome."""
        frame = {"type": kind, "id": str(next(self._ids)), **fields}
        self.socket.send(json.dumps(frame | ({"dialog": str(dialog.pk)} if dialog else {})))
        return self.until("done error", id=frame["id"])


class Sockets:
    def __init__(self, loop):
        self.loop = loop

    @contextmanager
    def open(self, path, **headers):
        socket, headers = Socket(self.loop), [(k.encode(), v.encode()) for k, v in headers.items()]
        scope = {"type": "websocket", "path": path, "query_string": b"", "headers": headers}
        running = application(scope, socket.incoming.get, socket.deliver)
        done = asyncio.run_coroutine_threadsafe(running, self.loop)
        socket.event("connect")
        try:
            yield socket
        finally:
            socket.event("disconnect")
            done.result(30)

    @contextmanager
    def chat(self, dialog):
        with self.open(dialog.socket_path) as socket:
            yield Chat(socket)

    @contextmanager
    def console(self, user, watched=None, **headers):
        client = Client()
        client.force_login(user)
        cookie = f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}"
        with self.open(
            f"/ws/console{f'/{watched.pk}' if watched else ''}", cookie=cookie, **headers
        ) as socket:
            yield Console(socket)


@contextmanager
def running():
    """An event loop, which stands for one web process. It polls faster than a real one."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()

    async def cancel_all():
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    try:
        with pytest.MonkeyPatch.context() as patch:
            for module, name in ((hub, "POLL"), (hub, "REST"), (desk, "TICK"), (attendant, "RETRY")):
                patch.setattr(module, name, 0.1)
            yield Sockets(loop)
    finally:
        asyncio.run_coroutine_threadsafe(cancel_all(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
