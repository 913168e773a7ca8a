"""A message as the later steps see it: plain words, with the values and phrases found among them."""

from collections.abc import Iterable
from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dm_engine.acts import Value

DATE: Final = "#date"
TIME: Final = "#time"
NUMBER: Final = "#number"
PARTY: Final = "#party"
LENGTH: Final = "#length"
MONTH: Final = "#month"
PICK: Final = "#pick"
STRANGE: Final = "#strange"
"""The kinds of reading that no one type owns. The last is a word that may be a name that nobody listed."""
ANSWER: Final = "#answer"
"""The label of a sentence that gives values or chats, and names no task."""
OTHER: Final = "#other"
"""The label of a request that the domain cannot serve."""

Guesses: TypeAlias = list[tuple[Value | None, float]]
"""Rival values with their probabilities. None is a value that does not exist."""
Fields: TypeAlias = dict[str, int]
"""The parts of a date, a time or a length, by the name of their placeholder."""
Span: TypeAlias = tuple[int, int]


class Same(Struct, frozen=True):
    """Stands for the value that came up last or, with ``entry``, for one of the profile."""

    entry: str | None = None


EACH: Final = Same(PARTY)
"""Stands for the number of people, as in "a room each"."""
MOST_WANTS = 20
WANTED_WITHIN = 5
"""How many words may lie between an "I need" and its keyword."""


class Mention(Struct, gc=False):
    """Some words that may give a slot its value."""

    start: int
    end: int
    typed: str
    readings: dict[str, Any]
    """By type name, ``Guesses`` or ``Same``. By DATE, TIME, LENGTH or MONTH, ``Fields``. Else a number."""
    needs: dict[str, Literal["asked", "cue", "unit", "period"]] = {}
    """Readings that count only if the slot was asked for; or also if cued; or only before its unit; or
    also if the slot begins a period."""
    symbol: str = ""
    """What stands for it among the words, such as {city}; empty if it keeps its own words."""


class Cue(Struct, frozen=True):
    """Words that tell which slot a value near them is for."""

    slot: str
    side: Literal["before", "after", "earlier", "name"]


class Sentence(Struct, gc=False):
    words: list[str]
    pauses: set[int]
    """The positions of words that follow punctuation."""
    stops: set[int]
    """Those of them that begin a sentence."""
    mentions: list[Mention] = []
    cues: list[tuple[int, int, Cue]] = []
    keywords: list[tuple[int, int, str]] = []
    """Each with the task that it points to."""
    off_topic: list[int] = []
    """The positions of keywords of what is out of scope."""
    acts: list[tuple[int, int, str]] = []
    markers: dict[str, list[Span]] = {}
    rest: list[int] = []
    """The positions of the words that are neither filler nor part of any of the above."""

    def part(self, start: int, end: int) -> "Sentence":
        """Some of its words, as a sentence of their own."""

        def within(spans: Iterable[tuple[Any, ...]]) -> list[Any]:
            return [(a - start, b - start, *more) for a, b, *more in spans if start <= a and b <= end]

        def moved(positions: Iterable[int]) -> list[int]:
            return [at - start for at in positions if start <= at < end]

        mentions = within((mention.start, mention.end, mention) for mention in self.mentions)
        return Sentence(
            self.words[start:end],
            set(moved(self.pauses)),
            set(moved(self.stops)),
            [replace(mention, start=first, end=last) for first, last, mention in mentions],
            within(self.cues),
            within(self.keywords),
            moved(self.off_topic),
            within(self.acts),
            {name: kept for name, spans in self.markers.items() if (kept := within(spans))},
            moved(self.rest),
        )

    def wanted(self) -> list[int]:
        """Where the keywords start that come first after words such as "I need", in the same clause."""
        found = []
        for first, last in self.markers.get("wants", ())[:MOST_WANTS]:
            for start, end, _ in self.keywords:
                if end > last or start >= first:
                    if start - last <= WANTED_WITHIN and self.pauses.isdisjoint(range(last, start + 1)):
                        found.append(start)
                    break
        return found

    def part_of_day(self) -> int | None:
        """The hour at which a part of the day that the message names begins."""
        for mention in self.mentions:
            fields: Fields = mention.readings.get(TIME) or mention.readings.get(DATE) or {}
            if "part" in fields and "hour" not in fields:
                return fields["part"]
        return None

    def ending(self, marker: str, at: int, skip: frozenset[str]) -> int | None:
        """Where a marker starts, if only words to ``skip`` lie between it and position ``at``."""
        for start, end in reversed(self.markers.get(marker, ())):
            if end <= at and at - end < 4 and skip.issuperset(self.words[end:at]):
                return start
        return None
