"""Which task a sentence asks for: a maximum-entropy classifier, trained on the examples."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, product
from random import Random
from typing import NamedTuple, TypeAlias

from dm_engine.maxent import MaxEnt, fit_multinomial
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.reading import Reader
from dm_engine.understanding.sentence import ANSWER, OTHER, STRANGE, Sentence
from dm_engine.understanding.templates import MOST_WORDINGS, sample
from dm_engine.understanding.text import words_of

WORDINGS = 10
"""How many wordings are drawn from a template."""
FEWEST = 150
"""A task with fewer examples than this has them repeated under different openers."""
TRIVIA = 25
"""How many questions that mention a task's subject, and do not ask for the task, are made up for each."""
REGULARISATION = 10.0
STEM = 5
SAMPLES = {"date": "2030-01-15", "time": "10:30", "number": "3"}

Keywords: TypeAlias = dict[str, list[tuple[str, ...]]]


class Example(NamedTuple):
    text: str
    label: str
    general: bool
    """It comes from the language's file, not from the domain's."""


def features(sentence: Sentence, filler: frozenset[str], hidden: Collection[int] = ()) -> dict[str, float]:
    """``hidden`` are the positions of words to overlook."""
    words = [word for at, word in enumerate(sentence.words) if at not in hidden] if hidden else sentence.words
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
    wanted = max((at for at in sentence.wanted() if at not in hidden), default=-1) if tasks else -1
    found.update((f"#wanted {task}", 1.5) for start, _, task in sentence.keywords if start == wanted)
    if sentence.off_topic:
        found["#off topic first" if sentence.off_topic[-1] < wanted else "#off topic"] = 1.5
    if tasks:
        found[f"#first {tasks[0]}"] = 1.0
        found[f"#last {tasks[-1]}"] = 0.5
        valued = any(m.symbol not in ("", "{number}") or m.typed.istitle() for m in sentence.mentions)
        found[f"#keyword, valued {valued}, wanted {wanted >= 0}"] = 1.0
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
                keywords[label] += [(*lead, form) for form in dict.fromkeys((stem, *forms))]
            else:
                keywords[label] += islice(_spelt_out(lexicon, words), MOST_WORDINGS)
    if unlisted := [task for task in lexicon.words.tasks if not keywords[task]]:
        used, real = _content_words(lexicon), set(common)
        for task in unlisted:
            elsewhere = {word for label, words in used.items() if label != task for word in words}
            own = used[task] - elsewhere
            own |= ({f"{word}s" for word in own} & real) - elsewhere - lexicon.filler
            keywords[task] = [(word,) for word in sorted(own)]
    return keywords


def _spelt_out(lexicon: Lexicon, words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Only a proper name is read as its type's symbol, so any other `{type}` stands for each of its names."""
    domain, options = lexicon.domain, []
    for word in words:
        name = word.strip("{}")
        values = domain.types[name].values if name != word and name in domain.types else ()
        names = [text for value in values for text in domain.names(lexicon.code, name, value)]
        spelt = [lexicon.in_full(words_of(text.replace("_", " "))) for text in names]
        options.append(spelt if spelt and name not in lexicon.proper else [(word,)])
    return (tuple(chain(*parts)) for parts in product(*options))


def examples(lexicon: Lexicon, keywords: Keywords) -> list[Example]:
    rng, words, language = Random(0), lexicon.words, lexicon.language
    openers = _wordings(language.openers, rng) or [""]
    requests = _wordings(language.requests, rng) or ["_"]
    topics = {**words.tasks, OTHER: words.out_of_scope}
    texts = {label: _wordings(topic.examples, rng) for label, topic in topics.items()}
    texts[ANSWER] = _wordings(words.answers, rng)
    background, trivia = _wordings(words.background, rng), _wordings(language.trivia, rng)
    for value, label in _values(lexicon, rng):
        frames = language.answers if label == ANSWER else requests
        texts[label].append(rng.choice(["_", "_", *frames]).replace("_", value))
    for task in words.tasks:
        asked = len(texts[task])
        own, nouns = texts[task], [phrase[0] for phrase in keywords[task] if len(phrase) == 1]
        for phrase in rng.sample(keywords[task], min(len(keywords[task]), 30)):
            own.append(rng.choice(["_", rng.choice(requests)]).replace("_", " ".join(phrase)))
        own += nouns[:FEWEST]
        # A word that is asked about idly is also asked for, so that only the frame tells them apart.
        for noun in rng.choices(nouns, k=TRIVIA) if nouns and trivia else ():
            texts[OTHER].append(rng.choice(trivia).replace("_", noun))
            own += [frame.replace("_", noun) for frame in rng.choices(requests, k=2)]
        if background:
            own += [f"{rng.choice(background)} {rng.choice(own[:asked])}" for _ in range(FEWEST // 2)]
        own += [f"{rng.choice(openers)} {rng.choice(own)}" for _ in range(FEWEST - len(own))]
    found = [Example(text, label, False) for label, group in texts.items() for text in group]
    found += [Example(text, OTHER, True) for text in _wordings(language.out_of_scope, rng)]
    for phrases in language.acts.values():
        found += [Example(sample(phrase, 1, rng)[0], ANSWER, True) for phrase in phrases[:12]]
    return [e._replace(text=f"{rng.choice(openers)} {e.text}") if rng.random() < 0.3 else e for e in found]


def fit(
    lexicon: Lexicon, reader: Reader, labelled: list[Example], extra: Iterable[tuple[dict[str, float], str]]
) -> MaxEnt:
    """``extra`` are features with their labels."""
    rows = list(extra)
    for text, label, general in labelled:
        sentence = reader.read(text)
        # What is out of scope for most domains may be this one's very subject.
        if not (general and sentence.keywords):
            rows.append((features(sentence, lexicon.filler), label))
    inputs, labels = zip(*rows, strict=True)
    return fit_multinomial(inputs, labels, c=REGULARISATION, iterations=60)


def _content_words(lexicon: Lexicon) -> dict[str, set[str]]:
    """By task, the words of its examples that are neither values nor filler; and those of the answers."""
    groups = {task: words.examples for task, words in lexicon.words.tasks.items()}
    groups |= {ANSWER: lexicon.words.answers, OTHER: lexicon.words.out_of_scope.examples}
    rng = Random(0)
    texts = {label: _wordings(templates, rng) for label, templates in groups.items()}
    # The author's own words are no typos.
    reader = Reader(
        lexicon, [word for group in texts.values() for text in group for word in words_of(text)], ()
    )
    used: dict[str, set[str]] = {label: set() for label in groups}
    for label, group in texts.items():
        for sentence in map(reader.read, group):
            names = [start for start, end, _ in sentence.cues if end - start == 1]
            used[label].update(sentence.words[at] for at in (*sentence.rest, *names))
    return {label: set(filter(str.isalpha, words)) - lexicon.filler for label, words in used.items()}


def _wordings(templates: Collection[str], rng: Random) -> list[str]:
    return [text for template in templates for text in sample(template, WORDINGS, rng)]


def _values(lexicon: Lexicon, rng: Random) -> Iterator[tuple[str, str]]:
    """Bare values, with the one task that has a slot for them, or with ANSWER if several have."""
    domain = lexicon.domain
    users: dict[str, set[str]] = {}
    for task, spec in domain.tasks.items():
        for slot in spec.slots.values():
            kind = domain.types[slot.type].kind
            users.setdefault(SAMPLES.get(kind, slot.type), set()).add(task)
    for key, tasks in users.items():
        label = min(tasks) if len(tasks) == 1 else ANSWER
        if key in domain.types:
            # An ordinary word such as "small" points to a task only where no keywords say better.
            if label != ANSWER and key not in lexicon.proper and lexicon.words.tasks[label].keywords:
                continue
            values = rng.choices(domain.types[key].values, k=12)
            yield from ((domain.names(lexicon.code, key, value)[0], label) for value in values)
        else:
            yield from [(key, label)] * 12
