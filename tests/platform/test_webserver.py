"""What the web server holds for one client is bounded."""

import http.client
import socket
import sys
import time
from pathlib import Path

import psutil
import pytest
from websockets.frames import Frame, Opcode

MB = 2**20
SERVER = """
import asyncio, sys
from turnlab.runtime import webserver

async def application(scope, receive, send):
    if scope["type"] == "websocket":
        await receive()
        await send({"type": "websocket.accept"})
        while (event := await receive())["type"] == "websocket.receive":
            await send({"type": "websocket.send", "text": event["text"]})
        return
    while (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 200})
    for _ in range(int(scope["path"][1:] or 0)):
        await send({"type": "http.response.body", "body": b"x" * 2**20, "more_body": True})
        await asyncio.sleep(0)
    await send({"type": "http.response.body"})

webserver.STALL_SECONDS = 1
webserver.WebServer(application, int(sys.argv[1])).run()
"""
UPGRADE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.fixture(scope="module")
def web():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        process = psutil.Popen(
            [sys.executable, "-c", SERVER, str(listener.fileno())], pass_fds=[listener.fileno()]
        )
        process.address = listener.getsockname()
    assert request(process, "/").status == 200
    yield process
    process.kill()
    process.wait()


def request(web, path, body=None, **headers):
    connection = http.client.HTTPConnection(*web.address, timeout=60)
    connection.request("POST", path, body, {name.replace("_", "-"): value for name, value in headers.items()})
    return connection.getresponse()


def peak(web):
    [line] = [line for line in Path(f"/proc/{web.pid}/status").read_text().splitlines() if "VmHWM" in line]
    return int(line.split()[1]) * 1024


def test_a_body_past_the_limit_is_refused_before_it_is_sent(web):
    form = "multipart/form-data; boundary=x"
    assert b"limit of 2 MB" in request(web, "/", content_length=2 * MB + 1).read()
    assert b"limit of 64 MB" in request(web, "/", content_length=10**12, content_type=form).read()
    assert request(web, "/", bytes(3 * MB)).status == 413
    assert request(web, "/", (bytes(MB) for _ in range(3))).status == 413
    assert request(web, "/", bytes(2 * MB)).status == 200
    assert request(web, "/", bytes(3 * MB), content_type=form).status == 200


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory from /proc")
class TestMemory:
    def test_a_download_goes_at_the_readers_pace(self, web):
        before, response = peak(web), request(web, "/100")
        time.sleep(0.3)
        assert sum(map(len, iter(lambda: response.read(MB), b""))) == 100 * MB
        assert peak(web) - before < 20 * MB

    def test_a_socket_that_sends_but_never_reads_is_dropped_and_harms_no_other(self, web):
        before, frame = peak(web), Frame(Opcode.TEXT, b"x" * 10_000).serialize(mask=True)
        with socket.create_connection(web.address, timeout=30) as client:
            client.sendall(UPGRADE)
            assert b" 101 " in client.recv(4096)
            with pytest.raises(ConnectionError):
                client.sendall(frame * 10_000)
        assert request(web, "/").status == 200
        assert peak(web) - before < 20 * MB
