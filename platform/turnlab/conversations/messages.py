"""What a user may send, and the refusals that they get otherwise."""

import re
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from dm_engine.dialog import MAX_CHARACTERS as MAX_CHARACTERS
from dm_engine.errors import InputError

MAX_USER_TURNS: Final = 200
UNSTORABLE: Final = re.compile("[\x00\ud800-\udfff]")

Code: TypeAlias = Literal[
    "malformed",
    "empty",
    "too_long",
    "invalid_text",
    "invalid_acts",
    "rate_limited",
    "turn_limit",
    "nothing_said",
    "not_begun",
    "ended",
    "stale",
    "not_wizard",
    "taken",
    "forbidden",
    "too_many_sockets",
    "flooding",
    "unavailable",
]


class Refusal(InputError):  # noqa: N818
    """Nothing was stored, and the dialog is as it was. Clients act on ``code``, so codes never change."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code


class Message(Struct, frozen=True):
    id: str
    text: str
    alternatives: tuple[tuple[str, float], ...] = ()


def check_text(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise Refusal(
            "too_long", f"A message may have {MAX_CHARACTERS:,} characters; this has {len(text):,}."
        )
    if UNSTORABLE.search(text):
        raise Refusal("invalid_text", "The message holds a NUL or half of a surrogate pair. Remove it.")
    if not text.strip():
        raise Refusal("empty", "The message is empty.")
