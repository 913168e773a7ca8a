"""What each kind of bot is sent, and how its answer is read."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Final, NamedTuple, Protocol, TypeAlias

from msgspec import Struct, convert

from turnlab.bots.errors import BotError
from turnlab.bots.models import Bot

Post: TypeAlias = Callable[[str, dict[str, Any]], Awaitable[object]]
"""Sends a JSON body to a path under the bot's address."""

RESERVED: Final = frozenset(
    {"model", "messages", "stream", "sender", "message", "sessionID", "userID", "text", "timeStamp"}
)
"""What a bot's extra parameters may not set."""


class Said(Protocol):
    @property
    def speaker(self) -> str: ...

    @property
    def text(self) -> str: ...


class Answer(NamedTuple):
    text: str
    final: bool = False
    """The bot has ended the dialog, and cannot be asked again."""
    details: dict[str, str] = {}


class _Button(Struct):
    title: str = ""


class _RasaItem(Struct):
    text: str | None = None
    buttons: list[_Button] | None = None


async def rasa(post: Post, bot: Bot, session: str, turns: Sequence[Said]) -> Answer:
    message = turns[-1].text.strip()
    if message.startswith("/"):  # Rasa would obey it as an intent, such as /restart.
        message = "／" + message[1:]
    reply = await post("webhooks/rest/webhook", {"sender": session, "message": message})
    lines = []
    for item in convert(reply, list[_RasaItem]):
        lines += [item.text or "", *(f"• {button.title}" for button in item.buttons or ())]
    return Answer("\n".join(filter(None, lines)))


class _Message(Struct):
    content: str | None = None
    refusal: str | None = None


class _Choice(Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(Struct):
    choices: list[_Choice]
    model: str | None = None
    system_fingerprint: str | None = None


async def openai(post: Post, bot: Bot, session: str, turns: Sequence[Said]) -> Answer:
    messages = [{"role": "system", "content": bot.prompt}] if bot.prompt else []
    messages += [{"role": "user" if t.speaker == "user" else "assistant", "content": t.text} for t in turns]
    reply = convert(await post("chat/completions", {"model": bot.model, "messages": messages}), _Completion)
    if not reply.choices:
        return Answer("")
    choice = reply.choices[0]
    details = {
        "model": reply.model,
        "fingerprint": reply.system_fingerprint,
        "finish_reason": choice.finish_reason,
    }
    text = choice.message.content or choice.message.refusal or ""
    return Answer(text, details={name: value for name, value in details.items() if value})


class _Prompt(Struct):
    sys: str | None = None
    terminal: bool = False
    version: str | float | None = None


async def _dialcrowd(post: Post, path: str, session: str, **fields: str) -> _Prompt:
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    body = {"sessionID": session, "userID": session, "timeStamp": now, **fields}
    prompt = convert(await post(path, body), _Prompt, strict=False)
    if (prompt.sys or "").startswith("Error:"):
        raise BotError("it reported an error of its own.")
    return prompt


async def dialcrowd(post: Post, bot: Bot, session: str, turns: Sequence[Said]) -> Answer:
    if sum(turn.speaker == "user" for turn in turns) == 1:
        await _dialcrowd(post, "init", session)
    prompt = await _dialcrowd(post, "next", session, text=turns[-1].text)
    return Answer(
        prompt.sys or "", prompt.terminal, {"version": str(prompt.version)} if prompt.version else {}
    )


async def end_dialcrowd(post: Post, session: str) -> None:
    with suppress(BotError):  # ConvLab-3 reports an error even when it has ended the session.
        await _dialcrowd(post, "end", session)


PROTOCOLS: Final = {Bot.Protocol.RASA: rasa, Bot.Protocol.OPENAI: openai, Bot.Protocol.DIALCROWD: dialcrowd}
