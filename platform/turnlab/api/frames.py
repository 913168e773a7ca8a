"""The socket's frames, but for those about the dialog, which are in `turnlab.conversations.transcript`."""

import json
import re
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct

from turnlab.conversations.messages import UNSTORABLE, Message, Refusal, check_text

MAX_ALTERNATIVES: Final = 20
UUID: Final = re.compile(r"[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}")


class Alternative(Struct):
    text: str
    score: Annotated[float, Meta(ge=0, le=1)]


class User(Struct, tag="user"):
    id: str
    text: str
    alternatives: Annotated[list[Alternative], Meta(max_length=MAX_ALTERNATIVES)] | None = None


class End(Struct, tag="end"):
    pass


class Ping(Struct, tag="ping"):
    pass


class Pong(Struct, tag="pong"):
    seq: int


class Error(Struct, tag="error", omit_defaults=True):
    code: str
    message: str
    id: str | None = None


CLIENT_FRAME: Final[Any] = User | End | Ping


def load(text: str | None) -> dict[str, Any]:
    """The standard parser lets NaN and lone surrogates through, so their refusal can name the message."""
    try:
        frame = json.loads(text or "")
    except (ValueError, RecursionError):
        frame = None
    if not isinstance(frame, dict):
        raise Refusal("malformed", "Send one JSON object in a text frame.")
    return frame


def id_of(frame: dict[str, Any]) -> str | None:
    given = frame.get("id")
    return given if isinstance(given, str) and len(given) <= 64 and not UNSTORABLE.search(given) else None


def convert(frame: dict[str, Any], kind: Any) -> Any:
    try:
        return msgspec.convert(frame, kind)
    except ValueError as error:
        raise Refusal("malformed", f"The frame is not valid: {ascii(str(error))[1:-1][:200]}.") from None


def parse(frame: dict[str, Any]) -> Message | End | Ping:
    # msgspec analyses a union anew on each call, but a struct only once.
    parsed: User | End | Ping = convert(frame, User if frame.get("type") == "user" else CLIENT_FRAME)
    if not isinstance(parsed, User):
        return parsed
    if not UUID.fullmatch(parsed.id):
        raise Refusal("malformed", "The frame is not valid: `id` must be a UUID.")
    check_text(parsed.text)
    # A recogniser's guess that nothing was said carries no reading.
    alternatives = tuple((each.text, each.score) for each in parsed.alternatives or () if each.text.strip())
    for text, _ in alternatives:
        check_text(text)
    return Message(parsed.id, parsed.text, alternatives)
