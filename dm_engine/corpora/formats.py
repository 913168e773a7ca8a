"""The formats by name, and the dialogs of each that are trained and scored on."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final, Literal, TypeAlias

from dm_engine.corpora import convlab, dstc2, multiwoz, sgd, star
from dm_engine.corpora.files import corpus_files
from dm_engine.dialog import Record, read_log
from dm_engine.errors import InputError

Part: TypeAlias = Literal["train", "test"]
SPLITS: Final = {"train": ("train",), "test": ("test", "validation")}


def _read_logs(path: Path) -> Iterator[Record]:
    for file in corpus_files(path, "*.jsonl"):
        yield from read_log(file)


FORMATS: Final[dict[str, Callable[[Path], Iterator[Record]]]] = {
    "turnlab": _read_logs,
    "sgd": sgd.read,
    "dstc2": dstc2.read,
    "star": star.read,
    "multiwoz": multiwoz.read,
    "convlab": convlab.read,
}


def read_corpus(format: str, path: Path) -> Iterator[Record]:
    """All the dialogs in a file or a folder, gzipped or not."""
    if format not in FORMATS:
        raise InputError(f"There is no corpus format {format!r}. The formats are {', '.join(FORMATS)}.")
    empty = True
    for record in FORMATS[format](path):
        empty = False
        yield record
    if empty:
        raise InputError(f"{path}: it holds no dialogs.")


def read_part(format: str, path: Path, part: Part) -> list[Record]:
    """Of STAR, the complete single-task dialogs. Of a ConvLab-3 file in several parts, the one named."""
    records = list(read_corpus(format, path))
    conditions = {record.condition for record in records}
    if format == "star":
        return [r for r in records if r.condition == star.SINGLE_TASK and r.status == "completed"]
    if format == "convlab" and len(conditions) > 1:
        for split in SPLITS[part]:
            if split in conditions:
                return [record for record in records if record.condition == split]
        raise InputError(f"{path}: no dialog's data_split is {' or '.join(SPLITS[part])}.")
    return records
