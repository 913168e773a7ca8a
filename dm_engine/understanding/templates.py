"""The one notation of all understanding files: `(this|that)` is a choice and `[this|that]` is optional."""

import re
from collections.abc import Callable, Iterable
from itertools import product
from math import prod
from random import Random
from typing import Annotated, TypeAlias

from pydantic import AfterValidator, BeforeValidator

from dm_engine.understanding.text import words_of

PIECE = re.compile(r"[()\[\]|]|[^()\[\]|]+")
CLOSERS = {"(": ")", "[": "]"}
MOST_WORDINGS = 2000
DEEPEST = 5

Choice: TypeAlias = list[list["str | Choice"]]
"""Alternatives, each a sequence of text and further choices."""


def parse(template: str) -> Choice:
    stack: list[tuple[str, Choice]] = [("", [[]])]
    for piece in PIECE.findall(template):
        closer, choice = stack[-1]
        if piece in CLOSERS:
            if len(stack) > DEEPEST:
                raise ValueError(f"{template!r} nests brackets more than {DEEPEST} deep")
            inner: Choice = [[]] if piece == "(" else [[], []]
            choice[-1].append(inner)
            stack.append((CLOSERS[piece], inner))
        elif piece == "|":
            choice.append([])
        elif piece == closer:
            stack.pop()
        elif piece in ")]":
            raise ValueError(f"{template!r} has a stray {piece}")
        else:
            choice[-1].append(piece)
    if len(stack) > 1:
        raise ValueError(f"{template!r} lacks a {stack[-1][0]}")
    return stack[0][1]


def expand(templates: Iterable[str]) -> list[tuple[str, ...]]:
    """Every wording of these templates, as words."""
    return [words for template in templates for text in _all(parse(template)) if (words := words_of(text))]


def sample(template: str, count: int, rng: Random) -> list[str]:
    """At most ``count`` different wordings."""
    choice = parse(template)
    if _count(choice) <= count:
        return _all(choice)
    return list(dict.fromkeys(_one(choice, rng) for _ in range(count)))


def to_regex(template: str, atom: Callable[[str], str]) -> str:
    """A regular expression made of ``atom`` of each blank-separated word."""

    def write(choice: Choice) -> str:
        options = [
            "".join("".join(map(atom, p.split())) if isinstance(p, str) else write(p) for p in parts)
            for parts in choice
        ]
        return f"(?:{'|'.join(sorted(options, key=len, reverse=True))})"

    return write(parse(template))


def _all(choice: Choice) -> list[str]:
    return [
        "".join(texts)
        for parts in choice
        for texts in product(*([part] if isinstance(part, str) else _all(part) for part in parts))
    ]


def _one(choice: Choice, rng: Random) -> str:
    return "".join(part if isinstance(part, str) else _one(part, rng) for part in rng.choice(choice))


def _count(choice: Choice) -> int:
    return sum(prod(1 if isinstance(part, str) else _count(part) for part in parts) for parts in choice)


def _sentences(value: object) -> object:
    return [line for line in value.splitlines() if line.strip()] if isinstance(value, str) else value


def _phrases(value: object) -> object:
    return [part for part in re.split("[,\n]", value) if part.strip()] if isinstance(value, str) else value


def _well_formed(template: str) -> str:
    parse(template)
    return template.strip()


def _few_wordings(template: str) -> str:
    if _count(parse(template)) > MOST_WORDINGS:
        raise ValueError(f"{template.strip()!r} has more than {MOST_WORDINGS} wordings")
    return template.strip()


SentenceList: TypeAlias = Annotated[
    tuple[Annotated[str, AfterValidator(_well_formed)], ...], BeforeValidator(_sentences)
]
"""A YAML list, or text with one sentence a line."""
Phrase: TypeAlias = Annotated[str, AfterValidator(_few_wordings)]
PhraseList: TypeAlias = Annotated[tuple[Phrase, ...], BeforeValidator(_phrases)]
"""A YAML list, or text with commas or line breaks between phrases."""
