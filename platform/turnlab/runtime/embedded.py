"""A share in the embedded PostgreSQL: the first user starts it, and it stops when the last has gone."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Self

from dm_engine.errors import InputError
from turnlab.runtime import locks
from turnlab.runtime.environment import EMBEDDED_PORT, database_url, scratch_folder, socket_folder
from turnlab.runtime.home import home_path, private_folder
from turnlab.runtime.keeper import data_folder

START_SECONDS = 120  # Recovery after a power cut can take this long.
STOP_SECONDS = 30


def _log_path() -> Path:
    return private_folder("database") / "postgres.log"


def _accepts_connections() -> bool:
    try:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.connect(str(socket_folder() / f".s.PGSQL.{EMBEDDED_PORT}"))
        ours = scratch_folder().lstat().st_uid == os.geteuid()
        return ours and (data_folder() / "postmaster.pid").read_bytes().split()[-1:] == [b"ready"]
    except OSError:
        return False


class EmbeddedDatabase:
    """Keeps the server running inside a ``with`` block. Does nothing when DATABASE_URL names another."""

    def __init__(self) -> None:
        self.needed = database_url() is None
        self._keeper: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self._share = locks.take("users", shared=True, wait=True) if self.needed else None
        self.revive()
        return self

    def revive(self) -> bool:
        """Start the server unless it runs already, without waiting for it. True if this call started it."""
        if not self.needed or not (lock := locks.take("postgres")):
            return False
        if self._keeper:
            self._keeper.wait()
        with lock, _log_path().open("ab") as log:
            self._keeper = subprocess.Popen(
                [sys.executable, "-P", "-m", "turnlab.runtime.keeper", str(lock.fileno())],
                env={**os.environ, "TURNLAB_HOME": str(home_path())},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=(lock.fileno(),),
                start_new_session=True,  # It may outlive this command, and must not get its Ctrl-C.
            )
        return True

    def wait(self) -> None:
        """Return when the server takes connections."""
        deadline = time.monotonic() + START_SECONDS
        while self.needed and not _accepts_connections():
            if (self._keeper and self._keeper.poll() is not None) or time.monotonic() > deadline:
                last_lines = "\n".join(_log_path().read_text(errors="replace").splitlines()[-4:])
                raise InputError(
                    f"The embedded PostgreSQL did not start. {_log_path()} ends:\n{last_lines}\n"
                    "To use another PostgreSQL, set DATABASE_URL."
                )
            if not self._keeper:  # Another command's server may have been on its way out.
                self.revive()
            time.sleep(0.02)

    def __exit__(self, *_: object) -> None:
        """Give up the share and, if it was the last, wait until the server has stopped."""
        if not self._share:
            return
        self._share.close()
        deadline = time.monotonic() + STOP_SECONDS
        while not locks.is_free("postgres"):
            others_remain = not locks.is_free("users") and locks.is_free("users", shared=True)
            if others_remain or time.monotonic() > deadline:
                return
            time.sleep(0.02)
        if self._keeper:
            self._keeper.wait()
