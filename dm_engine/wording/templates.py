"""Templates: text with placeholders. They are parsed here and never evaluated, so they cannot run code.

{city}                 a value
{date:when}            a value in one of its forms
{rooms:room|rooms}     the first text if the value is 1, otherwise the second
[from {origin}|here]   the first part whose placeholders all have values, or nothing
{{ }} [[ ]]            the characters themselves
"""

import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from dm_engine.acts import Value

TOKEN = re.compile(r"\{\{|\}\}|\[\[|\]\]|\{([a-z][a-z0-9_]*)(?::([^{}]+))?\}|[^{}\[\]|]+|.", re.DOTALL)
GAP = re.compile(r"[ ,](?=[ ,.?])(?:(?<= )|(?= *[,.?]))")
"""A space before a space or a mark, and a comma before a mark."""
MISSING = "–"

Show: TypeAlias = Callable[[str, str, Value], str]
"""Gives the text of a placeholder from its name, its form and its value."""


class Placeholder(NamedTuple):
    name: str
    form: str


Piece: TypeAlias = str | Placeholder
Choice: TypeAlias = list[list[Piece]]


def as_is(name: str, form: str, value: Value) -> str:
    return str(value)


class Template:
    def __init__(self, text: str) -> None:
        """Raises ValueError, with the fix, if ``text`` is not well formed."""
        self._parts: list[Piece | Choice] = []
        self.placeholders: list[Placeholder] = []
        choice: Choice | None = None
        for token in TOKEN.finditer(text):
            piece: Piece = token[0]
            if token[1]:
                piece = Placeholder(token[1], token[2] or "")
                self.placeholders.append(piece)
            elif piece in ("{{", "}}", "[[", "]]"):
                piece = token[0][0]
            elif piece == "[" and choice is None:
                choice = [[]]
                self._parts.append(choice)
                continue
            elif piece == "|" and choice is not None:
                choice.append([])
                continue
            elif piece == "]" and choice is not None:
                choice = None
                continue
            elif piece in ("{", "}", "[", "]"):
                raise ValueError(
                    f"there is a stray {piece!r}. Write a placeholder as {{name}} or {{name:form}}, "
                    f"do not nest brackets, and write {token[0] * 2} for the character itself."
                )
            (self._parts if choice is None else choice[-1]).append(piece)
        if choice is not None:
            raise ValueError("a '[' is never closed. Add ']', or write [[ for the character itself.")
        self._fixed = [part for part in self._parts if not isinstance(part, list)]
        self._varies = len(self._fixed) < len(self._parts)
        self._names = frozenset(name for name, _ in self.placeholders)
        lone = len(self._parts) == len(self.placeholders) == 1 and not self._varies and "|" not in text
        self._lone = self.placeholders[0] if lone else None
        """Set if the template is one value and nothing else, as most cells of a card are."""

    def names(self, given: Container[str]) -> set[str]:
        """The names that the text shows when those in ``given`` have values."""
        if not self._varies:
            return set(self._names)
        return {piece.name for piece in self._pieces(given) if isinstance(piece, Placeholder)}

    def fill(self, values: Mapping[str, Value], show: Show = as_is) -> str:
        if self._lone:
            name, form = self._lone
            return show(name, form, values[name]) if name in values else MISSING
        text = ""
        for piece in self._pieces(values) if self._varies else self._fixed:
            if isinstance(piece, str):
                text += piece
                continue
            name, form = piece
            if name not in values:
                text += MISSING
            elif "|" in form:
                text += form.partition("|")[0 if values[name] == 1 else 2]
            else:
                text += show(name, form, values[name])
        return text

    def _pieces(self, given: Container[str]) -> Sequence[Piece]:
        pieces: list[Piece] = []
        for part in self._parts:
            if not isinstance(part, list):
                pieces.append(part)
                continue
            for option in part:
                for piece in option:
                    if not isinstance(piece, str) and piece.name not in given:
                        break
                else:
                    pieces += option
                    break
        return pieces


def escaped(text: str) -> str:
    """The template that gives exactly this text."""
    return "".join(2 * letter if letter in "{}[]" else letter for letter in text)


def tidy(text: str) -> str:
    """Close the gaps that omitted parts leave."""
    return GAP.sub("", text).strip(", ")


def sentences(parts: Iterable[str]) -> str:
    return " ".join([capitalised(part) for part in parts if part])


def capitalised(text: str) -> str:
    if text[:1].isupper():
        return text
    start = 1 if text[:1] in "¿¡" else 0
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]
