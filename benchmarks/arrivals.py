"""A crowd arrives: each person opens the link, consents, starts, and waits for the greeting on the socket.

    uv run python benchmarks/arrivals.py
    uv run python benchmarks/arrivals.py --already 100000

Nobody pauses to read. Static files are not fetched. Afterwards the allocation is audited.
"""

import argparse
import asyncio
import json
import re
import statistics
import time
from collections import Counter
from datetime import timedelta
from html import unescape

from aiohttp import ClientSession, CookieJar
from chat import ChatSocket
from scratch import Installation, installation

from harness import family
from turnlab.runtime.database import load_django


def browser(url: str) -> ClientSession:
    return ClientSession(url, cookie_jar=CookieJar(unsafe=True), raise_for_status=True)


async def enter(http: ClientSession, url: str) -> ChatSocket:
    """From the demo's link to its first dialog, with the greeting received."""
    page = await (await http.get("/s/demo/")).text()
    for _ in ("consent", "instructions"):
        [address] = re.findall('<form[^>]* action="(.*?)"', page)
        form = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page))
        page = await (await http.post(unescape(address), data=form)).text()
    [address] = re.findall('data-socket-url="(.*?)"', page)
    chat = ChatSocket(await http.ws_connect(address, origin=url))
    await chat.ready()
    return chat


async def arrive(url: str, due: float) -> float:
    """The seconds from the first click to the greeting."""
    await asyncio.sleep(due - time.perf_counter())
    async with browser(url) as http:
        await enter(http, url)
        return time.perf_counter() - due


async def crowd(url: str, people: int, seconds: float) -> list[float | BaseException]:
    start = time.perf_counter()
    arrivals = (arrive(url, start + seconds * number / people) for number in range(people))
    return await asyncio.gather(*arrivals, return_exceptions=True)


def fill(completers: int) -> None:
    from django.db import connection
    from django.utils import timezone

    from turnlab.studies import design
    from turnlab.studies.models import Participant, Study

    study, then = Study.objects.get(slug="demo"), timezone.now() - timedelta(days=1)
    same = {
        "study": study,
        "status": "completed",
        "language": "en",
        "consented_at": then,
        "last_step_at": then,
    }
    Participant.objects.bulk_create(
        (
            Participant(
                number=n + 1,
                slot=n,
                pseudonym=f"p{n + 1:03}",
                secret_hash=n,
                plan=design.plan(study.config, n),
                **same,
            )
            for n in range(completers)
        ),
        batch_size=2000,
    )
    connection.cursor().execute("ANALYZE studies_participant")


def cpu_seconds(site: Installation) -> float:
    """Of the web server, the worker and PostgreSQL."""
    return sum(sum(process.cpu_times()[:4]) for process in family(site.process))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--people", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--already", type=int, default=0, help="Completers in the study beforehand.")
    options = parser.parse_args()
    with installation() as site:
        load_django()
        from turnlab.studies.allocation import audit
        from turnlab.studies.services import get_study

        fill(options.already)
        before = cpu_seconds(site)
        results = asyncio.run(crowd(site.url, options.people, options.seconds))
        spent, arrivals = cpu_seconds(site) - before, list(audit(get_study("demo")))[options.already :]
    waits = [result for result in results if isinstance(result, float)]
    percentiles = statistics.quantiles(waits, n=100, method="inclusive")
    report = vars(options) | {
        "reached_dialog": len(waits),
        "errors": Counter(repr(result)[:80] for result in results if not isinstance(result, float)),
        "allocated_as_designed": sum(arrival.as_designed for arrival in arrivals),
        **{f"p{p}_s": round(percentiles[p - 1], 2) for p in (50, 95, 99)},
        "server_cpu_ms_per_person": round(spent / options.people * 1000, 1),
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()
