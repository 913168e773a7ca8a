"""A form for a nested document. Each control is named after its place, as in ``conditions.0.manager``.

Laying a control out also copies its value into the document, so what is not on the page is never saved.
Values stay text, as they do in a study file, and the same model validates both.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Literal, TypeAlias

from django.utils.datastructures import MultiValueDict

from dm_engine.domain.files import Place

Key: TypeAlias = str | int
Options: TypeAlias = Iterable[tuple[str, str]]
Values: TypeAlias = MultiValueDict[str, str]
Look: TypeAlias = Literal["plain", "section", "fold", "list", "row"]

DECIMAL_COMMA: Final = re.compile(r"^(\d+),(\d\d?)$")
"""Before three digits, a comma could also mark thousands."""


def flatten(document: object, name: str = "") -> Iterator[tuple[str, list[str]]]:
    """A document as the values that its form would send."""
    if isinstance(document, list) and all(isinstance(item, str) for item in document):
        yield name, document
    elif isinstance(document, dict | list):
        for key, value in document.items() if isinstance(document, dict) else enumerate(document):
            yield from flatten(value, f"{name}.{key}".lstrip("."))
    elif isinstance(document, bool | float):
        yield name, [str(document).lower().removesuffix(".0")]
    elif document is not None:
        yield name, [str(document)]


@dataclass
class Node:
    place: tuple[Key, ...]
    label: str
    help: str = ""
    error: str = ""
    within: str = ""
    """The labels of the rows and folds around it."""

    @property
    def title(self) -> str:
        return ", ".join(filter(None, (self.within, self.label))) or self.name

    @property
    def name(self) -> str:
        return ".".join(map(str, self.place))


@dataclass
class Control(Node):
    kind: Literal["text", "number", "area", "choice", "tick", "ticks", "hidden"] = "text"
    value: str | list[str] = ""
    options: Sequence[tuple[str, str]] = ()
    placeholder: str = ""
    language: str = ""
    wide: bool = False
    required: bool = False
    reshapes: bool = False
    """Other controls depend on its value, so a change has the form drawn again."""


@dataclass
class Sheet:
    """What all the parts of one form share."""

    given: Values
    action: str = ""
    """The button that was pressed: ``add LIST N``, ``remove ROW`` or ``raise ROW``."""
    nodes: dict[tuple[Key, ...], Node] = field(default_factory=dict)
    kept: dict[Key, Any] = field(default_factory=dict)

    def keep(self, place: Place, value: object) -> None:
        level = self.kept
        for key in place[:-1]:
            level = level.setdefault(key, {})
        level[place[-1]] = value

    @property
    def document(self) -> Any:
        return _with_lists(self.kept)

    def blame(self, place: Place, message: str) -> None:
        """Show a mistake at its control, or else at the nearest thing around it."""
        around = (tuple(place[:length]) for length in range(len(place), -1, -1))
        node = next(self.nodes[each] for each in around if each in self.nodes)
        node.error = node.error or message

    @property
    def faulty(self) -> list[Node]:
        return [node for node in self.nodes.values() if node.error]


def _with_lists(level: Any) -> Any:
    if not isinstance(level, dict):
        return level
    inner = {key: _with_lists(value) for key, value in level.items()}
    return list(inner.values()) if 0 in inner else inner


class Part(Node):
    """A group of controls. Its values came under ``source``, which is not its place once a row moves."""

    def __init__(
        self,
        sheet: Sheet,
        place: tuple[Key, ...] = (),
        source: str = "",
        look: Look = "plain",
        label: str = "",
        help: str = "",
    ) -> None:
        super().__init__(place, label, help)
        self.sheet, self.source, self.look = sheet, source, look
        self.children: list[Node] = []
        self.additions: list[str] = []
        sheet.nodes.setdefault(place, self)

    @property
    def troubled(self) -> bool:
        return bool(self.error) or any(c.troubled if isinstance(c, Part) else c.error for c in self.children)

    @property
    def trail(self) -> str:
        """What its children are within."""
        return self.title if self.label and self.look != "section" else self.within

    def _adopt(self, child: Node) -> None:
        child.within = self.trail
        self.children.append(child)

    def part(self, key: str = "", look: Look = "plain", label: str = "", help: str = "") -> "Part":
        """Without a key, it only groups controls of this part on the page."""
        place, source = ((*self.place, key), f"{self.source}{key}.") if key else (self.place, self.source)
        self._adopt(part := Part(self.sheet, place, source, look, label, help))
        return part

    def rows(self, key: str, label: str, additions: Mapping[str, object], heading: str = "") -> list["Part"]:
        """A list with buttons that move and remove its rows, and one for each row that can be added."""
        rows = self.part(key, "list", heading)
        rows.additions = list(additions)
        sources = [f"{rows.source}{index}." for index in self.keys(key)]
        for index, source in enumerate(tuple(sources)):
            if self.sheet.action == f"remove {source[:-1]}":
                del sources[index]
            elif self.sheet.action == f"raise {source[:-1]}" and index:
                sources.insert(index - 1, sources.pop(index))
        for index, addition in enumerate(additions.values()):
            if self.sheet.action == f"add {rows.source[:-1]} {index}":
                for name, values in flatten(addition, f"{rows.source}new"):
                    self.sheet.given.setlist(name, values)
                sources.append(f"{rows.source}new.")
        parts = [
            Part(self.sheet, (*rows.place, index), source, "row", f"{label} {index + 1}")
            for index, source in enumerate(sources)
        ]
        for part in parts:
            rows._adopt(part)
        return parts

    def given(self, key: str) -> str:
        return self.sheet.given.get(self.source + key) or ""

    def split(self, key: str) -> list[str]:
        text = "\n".join(self.sheet.given.getlist(self.source + key))
        return [line.strip() for line in text.splitlines() if line.strip()]

    def keys(self, key: str) -> list[str]:
        """Those that were sent under a mapping."""
        start = f"{self.source}{key}."
        return list(
            dict.fromkeys(
                n.removeprefix(start).split(".")[0] for n in self.sheet.given if n.startswith(start)
            )
        )

    def text(self, key: str, label: str, help: str = "", **look: Any) -> str:
        value = self.given(key).replace("\r\n", "\n")
        if look.get("kind", "text") in ("text", "number") or value.isspace():
            value = value.replace("\n", " ").strip()  # A browser would drop the line break, and join words.
        if look.get("kind") == "number":
            value = DECIMAL_COMMA.sub(r"\1.\2", value)
        self._add(key, label, help, value, value, **look)
        return value

    def number(self, key: str, label: str, help: str = "", **look: Any) -> None:
        self.text(key, label, help, kind="number", **look)

    def lines(self, key: str, label: str, help: str = "", **look: Any) -> None:
        lines = self.split(key)
        self._add(key, label, help, "\n".join(lines), lines, **{"kind": "area", **look})

    def choice(self, key: str, label: str, options: Options, help: str = "", **look: Any) -> str:
        """The first option is the default. A value that is no longer offered stays, to be refused by name."""
        offered = dict(options)
        value = self.given(key) or next(iter(offered), "")
        offered.setdefault(value, value)
        self._add(key, label, help, value, value, kind="choice", options=list(offered.items()), **look)
        return value

    def tick(self, key: str, label: str, help: str = "", default: bool = False, **look: Any) -> bool:
        value = self.given(key) or str(default).lower()
        self._add(key, label, help, value, value, kind="tick", **look)
        return value == "true"

    def switch(self, key: str, label: str, help: str = "", *, on: bool) -> bool:
        """A tick that only decides which other controls there are. ``on`` is for the first drawing."""
        value = self.given(key) or str(on).lower()
        self._add(key, label, help, value, "", kind="tick", reshapes=True, wide=True)
        return value == "true"

    def ticks(self, key: str, label: str, options: Options, help: str = "", **look: Any) -> list[str]:
        offered = dict(options)
        ticked = [
            value for value in dict.fromkeys(self.sheet.given.getlist(self.source + key)) if value in offered
        ]
        # A browser sends them in the order of the page, and their own order must survive that.
        if ticked != [value for value in offered if value in ticked]:
            offered = {value: offered[value] for value in ticked} | offered
        self._add(
            key, label, help, ticked, ticked, kind="ticks", options=list(offered.items()), wide=True, **look
        )
        return ticked

    def _add(
        self, key: str, label: str, help: str, shown: str | list[str], kept: object, **look: Any
    ) -> None:
        control = Control((*self.place, *key.split(".")), label, help, value=shown, **look)
        self._adopt(control)
        self.sheet.nodes[control.place] = control
        if kept:
            self.sheet.keep(control.place, kept)
