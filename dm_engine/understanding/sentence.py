"""A message as the later steps see it: plain words, with the values and phrases found among them."""

from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct

from dm_engine.acts import Value

DATE: Final = "#date"
TIME: Final = "#time"
NUMBER: Final = "#number"
PARTY: Final = "#party"
LENGTH: Final = "#length"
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


class Mention(Struct, gc=False):
    """Some words that may give a slot its value."""

    start: int
    end: int
    typed: str
    readings: dict[str, Any]
    """By type name, ``Guesses`` or ``Same``. By DATE, TIME or LENGTH, ``Fields``. By the rest, a number."""
    needs: dict[str, Literal["asked", "cue", "unit"]] = {}
    """Readings that count only if the slot was asked for; or also if cued; or only before its unit."""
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
    mentions: list[Mention] = []
    cues: list[tuple[int, int, Cue]] = []
    keywords: list[tuple[int, int, str]] = []
    """Each with the task that it points to."""
    off_topic: bool = False
    """It holds a keyword of what is out of scope."""
    acts: list[tuple[int, int, str]] = []
    markers: dict[str, list[Span]] = {}
    rest: list[int] = []
    """The positions of the words that are neither filler nor part of any of the above."""

    def before(self, end: int) -> "Sentence":
        """The sentence up to a word."""
        return Sentence(
            self.words[:end],
            self.pauses,
            [mention for mention in self.mentions if mention.end <= end],
            [cue for cue in self.cues if cue[1] <= end],
            [keyword for keyword in self.keywords if keyword[1] <= end],
            self.off_topic,
            [act for act in self.acts if act[1] <= end],
            {name: [span for span in spans if span[1] <= end] for name, spans in self.markers.items()},
            [at for at in self.rest if at < end],
        )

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
