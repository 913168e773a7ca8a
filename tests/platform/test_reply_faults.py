"""Real processes, killed while people are talking."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from websockets.exceptions import WebSocketException

from chat_client import chat, lines, open_dialog
from harness import Installation, alive, family, wait_for

CLIENTS = 8


@pytest.fixture(scope="module")
def site(tmp_path_factory, travel_models, model_cache):
    folder = tmp_path_factory.mktemp("faults")
    installation = Installation(folder / "home", folder / "serve.log", model_cache, TURNLAB_LOG_DETAILS="1")
    try:
        yield installation.start()
    finally:
        installation.stop()


def converse(url, shown, stop):
    """Talk like the page does: reconnect, resume, and resend whatever has not been answered."""
    pending, deadline = None, time.monotonic() + 120
    while pending or not stop.is_set():
        assert time.monotonic() < deadline
        with suppress(OSError, WebSocketException), chat(f"{url}?after={len(shown)}") as client:
            shown += [frame for frame in client.history if frame["type"] == "turn"]
            while pending or not stop.is_set():
                pending = pending or str(uuid.uuid4())
                if not any(turn.get("id") == pending for turn in shown[:-1]):
                    client.post("weather in Granada tomorrow", id=pending)
                    while (frame := client.receive())["type"] == "turn":
                        shown.append(frame)
                        if frame["speaker"] == "system":
                            break
                    else:
                        assert frame["code"] == "unavailable"
                        continue
                pending = None
                time.sleep(0.02)
        time.sleep(0.1)


def kill_web(site):
    [web] = [
        child for child in alive(psutil.Process(site.process.pid).children()) if "web" in child.cmdline()
    ]
    web.kill()


def kill_database(site):
    for process in [each for each in alive(family(site.process)) if each.name() == "postgres"]:
        with suppress(psutil.NoSuchProcess):
            process.kill()


@pytest.mark.parametrize("kill", [kill_web, kill_database])
def test_kill_9_loses_no_shown_turn_doubles_none_and_leaves_none_unanswered(site, kill):
    dialogs, stop = [(*open_dialog(site), []) for _ in range(CLIENTS)], threading.Event()

    def each_gets_ten_more_turns():
        targets = [(shown, len(shown) + 10) for _, _, shown in dialogs]
        wait_for(lambda: any(c.done() for c in clients) or all(len(shown) >= n for shown, n in targets))

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(converse, url, shown, stop) for _, url, shown in dialogs]
        try:
            each_gets_ten_more_turns()
            kill(site)
            each_gets_ten_more_turns()
        finally:
            stop.set()
        for client in clients:
            client.result()
    wait_for(site.healthy)
    for path, _, shown in dialogs:
        assert lines(shown) == lines(site.api(path)[1]["turns"])
        assert [turn["speaker"] for turn in shown] == ["system"] + ["user", "system"] * (len(shown) // 2)
        assert len({turn["id"] for turn in shown[1::2]}) == len(shown) // 2


def test_a_wizard_on_one_web_process_talks_to_a_user_on_another(site, tmp_path):
    second = Installation(site.home, tmp_path / "web.log")
    second.token = site.token
    try:
        second.start("web")
        path, url = open_dialog(second, "wizard")
        with chat(url) as there, chat(url.replace(second.url[4:], site.url[4:])) as here:
            there.post("Is anybody there?")
            assert here.receive() == there.receive()
            status, answer = site.api(path + "/turns", {"after": 2, "text": "Yes."})
            assert (status, there.receive()) == (201, answer)
    finally:
        second.stop()
