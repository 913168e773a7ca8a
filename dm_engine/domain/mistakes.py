"""Mistakes in a domain's files. One error can hold many, so that an author sees them all at once."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from msgspec import Struct
from rapidfuzz import fuzz, process

from dm_engine.errors import InputError

Place: TypeAlias = Sequence[str | int]
"""The keys and list positions that lead to a value in a YAML file."""
MOST_SHOWN = 20
LONGEST = 900
"""A message may quote a value, and a value may be as long as its file."""
OPENER = re.compile(r"(the(re)?|this|it|an?|no|add|write|give|list|put|keep|name|declare|rows|found|did) ")


class Mistake(Struct, frozen=True):
    file: str
    line: int | None
    message: str
    place: tuple[str | int, ...] = ()
    column: str = ""

    @property
    def where(self) -> str:
        parts = (self.file, self.line and f"line {self.line}", self.column and f"column {self.column}")
        return ", ".join(str(part) for part in parts if part)

    @property
    def path(self) -> str:
        return ".".join(map(str, self.place))

    @property
    def sentence(self) -> str:
        """The message, fit to stand alone. One that opens with a name from the files keeps its case."""
        text = _shortened(self.message)
        return text[0].upper() + text[1:] if OPENER.match(text) else text

    def __str__(self) -> str:
        return _shortened(": ".join(filter(None, (self.where, self.path, self.message))))


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST else f"{text[: LONGEST // 2]} … {text[-LONGEST // 2 :]}"


class DomainError(InputError):
    """One or more mistakes in a domain's files."""

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return tuple(Mistake("", None, given) if isinstance(given, str) else given for given in self.args)

    def __str__(self) -> str:
        lines = [str(mistake) for mistake in self.mistakes[:MOST_SHOWN]]
        more = len(self.args) - MOST_SHOWN
        return "\n".join([*lines, f"… and {more} more."] if more > 0 else lines)


def refusal(file: str, message: str, line: int | None = None) -> DomainError:
    return DomainError(Mistake(file, line, message))


class Mistakes(list[Mistake]):
    """Gathers the mistakes of steps that do not depend on each other."""

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except DomainError as error:
            self.extend(error.mistakes)

    def refuse(self) -> None:
        if self:
            raise DomainError(*dict.fromkeys(self))


def suggestion(given: str, known: Iterable[str]) -> str:
    """A sentence, with a blank before it, if ``given`` looks like a slip for one of ``known``."""
    close = process.extractOne(
        given[:100], list(known), scorer=fuzz.ratio, processor=str.lower, score_cutoff=70
    )
    return f" Did you mean {close[0]!r}?" if close else ""
