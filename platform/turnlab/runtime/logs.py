"""Log lines that hold no IP address, token or message text.

Libraries put those into a message's arguments (a path, a peer, a task's arguments) and into the text of
exceptions. So their arguments are left out, and a traceback shows its code and the exception's type.
"""

import logging
import re
import traceback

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
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {IPV4.sub('…', message)}"
        return f"{line}\n{_describe(error)}" if error else line
