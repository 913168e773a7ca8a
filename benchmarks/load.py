"""Clients that each send a message, wait for its answer, and send the next, against any chat server."""

import asyncio
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from dm_engine.domain import load_domain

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


class Client(Protocol):
    async def exchange(self, text: str) -> None:
        """Return when the answer has arrived."""


async def drive(clients: Sequence[Client], seconds: float, pause: float = 0, seed: int = 0) -> dict[str, Any]:
    """With a ``pause``, messages are due that many seconds apart, and a wait counts from when one was due."""
    start, waits = time.perf_counter(), []
    deadline, in_time = start + seconds, 0

    async def talk(number: int, client: Client) -> None:
        nonlocal in_time
        rng = random.Random(f"{seed}/{number}")
        due = start + rng.uniform(0, pause)
        for text in sentences(rng):
            if due >= deadline:
                return
            if pause:
                await asyncio.sleep(due - time.perf_counter())
            await client.exchange(text)
            now = time.perf_counter()
            waits.append(now - due)
            in_time += now <= deadline
            due = due + pause if pause else now

    await asyncio.gather(*(talk(number, client) for number, client in enumerate(clients)))
    percentiles = statistics.quantiles(waits, n=100)
    return {
        "clients": len(clients),
        "turns_per_second": round(in_time / seconds),
        **{f"p{p}_ms": round(percentiles[p - 1] * 1000, 1) for p in (50, 95, 99)},
    }
