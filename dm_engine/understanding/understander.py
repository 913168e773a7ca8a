"""The understander: reads a message, weighs the tasks, and lists the likeliest sets of acts."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import isfinite
from typing import Self

import numpy as np

from dm_engine.acts import Act, Acts, Hypothesis, NBest, find
from dm_engine.dialog import State
from dm_engine.domain import Domain
from dm_engine.maxent import Arrays, MaxEnt
from dm_engine.understanding import social
from dm_engine.understanding.context import Context
from dm_engine.understanding.intent import Intent
from dm_engine.understanding.lessons import Lesson, Teacher, add_phrases
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.reading import Reader
from dm_engine.understanding.requests import requests
from dm_engine.understanding.schema import Language
from dm_engine.understanding.sentence import Sentence
from dm_engine.understanding.spelling import common_words
from dm_engine.understanding.tasks import examples, find_keywords, fit
from dm_engine.understanding.text import words_of
from dm_engine.understanding.values import Filler

MOST_HYPOTHESES = 5
MOST_ALTERNATIVES = 5
FLOOR = 0.01
"""A reading less likely than this is not listed."""
CEILING = 0.995
NOT_UNDERSTOOD: Acts = (Act("not_understood"),)


class Understander:
    """Keeps nothing between messages, so one serves any number of dialogs."""

    def __init__(self, lexicon: Lexicon, reader: Reader, classifier: MaxEnt, learnt: bytes) -> None:
        self._lexicon, self._reader, self._classifier, self._learnt = lexicon, reader, classifier, learnt
        self._intent = Intent(lexicon, classifier)
        self._fillers = {task: Filler(lexicon, task) for task in (None, *lexicon.domain.tasks)}

    @classmethod
    def train(cls, domain: Domain, language: str, lessons: Sequence[Lesson] = ()) -> Self:
        """``lessons`` are real messages with what they meant, oldest first."""
        domain.check_language(language)
        lexicon = Lexicon(domain, language)
        common = common_words(language)
        keywords = find_keywords(lexicon, common)
        labelled = examples(lexicon, keywords)
        # A capitalised word within an example may be a name, which must not become an ordinary word.
        texts = (text.split() for text, _, _ in labelled)
        plain = {word for words in texts for at, word in enumerate(words) if word.islower() or not at}
        seen = sorted({word for text in plain for word in words_of(text)})
        lexicon.add_keywords(keywords)
        reader = Reader(lexicon, common, seen)
        teacher = Teacher(lexicon, reader, seen, lessons)
        if taught := teacher.phrases():
            add_phrases(lexicon, taught)
            reader = Reader(lexicon, common, seen)
        own = lexicon.language.model_dump(
            mode="json", exclude={"openers", "requests", "answers", "trivia", "out_of_scope"}
        )
        words = {"language": own, "keywords": keywords, "common": common, "seen": seen, "taught": taught}
        classifier = fit(lexicon, reader, labelled, teacher.examples(reader))
        return cls(lexicon, reader, classifier, json.dumps(words).encode())

    def to_arrays(self) -> Arrays:
        return {**self._classifier.to_arrays(), "words": np.frombuffer(self._learnt, np.uint8)}

    @classmethod
    def from_arrays(cls, domain: Domain, language: str, arrays: Mapping[str, np.ndarray]) -> Self:
        """Depends on the arrays and the domain's files alone."""
        learnt = arrays["words"].tobytes()
        words = json.loads(learnt)
        lexicon = Lexicon(domain, language, Language.model_validate(words["language"]))
        lexicon.add_keywords(words["keywords"])
        add_phrases(lexicon, words.get("taught", ()))
        reader = Reader(lexicon, words["common"], words["seen"])
        return cls(lexicon, reader, MaxEnt.from_arrays(dict(arrays)), learnt)

    def understand(self, text: str, state: State, alternatives: Sequence[tuple[str, float]] = ()) -> NBest:
        """Never empty. ``alternatives`` are a speech recogniser's transcripts, with their scores."""
        context = Context(state, self._reader)
        scores: dict[tuple[object, ...], float] = {}
        readings: dict[tuple[object, ...], Acts] = {}
        for transcript, weight in _transcripts(text, alternatives):
            for score, acts in self._readings(self._reader.read(transcript, context.numbered), context):
                key = tuple([(act.act, act.task, act.slot, act.value) for act in acts])
                scores[key] = scores.get(key, 0.0) + score * weight
                readings[key] = acts
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:MOST_HYPOTHESES]
        return tuple(
            Hypothesis(max(int(scores[key] * CEILING * 1e4), 1) / 1e4, readings[key])
            for place, key in enumerate(ranked)
            if scores[key] >= FLOOR or not place
        )

    def _readings(self, sentence: Sentence, context: Context) -> Iterator[tuple[float, Acts]]:
        """The readings of a message's first request, which defer any others and take up a deferred one."""
        sentence, *others = requests(sentence, self._lexicon)
        readings = self._request_readings(sentence, context)
        return self._in_turn(readings, others, context) if others or context.state.waiting else readings

    def _in_turn(
        self, readings: Iterable[tuple[float, Acts]], others: list[Sentence], context: Context
    ) -> Iterator[tuple[float, Acts]]:
        """The readings, with the ``others`` deferred, and with what a deferred task was given."""
        later = dict.fromkeys(filter(None, map(self._intent.asked_for, others)))
        waiting = context.state.waiting
        offered = next(iter(waiting), None) if find(context.state.asked, "anything_else") else None
        recalled: dict[str, tuple[float, Acts]] = {}
        for score, acts in readings:
            if offered and acts == (Act("affirm"),):
                acts = (Act("start", offered),)
            start = find(acts, "start")
            task = start.task if start else context.task
            if start and task and task in waiting:
                if task not in recalled:
                    recalled[task] = self._said_before(task, waiting[task], context)
                given, (chance, values) = {act.slot for act in acts}, recalled[task]
                score, acts = score * chance, (*acts, *(act for act in values if act.slot not in given))
            if later and acts != NOT_UNDERSTOOD:
                acts = (*acts, *(Act("defer", other) for other in later if other != task))
            yield score, acts

    def _said_before(self, task: str, words: str, context: Context) -> tuple[float, Acts]:
        """The values that came with a deferred request. If it has no first day, the first request's holds."""
        first, *others = requests(self._reader.read(words), self._lexicon)
        part = next((part for part in others if self._intent.asked_for(part) == task), None)
        if part is None:
            return 1.0, ()
        domain, fill = self._lexicon.domain, self._fillers[task].fill
        chance, own = fill(part, context).options[0]
        days = [slot for slot in domain.tasks[task].required if domain.type_of(task, slot).kind == "date"]
        missing = set(days) - {act.slot for act in own}
        if days and days[0] in missing:
            own += tuple(act for act in fill(first, context).options[0][1] if act.slot in missing)
        return chance, own

    def _request_readings(self, sentence: Sentence, context: Context) -> Iterator[tuple[float, Acts]]:
        staying, trust = None, 1.0
        if context.task:
            staying = self._fillers[context.task].fill(sentence, context)
            starts, stays = self._intent.going_on(sentence, staying, context)
        else:
            starts, stays, other = self._intent.opening(sentence)
            if sentence.acts and not (sentence.rest or sentence.keywords or sentence.mentions):
                starts, stays = {}, 1.0
            elif sentence.acts and not any(mention.symbol for mention in sentence.mentions):
                stays += other  # No value can come of it, but a "what can you do for me?" may.
            # Real openings are more varied than examples, so doubt about the task is counted twice.
            trust = max(other, stays + max(starts.values(), default=0.0))
        yield trust * max(1 - stays - sum(starts.values()), 0.0), NOT_UNDERSTOOD
        for task, chance in (*starts.items(), (None, stays)):
            if chance < FLOOR:
                continue
            if staying and task in (None, context.task):
                filling = staying
            else:
                filling = self._fillers[task].fill(sentence, context)
            lead = social.beside_content(sentence, context, filling.denies)
            lead += (Act("start", task),) if task else ()
            chance *= trust
            for score, values in filling.options:
                if objection := find(values, "negate"):
                    # It stands alone even if the task is named again, as in "a later flight".
                    yield chance * score, (objection,)
                elif task or values:
                    yield chance * score, (*lead, *values)
                elif filling.waits and context.task:
                    yield chance * score, (Act("start", context.task),)
                else:
                    sure, acts = social.alone(sentence, context, filling.denies)
                    yield chance * score * (sure if acts else 1.0), acts or NOT_UNDERSTOOD


def _transcripts(text: str, alternatives: Sequence[tuple[str, float]]) -> Iterable[tuple[str, float]]:
    """Transcripts with weights that sum to at most 1. If ``text`` has no score, it leads the others."""
    if not alternatives:
        return [(text, 1.0)]
    weights: dict[str, float] = {}
    for transcript, score in alternatives:
        if isfinite(score) and score > 0:
            weights[transcript] = max(weights.get(transcript, 0.0), min(score, 1e9))
    if text not in weights:
        weights = {text: max([1 - sum(weights.values()), *weights.values()]), **weights}
    best = sorted(weights.items(), key=lambda item: -item[1])[:MOST_ALTERNATIVES]
    total = max(sum(weight for _, weight in best), 1.0)
    return [(transcript, weight / total) for transcript, weight in best]
