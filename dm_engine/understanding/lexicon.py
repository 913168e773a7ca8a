"""All the phrases that a domain and a language define, indexed for reading."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from dm_engine.acts import Value
from dm_engine.domain import Domain
from dm_engine.understanding.schema import DomainWords, Language, TypeWords
from dm_engine.understanding.sentence import EACH, Cue, Same
from dm_engine.understanding.templates import expand
from dm_engine.understanding.text import Phrases, words_of

CARDINAL, ORDINAL, NOTHING = "#cardinal", "#ordinal", "#nothing"
Meaning: TypeAlias = tuple[str, Value | Same | None]
"""A type with a value of it (None for one that the domain does not cover), or one of the three above."""
Tag: TypeAlias = tuple[str, str] | Cue
"""("act", name), ("keyword", task), ("marker", name), or a cue."""


def ignoring(task: str) -> str:
    """The slot name that stands for a task's `ignore` cues."""
    return f"#{task}"


class Lexicon:
    def __init__(self, domain: Domain, code: str, language: Language | None = None) -> None:
        """``language`` is a trained model's own copy, so that a later release cannot change the model."""
        self.domain, self.code = domain, code
        self.language = language = language or Language.read(domain, code)
        self.words = DomainWords.read(domain, code)
        self.shorthand = {
            "".join(short): words_of(full)
            for full, shorts in language.shorthand.items()
            for short in expand(shorts)
        }
        self.glue = self.single_words(language.glue)
        self.articles = self.single_words(language.markers.get("article", ()))
        self.filler = self.single_words(language.filler) | self.glue | self.articles
        self.noes = {words[0] for words in self.wordings(language.acts.get("negate", ())) if len(words) == 1}
        self.proper = frozenset(
            name
            for name, kind in domain.types.items()
            if kind.values and all(value != value.lower() for value in kind.values)
        )
        """Types whose values are proper names."""
        users = {
            name: [
                task
                for task, spec in domain.tasks.items()
                if any(s.type == name for s in spec.slots.values())
            ]
            for name, kind in domain.types.items()
            if kind.values
        }
        self.owners = {name: tasks[0] for name, tasks in users.items() if len(tasks) == 1}
        """By a type of names, the only task that has a slot for it."""
        self.doubtful = {
            (name, words) for name, kind in self.words.types.items() for words in self.wordings(kind.doubtful)
        }
        self.values: Phrases[Meaning] = Phrases()
        self.tags: Phrases[Tag] = Phrases()
        self.units: set[str] = set()
        """The first words of the cues that follow a value."""
        self.long_names: set[tuple[str, ...]] = set()
        """The proper names of several words."""
        self.regions: dict[str, dict[tuple[str, ...], tuple[str, ...]]] = {}
        """By type, and then by the words of a region, the values that lie in it."""
        self._add_values()
        self.spellable = set(self.values.vocabulary)
        """Words of values that a typo may be corrected to."""
        self._add_others()
        self._add_tags()

    def wordings(self, templates: Iterable[str]) -> list[tuple[str, ...]]:
        return [self.in_full(words) for words in expand(templates)]

    def in_full(self, words: tuple[str, ...]) -> tuple[str, ...]:
        if self.shorthand.keys().isdisjoint(words):
            return words
        return tuple(full for word in words for full in self.shorthand.get(word, (word,)))

    def single_words(self, templates: Iterable[str]) -> frozenset[str]:
        return frozenset(word for words in self.wordings(templates) for word in words)

    def add_keywords(self, keywords: Mapping[str, Iterable[tuple[str, ...]]]) -> None:
        for task, phrases in keywords.items():
            for words in phrases:
                self.tags.add(words, ("keyword", task))

    def unswapped(self, word: str, type_name: str) -> Value | None:
        """The value that a word spells once two neighbouring letters change places."""
        for at in range(1, min(len(word), 20) - 1):
            for _, _, meanings in self.values.find([word[:at] + word[at + 1] + word[at] + word[at + 2 :]]):
                for kind, value in meanings:
                    if kind == type_name and isinstance(value, str):
                        return value
        return None

    def _add_values(self) -> None:
        domain, add = self.domain, self.values.add
        for name, kind in domain.types.items():
            proper = name in self.proper
            for value in kind.values:
                names = list(domain.names(self.code, name, value))
                if proper:  # People use a name from another language, or leave out its blanks.
                    names += [value, *(domain.names(other, name, value)[0] for other in domain.languages)]
                    names += [text.replace(" ", "") for text in names if text.count(" ") == 1]
                for text in names:
                    add(words := self.in_full(words_of(text.replace("_", " "))), (name, value))
                    if proper and len(words) > 1:
                        self.long_names.add(words)
            own = self.words.types.get(name, TypeWords())
            meanings: list[tuple[Value | Same, tuple[str, ...]]] = [(Same(), own.same), (EACH, own.each)]
            meanings += [(Same(entry), phrases) for entry, phrases in own.profile.items()]
            meanings += [(int(v) if kind.kind == "number" else v, texts) for v, texts in own.phrases.items()]
            for meaning, phrases in meanings:
                for words in self.wordings(phrases):
                    add(words, (name, meaning))
        for words in self.wordings((*self.language.not_values, *self.words.not_values)):
            add(words, (NOTHING, None))
        self._add_numbers()

    def _add_numbers(self) -> None:
        cardinals = {number: self.wordings(texts) for number, texts in self.language.numbers.items()}
        ordinals = {number: self.wordings(texts) for number, texts in self.language.ordinals.items()}
        joiner = words_of(self.language.tens_joiner)
        for kind, table in (CARDINAL, cardinals), (ORDINAL, ordinals):
            for number, wordings in table.items():
                for words in wordings:
                    self.values.add(words, (kind, number))
                    for tens in range(20, 100, 10) if 0 < number < 10 else ():
                        for first in cardinals.get(tens, ()):
                            self.values.add((*first, *joiner, *words), (kind, tens + number))

    def _add_others(self) -> None:
        for name, own in self.words.types.items():
            lands = [self.in_full(words_of(land)) for land in self.language.countries if own.places]
            regions = {words: held for text, held in own.regions.items() for words in self.wordings([text])}
            if regions:
                self.regions[name] = dict.fromkeys(lands, ()) | regions
            for words in (*self.wordings(own.others), *lands, *regions):
                if not self.filler.issuperset(words):
                    self.values.add(words, (name, None))

    def _add_tags(self) -> None:
        for kind, table in ("act", self.language.acts), ("marker", self.language.markers):
            for name, phrases in table.items():
                for words in self.wordings(phrases):
                    self.tags.add(words, (kind, name))
        ignored = {ignoring(task): own.ignore for task, own in self.words.tasks.items()}
        for slot, phrases in {**self.words.slots, **ignored}.items():
            for words in self.wordings(phrases):
                if words[-2:] == ("...", "_"):
                    self.tags.add(words[:-2], Cue(slot, "earlier"))
                elif words[-1] == "_":
                    self.tags.add(words[:-1], Cue(slot, "before"))
                elif words[0] == "_":
                    self.tags.add(words[1:], Cue(slot, "after"))
                    self.units.update(words[1:2])
                else:
                    self.tags.add(words, Cue(slot, "name"))
