"""Which task a sentence asks for: a maximum-entropy classifier, trained on the examples."""

from collections import Counter
from collections.abc import Collection, Iterator
from random import Random
from typing import Final

from dm_engine.maxent import MaxEnt, fit_multinomial
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.reading import Reader
from dm_engine.understanding.sentence import STRANGE, Sentence
from dm_engine.understanding.templates import sample

ANSWER: Final = "#answer"
"""The label of a sentence that gives values or chats, and names no task."""
OTHER: Final = "#other"
"""The label of a request that the domain cannot serve."""
WORDINGS = 4
"""How many wordings are drawn from a template."""
FEWEST = 120
"""A task with fewer examples than this has them repeated under different openers."""
REGULARISATION = 6.0
STEM = 5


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
    if not tasks:
        found["#no keyword"] = 1.0
        found[f"#rest {min(len(sentence.rest), 3)}"] = 1.0
    for mention in sentence.mentions:
        if not mention.symbol and mention.start not in hidden:
            found.update((f"#has {key}", 0.6) for key in mention.readings if key not in mention.needs)
    found.pop(f"#has {STRANGE}", None)
    return found


def find_keywords(lexicon: Lexicon) -> dict[str, list[tuple[str, ...]]]:
    """Each task's keywords. If its author lists none, they are the words that only its examples use."""
    own, reader = lexicon.words.tasks, None
    keywords = {task: lexicon.wordings(words.keywords) for task, words in own.items()}
    if all(keywords.values()):
        return keywords
    reader, rng = Reader(lexicon, (), ()), Random(0)
    used: dict[str, Counter[str]] = {}
    for label, templates in (
        *((task, words.examples) for task, words in own.items()),
        (ANSWER, lexicon.words.answers),
    ):
        used[label] = Counter()
        for text in _wordings(templates, rng):
            sentence = reader.read(text)
            names = {start for start, _, cue in sentence.cues if cue.side in ("name", "after")}
            used[label].update({sentence.words[at] for at in (*sentence.rest, *names)} - lexicon.filler)
    for task in own:
        elsewhere = {word for label, words in used.items() if label != task for word in words}
        keywords[task] = keywords[task] or [
            (w,) for w in sorted(used[task]) if w not in elsewhere and w.isalpha()
        ]
    return keywords


def examples(lexicon: Lexicon, keywords: dict[str, list[tuple[str, ...]]]) -> list[tuple[str, str, bool]]:
    """Sentences with their labels, and whether each comes from the language's file."""
    rng, words, language = Random(0), lexicon.words, lexicon.language
    openers = _wordings(language.openers, rng) or [""]
    requests = _wordings(language.requests, rng) or ["_"]
    texts = {task: _wordings(own.examples, rng) for task, own in words.tasks.items()}
    for task, name in lexicon.telling_names():
        texts[task] += [name, rng.choice(requests).replace("_", name)]
    for task, phrases in keywords.items():
        for phrase in rng.sample(phrases, min(len(phrases), 40)):
            texts[task].append(rng.choice(["_", rng.choice(requests)]).replace("_", " ".join(phrase)))
        texts[task] += [
            f"{rng.choice(openers)} {rng.choice(texts[task])}" for _ in range(FEWEST - len(texts[task]))
        ]
    texts[ANSWER] = _wordings(words.answers, rng) + [
        rng.choice(["_", *language.answers]).replace("_", value) for value in _values(lexicon, rng)
    ]
    texts[OTHER] = _wordings(words.out_of_scope, rng)
    general = [(text, OTHER) for text in _wordings(language.out_of_scope, rng)]
    general += [
        (sample(phrase, 1, rng)[0], ANSWER) for phrases in language.acts.values() for phrase in phrases[:12]
    ]
    found = [(text, label, False) for label, group in texts.items() for text in group]
    found += [(text, label, True) for text, label in general]
    return [
        (f"{rng.choice(openers)} {text}" if rng.random() < 0.25 else text, *rest) for text, *rest in found
    ]  # type: ignore[misc]


def fit(lexicon: Lexicon, reader: Reader, labelled: list[tuple[str, str, bool]]) -> MaxEnt:
    rows, labels = [], []
    for text, label, general in labelled:
        sentence = reader.read(text)
        # What is out of scope for most domains may be this one's very subject.
        if not (general and sentence.keywords):
            rows.append(features(sentence, lexicon.filler))
            labels.append(label)
    return fit_multinomial(rows, labels, c=REGULARISATION, iterations=60)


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
