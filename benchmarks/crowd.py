"""Many participants of the demo, each sending a message every five seconds: waits and memory.

    uv run python benchmarks/crowd.py
    uv run python benchmarks/crowd.py --report 100000
    uv run python benchmarks/crowd.py --soak --minutes 10

It prints a line a minute. With --report, a worker makes one PDF after another of a study of that size.
With --soak, dialogs are opened through the API, and each gives way to another after 4 to 20 messages.
"""

import argparse
import asyncio
import gc
import json
from contextlib import AsyncExitStack

import uvloop
from aiohttp import ClientSession, TCPConnector
from arrivals import browser, enter
from chat import ApiClient, ChatSocket
from load import drive
from scratch import Installation, installation

from dm_engine.managers import MANAGERS
from harness import family
from turnlab.runtime.database import load_django

PAUSE = 5
AT_ONCE = 8
"""Arrivals have a benchmark of their own."""


def web_megabytes(site: Installation) -> int:
    """The resident sizes of all web processes, added up, so what they share counts more than once."""
    return sum(each.memory_info().rss for each in family(site.process) if "web" in each.cmdline()) >> 20


async def keep_reporting(study: object, made: list[str]) -> None:
    from turnlab.accounts.services import first_experimenter
    from turnlab.analysis import downloads

    while True:
        job = await asyncio.to_thread(lambda: downloads.start(study, "pdf", "en", first_experimenter()))
        while not job.finished_at:
            await asyncio.sleep(0.2)
            await job.arefresh_from_db()
        made.append(job.status)


async def measure(site: Installation, options: argparse.Namespace, study: object) -> None:
    door, listening, reports = asyncio.Semaphore(AT_ONCE), [], []
    async with AsyncExitStack() as stack:
        api = await stack.enter_async_context(
            ClientSession(connector=TCPConnector(limit=0, force_close=True))
        )

        async def join(number: int) -> ApiClient | ChatSocket:
            async with door:
                if options.soak:
                    await (client := ApiClient(site, api, MANAGERS[number % 4], range(4, 21))).open()
                    chat = client.chat
                else:
                    client = chat = await enter(await stack.enter_async_context(browser(site.url)), site.url)
            listening.append(asyncio.create_task(chat.socket.receive()))  # Or pings go unanswered.
            return client

        clients = await asyncio.gather(*map(join, range(options.people)))
        for task in listening:
            task.cancel()
        await asyncio.wait(listening)
        if study:
            stack.callback(asyncio.create_task(keep_reporting(study, reports)).cancel)
        for minute in range(1, options.minutes + 1):
            gc.collect()
            gc.disable()  # This client's own pauses would count as the server's.
            figures = await drive(clients, 60, PAUSE, seed=minute)
            figures |= {"web_mb": web_megabytes(site), "reports_made": reports.count("done")}
            print(json.dumps({"minute": minute, **figures}), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--people", type=int, default=2000)
    parser.add_argument("--minutes", type=int, choices=range(1, 16), default=1, metavar="1-15")
    parser.add_argument("--soak", action="store_true")
    parser.add_argument("--report", type=int, metavar="DIALOGS")
    options = parser.parse_args()
    with installation() as site:
        study = None
        if options.report:
            load_django()
            from filling import fill

            study = fill("large", options.report)
        uvloop.run(measure(site, options, study))


if __name__ == "__main__":
    main()
