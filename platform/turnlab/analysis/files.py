"""Writing output so that a failure leaves no half-written file, and spoils no earlier one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dm_engine.errors import InputError


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A scratch folder. If the block succeeds, the files at its top move into ``folder``."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".turnlab-", dir=folder) as scratch:
            yield Path(scratch)
            moves = {file: folder / file.name for file in Path(scratch).iterdir() if file.is_file()}
            for target in moves.values():
                _check_replaceable(target)
            for file, target in moves.items():
                file.replace(target)
    except FileExistsError:
        raise InputError(f"{folder} is a file, but a folder is needed there.") from None
    except OSError as error:
        raise InputError(f"Cannot write in {folder}: {error.strerror}.") from None


@contextmanager
def staged_file(path: Path) -> Iterator[Path]:
    _check_replaceable(path)
    path = path.resolve()
    with staged(path.parent) as scratch:
        yield scratch / path.name


def _check_replaceable(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is {'a folder' if path.is_dir() else 'not a regular file'}. Name a file.")
