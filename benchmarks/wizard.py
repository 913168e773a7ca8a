"""From a wizard's keystroke to the participant's socket, with many dialogs going.

    uv run python benchmarks/wizard.py

Wizards use the console's socket and send its first suggestion. Both sides are quicker than people are: a
participant writes for 1 to 3 s, and a wizard thinks for 0.5 to 1.5 s. The browser's drawing is not included.
"""

import argparse
import asyncio
import json
import random
import statistics
import time
import uuid
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector
from load import sentences
from scratch import installation

from turnlab.runtime.database import disconnect, load_django

Seating = dict[str, dict[str, str]]
"""By a wizard's cookie, their dialogs' ids and socket paths."""


def seat(dialogs: int, wizards: int) -> Seating:
    load_django()
    from django.conf import settings
    from django.test import Client

    from studying import begin, enrol
    from wizarding import member, open_here, wizard

    study, cookies = open_here(wizard()), []
    for number in range(wizards):
        (client := Client()).force_login(member(study, f"wizard-{number}"))
        cookies.append(f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}")
    opened = [begin(enrol(study)) for _ in range(dialogs)]
    disconnect()
    return {
        cookie: {str(dialog.pk): dialog.socket_path for dialog in opened[number::wizards]}
        for number, cookie in enumerate(cookies)
    }


class Run:
    def __init__(self, http: ClientSession, seconds: float) -> None:
        self.http, self.seconds = http, seconds
        self.said: dict[str, float] = {}
        self.pressed: dict[str, float] = {}
        self.waits: dict[str, list[float]] = {"reply": [], "message": []}

    async def console(self, cookie: str, dialogs: dict[str, str]) -> None:
        async with self.http.ws_connect("/ws/console", headers={"Cookie": cookie}) as socket:
            for dialog in dialogs:
                await socket.send_json({"type": "claim", "dialog": dialog})
            async with asyncio.TaskGroup() as thoughts:
                while True:
                    frame = await socket.receive_json()
                    if frame["type"] == "error":
                        raise SystemExit(f"The server sent {frame}.")
                    if frame["type"] == "beat":
                        await socket.send_json({"type": "ping"})
                    elif frame["type"] == "dialog" and frame["suggestions"]:
                        self.waits["message"].append(time.perf_counter() - self.said[frame["id"]])
                        thoughts.create_task(self.answer(socket, frame))

    async def answer(self, socket: ClientWebSocketResponse, view: dict[str, Any]) -> None:
        await asyncio.sleep(random.Random(f"{view['name']}/{view['revision']}").uniform(0.5, 1.5))
        reply = {"after": len(view["turns"]), "acts": view["suggestions"][0]["acts"], "via": "suggestion"}
        self.pressed[view["id"]] = time.perf_counter()
        await socket.send_json({"type": "answer", "dialog": view["id"], "reply": reply})

    async def participant(self, number: int, dialog: str, path: str) -> None:
        rng = random.Random(number)
        async with self.http.ws_connect(path) as socket:
            await answered(socket)
            deadline = time.perf_counter() + self.seconds
            for text in sentences(rng):
                await asyncio.sleep(rng.uniform(1, 3))
                if time.perf_counter() > deadline:
                    return
                self.said[dialog] = time.perf_counter()
                await socket.send_json({"type": "user", "id": str(uuid.uuid4()), "text": text})
                await answered(socket)
                self.waits["reply"].append(time.perf_counter() - self.pressed[dialog])


async def answered(socket: ClientWebSocketResponse) -> None:
    while (frame := await socket.receive_json(timeout=60)).get("speaker") != "system":
        if frame["type"] in ("error", "end"):
            raise SystemExit(f"The server sent {frame}.")


async def measure(url: str, seating: Seating, seconds: float) -> dict[str, Any]:
    async with ClientSession(url, connector=TCPConnector(limit=0)) as http:
        run, dialogs = Run(http, seconds), [each for held in seating.values() for each in held.items()]
        consoles = asyncio.gather(*(run.console(*wizard) for wizard in seating.items()))
        await asyncio.gather(*(run.participant(number, *each) for number, each in enumerate(dialogs)))
        consoles.cancel()
        await asyncio.gather(consoles, return_exceptions=True)
    figures: dict[str, Any] = {
        "dialogs": len(dialogs),
        "wizards": len(seating),
        "replies": len(run.waits["reply"]),
    }
    for name, waits in run.waits.items():
        percentiles = statistics.quantiles(waits, n=100)
        figures |= {f"{name}_p{p}_ms": round(percentiles[p - 1] * 1000, 1) for p in (50, 95)}
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--dialogs", type=int, default=50)
    parser.add_argument("--wizards", type=int, default=25)
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    with installation() as site:
        seating = seat(options.dialogs, options.wizards)
        print(json.dumps(asyncio.run(measure(site.url, seating, options.seconds))))


if __name__ == "__main__":
    main()
