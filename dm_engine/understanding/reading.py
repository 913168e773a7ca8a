"""From a message's characters to a ``Sentence``. Nothing here depends on the dialog."""

import unicodedata
from collections.abc import Collection, Sequence
from itertools import islice

from msgspec import Struct

from dm_engine.dialog import Results
from dm_engine.understanding.lexicon import CARDINAL, NOTHING, ORDINAL, Lexicon, Meaning
from dm_engine.understanding.listed import find_row, row_names
from dm_engine.understanding.mentions import from_number, from_patterns
from dm_engine.understanding.patterns import Patterns
from dm_engine.understanding.sentence import NUMBER, OTHER, PICK, STRANGE, Cue, Mention, Same, Sentence, Span
from dm_engine.understanding.spelling import Speller
from dm_engine.understanding.text import PAUSES, TOKEN, fold, longest

MOST_TOKENS = 500
MOST_CORRECTIONS = 12
MOST_MENTIONS = 20
LONGEST_ECHO = 60
EVERYDAY = 2500
"""A word that ranks above this in frequency is taken for a name only when capitalised."""


class Tokens(Struct, gc=False):
    text: str
    words: list[str] = []
    spans: list[Span] = []
    pauses: set[int] = set()
    sure: dict[int, float] = {}
    """The confidence in each word that was corrected."""

    def typed(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]][:LONGEST_ECHO]


class Reader:
    def __init__(self, lexicon: Lexicon, common: Sequence[str], seen: Collection[str]) -> None:
        """``common`` are the language's words by frequency; ``seen`` are those of the examples."""
        self._lexicon = lexicon
        self._patterns = Patterns(lexicon)
        self._ranks = {word: rank for rank, word in enumerate(common)}
        vital = lexicon.spellable | lexicon.tags.vocabulary | self._patterns.vocabulary
        self._ordinary = frozenset(
            {*seen, *lexicon.filler, *lexicon.tags.vocabulary, *self._patterns.vocabulary}
        )
        self._known = self._ordinary | lexicon.values.vocabulary
        self._speller = Speller(
            vital - lexicon.filler, self._ordinary, lexicon.wordings(lexicon.language.sound_alike)
        )
        self._endings = lexicon.single_words(lexicon.language.ordinal_endings)
        self._one = lexicon.single_words(lexicon.language.one)

    def read(self, text: str, listed: Results | None = None) -> Sentence:
        """``listed`` is a numbered list on screen, whose rows the user may call by name."""
        names = row_names(listed, self._known) if listed else {}
        tokens = self._tokens(unicodedata.normalize("NFC", text), {word for run in names for word in run})
        if row := find_row(tokens.words, names) if names else None:
            tokens.words[row[0] : row[1]] = ["~"] * (row[1] - row[0])
        view = list(tokens.words)
        found = self._listed(tokens, view)
        for mention in from_patterns(list(self._patterns.find(view, tokens.pauses)), tokens.typed):
            if mention.symbol and tokens.words[mention.start] in self._lexicon.glue:
                mention.typed = tokens.typed(min(mention.start + 1, mention.end - 1), mention.end)
            for at in range(mention.start, mention.end):
                found.pop(at, None)
            found[mention.start] = mention
        if row:
            found[row[0]] = Mention(row[0], row[1], tokens.typed(*row[:2]), {PICK: row[2]}, symbol="{number}")
        self._add_strangers(tokens, found)
        return self._sentence(tokens, [found[at] for at in sorted(found)])

    def _tokens(self, text: str, spared: Collection[str]) -> Tokens:
        tokens, shorthand, tries = Tokens(text), self._lexicon.shorthand, MOST_CORRECTIONS
        words, spans = tokens.words, tokens.spans
        for match in islice(TOKEN.finditer(text), MOST_TOKENS):
            if (raw := match[0]) in PAUSES:
                tokens.pauses.add(len(words))
                continue
            word, span = fold(raw), match.span()
            if (
                word in self._endings
                and words
                and spans[-1][1] >= span[0] - (raw in "ºª")
                and words[-1].isdigit()
            ):
                words[-1], spans[-1] = words[-1] + "º", (spans[-1][0], span[1])
                tokens.pauses.discard(len(words))
                continue
            meant = shorthand.get(word, (word,))
            if tries and word not in self._known and word not in self._ranks and word.isalpha():
                tries -= 1
                if (
                    word not in shorthand
                    and word not in spared
                    and (correction := self._speller.correct(word))
                ):
                    meant = correction[0]
                    tokens.sure.update(
                        dict.fromkeys(range(len(words), len(words) + len(meant)), correction[1])
                    )
            words += meant
            spans += [span] * len(meant)
        tokens.pauses.discard(0)
        return tokens

    def _listed(self, tokens: Tokens, view: list[str]) -> dict[int, Mention]:
        """Names and numbers by position. Also writes them into ``view`` as the patterns expect them."""
        found: dict[int, Mention] = {}
        for start, end, meanings in longest(self._lexicon.values.find(tokens.words)):
            kinds = dict(meanings)
            number = kinds.get(CARDINAL, kinds.get(ORDINAL))
            if NOTHING in kinds:
                view[start:end] = [f"~{word}" for word in view[start:end]]
                continue
            if isinstance(number, int):
                mention = from_number(start, end, tokens.typed(start, end), number, CARDINAL not in kinds)
                view[start:end] = [f"{number}{'' if CARDINAL in kinds else 'º'}"] + [""] * (end - start - 1)
            else:
                mention = Mention(start, end, tokens.typed(start, end), {})
            self._name(mention, meanings, tokens)
            if number is None and (mention.symbol or end - start > 1):
                view[start:end] = ["~"] * (end - start)
            found[start] = mention
        taken = {at for mention in found.values() for at in range(mention.start, mention.end)}
        for at, word in enumerate(view):
            if at in taken:
                continue
            if (digits := word.removesuffix("º")).isdecimal() and len(digits) < 10:
                found[at] = from_number(at, at + 1, tokens.typed(at, at + 1), int(digits), digits != word)
            elif word in self._one:
                alone = at + 1 == len(view) or at + 1 in tokens.pauses
                found[at] = Mention(at, at + 1, tokens.typed(at, at + 1), {NUMBER: 1}, {NUMBER: "asked" if alone else "unit"})
        return found

    def _name(self, mention: Mention, meanings: list[Meaning], tokens: Tokens) -> None:
        sure = min(tokens.sure.get(at, 1.0) for at in range(mention.start, mention.end))
        if mention.end - mention.start > 1:
            sure **= 0.5  # The other words vouch for a corrected one.
        words = tuple(tokens.words[mention.start : mention.end])
        for kind, value in meanings:
            if kind in (CARDINAL, ORDINAL) or (value is None and kind in mention.readings):
                continue
            if isinstance(value, Same):
                mention.readings[kind] = value
                continue
            rivals = [v for other, v in meanings if other == kind and isinstance(v, str | int)]
            guesses = [(rival, sure / len(rivals)) for rival in rivals]
            mention.readings[kind] = (
                [*guesses, (None, 1 - sure)] if rivals and sure < 1 else guesses or [(None, 1.0)]
            )
            if (kind, words) in self._lexicon.doubtful:
                mention.needs[kind] = "cue"
            elif kind in self._lexicon.proper:
                mention.symbol = f"{{{kind}}}"

    def _add_strangers(self, tokens: Tokens, found: dict[int, Mention]) -> None:
        """Runs of words that may be a name that nobody listed, with the chance that they are."""
        taken = {at for mention in found.values() for at in range(mention.start, mention.end)}
        cased, last = not tokens.text.isupper() and not tokens.text.istitle(), None
        for at, word in enumerate(tokens.words):
            if at in taken or not word.isalpha() or word in self._lexicon.filler:
                continue
            capital = cased and at > 0 and tokens.text[tokens.spans[at][0]].isupper()
            joins = last is not None and last.end == at and at not in tokens.pauses
            if word in self._ordinary and not capital:
                continue
            rank = self._ranks.get(word)
            chance = 0.97 if capital or rank is None else 0.8 if rank > EVERYDAY else 0.1
            if last and joins and at - last.start < 4:
                if capital or not tokens.text[tokens.spans[at - 1][0]].isupper():
                    last.end, last.typed = at + 1, tokens.typed(last.start, at + 1)
                    if chance > 0.9:
                        last.readings[STRANGE] = chance
            else:
                last = found[at] = Mention(at, at + 1, tokens.typed(at, at + 1), {STRANGE: chance})

    def _sentence(self, tokens: Tokens, mentions: list[Mention]) -> Sentence:
        """Put symbols in place of values, then find the phrases among what results."""
        words: list[str] = []
        places: list[int] = []
        for mention in mentions:
            for word in tokens.words[len(places) : mention.start]:
                places.append(len(words))
                words.append(word)
            start, own = len(words), tokens.words[mention.start : mention.end]
            places += [start] + [-1] * (len(own) - 1)
            words += [mention.symbol] if mention.symbol else own
            mention.start, mention.end = start, len(words)
        for word in tokens.words[len(places) :]:
            places.append(len(words))
            words.append(word)
        pauses = {places[at] for at in tokens.pauses if at < len(places)}
        sentence = Sentence(words, pauses, [], [], [], False, [], {}, [])
        self._tag(sentence)
        spans: list[Span] = [span for spans in sentence.markers.values() for span in spans]
        spans += [found[:2] for found in (*sentence.cues, *sentence.keywords, *sentence.acts)]
        spans += [(mention.start, mention.end) for mention in mentions if STRANGE not in mention.readings]
        used, filler = {at for span in spans for at in range(*span)}, self._lexicon.filler
        sentence.rest = [at for at, word in enumerate(words) if at not in used and word not in filler]
        cued = {start for start, _, cue in sentence.cues if cue.side == "after"}
        mentions = [
            m for m in mentions if m.end in cued or len(m.readings) > 1 or m.needs.get(NUMBER) != "unit"
        ]
        plain = {found[0] for found in (*sentence.cues, *sentence.keywords)}
        mentions = [m for m in mentions if STRANGE not in m.readings or m.start not in plain]
        if len(mentions) > MOST_MENTIONS:
            mentions = [mention for mention in mentions if STRANGE not in mention.readings]
        sentence.mentions = mentions[:MOST_MENTIONS]
        return sentence

    def _tag(self, sentence: Sentence) -> None:
        keywords: list[tuple[int, int, list[str]]] = []
        acts: list[tuple[int, int, str]] = []
        for start, end, tags in self._lexicon.tags.find(sentence.words):
            tasks = []
            for tag in tags:
                if isinstance(tag, Cue):
                    sentence.cues.append((start, end, tag))
                elif tag[0] == "keyword":
                    tasks.append(tag[1])
                elif tag[0] == "act":
                    if not any(at in sentence.pauses for at in range(start + 1, end)):
                        acts.append((start, end, tag[1]))
                elif tag[1] != "any" or not any(at in sentence.pauses for at in range(start + 1, end)):
                    sentence.markers.setdefault(tag[1], []).append((start, end))
                    if tag[1] == "any":  # It outweighs a shorter act within it: "no preference".
                        acts.append((start, end, ""))
            if tasks:
                keywords.append((start, end, tasks))
        found = [(start, end, task) for start, end, tasks in longest(keywords) for task in tasks]
        sentence.keywords = [keyword for keyword in found if keyword[2] != OTHER]
        sentence.off_topic = len(sentence.keywords) < len(found)
        sentence.acts = [act for act in longest(acts) if act[2]]
