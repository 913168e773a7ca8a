"""oTree, installed from PyPI and serving `otree_app` from the same PostgreSQL server as turnlab."""

import html
import os
import platform
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from aiohttp import ClientSession, ClientWebSocketResponse
from platformdirs import user_cache_path
from scratch import Installation

from harness import free_port, wait_for
from turnlab.runtime.database import connect
from turnlab.runtime.environment import EMBEDDED_NAME, socket_folder

VERSION = "6.0.15"


@dataclass
class OTreeClient:
    socket: ClientWebSocketResponse

    async def exchange(self, text: str) -> None:
        await self.socket.send_json(text)
        assert (await self.socket.receive_json())["live_method_payload"] == text


@dataclass
class OTree:
    url: str
    key: str

    async def clients(self, http: ClientSession, count: int) -> list[OTreeClient]:
        """Each opens its page and the page's live socket. A browser would open an idle one too."""
        headers, body = (
            {"otree-rest-key": self.key},
            {"session_config_name": "echo", "num_participants": count},
        )
        made = await (await http.post(f"{self.url}/api/sessions", json=body, headers=headers)).json()
        listing = await http.post(f"{self.url}/api/get_session/{made['code']}", json={}, headers=headers)
        clients = []
        for person in (await listing.json(content_type=None))["participants"]:
            page = await (await http.get(f"{self.url}/InitializeParticipant/{person['code']}")).text()
            [path] = re.findall(r'data-socket-url="(/live[^"]+)"', page)
            clients.append(OTreeClient(await http.ws_connect(self.url + html.unescape(path))))
        return clients


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def otree(site: Installation) -> Iterator[OTree]:
    tools = user_cache_path("turnlab") / f"otree-{VERSION}-python-{platform.python_version()}" / "bin"
    if not (tools / "otree").exists():
        subprocess.run(["uv", "venv", "-q", "--clear", "--python", sys.executable, tools.parent], check=True)
        packages = [f"otree=={VERSION}", "psycopg2-binary"]
        subprocess.run(["uv", "pip", "install", "-q", "--python", tools / "python", *packages], check=True)
    with connect() as connection:
        connection.execute("DROP DATABASE IF EXISTS otree WITH (FORCE)")
        connection.execute("CREATE DATABASE otree")
    app = shutil.copytree(Path(__file__).parent / "otree_app", site.home.parent / "otree", dirs_exist_ok=True)
    port, key = free_port(), secrets.token_hex()
    env = {
        "PATH": f"{tools}{os.pathsep}{os.environ['PATH']}",
        "DATABASE_URL": f"postgresql://{EMBEDDED_NAME}@/otree?host={socket_folder()}",
        "OTREE_PRODUCTION": "1",
        "OTREE_AUTH_LEVEL": "STUDY",
        **dict.fromkeys(("OTREE_REST_KEY", "OTREE_SECRET_KEY", "OTREE_ADMIN_PASSWORD"), key),
    }
    with (app / "log").open("w") as log:
        options = {"cwd": app, "env": env, "stdout": log, "stderr": log}
        subprocess.run(["otree", "resetdb", "--noinput"], check=True, **options)
        server = subprocess.Popen(["otree", "prodserver", f"127.0.0.1:{port}"], process_group=0, **options)
    try:
        wait_for(lambda: _listening(port))
        yield OTree(f"http://127.0.0.1:{port}", key)
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()
