"""The files of a domain, held in memory, with errors that name the file and the line."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from dm_engine.domain import limits
from dm_engine.domain.document import Document, parse
from dm_engine.domain.mistakes import DomainError, Mistakes, Place, refusal
from dm_engine.domain.validation import explain

__all__ = ["DomainError", "DomainFiles", "Place", "Section", "decode", "is_litter"]

SUFFIXES = (".yaml", ".csv", ".xlsx")


class Section(BaseModel):
    """The base of everything read from a domain's YAML: frozen, and a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


SectionT = TypeVar("SectionT", bound=BaseModel)


class DomainFiles:
    """File contents by relative POSIX path. A folder and a database row give the same digest."""

    def __init__(self, contents: Mapping[str, bytes], others: Iterable[str] = ()) -> None:
        self.contents = dict(sorted(contents.items()))
        self.others = sorted(others)
        """Files that lay among them and are of no kind that a domain holds."""
        self._documents: dict[str, Document] = {}

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        try:
            paths = list(islice(_walk(folder), limits.ARCHIVE_ENTRIES + 1))
            if len(paths) > limits.ARCHIVE_ENTRIES:
                raise refusal(str(folder), f"this folder has more than {limits.ARCHIVE_ENTRIES:,} files.")
            sizes = {path.relative_to(folder).as_posix(): path.stat().st_size for path in paths}
            return cls.from_listing(str(folder), sizes, lambda name: (folder / name).read_bytes())
        except OSError as error:
            raise refusal(str(error.filename), f"this cannot be read: {error.strerror}.") from None

    @classmethod
    def from_listing(cls, source: str, sizes: Mapping[str, int], read: Callable[[str], bytes]) -> Self:
        """Reads nothing unless the files are within the limits."""
        names = [name for name in sizes if name.endswith(SUFFIXES)]
        if len(names) > limits.FILES:
            raise refusal(source, f"a domain may have at most {limits.FILES} YAML files and tables.")
        if sum(sizes[name] for name in names) > limits.UNPACKED_BYTES:
            raise refusal(source, f"a domain may have at most {limits.UNPACKED_BYTES // limits.MB} MB.")
        return cls({name: read(name) for name in names}, sizes.keys() - names)

    @cached_property
    def digest(self) -> str:
        listing = "".join(
            f"{hashlib.sha256(content).hexdigest()} {name}\n" for name, content in self.contents.items()
        )
        return hashlib.sha256(listing.encode()).hexdigest()

    def __contains__(self, name: str) -> bool:
        return name in self.contents

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, bytes]]]:
        """Training sends a domain to other processes, which need no parsed copies."""
        return type(self), (self.contents,)

    def text(self, name: str) -> str:
        if name not in self.contents:
            raise refusal(name, "the domain needs this file.")
        return decode(name, self.contents[name])

    def document(self, name: str) -> Document:
        if name not in self._documents:
            self._documents[name] = parse(name, self.text(name))
        return self._documents[name]

    def read(self, name: str, model: type[SectionT]) -> SectionT:
        """Validate a YAML file. Every scalar is read as text, so `no` and `10:30` stay as written."""
        document = self.document(name)
        try:
            return model.model_validate(document.value)
        except ValidationError as error:
            raise DomainError(*(document.mistake(*found) for found in explain(error, model))) from None

    def error(self, name: str, place: Place, message: str) -> DomainError:
        """An error about the value at ``place``, or about the nearest thing around it that exists."""
        return DomainError(self.document(name).mistake(place, message))

    def refuse(self, name: str, mistakes: Iterable[tuple[Place, str]]) -> None:
        """Raise one error for all of ``mistakes``, if there are any."""
        Mistakes(self.document(name).mistake(*mistake) for mistake in mistakes).refuse()


def decode(name: str, content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        fix = "Save it as UTF-8." if name.endswith(".yaml") else "Save it as “CSV UTF-8” or as XLSX."
        line = content.count(b"\n", 0, error.start) + 1
        raise refusal(name, f"this is not UTF-8 text. {fix}", line) from None


def is_litter(part: str) -> bool:
    """Whether a file or folder is one that systems, editors and Excel leave behind."""
    return part.startswith((".", "~$")) or part == "__MACOSX"


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_litter(name)]
        yield from (path for name in names if not is_litter(name) and (path := Path(parent, name)).is_file())
