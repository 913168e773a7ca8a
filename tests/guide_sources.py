"""The restaurant guide on the sources that docs/backends.md declares, and a web service for it."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from restaurant_domain import restaurants

PAGE = (Path(__file__).parent.parent / "docs" / "backends.md").read_text(encoding="utf-8")
BACKENDS = dict(re.findall(r"```yaml\n# (\w+)/backends.yaml\n(.*?)```", PAGE, re.DOTALL))
GOOD = json.loads(re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1])
[KUMO] = GOOD["data"]["items"]


def guide(kind, old="", new=""):
    assert old in BACKENDS[kind]
    return restaurants("backends.yaml", new=BACKENDS[kind].replace(old, new, 1))


def listing(*items):
    return {"data": {"items": list(items)}}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        service = self.server
        service.requests.append((self.path, self.headers))
        mode = service.mode
        if mode == "slow":
            service.release.wait(60)
        body = {"empty": listing(), "huge": listing(*[KUMO] * 30_000)}.get(mode, service.reply)
        with suppress(OSError):
            self.send_response({"redirect": 302, "broken": 500, "no content": 204}.get(mode, 200))
            self.send_header("Location", "/elsewhere")
            self.send_header("Set-Cookie", "visitor=1")
            self.end_headers()
            while mode == "dripping" and not service.release.wait(0.02):
                self.wfile.write(b" ")
            self.wfile.write({"html": b"<html>", "no content": b""}.get(mode, json.dumps(body).encode()))

    def log_message(self, *_):
        pass


class Service(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reply = GOOD
        self.mode, self.requests, self.release = "good", [], threading.Event()


@contextmanager
def web_service():
    with Service() as service:
        threading.Thread(target=service.serve_forever, args=[0.01]).start()
        try:
            yield service
        finally:
            service.release.set()
            service.shutdown()
