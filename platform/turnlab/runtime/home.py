"""The data folder, which holds everything that an installation stores."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from dm_engine.errors import InputError


def home_path() -> Path:
    """Where the data folder is, whether or not it exists."""
    return Path(os.environ.get("TURNLAB_HOME") or user_data_path("turnlab")).expanduser().resolve()


def private_folder(name: str) -> Path:
    """A folder in the data folder that only its owner can enter, made on first use.

    A data folder that already exists keeps its mode: the user made it, and it may hold other things.
    """
    home = home_path()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (home / name).mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise unusable(error.strerror) from error
    if (home / name).stat().st_uid != os.geteuid():
        raise unusable("it was set up by another user")
    return home / name


def unusable(reason: str | None) -> InputError:
    return InputError(
        f"Cannot use {home_path()} as the data folder: {reason}. Set TURNLAB_HOME to a folder of your own."
    )


def models_folder() -> Path:
    """The cache of trained models."""
    return private_folder("models")


def secret_key() -> str:
    """The key that signs sessions and links: from the environment, or generated once."""
    if key := os.environ.get("TURNLAB_SECRET_KEY"):
        return key
    path = private_folder("secrets") / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole and never replaces, so processes that race here agree on one key.
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)
    return path.read_text()
