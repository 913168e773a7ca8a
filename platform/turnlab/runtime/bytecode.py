"""Keeps start-up short where Python may not write bytecode beside the sources."""

import os
import sys
from pathlib import Path

import platformdirs


def cache_bytecode() -> None:
    """Use the user's cache folder if the packages were installed uncompiled and must stay so.

    uv installs no bytecode, and many containers set PYTHONDONTWRITEBYTECODE. Together they make every
    process compile Django and NumPy again, which takes several times as long as importing them.
    """
    if sys.pycache_prefix or Path(platformdirs.__spec__.cached or "").exists():
        return
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(
        platformdirs.user_cache_path("turnlab") / "bytecode"
    )
    sys.dont_write_bytecode = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
