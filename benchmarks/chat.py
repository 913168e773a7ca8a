"""Load a running server with clients that each send a message, wait for its answer, and send the next.

    uv run python benchmarks/chat.py --url http://127.0.0.1:8000 --token "$(uv run turnlab token)"

The dialogs are opened through the API, so they belong to no study, but they are stored: use a scratch
TURNLAB_HOME. Afterwards every dialog is read back, to check that each turn that was shown is stored.
"""

import argparse
import asyncio
import json
import random
import statistics
import time
import urllib.request
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from websockets.asyncio.client import connect

from dm_engine.domain import load_domain
from dm_engine.managers import MANAGERS

CITIES = load_domain("travel").types["city"].values
DAYS = ("today", "tomorrow", "the day after tomorrow", "on Friday", "next Monday", "in three days")
OPENERS = ("", "", "hi, ", "ok ", "thanks. Now ", "one more thing: ", "sorry, ")
SCRIPTS = (
    ("what's the weather like in {city} {day}?", "yes", "and in {other}?"),
    ("I need a flight from {other} to {city}", "{day}", "yes please", "anything after {hour}:30?"),
    ("find me a hotel in {city} for {count} people", "{day}", "for {count} nights", "one room", "yes"),
    ("I want to rent a car in {city} {day}", "for {count} days", "a compact", "I'm {age}", "that's right"),
    ("how do I get to {city} by train?", "no, I said {other}", "yes"),
    ("what is there to see in {city}", "any museums?"),
    ("which films are on in {city} {day} around {hour}:00", "the second one"),
    ("is there a musical at the theater in {city}?", "{day}", "can you repeat that"),
)


def sentences(rng: random.Random) -> Iterator[str]:
    while True:
        city, other = rng.sample(CITIES, 2)
        numbers = {"count": rng.randint(2, 6), "hour": rng.randint(7, 21), "age": rng.randint(21, 70)}
        for index, line in enumerate(rng.choice(SCRIPTS)):
            opener = "" if index else rng.choice(OPENERS)
            yield opener + line.format(city=city, other=other, day=rng.choice(DAYS), **numbers)


@dataclass
class Run:
    options: argparse.Namespace
    manager: str
    ready: asyncio.Barrier
    start: float = 0.0
    latencies: list[float] = field(default_factory=list)
    shown: dict[str, int] = field(default_factory=dict)

    async def call(self, path: str, body: dict[str, str] | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self.options.token}", "Content-Type": "application/json"}
        data = json.dumps(body).encode() if body else None
        request = urllib.request.Request(f"{self.options.url}/api/v1/{path}", data, headers)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return await asyncio.to_thread(lambda: json.load(opener.open(request, timeout=200)))

    async def client(self, number: int) -> None:
        rng, options = random.Random(f"{self.options.seed}/{number}"), self.options
        texts, deadline = sentences(rng), None
        while deadline is None or time.perf_counter() < deadline:
            dialog = await self.call(
                "dialogs", {"domain": "travel", "manager": self.manager, "language": "en"}
            )
            async with connect(dialog["socket_url"], proxy=None, compression=None, open_timeout=60) as socket:
                while json.loads(await socket.recv())["type"] != "ready":
                    pass
                if deadline is None:
                    await self.ready.wait()
                    self.start = self.start or time.perf_counter()
                    deadline = self.start + options.seconds
                    await asyncio.sleep(rng.uniform(0, options.pause))
                for _ in range(options.turns):
                    if (sent := time.perf_counter()) >= deadline:
                        break
                    await socket.send(
                        json.dumps({"type": "user", "id": str(uuid.uuid4()), "text": next(texts)})
                    )
                    while (frame := json.loads(await socket.recv())).get("speaker") != "system":
                        if frame["type"] != "turn":
                            raise SystemExit(f"The server sent {frame}.")
                    if (answered := time.perf_counter()) <= deadline:
                        self.latencies.append(answered - sent)
                    self.shown[dialog["id"]] = frame["seq"]
                    if options.pause:
                        await asyncio.sleep(sent + options.pause - answered)


async def measure(options: argparse.Namespace, manager: str) -> dict[str, Any]:
    run = Run(options, manager, asyncio.Barrier(options.clients))
    await asyncio.gather(*map(run.client, range(options.clients)))
    lost = 0
    for dialog_id, seq in run.shown.items():
        lost += max(seq - len((await run.call(f"dialogs/{dialog_id}"))["turns"]), 0)
    percentiles = statistics.quantiles(run.latencies, n=100)
    return {
        "manager": manager,
        "clients": options.clients,
        "turns_per_second": round(len(run.latencies) / options.seconds),
        **{f"p{p}_ms": round(percentiles[p - 1] * 1000, 1) for p in (50, 95, 99)},
        "shown_but_not_stored": lost,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--token", required=True)
    parser.add_argument("--managers", default=",".join(MANAGERS))
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--pause", type=float, default=0, help="seconds from one message to the next")
    parser.add_argument("--turns", type=int, default=200, help="messages per dialog, at most 200")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for manager in options.managers.split(","):
        print(json.dumps(asyncio.run(measure(options, manager))), flush=True)


if __name__ == "__main__":
    main()
