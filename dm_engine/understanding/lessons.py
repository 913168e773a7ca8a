"""What corrected messages teach: tasks, other names for values, and phrases for yes, no and the like.

A participant may type anything, so a word that the domain and the language lack is learnt only once
``SPEAKERS`` people have used it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

from dm_engine.acts import ANY, GIVES_VALUE, Acts, find
from dm_engine.understanding import social
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.reading import Reader
from dm_engine.understanding.sentence import ANSWER, OTHER
from dm_engine.understanding.tasks import features
from dm_engine.understanding.text import words_of

SPEAKERS = 3
WEIGHT = 8
"""A whole corrected message counts as this many examples. One with words withheld counts as one."""
LONGEST_PHRASE = 8

Phrase: TypeAlias = tuple[str, Sequence[str], tuple[str, str]]
"""The lexicon's table ("values" or "tags"), some words, and what they mean there."""


class Lesson(Struct, frozen=True):
    text: str
    acts: Acts
    """What it meant."""
    speaker: str | None
    """The same for all of one person's messages. None is the experimenter, whose words are no secret."""
    wordings: Mapping[str, str] = {}
    """By slot, the message's words for its value."""


def add_phrases(lexicon: Lexicon, phrases: Iterable[Phrase]) -> None:
    for table, words, (kind, meaning) in phrases:
        (lexicon.values if table == "values" else lexicon.tags).add(words, (kind, meaning))


class Teacher:
    def __init__(
        self, lexicon: Lexicon, reader: Reader, seen: Collection[str], lessons: Sequence[Lesson]
    ) -> None:
        """``lessons`` come oldest first. ``seen`` are the words of the domain's own examples."""
        self._lexicon, self._reader = lexicon, reader
        # The domain may have lost a task since the correction was made.
        tasks = {None, *lexicon.domain.tasks}
        self._lessons = [lesson for lesson in lessons if all(act.task in tasks for act in lesson.acts)]
        speakers: defaultdict[str, set[str | None]] = defaultdict(set)
        for lesson in self._lessons:
            for word in (*self._words(lesson.text), *reader.read(lesson.text).words):
                speakers[word].add(lesson.speaker)
        self._allowed = {word for word, who in speakers.items() if None in who or len(who) >= SPEAKERS}
        self._allowed.update(seen, lexicon.filler, lexicon.tags.vocabulary, lexicon.values.vocabulary)
        self._allowed.update(f"{{{kind}}}" for kind in (*lexicon.proper, "date", "time", "number"))

    def phrases(self) -> list[Phrase]:
        """Where two corrections disagree about a phrase, the later one counts."""
        found = {
            (table, tuple(words)): meaning
            for lesson in self._lessons
            for table, words, meaning in (*self._value_phrases(lesson), *self._act_phrases(lesson))
            if len(words) <= LONGEST_PHRASE and self._allowed.issuperset(words)
        }
        return [(table, words, meaning) for (table, words), meaning in found.items()]

    def examples(self, reader: Reader) -> Iterator[tuple[dict[str, float], str]]:
        """Features and labels for the task classifier. ``reader`` knows the new phrases."""
        filler = self._lexicon.filler
        for lesson in self._lessons:
            sentence, start = reader.read(lesson.text), find(lesson.acts, "start")
            label = (start and start.task) or (OTHER if find(lesson.acts, "not_understood") else ANSWER)
            withheld = {at for at, word in enumerate(sentence.words) if word not in self._allowed}
            if not withheld:
                yield from [(features(sentence, filler), label)] * WEIGHT
            elif sentence.keywords or not withheld.issuperset(sentence.rest):
                # With nothing telling left, it would teach that any strange word means this task.
                yield features(sentence, filler, withheld), label

    def _value_phrases(self, lesson: Lesson) -> Iterator[Phrase]:
        lexicon, tasks = self._lexicon, self._lexicon.domain.tasks
        for act in lesson.acts:
            words = self._words(lesson.wordings.get(act.slot or "", ""))
            slot = tasks[act.task].slots.get(act.slot or "") if act.task else None
            if act.act not in GIVES_VALUE or slot is None or lexicon.filler.issuperset(words):
                continue
            if act.value == ANY:
                yield "tags", words, ("marker", "any")
            elif act.value in lexicon.domain.types[slot.type].values and not self._is_value(words):
                yield "values", words, (slot.type, str(act.value))

    def _act_phrases(self, lesson: Lesson) -> Iterator[Phrase]:
        """Words that already mean something keep their meaning: one odd "ok" must not become a goodbye."""
        names, sentence = {act.act for act in lesson.acts}, self._reader.read(lesson.text)
        explained = not sentence.rest and (sentence.acts or sentence.keywords or sentence.mentions)
        if names and names.issubset(social.ORDER) and sentence.words and not explained:
            yield "tags", sentence.words, ("act", min(names, key=social.ORDER.index))

    def _is_value(self, words: Sequence[str]) -> bool:
        return any(
            end - start == len(words) and any(value is not None for _, value in meanings)
            for start, end, meanings in self._lexicon.values.find(words)
        )

    def _words(self, text: str) -> tuple[str, ...]:
        return self._lexicon.in_full(words_of(text))
