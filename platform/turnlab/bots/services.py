"""Finding bots by name."""

from typing import TYPE_CHECKING, Any

from dm_engine.errors import InputError
from turnlab.bots.models import Bot

if TYPE_CHECKING:
    from turnlab.bots.client import BotClient


def bot_names() -> list[str]:
    return list(Bot.objects.order_by("name").values_list("name", flat=True))


def get_bot(name: str) -> Bot:
    if bot := Bot.objects.filter(name=name).first():
        return bot
    known = ", ".join(bot_names()) or "none yet"
    raise InputError(
        f"There is no bot called {name!r} (there are: {known}). An administrator adds one at /bots/."
    )


def connect(name: str) -> "BotClient":
    """Raises `InputError` if there is no such bot, and `BotError` if its key is missing."""
    from turnlab.bots.client import BotClient

    return BotClient(get_bot(name))


def describe(name: str) -> dict[str, Any]:
    """What a report says of a bot: all that shapes its answers, but neither its address nor its key."""
    bot = get_bot(name)
    fields = {field: getattr(bot, field) for field in ("service", "model", "prompt", "parameters", "timeout")}
    return {"protocol": bot.get_protocol_display()} | {
        field: value for field, value in fields.items() if value
    }
