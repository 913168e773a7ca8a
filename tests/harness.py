"""Runs the real ``turnlab`` command, for tests."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from unittest.mock import patch
from urllib.parse import quote, urlsplit

import psutil
import pytest

from turnlab.runtime.environment import socket_folder

TURNLAB = (sys.executable, "-P", "-m", "turnlab.cli")


def wait_for(condition, seconds=60):
    """Return the condition's first true value. The limit is generous: it only ends a test that hangs."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {condition}"
        time.sleep(0.05)
    return value


class Installation:
    """A data folder, the commands that run on it, and at most one server."""

    wrapper = ()
    """A command that the server is started through."""

    def __init__(self, home, log, models=None, **env):
        self.home, self.log_path, self.process = Path(home), Path(log), None
        self.env = {**os.environ, "TURNLAB_HOME": str(home), "TURNLAB_PROCESSES": "1", **env}
        if models:
            self.home.mkdir(mode=0o700)
            (self.home / "models").symlink_to(models)

    def run(self, *arguments, check=True, **options):
        """Run ``turnlab ARGUMENTS`` to its end, and return the CompletedProcess, with text output."""
        command = [*TURNLAB, *map(str, arguments)]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=300, **options)
        assert not check or done.returncode == 0, done.stderr
        return done

    def launch(self, *arguments):
        with self.log_path.open("w") as log:
            self.process = subprocess.Popen(
                [*self.wrapper, *TURNLAB, *map(str, arguments)],
                env=self.env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def start(self, command="serve", port=0):
        """Start the server and wait until it is ready. Sets ``url`` and ``sign_in_link``."""
        self.launch(command, "--port", port)

        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"(https?://\S+)/s/demo/\s+Experimenter: +(\S+)", self.log)

        self.url, self.sign_in_link = wait_for(announced, 300).groups()
        if port:  # The announced address may be a proxy's.
            self.url = f"http://127.0.0.1:{port}"
        socket.create_connection(("127.0.0.1", urlsplit(self.url).port)).close()  # The link works at once.
        wait_for(self.healthy)
        return self

    def stop(self, number=signal.SIGINT):
        if self.process:
            self.process.send_signal(number)
            return self.process.wait(60)
        return None

    @property
    def log(self):
        return self.log_path.read_text()

    @property
    def database_url(self):
        """Of the embedded database, for use as an outside one."""
        with patch.dict(os.environ, TURNLAB_HOME=str(self.home)):
            return f"postgresql://turnlab@{quote(str(socket_folder()), safe='')}/turnlab"

    def request(self, path, body=None, headers=None):
        """GET a path, or POST a JSON body to it, and return the response whatever its status."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", **(headers or {})}
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            return opener.open(urllib.request.Request(self.url + path, data, headers), timeout=60)
        except urllib.error.HTTPError as response:
            return response

    def api(self, path, body=None):
        """Call the API with a token, and return the status and the JSON reply."""
        with self.request(path, body, {"Authorization": f"Bearer {self.token}"}) as response:
            return response.status, json.load(response)

    def healthy(self):
        assert self.process.poll() is None, self.log
        try:
            with self.request("/healthz") as response:
                return response.status == 200
        except OSError:
            return False

    @cached_property
    def token(self):
        return self.run("token").stdout.strip()

    def sign_in(self, page):
        """Sign a Playwright page in as the first experimenter, with a fresh link."""
        page.goto(self.run("link").stdout.strip())
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url(lambda url: "/sign-in/" not in url)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def family(process):
    """A process and all its descendants, as psutil processes."""
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def alive(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


@contextmanager
def redis_server(folder, port=None):
    """A private Redis, which keeps nothing when it stops. Yields its address."""
    if not shutil.which("redis-server"):
        pytest.skip("needs redis-server on PATH; .ci/run installs it")
    port = port or free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert any("Ready to accept" in line for line in process.stdout)
            yield f"redis://127.0.0.1:{port}/0"
        finally:
            process.kill()
