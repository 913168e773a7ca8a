"""Dates, times, lengths of stay, head counts and list positions, found by a language's patterns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.schema import WordClass
from dm_engine.understanding.sentence import Fields
from dm_engine.understanding.templates import Choice, parse, to_regex
from dm_engine.understanding.text import words_of

PLACEHOLDER = re.compile(r"\{([a-z_]+)(2?)\}")
NUMERALS = {
    "number": ("0", r"\d{1,4}"),
    "day": ("0", r"\d\d?º?"),
    "plain_day": ("0", r"\d\d?"),
    "nth": ("º", r"\d\d?º"),
    "year": ("0", r"20\d\d"),
    "hour": ("0", r"[01]?\d|2[0-4]"),
    "minute": ("0", r"[0-5]?\d"),
    "clock": (":", r"\d\d?[:.h]\d\d"),
    "numeric": ("/", r"\d{1,4}(?:[/.-]\d{1,4}){2}|\d\d?/\d\d?"),
    "dotted": ("/", r"\d\d?\.(?:0?[1-9]|1[0-2])"),
    "odd_clock": ("/", r"\d\d?\.(?:0?[1-46-9]|1[12])|(?:2[5-9]|3[01])\.(?:0?5|10)"),
    "padded_month": ("0", r"0[1-9]"),
    "month_number": ("0", r"0?[1-9]|1[0-2]"),
    "rank": ("º", r"[1-5]º"),
    "military": ("0", r"(?:[01]\d|2[0-3])[0-5][05]"),
}
"""By placeholder: a sign that the message must show for it to match, and its regular expression."""
SYNONYMS = {
    "nth": "day", "plain_day": "day", "plain_day2": "day2", "next_day": "shift", "after_that": "shift",
    "now": "relative", "nights": "unit", "weeks": "unit", "short_weekday": "weekday", "padded_month": "month",
    "month_number": "month", "few": "count", "ditto": "same_dates", "nth2": "day2", "early": "part",
}  # fmt: skip
"""Placeholders that match other words than the field that they fill."""
ANCHORS = {"<": "(?P<_>)", ">": "(?=", "^": "(?<=^ )", "$": "$"}
KINDS = ("date", "range", "month", "time", "length", "ahead", "party", "heads", "company", "pick")
REMEMBERED = 2048
DIGITS = re.compile(r"\d+")


@dataclass(frozen=True)
class Pattern:
    kind: str
    regex: re.Pattern[str]
    needs: list[set[str]]
    """It cannot match without a word or sign from each set: most patterns are never tried."""


class Patterns:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        language = lexicon.language
        self.classes: dict[str, dict[str, int]] = {
            name: {" ".join(words): n for n, texts in table.items() for words in lexicon.wordings(texts)}
            for name, table in language.words.items()
        }
        self.classes["count"] = dict.fromkeys(lexicon.single_words(language.one), 1)
        self.vocabulary = {word for table in self.classes.values() for text in table for word in text.split()}
        self._signs: dict[str, set[str]] = {}
        for name, table in self.classes.items():
            for text in table:
                self._signs.setdefault(text.split()[-1], set()).add(f"{{{name}}}")
        self._patterns = []
        for line in language.patterns:
            try:
                self._patterns.append(self._compile(line))
            except (ValueError, re.error) as error:
                name = f"languages/{lexicon.code}.yaml"
                raise lexicon.domain.files.error(name, ("patterns",), f"in {line!r}, {error}.") from None
        self._needed = frozenset(
            sign for pattern in self._patterns for group in pattern.needs for sign in group
        )
        self._possible = lru_cache(REMEMBERED)(self._matching)

    def _matching(self, signs: frozenset[str]) -> list[Pattern]:
        return [pattern for pattern in self._patterns if not any(map(signs.isdisjoint, pattern.needs))]

    def find(self, view: list[str], pauses: set[int]) -> Iterator[tuple[int, int, str, Fields]]:
        """Matches as (start, end, kind, fields). An earlier pattern keeps its words from later ones.

        In ``view`` numbers are digits, ordinals end in º, and a word within a longer name is empty.
        """
        signs = set(view)
        for word in view:
            if word in self._signs:
                signs |= self._signs[word]
            elif "0" <= word < ":":
                signs.update(("0", "{count}") if word.isdigit() else ("0", "º") if "º" in word else ":/")
        patterns = self._possible(self._needed.intersection(signs))
        if not patterns:
            return
        text, places = " ", {}
        for at, word in enumerate(view):
            if word:
                places[len(text)] = at
                if at in pauses:
                    text += ", "
                    places[len(text)] = at
                text += word + " "
        places[len(text)] = len(view)
        for pattern in patterns:
            for match in pattern.regex.finditer(text):
                start, end = (
                    match.start("_") if "_" in pattern.regex.groupindex else match.start(),
                    match.end(),
                )
                if places[start] < places[end]:
                    text = f"{text[:start]}{'~' * (end - start - 1)} {text[end:]}"
                    yield places[start], places[end], pattern.kind, self._fields(match, start)

    def _fields(self, match: re.Match[str], start: int) -> Fields:
        fields: Fields = {}
        for group, text in match.groupdict().items():
            if text and start <= match.start(group) < match.end():  # The rest is only context.
                name = group.partition("__")[0]
                table = self.classes.get(name.rstrip("2"), {})
                numbers = [table[text]] if text in table else [int(n) for n in DIGITS.findall(text)]
                if name == "clock":
                    fields.update(hour=numbers[0], minute=numbers[1], padded=text[0] == "0")
                elif name == "military":
                    fields.update(hour=numbers[0] // 100, minute=numbers[0] % 100, padded=True)
                elif name == "holiday":
                    fields["month"], fields["day"] = divmod(numbers[0], 100)
                elif name in ("numeric", "dotted", "odd_clock"):
                    fields.update(zip(("first", "second", "third"), numbers, strict=False))
                else:
                    fields[SYNONYMS.get(name, name)] = numbers[0]
        return fields

    def _compile(self, line: str) -> Pattern:
        kind, _, template = line.partition(": ")
        if kind not in KINDS:
            raise ValueError(f"begin with one of {', '.join(KINDS)} and a colon")
        groups: list[str] = []

        def atom(word: str) -> str:
            if word in ANCHORS:
                return ANCHORS[word]
            if not (placeholder := PLACEHOLDER.fullmatch(word)):
                literal = (word,) if word in ",-" else self._lexicon.in_full(words_of(word))
                self.vocabulary.update(literal)
                return "".join(f"{re.escape(part)} " for part in literal)
            name = placeholder[1]
            if name not in (*NUMERALS, *self.classes, *get_args(WordClass)):
                raise ValueError(f"there is no placeholder {word}")
            if name in NUMERALS:
                options = [NUMERALS[name][1]]
            else:
                options = [re.escape(text) for text in sorted(self.classes.get(name, ()), key=len)][::-1]
                options += [r"\d{1,3}"] * (name == "count")
            groups.append(name)
            return f"(?P<{name}{placeholder[2]}__{len(groups)}>{'|'.join(options) or '(?!)'}) "

        regex = "(?<= )" + to_regex(template, atom) + ")" * template.split().count(">")
        return Pattern(kind, re.compile(regex), self._needs(parse(template)))

    def _needs(self, choice: Choice) -> list[set[str]]:
        options = []
        for parts in choice:
            needs: list[set[str]] = []
            for part in parts:
                if isinstance(part, str):
                    needs += [{sign} for word in part.split() for sign in self._shown_by(word)]
                else:
                    needs += self._needs(part)
            options.append(needs)
        if len(options) == 1:
            return options[0]
        return [{sign for needs in options for sign in needs[-1]}] if all(options) else []

    def _shown_by(self, word: str) -> tuple[str, ...]:
        if placeholder := PLACEHOLDER.fullmatch(word):
            name = placeholder[1]
            return (NUMERALS[name][0] if name in NUMERALS else f"{{{name}}}",)
        return () if word in ANCHORS else self._lexicon.in_full(words_of(word))
