"""The settings that come from environment variables, checked here once. Reading them touches no file."""

import hashlib
import os
from pathlib import Path
from urllib.parse import urlsplit

from dm_engine.errors import InputError
from turnlab.runtime.home import home_path

EMBEDDED_NAME = "turnlab"
EMBEDDED_PORT = 5432  # Only names the socket's file: the embedded server opens no TCP port.


def _url(name: str, schemes: tuple[str, ...], example: str) -> str | None:
    url = os.environ.get(name)
    if url and not url.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise InputError(f"{name} must look like {example}.")
    return url or None


def database_url() -> str | None:
    return _url("DATABASE_URL", ("postgresql", "postgres"), "postgresql://USER:PASSWORD@HOST:5432/NAME")


def redis_url() -> str | None:
    return _url("REDIS_URL", ("redis", "rediss"), "redis://HOST:6379/0")


def public_url() -> str | None:
    """The address at which participants reach the server, written as a browser writes an origin."""
    example = "https://study.example.org or http://lab-pc:8000, with no path"
    if not (url := _url("TURNLAB_PUBLIC_URL", ("http", "https"), example)):
        return None
    try:
        parts = urlsplit(url)
        default_port = parts.port == {"http": 80, "https": 443}[parts.scheme]
        if not parts.hostname or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
            raise ValueError(url)
    except ValueError:
        raise InputError(f"TURNLAB_PUBLIC_URL must look like {example}.") from None
    host = parts.netloc.rpartition(":")[0] if default_port else parts.netloc
    return f"{parts.scheme}://{host.lower()}"


def scratch_folder() -> Path:
    """Where the embedded server keeps what need not last.

    A socket's path is limited to about 100 bytes, so it can be neither in the data folder nor in TMPDIR.
    """
    digest = hashlib.sha256(os.fsencode(home_path())).hexdigest()[:16]
    return Path("/tmp") / f"turnlab-{os.geteuid()}-{digest}"


def socket_folder() -> Path:
    return scratch_folder() / "socket"


def conninfo() -> str:
    """The database in use, as psycopg's ``connect`` takes it."""
    embedded = f"host={socket_folder()} port={EMBEDDED_PORT} dbname={EMBEDDED_NAME} user={EMBEDDED_NAME}"
    return database_url() or embedded
