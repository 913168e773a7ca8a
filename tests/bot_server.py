"""A local server that speaks the three bots' protocols. The user's message chooses how it answers."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATHS = {"/webhooks/rest/webhook": "rasa", "/chat/completions": "openai", "/next": "dialcrowd"}


def reply_of(protocol, text):
    return {
        "rasa": [{"recipient_id": "x", "text": text}],
        "openai": {"model": "m-2027", "choices": [{"message": {"content": text}, "finish_reason": "stop"}]},
        "dialcrowd": {"sys": text, "terminal": text == "You said: bye", "version": "0.1"},
    }[protocol]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers.get("Authorization"), body))
        protocol = PATHS.get(path := self.path.partition("?")[0])
        said = body.get("message") or body.get("text") or body.get("messages", [{}])[-1].get("content", "")
        if said == "slow":
            self.server.closing.wait(60)
        if not protocol:  # As ConvLab-3 answers /init and /end.
            reply = {"sys": "Welcome" if path == "/init" else "Error: I am sorry", "terminal": False}
        elif said.startswith("raw "):
            reply = json.loads(said[4:])
        else:
            texts = {"empty": " ", "null": None, "long": "a" * 20_000, "huge": "a" * 3_000_000}
            texts["echo"] = f"{self.path} {self.headers.get('Authorization')}\0"
            reply = reply_of(protocol, texts.get(said, f"You said: {said}"))
        with suppress(OSError):
            self.send_response(int(said) if said in ("500", "307") else 200)
            self.send_header("Content-Type", "text/json")
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(b"<html>" if said == "html" else json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@contextmanager
def bot_server():
    """Yields the server, with its ``url`` and its ``requests``: each one's path, authorization and body."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}", []
        server.closing = threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
