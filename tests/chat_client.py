"""A plain WebSocket client for the tests of the API."""

import json
import uuid
from contextlib import contextmanager

from websockets.sync.client import connect


class Chat:
    def __init__(self, socket):
        self.socket = socket
        self.history = []
        while (frame := self.receive())["type"] != "ready":
            self.history.append(frame)
        self.ready = frame

    def receive(self):
        return json.loads(self.socket.recv(timeout=30))

    def send(self, **frame):
        self.socket.send(json.dumps(frame))

    def post(self, text, **fields):
        """Send a message without waiting, and return its id."""
        frame = {"type": "user", "id": str(uuid.uuid4()), "text": text, **fields}
        self.send(**frame)
        return frame["id"]

    def say(self, text, **fields):
        """Send a message, and return its own turn and the answer."""
        self.post(text, **fields)
        return [self.receive(), self.receive()]

    def drain(self):
        """Every frame that the server sends before it answers a ping."""
        self.send(type="ping")
        frames = []
        while (frame := self.receive())["type"] != "pong":
            frames.append(frame)
        return frames


@contextmanager
def chat(url, **options):
    with connect(url, proxy=None, close_timeout=1, **options) as socket:
        yield Chat(socket)


def open_dialog(server, manager="rule", language="en", **fields):
    """The path and the socket URL of a new dialog."""
    body = {"domain": "travel", "manager": manager, "language": language, **fields}
    status, reply = server.api("/api/v1/dialogs", body)
    assert status == 201, reply
    return f"/api/v1/dialogs/{reply['id']}", reply["socket_url"]


def lines(turns):
    return [(turn["seq"], turn["speaker"], turn["text"]) for turn in turns]
