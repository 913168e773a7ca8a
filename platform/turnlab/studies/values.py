"""The kinds of value that the parts of a study file share, and how a part says what is wrong with it."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Final, Self, TypeAlias

from pydantic import AfterValidator, Field, ValidationError, model_validator
from pydantic_core import InitErrorDetails

from dm_engine.domain.document import CONTROL
from dm_engine.domain.files import Place, Section

Found: TypeAlias = Iterator[tuple[Place, str]]
"""Mistakes, each with the field that it is in."""
BLANKS: Final = ("", "null", "~")


def _printable(text: str) -> str:
    if CONTROL.search(text):
        raise ValueError("this holds a control character. Remove it")
    return text


def _name(text: str) -> str:
    if not re.fullmatch("[A-Za-z0-9][A-Za-z0-9_-]{0,49}", text):
        raise ValueError("use letters, digits, - and _: at most 50, starting with a letter or a digit")
    return text


Text = Annotated[str, Field(min_length=1), AfterValidator(_printable)]
Name = Annotated[str, AfterValidator(_name)]
Translated = dict[str, Text]
"""By language."""


def without_blanks(given: object) -> object:
    """A key with no value counts as left out. A file's scalars all arrive as text, `null` too."""
    if isinstance(given, dict):
        return {key: without_blanks(value) for key, value in given.items() if value not in BLANKS}
    return [without_blanks(item) for item in given] if isinstance(given, list) else given


class Checked(Section):
    """A section whose fields must also agree with each other."""

    def mistakes(self) -> Found:
        raise NotImplementedError

    @model_validator(mode="after")
    def _refuse_mistakes(self) -> Self:
        errors = [
            InitErrorDetails(
                type="value_error", loc=tuple(place), input=None, ctx={"error": ValueError(text)}
            )
            for place, text in self.mistakes()
        ]
        if errors:
            raise ValidationError.from_exception_data(type(self).__name__, errors)
        return self


def repeats(names: Iterable[tuple[Place, str]]) -> Found:
    seen = set()
    for place, name in names:
        if name in seen:
            yield place, f"{name!r} is there twice. Remove or rename one."
        seen.add(name)
