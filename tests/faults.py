"""People who keep talking whatever happens to the server, and the things that happen to it."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import pairwise

import psutil
from websockets.exceptions import WebSocketException

from chat_client import chat, lines, open_dialog
from harness import alive, family, wait_for


def converse(url, shown, stop, pause):
    """Talk like the page does: reconnect, resume, and resend whatever has not been answered."""
    pending, deadline = None, time.monotonic() + 900
    while pending or not stop.is_set():
        assert time.monotonic() < deadline
        if len(shown) > 398 and not pending:
            return
        with suppress(OSError, WebSocketException), chat(f"{url}?after={len(shown)}") as client:
            shown += [frame for frame in client.history if frame["type"] == "turn"]
            while pending or (not stop.is_set() and len(shown) <= 398):
                pending = pending or str(uuid.uuid4())
                if not any(turn.get("id") == pending for turn in shown[:-1]):
                    client.post("weather in Granada tomorrow", id=pending)
                    while (frame := client.receive())["type"] == "turn":
                        shown.append(frame)
                        if frame["speaker"] == "system":
                            break
                    else:
                        assert frame["code"] == "unavailable", frame
                        continue
                pending = None
                time.sleep(pause)
        time.sleep(0.1)


class Crowd:
    """Each person holds one dialog after another."""

    def __init__(self, site, size, pause):
        self.site, self.pause, self.stop = site, pause, threading.Event()
        self.people = [[] for _ in range(size)]
        self.running = []

    def talk(self, dialogs):
        while not self.stop.is_set():
            try:
                path, url = open_dialog(self.site)
            except (AssertionError, OSError, ValueError):
                time.sleep(0.2)
            else:
                dialogs.append((path, shown := []))
                converse(url, shown, self.stop, self.pause)

    def shown(self):
        return [sum(len(shown) for _, shown in dialogs) for dialogs in self.people]

    def goes_on(self, turns=10):
        """Wait until everybody has been shown that many more."""
        before = self.shown()
        wait_for(
            lambda: (
                any(person.done() for person in self.running)
                or all(now >= then + turns for now, then in zip(self.shown(), before, strict=True))
            )
        )

    def audit(self):
        """Compare what people saw with what is stored."""
        found = dict.fromkeys(("shown", "lost", "not_shown", "doubled", "unanswered"), 0)
        for path, shown in (dialog for dialogs in self.people for dialog in dialogs):
            stored = self.site.api(path)[1]["turns"]
            speakers = [turn["speaker"] for turn in stored]
            ids = [turn["id"] for turn in shown if "id" in turn]
            found["shown"] += len(shown)
            found["lost"] += len(set(lines(shown)) - set(lines(stored)))
            found["not_shown"] += len(set(lines(stored)) - set(lines(shown))) if shown else 0
            found["doubled"] += (
                len(ids) - len(set(ids)) + list(pairwise(speakers)).count(("system", "system"))
            )
            found["unanswered"] += list(pairwise([*speakers, "user"])).count(("user", "user"))
        return found


@contextmanager
def crowd(site, size, pause=0.02):
    people = Crowd(site, size, pause)
    assert site.token
    with ThreadPoolExecutor(size) as threads:
        people.running = [threads.submit(people.talk, dialogs) for dialogs in people.people]
        try:
            people.goes_on()
            yield people
            people.goes_on()
        finally:
            people.stop.set()
        for person in people.running:
            person.result()
    wait_for(site.healthy)


def children(site, word):
    found = []
    for process in psutil.Process(site.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            found += [process] if word in process.cmdline() else []
    return found


def kill(processes):
    assert processes
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def kill_web(site):
    kill(wait_for(lambda: children(site, "web")))


def kill_worker(site):
    kill(wait_for(lambda: children(site, "worker")))


def kill_database(site):
    kill([each for each in alive(family(site.process)) if each.name() == "postgres"])
