"""Asking a bot. Importing this loads aiohttp, so `services.connect` does it only when one is needed."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, Final

import aiohttp
from msgspec import ValidationError
from yarl import URL

from dm_engine.acts import Act
from dm_engine.backends import SourceError
from dm_engine.dialog import Decision, Turn
from turnlab.bots.errors import BotError
from turnlab.bots.keys import key_of
from turnlab.bots.models import Bot
from turnlab.bots.protocols import PROTOCOLS, Post, Said, end_dialcrowd
from turnlab.sources.http import call, open_session

MOST_CHARACTERS: Final = 10_000


class BotClient:
    """Holds no connection and no dialog's state, and never blocks the event loop."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self._key = key_of(bot)

    async def answer(self, session: object, turns: Sequence[Said]) -> Turn:
        """The bot's answer to the last of a dialog's turns. It has no acts, unless it is the bot's ``bye``.

        Raises `BotError`, and does not retry: the bot may already have acted on the message.
        """
        bot = self.bot
        async with self._exchange() as post:
            answer = await PROTOCOLS[Bot.Protocol(bot.protocol)](post, bot, str(session), turns)
        if not (text := self._clean(answer.text)):
            raise BotError("its reply has no text.")
        if len(text) > MOST_CHARACTERS:
            raise BotError(f"its reply is longer than {MOST_CHARACTERS:,} characters.")
        details = {name: self._clean(value)[:200] for name, value in answer.details.items()}
        acts = (Act("bye"),) if answer.final else ()
        decision = Decision(acts, "bot", f"Answered by {bot.name}.", details={"bot": bot.name, **details})
        return Turn("system", text, acts, decision=decision)

    async def end(self, session: object) -> None:
        """Let the bot drop the session, if its protocol has a way. It never raises."""
        if self.bot.protocol == Bot.Protocol.DIALCROWD:
            with suppress(BotError):
                async with self._exchange() as post:
                    await end_dialcrowd(post, str(session))

    @asynccontextmanager
    async def _exchange(self) -> AsyncIterator[Post]:
        """One deadline covers all the requests of a turn."""
        bot = self.bot
        in_query = self._key and bot.protocol == Bot.Protocol.RASA
        headers = {"authorization": f"Bearer {self._key}"} if self._key and not in_query else {}

        async def post(path: str, body: dict[str, Any]) -> object:
            url = URL(f"{bot.address.rstrip('/').removesuffix('/' + path)}/{path}")
            url = url.with_query(token=self._key) if in_query else url
            return await call(http, url, "the bot's address", bot.parameters | body)

        try:
            async with asyncio.timeout(bot.timeout), open_session(headers) as http:
                yield post
        except TimeoutError:
            raise BotError(f"there was no answer within {bot.timeout:g} s.") from None
        except SourceError as error:
            raise BotError(str(error)) from None
        except ValidationError:
            raise BotError(f"its reply is not in the form of {bot.get_protocol_display()}.") from None
        except (aiohttp.ClientError, OSError, ValueError) as error:  # Its own text may quote the key.
            raise BotError(f"the request failed ({type(error).__name__}).") from None

    def _clean(self, text: str) -> str:
        """PostgreSQL cannot store a NUL, and some servers echo the request. A short key is a placeholder."""
        text = text.replace("\0", "").strip()
        return text.replace(self._key, "[key]") if len(self._key) >= 12 else text
