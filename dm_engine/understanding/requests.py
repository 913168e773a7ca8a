"""Which keywords of a message ask for a task, and where one request ends and the next begins."""

from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.sentence import Sentence

MOST_REQUESTS = 4
TERSE = 2
"""A keyword this near to the start of a message needs no "I want" to be a request."""


def asides(sentence: Sentence, lexicon: Lexicon) -> set[int]:
    """The positions of keywords that ask for nothing: "my flight lands at six", "not a hotel"."""
    if not sentence.keywords:
        return set()
    # "Car no, the hotel."
    refused = {at for at, end, act in sentence.acts if act == "negate" and end in sentence.pauses}
    if not refused and sentence.markers.keys().isdisjoint(("aside", "not", "dismissed")):
        return set()
    return {
        at
        for start, end, _ in sentence.keywords
        if sentence.ending("aside", start, lexicon.articles) is not None
        or (sentence.ending("not", start, lexicon.articles) is not None and start not in sentence.pauses)
        or any(first == end for first, _ in sentence.markers.get("dismissed", ()))
        or (end in refused and end not in sentence.pauses)
        for at in range(start, end)
    }


def requests(sentence: Sentence, lexicon: Lexicon) -> list[Sentence]:
    """The part of a message about each task that it asks for."""
    parts: list[Sentence] = []
    while len(parts) < MOST_REQUESTS - 1 and (halves := _split(sentence, lexicon)):
        first, sentence = halves
        parts.append(first)
    return [*parts, sentence]


def _split(sentence: Sentence, lexicon: Lexicon) -> tuple[Sentence, Sentence] | None:
    if len(sentence.keywords) < 2 or len({task for _, _, task in sentence.keywords}) < 2:
        return None
    hidden, wanted = asides(sentence, lexicon), sentence.wanted()
    spans: dict[tuple[int, int], set[str]] = {}
    for start, end, task in sentence.keywords:
        if start not in hidden:
            spans.setdefault((start, end), set()).add(task)
    first, reached, asked = next(iter(spans.values()), set()), 0, False
    for (start, end), tasks in spans.items():
        if tasks & first:
            terse = start < TERSE or lexicon.glue.issuperset(sentence.words[:start])
            reached, asked = end, asked or terse or start in wanted
            continue
        if start in wanted and not asked:
            return None  # "I'm off to a concert and need a hotel."
        valued = [mention.start for mention in sentence.mentions if mention.symbol]
        cuts = [at for at, _ in sentence.markers.get("also", ()) if reached <= at < start]
        named = [mention.end for mention in sentence.mentions if mention.symbol[1:-1] in lexicon.proper]
        if not cuts and start in wanted and named:  # A sentence that names something is a request by itself.
            cuts = [at for at in sorted(sentence.stops) if max(reached, named[0]) <= at <= start]
        if not cuts:
            continue
        cut, length = cuts[-1], len(sentence.words)
        while cut - 1 in cuts:
            cut -= 1
        if (valued and valued[0] < cut) or start in wanted or start - cut > 2:
            return sentence.part(0, cut), sentence.part(cut, length)
        # "A flight and a hotel in Rome": the values are for both.
        shared = sentence.part(0, length)
        shared.words[cut:end] = [sentence.words[cut]] * (end - cut)
        shared.keywords = [keyword for keyword in shared.keywords if keyword[0] < cut]
        return shared, sentence.part(cut, length)
    return None
