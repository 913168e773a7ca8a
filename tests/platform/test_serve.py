"""``turnlab serve``, ``web`` and ``worker`` as real processes."""

import json
import signal
import socket
import stat
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from faults import children, kill_web, kill_worker
from harness import Installation, alive, family, free_port, wait_for

MANAGE = Path(__file__).parents[2] / "manage.py"
DIALOG = {"domain": "travel", "manager": "rule", "language": "en"}


@pytest.fixture(scope="module")
def installation(tmp_path_factory, travel_models, model_cache):
    folder = tmp_path_factory.mktemp("serve")
    installation = Installation(folder / "my data", folder / "serve.log", model_cache)
    assert installation.token.startswith("tl_")  # Before any server has run.
    yield installation
    installation.stop()


@pytest.fixture
def running(installation):
    """One server for as many tests as leave it running."""
    return (
        installation if installation.process and installation.process.poll() is None else installation.start()
    )


def assert_a_job_runs(installation):
    script = (
        "from turnlab.jobs.tasks import Pulse, heartbeat; from harness import wait_for; "
        "Pulse.objects.all().delete(); heartbeat.delay(); wait_for(Pulse.objects.exists)"
    )
    env = installation.env | {"PYTHONPATH": str(MANAGE.parent / "tests")}
    subprocess.run([sys.executable, MANAGE, "shell", "-v0", "-c", script], env=env, check=True)
    installation.run("worker", "--check")


def test_the_printed_links_work_and_the_defaults_are_safe(running):
    link = urlsplit(running.sign_in_link).path
    for path in ("/s/demo/", link, link, "/static/css/base.css"):
        with running.request(path) as response:
            assert response.status == 200
            assert "default-src 'self'" in response.headers["Content-Security-Policy"]
            assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert running.request("/s/demo/", headers={"Host": "elsewhere.invalid"}).status == 400
    assert b"URLconf" not in running.request("/nowhere").read()

    listening = {
        connection.laddr
        for process in alive(family(running.process))
        if process.uids().real == psutil.Process().uids().real
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    }
    assert listening == {("127.0.0.1", urlsplit(running.url).port)}
    assert stat.S_IMODE((running.home / "secrets" / "secret-key").stat().st_mode) == 0o600
    [logged] = running.log.partition(str(running.home))[2].strip().splitlines()  # There is no access log.
    assert "set TURNLAB_PUBLIC_URL" in json.loads(logged)["message"]
    wait_for(lambda: running.request("/healthz/worker").status == 200)


def test_an_oversized_frame_is_refused_with_a_reason(running):
    with connect(running.api("/api/v1/dialogs", DIALOG)[1]["socket_url"], proxy=None) as dialog:
        with suppress(ConnectionClosed):
            dialog.send("x" * (2**20 + 1))
            list(dialog)
        assert dialog.close_code == 1009


def test_a_second_server_on_the_folder_is_refused(running):
    refused = running.run("serve", "--port", 0, check=False)
    assert refused.returncode == 1
    assert f"already running on {running.home}, at {running.url}" in refused.stderr
    assert running.healthy()


def test_children_that_die_are_restarted(running):
    status, dialog = running.api("/api/v1/dialogs", DIALOG)
    assert status == 201
    kill_web(running)
    kill_worker(running)
    wait_for(lambda: running.log.count("Restarting") == 2 and running.healthy())

    assert running.api(f"/api/v1/dialogs/{dialog['id']}")[0] == 200
    children(running, "turnlab.runtime.keeper")[0].children()[0].kill()
    wait_for(lambda: "The database stopped" in running.log and running.healthy())
    assert running.api(f"/api/v1/dialogs/{dialog['id']}")[0] == 200
    assert_a_job_runs(running)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill-9"])
def test_stopping_leaves_no_process_behind(running, number):
    assert running.api("/api/v1/dialogs", DIALOG)[0] == 201
    processes = family(running.process)
    assert len(processes) >= 5
    status = running.stop(number)
    if number == signal.SIGKILL:
        wait_for(lambda: not alive(processes))
    else:
        assert status == 0
        assert "shutdown" not in running.log
        assert "hostname" not in running.log
        assert alive(processes) == []


def test_sigterm_during_the_first_start_leaves_nothing_behind_or_broken(tmp_path):
    installation = Installation(tmp_path / "home", tmp_path / "log")
    installation.launch("serve", "--port", 0)
    wait_for(lambda: children(installation, "worker"))
    processes = family(installation.process)
    assert installation.stop(signal.SIGTERM) == 0
    assert alive(processes) == []
    assert "Traceback" not in installation.log


def test_a_busy_port_is_refused_before_anything_starts(tmp_path):
    installation = Installation(tmp_path / "home", tmp_path / "log")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        refused = installation.run("serve", "--port", port, check=False)
    assert refused.returncode == 1
    assert (
        refused.stderr == f"Error: Port {port} is in use. Stop what uses it, or choose another with --port.\n"
    )
    assert not (installation.home / "database").exists()


def test_an_outside_server_that_is_not_there_gets_one_message(tmp_path):
    for name, url in {
        "DATABASE_URL": f"postgresql://lab:hunter2@127.0.0.1:{free_port()}/lab",
        "REDIS_URL": f"redis://:hunter2@127.0.0.1:{free_port()}/0",
    }.items():
        refused = Installation(tmp_path / "home", tmp_path / "log", **{name: url}).run("worker", check=False)
        assert refused.returncode == 1
        assert refused.stderr.count("\n") == 1
        assert name in refused.stderr
        assert "hunter2" not in refused.stderr
