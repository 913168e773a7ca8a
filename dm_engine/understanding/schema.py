"""What a domain's `understanding/<language>.yaml` and a language's `languages/<language>.yaml` may hold."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, Self

from babel import Locale, UnknownLocaleError
from pydantic import Field

from dm_engine.domain import Domain, DomainFiles
from dm_engine.domain.files import DomainError, Place, Section
from dm_engine.domain.schema import TIME, misspelling
from dm_engine.understanding.templates import Phrase, PhraseList, SentenceList, expand

USUAL_TIME = "12:30"
LANGUAGES = Path(__file__).parent / "languages"

ActName = Literal["affirm", "negate", "greet", "thanks", "bye", "help", "repeat", "back", "restart"]
Marker = Literal[
    "any",
    "any_of",
    "not",
    "than",
    "correction",
    "also",
    "aside",
    "since",
    "until",
    "article",
    "loose",
    "enough",
    "complaint",
    "puzzled",
    "wants",
    "dismissed",
    "change",
    "swap",
    "inside",
]
WordClass = Literal[
    "relative", "week", "weekend", "next", "unit", "part", "half", "named_hour", "fraction", "less",
    "heads", "company", "same_dates", "this_month", "from_end", "month", "weekday", "shift", "next_day",
    "now", "more", "nights", "weeks", "holiday", "month_end", "after_that", "short_weekday", "pairs",
    "few", "ditto", "early",
]  # fmt: skip


class Topic(Section):
    examples: SentenceList = ()
    keywords: PhraseList = Field((), description="Words that all but name it. `rain*` takes any ending.")


class TaskWords(Topic):
    examples: SentenceList = Field(min_length=1, description="Ways to ask for the task.")
    ignore: PhraseList = Field((), description="Cues of values that the task has no slot for.")
    usual_time: str = Field(USUAL_TIME, pattern=f"^{TIME.pattern}$", description="Settles am or pm.")


class TypeWords(Section):
    phrases: dict[str, PhraseList] = Field({}, description="By value: more ways to say it.")
    doubtful: PhraseList = Field((), description="Names that count only when asked for or cued.")
    same: PhraseList = Field((), description="Phrases for the value that came up last.")
    profile: dict[str, PhraseList] = Field({}, description="By profile entry: phrases for its value.")
    each: PhraseList = Field((), description="Phrases for as many as there are people.")
    others: PhraseList = Field((), description="Real names that the domain does not cover.")
    places: bool = Field(False, description="Countries count among the others.")
    regions: dict[Phrase, PhraseList] = Field({}, description="By country or region: the values in it.")


class DomainWords(Section):
    tasks: dict[str, TaskWords]
    slots: dict[str, PhraseList] = Field({}, description="By slot: cues such as `from _`, and its names.")
    types: dict[str, TypeWords] = {}
    party: PhraseList = Field((), description="Slots that count people.")
    last_days: PhraseList = Field((), description="Optional slots that hold the last day of a period.")
    not_values: PhraseList = Field((), description="Phrases that only look as if they held a value.")
    answers: SentenceList = Field((), description="Sentences that give values and name no task.")
    background: SentenceList = Field((), description="What people tell before they ask for any task.")
    out_of_scope: Topic = Field(Topic(), description="Requests that the domain cannot serve.")

    @classmethod
    def read(cls, domain: Domain, language: str) -> Self:
        name = f"understanding/{language}.yaml"
        words = domain.files.read(name, cls)
        domain.files.refuse(name, words._mistakes(domain))
        return words

    def _mistakes(self, domain: Domain) -> Iterator[tuple[Place, str]]:
        slots = {name: None for task in domain.tasks.values() for name in task.slots}
        for section, given, known in (
            ("tasks", self.tasks, domain.tasks),
            ("types", self.types, domain.types),
            ("slots", self.slots, slots),
            ("party", self.party, slots),
            ("last_days", self.last_days, slots),
        ):
            for name in given:
                if name not in known:
                    yield (section, name), f"domain.yaml has no {name!r}. It has {', '.join(known)}."
        for task in domain.tasks:
            if task not in self.tasks:
                yield ("tasks",), f"add examples for {task}."
        for name, words in self.types.items():
            for value in words.phrases if name in domain.types else ():
                if mistake := misspelling(domain.types[name], value):
                    yield ("types", name, "phrases", value), mistake
            for region, values in words.regions.items() if name in domain.types else ():
                for mistake in filter(None, (misspelling(domain.types[name], value) for value in values)):
                    yield ("types", name, "regions", region), mistake
        cues = {("slots", slot): phrases for slot, phrases in self.slots.items()}
        for place, phrases in cues.items():
            for cue in expand(phrases):
                if "_" in cue[1:-1] or cue[0] == cue[-1] == "_":
                    yield place, f"in {' '.join(cue)!r}, put one _ before or after the words."


class Language(Section):
    """What holds for a language in any domain. The bundled files explain each entry."""

    shorthand: dict[str, PhraseList] = {}
    acts: dict[ActName, PhraseList]
    markers: dict[Marker, PhraseList] = {}
    filler: PhraseList = ()
    glue: PhraseList = ()
    not_values: PhraseList = ()
    numbers: dict[int, PhraseList] = {}
    ordinals: dict[int, PhraseList] = {}
    tens_joiner: str = ""
    ordinal_endings: PhraseList = ()
    abbreviations: PhraseList = ()
    one: PhraseList = ()
    month_first: float = Field(0.0, ge=0, le=1)
    next_skips: float = Field(0.0, ge=0, le=1)
    sound_alike: PhraseList = ()
    words: dict[WordClass, dict[int, PhraseList]] = {}
    countries: tuple[str, ...] = ()
    patterns: SentenceList = ()
    openers: SentenceList = ()
    requests: SentenceList = ()
    answers: SentenceList = ()
    trivia: SentenceList = ()
    out_of_scope: SentenceList = ()

    @classmethod
    def read(cls, domain: Domain, language: str) -> "Language":
        """The domain's own file for the language, or else the bundled one."""
        name = f"languages/{language}.yaml"
        if name in domain.files:
            return _with_cldr(domain.files.read(name, Language), language)
        if not (LANGUAGES / f"{language}.yaml").is_file():
            raise DomainError(
                f"{name}: the domain needs this file, because turnlab has none for {language!r}. "
                f"Translate {LANGUAGES / 'en.yaml'}."
            )
        return _bundled(language)


@cache
def _bundled(language: str) -> Language:
    name = f"{language}.yaml"
    return _with_cldr(DomainFiles({name: (LANGUAGES / name).read_bytes()}).read(name, Language), language)


def _with_cldr(language: Language, code: str) -> Language:
    """Adds Babel's months, weekdays and countries, where the file gives none."""
    try:
        locale = Locale.parse(code)
    except UnknownLocaleError:
        return language
    months, days = locale.months["format"], locale.days["format"]["wide"]
    words = {
        "month": {month: (name, months["abbreviated"][month]) for month, name in months["wide"].items()},
        "weekday": {day: (name,) for day, name in days.items()},
    }
    countries = language.countries or tuple(locale.territories.values())
    return language.model_copy(update={"words": {**words, **language.words}, "countries": countries})
