"""Finding a corpus's files, and what its readers share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dm_engine.acts import ANY, Value
from dm_engine.dialog import Row
from dm_engine.errors import InputError


def matching(folder: Path, pattern: str) -> list[Path]:
    """The files that match, gzipped or not. One that is there in both forms is taken once."""
    plain = set(folder.glob(pattern))
    found = plain | {path for path in folder.glob(f"{pattern}.gz") if path.with_suffix("") not in plain}
    return sorted(path for path in found if not path.name.startswith("."))


def corpus_files(path: Path, *patterns: str) -> list[Path]:
    """The file itself, or a folder's files that match the first pattern that any match."""
    if not path.is_dir():
        return [path]
    for pattern in patterns:
        if found := matching(path, pattern):
            return found
    inner = sorted(folder.name for folder in path.iterdir() if folder.is_dir())
    hint = f" Its folders are {', '.join(inner[:10])}." if inner else ""
    raise InputError(f"{path}: this folder holds no {' or '.join(patterns)}, gzipped or not.{hint}")


def is_lines(path: Path) -> bool:
    return path.name.lower().removesuffix(".gz").endswith(".jsonl")


def value_of(given: Value) -> Value:
    return ANY if given == "dontcare" else given


def row_of(item: Mapping[str, Any]) -> Row:
    return {name: value if type(value) in (str, int, float) else str(value) for name, value in item.items()}
