"""Which task a sentence asks for: a maximum-entropy classifier, trained on the examples."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from dm_engine.maxent import MaxEnt, fit_multinomial
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.reading import Reader
from dm_engine.understanding.sentence import ANSWER, OTHER, STRANGE, Sentence
from dm_engine.understanding.templates import sample

WORDINGS = 7
"""How many wordings are drawn from a template."""
FEWEST = 150
"""A task with fewer examples than this has them repeated under different openers."""
REGULARISATION = 6.0
STEM = 5

Keywords: TypeAlias = dict[str, list[tuple[str, ...]]]


class Example(NamedTuple):
    text: str
    label: str
    general: bool
    """It comes from the language's file, not from the domain's."""


def features(sentence: Sentence, filler: frozenset[str], hidden: Collection[int] = ()) -> dict[str, float]:
    """``hidden`` are the positions of words to overlook."""
    words = [word for at, word in enumerate(sentence.words) if at not in hidden]
    found: dict[str, float] = {}
    before = "^"
    for word in words:
        if word in filler:
            found[word] = 0.35
            found[f"{before} {word}"] = 0.35 if before in filler else 0.5
        else:
            found[word] = found[f"{word[:STEM]}-"] = found[f"{before} {word}"] = 0.6
        before = word
    tasks = [task for start, _, task in sentence.keywords if start not in hidden]
    for task in tasks:
        found[f"#keyword {task}"] = 2.0
    if sentence.off_topic:
        found["#off topic"] = 1.5
    if tasks:
        found[f"#first {tasks[0]}"] = 1.0
    else:
        found["#no keyword"] = 1.0
        found[f"#rest {min(len(sentence.rest), 3)}"] = 1.0
    for mention in sentence.mentions:
        if not mention.symbol and mention.start not in hidden:
            found.update((f"#has {key}", 0.6) for key in mention.readings if key not in mention.needs)
    found.pop(f"#has {STRANGE}", None)
    return found


def find_keywords(lexicon: Lexicon, common: Sequence[str]) -> Keywords:
    """By task, and for OTHER. A `*` is filled in from the language's ``common`` words."""
    topics = {**lexicon.words.tasks, OTHER: lexicon.words.out_of_scope}
    alphabetical = sorted(common)
    keywords: Keywords = {label: [] for label in topics}
    for label, topic in topics.items():
        for words in lexicon.wordings(topic.keywords):
            if words[-1] == "*" and words[1:]:
                *lead, stem, _ = words
                forms = alphabetical[bisect_left(alphabetical, stem) : bisect_left(alphabetical, stem + "~")]
                keywords[label] += [(*lead, form) for form in forms]
            else:
                keywords[label].append(words)
    if unlisted := [task for task in lexicon.words.tasks if not keywords[task]]:
        used = _content_words(lexicon)
        for task in unlisted:
            elsewhere = {word for label, words in used.items() if label != task for word in words}
            keywords[task] = [(word,) for word in sorted(used[task] - elsewhere)]
    return keywords


def examples(lexicon: Lexicon, keywords: Keywords) -> list[Example]:
    rng, words, language = Random(0), lexicon.words, lexicon.language
    openers = _wordings(language.openers, rng) or [""]
    requests = _wordings(language.requests, rng) or ["_"]
    topics = {**words.tasks, OTHER: words.out_of_scope}
    texts = {label: _wordings(topic.examples, rng) for label, topic in topics.items()}
    for task, name in lexicon.telling_names():
        texts[task] += [name, rng.choice(requests).replace("_", name)]
    for task in words.tasks:
        for phrase in rng.sample(keywords[task], min(len(keywords[task]), 30)):
            texts[task].append(rng.choice(["_", rng.choice(requests)]).replace("_", " ".join(phrase)))
        own = texts[task]
        own += [f"{rng.choice(openers)} {rng.choice(own)}" for _ in range(FEWEST - len(own))]
    texts[ANSWER] = _wordings(words.answers, rng)
    texts[ANSWER] += [rng.choice(["_", *language.answers]).replace("_", v) for v in _values(lexicon, rng)]
    found = [Example(text, label, False) for label, group in texts.items() for text in group]
    found += [Example(text, OTHER, True) for text in _wordings(language.out_of_scope, rng)]
    for phrases in language.acts.values():
        found += [Example(sample(phrase, 1, rng)[0], ANSWER, True) for phrase in phrases[:12]]
    return [e._replace(text=f"{rng.choice(openers)} {e.text}") if rng.random() < 0.3 else e for e in found]


def fit(lexicon: Lexicon, reader: Reader, labelled: list[Example]) -> MaxEnt:
    rows, labels = [], []
    for text, label, general in labelled:
        sentence = reader.read(text)
        # What is out of scope for most domains may be this one's very subject.
        if not (general and sentence.keywords):
            rows.append(features(sentence, lexicon.filler))
            labels.append(label)
    return fit_multinomial(rows, labels, c=REGULARISATION, iterations=60)


def _content_words(lexicon: Lexicon) -> dict[str, set[str]]:
    """By task, the words of its examples that are no value, cue or filler; and those of the answers."""
    reader, rng = Reader(lexicon, (), ()), Random(0)
    groups = {task: words.examples for task, words in lexicon.words.tasks.items()}
    groups |= {ANSWER: lexicon.words.answers, OTHER: lexicon.words.out_of_scope.examples}
    used: dict[str, set[str]] = {label: set() for label in groups}
    for label, templates in groups.items():
        for sentence in map(reader.read, _wordings(templates, rng)):
            names = [start for start, end, cue in sentence.cues if cue.side == "name" and end - start == 1]
            used[label].update(sentence.words[at] for at in (*sentence.rest, *names))
    return {label: set(filter(str.isalpha, words)) - lexicon.filler for label, words in used.items()}


def _wordings(templates: Collection[str], rng: Random) -> list[str]:
    return [text for template in templates for text in sample(template, WORDINGS, rng)]


def _values(lexicon: Lexicon, rng: Random) -> Iterator[str]:
    """Bare values of the types that several tasks share, which therefore name none of them."""
    domain = lexicon.domain
    users = Counter(name for task in domain.tasks.values() for name in {s.type for s in task.slots.values()})
    for _ in range(12):
        yield from ("2030-01-15", "10:30", "3")
        for name, kind in domain.types.items():
            if kind.values and users[name] > 1:
                yield domain.names(lexicon.code, name, rng.choice(kind.values))[0]
