"""The backups that turnlab makes by itself. They expire, since they hold people who may withdraw later."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

from turnlab.runtime.home import home_path, private_folder

DAYS: Final = 30


def new_path(occasion: str) -> Path:
    return private_folder("backups") / f"before-{occasion}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.turnlab"


def expire() -> None:
    """Also the drafts that a killed process left."""
    for pattern in ("before-*.turnlab", ".turnlab-*/before-*.turnlab"):
        for path in (home_path() / "backups").glob(pattern):
            with suppress(FileNotFoundError):
                if time.time() - path.stat().st_mtime > DAYS * 24 * 3600:
                    path.unlink()
