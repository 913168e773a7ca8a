"""Words, and phrases made of them."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

T = TypeVar("T")

TOKEN = re.compile(
    r"[^\W\d_]+(?:['’´`][^\W\d_]+)*"
    r"|\d{1,4}(?:(?:/\d{1,4}){2}|(?:\.\d{1,4}){2}|(?:-\d{1,4}){2})|\d{1,2}[/:.h]\d{1,2}(?!\d)|\d+"
    r"|(?<=\d) ?[-–—](?= ?\d)|(?<=\d)\*|->|[→>&+@#★]|[,.;:!?¿¡\n()]"
)
PAUSES = frozenset(",.;:!?¿¡\n()")
STOPS = frozenset(".!?¿\n")
APOSTROPHE = re.compile(r"['’´`](?:[sd]$)?")
WORD = re.compile(r"\{\w+\}|[_*]|\.\.\.|" + TOKEN.pattern)
MARK = re.compile("[\u0300-\u036f]")


def fold(word: str) -> str:
    """Lower case without accents, apostrophes or a final 's or 'd."""
    if word.isascii() and word.isalnum():
        return word.lower()
    if word.strip() in ("-", "–", "—"):
        return "-"
    bare = MARK.sub("", unicodedata.normalize("NFKD", APOSTROPHE.sub("", word.casefold())))
    return unicodedata.normalize("NFC", bare).replace(" ", "") or "?"


def words_of(phrase: str) -> tuple[str, ...]:
    """A phrase from a file, as the words that a message would yield. Placeholders stay whole."""
    found = WORD.findall(unicodedata.normalize("NFC", phrase))
    return tuple(word if word == "..." else fold(word) for word in found if word not in PAUSES)


class Phrases(Generic[T]):
    """A trie of phrases, each with one or more meanings."""

    def __init__(self) -> None:
        self._root: dict[str, Any] = {}
        self.vocabulary: set[str] = set()

    def add(self, words: Sequence[str], meaning: T) -> None:
        if not words:
            return
        node = self._root
        for word in words:
            node = node.setdefault(word, {})
        if meaning not in (meanings := node.setdefault("", [])):
            meanings.append(meaning)
        self.vocabulary.update(words)

    def find(self, words: Sequence[str]) -> list[tuple[int, int, list[T]]]:
        """Every occurrence as (start, end, meanings), by start and then by length."""
        root, length, found = self._root, len(words), []
        for start, word in enumerate(words):
            if word not in root:
                continue
            node, end = root[word], start + 1
            while node is not None:
                if "" in node:
                    found.append((start, end, node[""]))
                node = node.get(words[end]) if end < length else None
                end += 1
        return found


def longest(found: list[tuple[int, int, T]]) -> list[tuple[int, int, T]]:
    """Of occurrences in the order of ``Phrases.find``, the leftmost longest that do not overlap."""
    kept: list[tuple[int, int, T]] = []
    for match in found:
        if not kept or match[0] >= kept[-1][1]:
            kept.append(match)
        elif match[0] == kept[-1][0]:
            kept[-1] = match
    return kept
