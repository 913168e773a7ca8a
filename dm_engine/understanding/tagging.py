"""Puts symbols such as {city} in place of values, then finds cues, keywords and acts among the words."""

from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.sentence import DATE, OTHER, STRANGE, Cue, Mention, Sentence, Span
from dm_engine.understanding.text import longest
from dm_engine.understanding.tokens import Tokens

MOST_MENTIONS = 20


def tag(tokens: Tokens, mentions: list[Mention], lexicon: Lexicon) -> Sentence:
    """Moves the ``mentions`` to their places among the sentence's words."""
    words: list[str] = []
    places: list[int] = []
    for mention in (*mentions, None):
        plain = tokens.words[len(places) : mention.start if mention else None]
        places += range(len(words), len(words) + len(plain))
        words += plain
        if mention:
            start, own = len(words), tokens.words[mention.start : mention.end]
            places += [start] + [-1] * (len(own) - 1)
            words += [mention.symbol] if mention.symbol else own
            mention.start, mention.end = start, len(words)
    sentence = Sentence(words, set(), set())
    for at in tokens.pauses:
        if at < len(places):
            sentence.pauses.add(places[at])
            if at in tokens.stops:
                sentence.stops.add(places[at])
    used = _find_phrases(sentence, lexicon)
    # The "to" of a phrase that holds no value, such as "going to be", ends no period.
    if blank := {at for m in mentions if not m.readings for at in range(m.start, m.end)}:
        _unmark(sentence, ("until", "not"), blank)
    mentions = [mention for mention in mentions if mention.readings and not _ranks(mention, sentence)]
    strange = False
    for mention in mentions:
        if STRANGE in mention.readings:
            strange = True
        else:
            used.update(range(mention.start, mention.end))
    # Within a value, a keyword or a cue, "later" leads to no second request and "not" denies nothing.
    if "also" in sentence.markers or "not" in sentence.markers:
        spans = [(m.start, m.end) for m in mentions if STRANGE not in m.readings]
        spans += [keyword[:2] for keyword in sentence.keywords]
        spans += _negative_cues(sentence, lexicon)
        _unmark(sentence, ("also", "not"), {at for span in spans for at in range(*span)})
    sentence.rest = [at for at, word in enumerate(words) if at not in used and word not in lexicon.filler]
    if strange:
        phrases = {found[0] for found in (*sentence.cues, *sentence.keywords)}
        few = len(mentions) <= MOST_MENTIONS
        mentions = [m for m in mentions if STRANGE not in m.readings or (few and m.start not in phrases)]
    sentence.mentions = mentions[:MOST_MENTIONS]
    if mentions and mentions[0].start == 0 and not (sentence.rest or sentence.keywords):
        # A terse message may name its task by a value alone: "lookouts".
        first = mentions[0]
        owners = {lexicon.owners.get(key) for key in first.readings.keys() - first.needs.keys()}
        sentence.keywords = [(0, first.end, task) for task in owners if task and len(owners) == 1]
    return sentence


def _unmark(sentence: Sentence, markers: tuple[str, ...], inside: set[int]) -> None:
    """Forget those of these markers that end at one of these positions."""
    for marker in markers:
        if free := [span for span in sentence.markers.pop(marker, ()) if span[1] - 1 not in inside]:
            sentence.markers[marker] = free


def _ranks(mention: Mention, sentence: Sentence) -> bool:
    """Whether what looks like a day puts things in order: "on the first train"."""
    fields = mention.readings.get(DATE, {})
    if not (mention.symbol == "{date}" and fields.keys() == {"day"} and fields["day"] < 4):
        return False
    follows = any(start == mention.end and start not in sentence.pauses for start, _, _ in sentence.keywords)
    return follows and mention.typed.isalpha()


def _find_phrases(sentence: Sentence, lexicon: Lexicon) -> set[int]:
    """Returns the positions of their words."""
    keywords: list[tuple[int, int, list[str]]] = []
    acts: list[tuple[int, int, str]] = []
    used: set[int] = set()
    for start, end, tags in lexicon.tags.find(sentence.words):
        used.update(range(start, end))
        whole = end - start == 1 or sentence.pauses.isdisjoint(range(start + 1, end))
        tasks = []
        for found in tags:
            if isinstance(found, Cue):
                sentence.cues.append((start, end, found))
            elif found[0] == "keyword":
                tasks.append(found[1])
            elif whole and found[0] == "act":
                acts.append((start, end, found[1]))
            elif whole:
                sentence.markers.setdefault(found[1], []).append((start, end))
        if tasks:
            keywords.append((start, end, tasks))
    for start, end, tasks in longest(keywords) if keywords else ():
        sentence.keywords += [(start, end, task) for task in tasks if task != OTHER]
        sentence.off_topic += [start] * (OTHER in tasks)
    if acts:  # The "no" of "no preference" or "no later than" is not a no.
        spans = [*sentence.markers.get("any", ()), *_negative_cues(sentence, lexicon)]
        inside = {at for span in spans for at in range(*span)}
        sentence.acts = [act for act in longest(acts) if inside.isdisjoint(range(act[0], act[1]))]
        # Nor does "why not" deny anything, or "not bad" complain.
        agreed = {at for start, end, name in sentence.acts if name == "affirm" for at in range(start, end)}
        for marker in sentence.markers.keys() & {"not", "complaint", "change"} if agreed else ():
            if free := [span for span in sentence.markers.pop(marker) if span[0] not in agreed]:
                sentence.markers[marker] = free
    return used


def _negative_cues(sentence: Sentence, lexicon: Lexicon) -> list[Span]:
    """The cues that begin with a word for no, such as "not before"."""
    return [
        (start, end)
        for start, end, _ in sentence.cues
        if sentence.words[start] in lexicon.noes and end - start > 1 and start + 1 not in sentence.pauses
    ]
