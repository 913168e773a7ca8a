"""The files of a domain, held in memory, with errors that name the file and the line."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Self, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from dm_engine.errors import InputError

SUFFIXES = (".yaml", ".csv")
Place = Sequence[str | int]
"""The keys and list positions that lead to a value in a YAML file."""


class DomainError(InputError):
    """A mistake in a domain's files."""


class Section(BaseModel):
    """The base of everything read from a domain's YAML: frozen, and a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


SectionT = TypeVar("SectionT", bound=BaseModel)


class DomainFiles:
    """File contents by relative POSIX path. A folder and a database row give the same digest."""

    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self.contents = dict(sorted(contents.items()))

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        paths = (path for path in folder.rglob("*") if path.suffix in SUFFIXES and path.is_file())
        return cls({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})

    @cached_property
    def digest(self) -> str:
        listing = "".join(
            f"{hashlib.sha256(content).hexdigest()} {name}\n" for name, content in self.contents.items()
        )
        return hashlib.sha256(listing.encode()).hexdigest()

    def __contains__(self, name: str) -> bool:
        return name in self.contents

    def text(self, name: str) -> str:
        if name not in self.contents:
            raise DomainError(f"{name}: the domain needs this file.")
        try:
            return self.contents[name].decode("utf-8-sig")
        except UnicodeDecodeError:
            raise DomainError(f"{name}: this is not UTF-8 text. Save it as UTF-8.") from None

    def read(self, name: str, model: type[SectionT]) -> SectionT:
        """Validate a YAML file. Every scalar is read as text, so `no` and `10:30` stay as written."""
        try:
            return model.model_validate(yaml.load(self.text(name), yaml.CBaseLoader))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise DomainError(f"{name}, line {line}: {error.problem}.") from None
        except yaml.YAMLError as error:
            raise DomainError(f"{name}: {error}") from None
        except ValidationError as error:
            first = error.errors()[0]
            raise self.error(name, first["loc"], f"{first['msg']}.") from None

    def error(self, name: str, place: Place, message: str) -> DomainError:
        """An error about the value at ``place``, or about the nearest thing around it that exists."""
        node = yaml.compose(self.text(name), yaml.CBaseLoader)
        line = 0
        for step in place:
            if isinstance(node, yaml.MappingNode):
                entries = {key.value: (key, value) for key, value in node.value}
            elif isinstance(node, yaml.SequenceNode):
                entries = {index: (value, value) for index, value in enumerate(node.value)}
            else:
                break
            if step not in entries:
                break
            key, node = entries[step]
            line = key.start_mark.line
        path = ".".join(map(str, place))
        return DomainError(f"{name}, line {line + 1}: {f'{path}: ' if path else ''}{message}")
