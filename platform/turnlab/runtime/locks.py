"""File locks. The system releases them when their holder dies, so they are never stale."""

import fcntl
from typing import BinaryIO

from turnlab.runtime.home import private_folder


def take(name: str, *, shared: bool = False, wait: bool = False) -> BinaryIO | None:
    """Lock a name in the data folder until the returned file is closed. None if another holds it."""
    file = (private_folder("run") / f"{name}.lock").open("ab")
    try:
        fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB))
    except BlockingIOError:
        file.close()
        return None
    return file


def is_free(name: str, *, shared: bool = False) -> bool:
    if lock := take(name, shared=shared):
        lock.close()
    return lock is not None
