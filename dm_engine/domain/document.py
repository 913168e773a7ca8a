"""YAML as plain lists, mappings and text, with the line of every value.

The value is built from the parser's events, so no tag constructs anything, and a file that nests or
repeats itself absurdly is refused before it has cost anything.
"""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from dm_engine.domain import limits
from dm_engine.domain.mistakes import Mistake, Mistakes, Place, refusal

CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
"""An escape in quotes can spell one, and the database would refuse a reply that held it."""
QUOTE = "Put quotes around a text that starts with a symbol or holds ': '."
HINTS = {
    "nesting depth": f"Nothing may be nested more than {limits.YAML_DEPTH} deep.",
    "cannot start any token": f"Indent with spaces, not tabs. {QUOTE}",
    "tab character": "Indent with spaces, not tabs.",
    "end of stream": "Close the quotes.",
    "expected ','": "Close the bracket, or put quotes around a text inside brackets.",
    "escape": "Write a backslash twice, or use single quotes.",
}


@dataclass
class _Open:
    """A list or mapping whose end has not been read."""

    value: Any
    place: tuple[str | int, ...]
    event: Any
    size_before: int
    key: str | None = None


@dataclass
class Document:
    """Every scalar is text, so `no` and `10:30` stay as written. An empty file is an empty mapping."""

    name: str
    value: Any = field(default_factory=dict)
    lines: dict[tuple[str | int, ...], int] = field(default_factory=dict)

    def line(self, place: Place) -> int:
        """The line of the value at ``place``, or of the nearest thing around it that exists."""
        around = (tuple(place[:length]) for length in range(len(place), 0, -1))
        return next((self.lines[steps] for steps in around if steps in self.lines), 1)

    def mistake(self, place: Place, message: str) -> Mistake:
        return Mistake(self.name, self.line(place), message, tuple(place))


def parse(name: str, text: str) -> Document:
    if len(text) > limits.YAML_BYTES:
        raise refusal(name, f"a YAML file may have at most {limits.YAML_BYTES // limits.MB} MB.")
    builder = _Builder(name)
    with builder.found.gathering():
        try:
            for event in yaml.parse(text, yaml.CBaseLoader):
                builder.take(event)
        except yaml.MarkedYAMLError as error:
            raise refusal(name, *_syntax(error)) from None
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            raise refusal(name, "there is a control character here. Remove it.", line) from None
    builder.found.refuse()
    return builder.document


def _syntax(error: yaml.MarkedYAMLError) -> tuple[str, int]:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    start = error.context_mark.line + 1 if error.context_mark else line
    problem = error.problem or "this is not YAML"
    hint = next((hint for sign, hint in HINTS.items() if sign in problem), f"Check the indentation. {QUOTE}")
    return f"{problem}{f', in what begins on line {start}' if start != line else ''}. {hint}", line


class _Builder:
    def __init__(self, name: str) -> None:
        self.document, self.found = Document(name), Mistakes()
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = self._documents = self._line = 0

    def take(self, event: Any) -> None:
        self._line = event.start_mark.line + 1
        if getattr(event, "tag", None):
            self._stop("tags are not read. Remove it, or put quotes around a text that starts with '!'.")
        if isinstance(event, yaml.ScalarEvent):
            self._add(event.value, event, self._grow(len(event.value) + 1))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) == limits.YAML_DEPTH:
                self._stop(f"this is nested more than {limits.YAML_DEPTH} deep.")
            value: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            self._open.append(_Open(value, self._put(value), event, self._size))
            self._grow(1)
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self._open.pop()
            self._anchors[closed.event.anchor] = closed.value, self._size - closed.size_before
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor is None or event.anchor not in self._anchors:
                self._stop(f"nothing above is marked &{event.anchor}. {QUOTE}")
            value, size = self._anchors[event.anchor or ""]
            self._add(value, event, self._grow(size))
        elif isinstance(event, yaml.DocumentStartEvent):
            self._documents += 1
            if self._documents > 1:
                self._stop("a file holds one document. Remove this '---'.")

    def _add(self, value: Any, event: Any, size: int) -> None:
        self._anchors[event.anchor] = value, size
        around = self._open[-1] if self._open else None
        if around and isinstance(around.value, dict) and isinstance(value, str):
            if around.key is None:
                self._begin_entry(around, value)
                return
            if around.event.flow_style and not value and not getattr(event, "style", True):
                message = "this has no value. Inside braces, put quotes around a text that holds a comma."
                self.found.append(self.document.mistake((*around.place, around.key), message))
        place = self._put(value)
        if isinstance(value, str) and CONTROL.search(value):
            self.found.append(self.document.mistake(place, "this holds a control character. Remove it."))

    def _begin_entry(self, around: _Open, key: str) -> None:
        around.key, place = key, (*around.place, key)
        if CONTROL.search(key):
            self._stop(f"{key!r} holds a control character. Remove it.")
        if key in around.value:
            message = f"this key is also on line {self.document.line(place)}. Merge the two, or rename one."
            self.found.append(Mistake(self.document.name, self._line, message, place))
        self.document.lines[place] = self._line

    def _put(self, value: Any) -> tuple[str | int, ...]:
        if not self._open:
            self.document.value = {} if value == "" else value
            return ()
        around = self._open[-1]
        if isinstance(around.value, list):
            place = (*around.place, len(around.value))
            self.document.lines[place] = self._line
            around.value.append(value)
            return place
        if around.key is None:
            self._stop(f"a key must be plain text. {QUOTE}")
        key, around.key = around.key or "", None
        around.value[key] = value
        return (*around.place, key)

    def _grow(self, size: int) -> int:
        self._size += size
        if self._size > limits.YAML_BYTES:
            self._stop(f"its aliases make this file larger than {limits.YAML_BYTES // limits.MB} MB.")
        return size

    def _stop(self, message: str) -> None:
        raise refusal(self.document.name, message, self._line)
