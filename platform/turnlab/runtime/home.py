"""The data folder, which holds everything that an installation stores."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
        # A link appears whole and never replaces, so processes that race here agree on one key.
        with _draft(path, secrets.token_urlsafe(48)) as draft, suppress(FileExistsError):
            path.hardlink_to(draft)
    return path.read_text()


def replace_secret_key(key: str) -> None:
    path = private_folder("secrets") / "secret-key"
    with _draft(path, key) as draft:
        draft.replace(path)


@contextmanager
def _draft(path: Path, text: str) -> Iterator[Path]:
    descriptor, name = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(text)
            file.flush()
            os.fsync(descriptor)
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
