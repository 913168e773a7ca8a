import asyncio
from contextlib import suppress

from dm_engine.errors import InputError
from turnlab.bots.errors import BotError
from turnlab.bots.services import connect
from turnlab.jobs.queue import job


@job
def end_session(bot: str, session: str) -> None:
    with suppress(InputError, BotError):
        asyncio.run(connect(bot).end(session))
