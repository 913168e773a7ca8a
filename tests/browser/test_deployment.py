"""The compose file's services as plain processes: no two share a folder, and a TLS proxy is in front."""

import os
import shlex
import shutil
import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import psycopg
import pytest
import yaml

from chat_client import chat, lines, open_dialog
from faults import crowd, kill_web, kill_worker
from harness import Installation, free_port, redis_server, wait_for
from participant import Participant
from turnlab.runtime.embedded import EmbeddedDatabase

ROOT = Path(__file__).parents[2]
DIALOG = {"domain": "travel", "manager": "rule", "language": "en"}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, travel_models, model_cache):
    folder, ports = tmp_path_factory.mktemp("cluster"), [free_port() for _ in range(4)]
    with ExitStack() as stack:
        with patch.dict(os.environ, TURNLAB_HOME=str(folder / "postgres")):
            (postgres := EmbeddedDatabase()).__enter__().wait()
        stack.callback(patch.dict(os.environ, TURNLAB_HOME=str(folder / "postgres"))(postgres.__exit__))
        redis = stack.enter_context(ExitStack())
        env = {
            "DATABASE_URL": Installation(folder / "postgres", folder / "log").database_url,
            "REDIS_URL": redis.enter_context(redis_server(folder, ports[2])),
            "TURNLAB_PUBLIC_URL": f"https://localhost:{ports[3]}",
            "TURNLAB_SECRET_KEY": "shared by every process, which a folder is not",
        }
        nodes = [Installation(folder / name, folder / f"{name}.log", model_cache, **env) for name in "abcd"]
        for node in nodes:
            stack.callback(node.stop, signal.SIGTERM)
        for worker in nodes[2:]:
            worker.launch("worker")
        for web, port in zip(nodes[:2], ports[:2], strict=True):
            web.start("web", port)
        nodes[1].token = nodes[0].token

        def restart_redis():
            redis.close()
            redis.enter_context(redis_server(folder, ports[2]))

        database = stack.enter_context(psycopg.connect(env["DATABASE_URL"], autocommit=True))
        yield SimpleNamespace(
            webs=nodes[:2], workers=nodes[2:], env=env, database=database, restart_redis=restart_redis
        )


@pytest.fixture
def proxy(cluster, tmp_path):
    """The project's Caddyfile, kept to this machine. For localhost, Caddy signs its own certificate."""
    if not shutil.which("caddy"):
        pytest.skip("needs caddy on PATH; .ci/run installs it")
    local = f"admin off\ndefault_bind 127.0.0.1\nhttp_port {free_port()}"
    (tmp_path / "Caddyfile").write_text((ROOT / "Caddyfile").read_text().replace("admin off", local))
    env = {
        "HOME": str(tmp_path),
        "TURNLAB_PUBLIC_URL": (url := cluster.env["TURNLAB_PUBLIC_URL"]),
        "TURNLAB_UPSTREAMS": " ".join(web.url.removeprefix("http://") for web in cluster.webs),
    }
    command = [shutil.which("caddy"), "run"]
    with subprocess.Popen(command, cwd=tmp_path, env=env, stderr=subprocess.PIPE, text=True) as caddy:
        try:
            assert any("certificate obtained" in line for line in caddy.stderr)
            yield url
        finally:
            caddy.kill()


def test_the_compose_file_has_health_checks_and_no_secret_and_publishes_only_the_proxy():
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert services.keys() == {"proxy", "web", "worker", "postgres", "redis"}
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    for service in services.values():
        assert service["healthcheck"]
        secrets = [v for k, v in service.get("environment", {}).items() if "PASSWORD" in k or "KEY" in k]
        assert all(":?" in secret for secret in secrets)


def test_one_setting_gets_forms_sockets_and_cookies_right_behind_the_proxy(cluster, proxy, browser):
    web = cluster.webs[0]
    with browser.new_context(ignore_https_errors=True) as context:
        page = context.new_page()
        person = Participant(page, web, url=proxy).enter()
        person.say("weather in Granada tomorrow")
        page.reload()
        person.expect_transcript_as_stored(3)
        web.sign_in(page)
        response = page.goto(f"{proxy}/studies/demo/")
        assert "max-age" in response.headers["strict-transport-security"]
        assert f"{proxy}/s/demo/" in page.content()
        assert {cookie["secure"] for cookie in context.cookies()} == {True}
        headers = {"Authorization": f"Bearer {web.token}"}
        opened = page.request.post(f"{proxy}/api/v1/dialogs", data=DIALOG, headers=headers).json()
        assert opened["socket_url"].startswith(proxy.replace("https", "wss"))
    assert "/sign-in/" not in web.log


def test_a_wizard_and_a_user_on_different_machines_lose_only_a_reconnect_to_a_kill(cluster):
    here, there = cluster.webs
    path, url = open_dialog(there, "wizard")
    shown = []
    for victim in (here, there, None):
        with chat(f"{url}?after={len(shown)}") as user:
            shown += user.history
            user.post("Is anybody there?")
            shown.append(user.receive())
            if victim is here:
                kill_web(here)
            assert here.api(f"{path}/turns", {"after": len(shown), "text": "Yes."})[0] == 201
            if victim is there:
                kill_web(there)
            else:
                shown.append(user.receive())
        if victim is there:
            with chat(f"{url}?after={len(shown)}") as user:
                shown += user.history
    assert len(shown) == 7
    assert lines(shown) == lines(here.api(path)[1]["turns"])


def test_dialogs_go_on_while_redis_restarts_and_jobs_run_again_afterwards(cluster):
    with crowd(cluster.webs[0], 4) as people:
        cluster.restart_redis()
    assert [count for name, count in people.audit().items() if name != "shown"] == [0] * 4
    path, url = open_dialog(cluster.webs[0])
    with chat(url) as user:
        user.say("weather in Granada tomorrow")
        user.send(type="end")
        assert user.receive()["type"] == "end"
    measured = "SELECT FROM analysis_measurement WHERE dialog_id = %s"
    wait_for(lambda: cluster.database.execute(measured, [path.rpartition("/")[2]]).rowcount, 90)


def test_a_simulation_fans_out_survives_killed_workers_and_gives_the_commands_log(cluster, page, tmp_path):
    web, ask = cluster.webs[0], cluster.database.execute
    page.goto(web.run("link").stdout.strip().replace(cluster.env["TURNLAB_PUBLIC_URL"], web.url))
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url(lambda url: "/sign-in/" not in url)
    page.goto(f"{web.url}/simulations/new/")
    page.get_by_label("Dialogs per manager").fill("800")
    page.get_by_role("button", name="Run the simulation").click()
    workers = "SELECT DISTINCT worker FROM simulations_simulationbatch WHERE worker <> ''"
    wait_for(lambda: ask(workers).rowcount == 2, 120)
    for worker in cluster.workers:
        kill_worker(worker)
    ask("UPDATE jobs_job SET lease_ends = now()")  # Instead of waiting for it.
    with page.expect_download(timeout=180_000) as download:
        page.get_by_role("link", name="Download the log").click(timeout=180_000)
    web.run(*shlex.split(page.locator(".command").inner_text())[1:], "--out", tmp_path / "log")
    assert download.value.path().read_bytes() == (tmp_path / "log").read_bytes()
    assert ask(workers).rowcount > 2


def test_the_health_checks_follow_the_worker_and_the_database(cluster):
    web, worker = cluster.webs[0], cluster.workers[0]
    wait_for(lambda: web.request("/healthz/worker").status == 200)
    assert [each.stop(signal.SIGTERM) for each in cluster.workers] == [0, 0]
    cluster.database.execute("UPDATE jobs_pulse SET seen_at = now() - interval '3 minutes'")
    assert [web.request(path).status for path in ("/healthz", "/healthz/worker")] == [200, 503]
    assert "No worker" in worker.run("worker", "--check", check=False).stderr
    cluster.database.execute("UPDATE pg_database SET datallowconn = false WHERE datname = 'turnlab'")
    assert web.request("/healthz").status == 503
    assert not (web.home / "database").exists()
