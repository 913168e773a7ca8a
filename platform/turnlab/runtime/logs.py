"""Log lines that hold no IP address, token or message text.

Libraries put those into a message's arguments (a path, a peer, a task's arguments) and into the text of
exceptions. So their arguments are left out, and a traceback shows its code and the exception's type.
"""

import json
import logging
import os
import re
import sys
import traceback
from datetime import UTC, datetime

# These speak only of identifiers and of connections to our own servers.
TRUSTED = ("turnlab.", "celery.worker.consumer.", "celery.beat", "psycopg.pool")
PLACEHOLDER = re.compile(r"%(\(\w+\))?[-.\d]*[a-z]")
IPV4 = re.compile(r"\b\d{1,3}(\.\d{1,3}){3}\b")


def _describe(error: BaseException) -> str:
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link and link not in chain:
        chain.append(link)
        link = link.__cause__ or link.__context__
    return "\ncaused by:\n".join(
        "".join(traceback.format_tb(link.__traceback__)) + type(link).__qualname__ for link in chain
    )


class PrivateFormatter(logging.Formatter):
    def __init__(self, *, as_json: bool = False) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if record.name == "django.security.DisallowedHost":
            message, error = "Refused an unknown host name. If it is yours, set TURNLAB_PUBLIC_URL.", None
        elif record.name.startswith(TRUSTED):
            message = record.getMessage()
        elif match := getattr(getattr(record, "request", None), "resolver_match", None):
            message = f"Status {getattr(record, 'status_code', '')} from /{match.route}"
        elif isinstance(record.msg, str):
            message = PLACEHOLDER.sub("…", record.msg.partition("\n")[0])
        else:
            message = type(record.msg).__qualname__
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": IPV4.sub("…", message),
        } | ({"traceback": _describe(error)} if error else {})
        if self._as_json:
            return json.dumps(entry)
        return ("{time} {level} {logger}: {message}" + ("\n{traceback}" if error else "")).format_map(entry)


def handler() -> logging.Handler:
    """To standard error: text for a person at a terminal, and otherwise one JSON object a line."""
    stream = logging.StreamHandler()
    if os.environ.get("TURNLAB_LOG_DETAILS") == "1":
        stream.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    else:
        stream.setFormatter(PrivateFormatter(as_json=not sys.stderr.isatty()))
    return stream
