"""Running a rehearsal: in a command, or as a job."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import Final, TypedDict

from aiohttp import ClientError, ClientSession, CookieJar
from asgiref.sync import async_to_sync, sync_to_async

from dm_engine.errors import InputError
from dm_engine.wording import UserWording
from turnlab.catalog.services import get_models
from turnlab.conversations import flow
from turnlab.rehearsal.browser import Browser
from turnlab.rehearsal.visitor import Cast, Visitor
from turnlab.review.screening import screen
from turnlab.runtime.address import site_url
from turnlab.studies.models import Participant, Study
from turnlab.studies.services import close_study

AT_ONCE: Final = 25
MOST_FAILURES: Final = 5
"""Participants who could not complete, though they meant to."""


class Outcome(TypedDict):
    study: str
    started: int
    completed: int


def rehearse(copy: Study, dropout: float, seed: int, progress: Callable[[float, str], None]) -> Outcome:
    """Fill a simulated copy up to its target size, and close it. It goes on from an attempt that died."""
    assert copy.simulated, "Programs never take part in a real study."
    assert copy.bundle_id
    people = copy.participants
    voice = UserWording(get_models(copy.bundle_id).domain, copy.config.languages[0])
    _dismiss(copy)
    cast = Cast(copy, voice, seed, dropout, Counter(people.values_list("slot", flat=True)))
    done = people.filter(status=Participant.Status.COMPLETED).values_list("slot", flat=True)
    cast.dialogs.update(dict.fromkeys(done, copy.config.dialogs_per_participant))
    try:
        async_to_sync(_fill)(cast, (copy.config.target_size or 0) - len(done), progress)
    except (ClientError, TimeoutError):
        raise InputError(
            f"The server at {site_url()} stopped answering, so the rehearsal was given up."
        ) from None
    finally:
        if Study.objects.filter(pk=copy.pk).exists():  # Deleting it is one way to stop a rehearsal.
            close_study(copy)
            _dismiss(copy)
    screen(people.all())
    return Outcome(study=copy.slug, started=people.count(), completed=done.all().count())


def _dismiss(copy: Study) -> None:
    for participant in copy.participants.filter(status=Participant.Status.ACTIVE):
        flow.time_out(participant)


async def _fill(cast: Cast, wanted: int, progress: Callable[[float, str], None]) -> None:
    config, places, failures = cast.study.config, iter(range(wanted)), Counter[str]()
    total = (config.target_size or 1) * config.dialogs_per_participant

    async def fill_places() -> None:
        for _ in places:
            while (status := await _visit(cast)) != Participant.Status.COMPLETED:
                failures[status] += status != Participant.Status.TIMED_OUT
                if failures.total() >= MOST_FAILURES:
                    why = Participant.Status(status).label.lower()
                    raise InputError(
                        f"Participants keep ending with “{why}”. See the monitor of {cast.study.slug}."
                    )

    tasks = [asyncio.create_task(fill_places()) for _ in range(AT_ONCE)]
    try:
        while not all(task.done() for task in tasks):
            held = cast.dialogs.total()
            await sync_to_async(progress)(held / total, f"{held:,} of {total:,} dialogs")
            finished, _ = await asyncio.wait(tasks, timeout=0.5, return_when=asyncio.FIRST_EXCEPTION)
            for task in finished:
                task.result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _visit(cast: Cast) -> str:
    # `unsafe` only lets the jar keep cookies from a server that is named by its IP address.
    async with ClientSession(cookie_jar=CookieJar(unsafe=True)) as session:
        return (await Visitor(cast, Browser(session, site_url())).take_part()).status
