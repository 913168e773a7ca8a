"""Bots' keys, which come from the environment or are stored encrypted."""

import os
import re
from base64 import urlsafe_b64encode
from typing import Final

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac

from turnlab.bots.errors import BotError
from turnlab.bots.models import Bot

VARIABLE: Final = re.compile(r"(?!TURNLAB_SECRET_KEY\Z)[A-Z][A-Z0-9_]*_(KEY|TOKEN)\Z")
"""So that the database's address, say, cannot be sent to a bot."""
KEY: Final = re.compile(r"[!-~]+\Z")


def _cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac("turnlab.bots", "keys", algorithm="sha256").digest()))


def seal(key: str) -> str:
    return _cipher().encrypt(key.encode()).decode()


def key_of(bot: Bot) -> str:
    """Empty if the bot needs none."""
    if bot.key_variable:
        if not KEY.match(key := os.environ.get(bot.key_variable, "").strip()):
            raise BotError(f"{bot.key_variable} holds no key in the server's environment.")
        return key
    try:
        return _cipher().decrypt(bot.sealed_key).decode() if bot.sealed_key else ""
    except InvalidToken:
        raise BotError("its key was stored under another secret key. Enter it again.") from None
