"""A worker's sign of life: a file that a periodic job touches."""

import time
from pathlib import Path

from dm_engine.errors import InputError
from turnlab.runtime.home import private_folder

INTERVAL_SECONDS = 20
SILENCE_SECONDS = 120


def _path() -> Path:
    return private_folder("run") / "worker-pulse"


def beat() -> None:
    _path().touch()


def check() -> None:
    if not _path().exists() or time.time() - _path().stat().st_mtime > SILENCE_SECONDS:
        raise InputError(
            f"No worker on this data folder has run a job in the last {SILENCE_SECONDS} seconds."
        )
