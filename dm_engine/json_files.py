"""JSON and JSON Lines files, gzipped or not, read into types. A mistake is named with its file and place."""

import gzip
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, TypeVar

import msgspec

from dm_engine.errors import InputError

T = TypeVar("T")


@contextmanager
def _text(path: Path) -> Iterator[TextIO]:
    try:
        opener = gzip.open if path.suffix.lower() == ".gz" else open
        with opener(path, "rt", encoding="utf-8-sig", newline="\n") as file:
            yield file
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}.") from None
    except UnicodeDecodeError:
        raise InputError(
            f"{path}: this is not UTF-8 text. Save it as UTF-8 or, if it is gzipped, end its name in .gz."
        ) from None


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    number = 0
    with _text(path) as file:
        try:
            for number, line in enumerate(file, 1):
                yield number, line
        except (EOFError, zlib.error):
            raise InputError(f"{path}, line {number + 1}: the file is cut off or damaged here.") from None


def read_lines(path: Path, kind: type[T], what: str) -> Iterator[tuple[int, T]]:
    """Each line's number and value, skipping blank lines. ``what`` a line should be is for the error."""
    decoder = msgspec.json.Decoder(kind)
    for number, line in _lines(path):
        if not line.isspace():
            try:
                yield number, decoder.decode(line)
            except (msgspec.DecodeError, RecursionError) as error:
                raise InputError(f"{path}, line {number}: not {what}: {error}") from None


def read_json(path: Path, kind: type[T], what: str) -> T:
    text = "".join(line for _, line in _lines(path))
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.ValidationError, RecursionError) as error:
        raise InputError(f"{path}: not {what}: {error}") from None
    except msgspec.DecodeError as error:
        before = text.encode()[: int(at[1]) if (at := re.search(r"byte (\d+)", str(error))) else None]
        line, column = before.count(b"\n") + 1, len(before) - before.rfind(b"\n")
        raise InputError(f"{path}, line {line}, column {column}: not {what}: {error}") from None
