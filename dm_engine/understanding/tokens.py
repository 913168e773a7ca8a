"""A message's words: folded, written out in full, and with typos corrected."""

import unicodedata
from collections.abc import Collection, Container
from itertools import islice
from string import digits

from msgspec import Struct

from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.sentence import Span
from dm_engine.understanding.spelling import Speller
from dm_engine.understanding.text import PAUSES, STOPS, TOKEN, fold

MOST_TOKENS = 500
MOST_CORRECTIONS = 12
LONGEST_ECHO = 60


class Tokens(Struct, gc=False):
    text: str
    words: list[str] = []
    """An ordinal in digits ends in º, whatever the language."""
    spans: list[Span] = []
    pauses: set[int] = set()
    """The positions of words that follow punctuation."""
    stops: set[int] = set()
    """Those of them that begin a sentence."""
    sure: dict[int, float] = {}
    """The confidence in each word that was corrected."""

    def typed(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]][:LONGEST_ECHO]

    def capitalised(self, at: int) -> bool:
        return self.text[self.spans[at][0]].isupper()


class Tokeniser:
    def __init__(self, lexicon: Lexicon, speller: Speller, real: Collection[str]) -> None:
        """``real`` words are never corrected."""
        self._shorthand, self._speller = lexicon.shorthand, speller
        self._endings = lexicon.single_words(lexicon.language.ordinal_endings)
        self._abbreviations = lexicon.single_words(lexicon.language.abbreviations)
        self._real = frozenset(real)
        tails = [short.lstrip(digits) for short in self._shorthand]
        self._plain = self._real.difference(self._shorthand, tails, self._endings, PAUSES)

    def split(self, text: str, spared: Container[str]) -> Tokens:
        """``spared`` words are not corrected either."""
        tokens, tries = Tokens(unicodedata.normalize("NFC", text)), MOST_CORRECTIONS
        words, spans, plain = tokens.words, tokens.spans, self._plain
        for match in islice(TOKEN.finditer(tokens.text), MOST_TOKENS):
            raw, span = match[0], match.span()
            if (word := raw.lower()) in plain:  # Most words take this short way.
                words.append(word)
                spans.append(span)
                continue
            if raw in PAUSES:
                if not (raw == "." and words and words[-1] in self._abbreviations):
                    tokens.pauses.add(len(words))
                    tokens.stops.update([len(words)] * (raw in STOPS))
                continue
            word = fold(raw)
            touching = bool(words) and spans[-1][1] >= span[0] - (raw in "ºª")  # As in "3rd" and "3.º".
            if touching and word in self._endings and words[-1].isdigit():
                words[-1], spans[-1] = words[-1] + "º", (spans[-1][0], span[1])
                tokens.pauses.discard(len(words))
                continue
            if touching and words[-1] + word in self._shorthand:  # As in "2day".
                word, span = words.pop() + word, (spans.pop()[0], span[1])
            meant = self._shorthand.get(word)
            if not meant and tries and word.isalpha() and word not in self._real and word not in spared:
                tries -= 1
                if correction := self._speller.correct(word):
                    meant, sure = correction
                    tokens.sure |= {len(words) + at: sure for at in range(len(meant))}
            for part in meant or (word,):
                words.append(part)
                spans.append(span)
        tokens.pauses.discard(0)
        return tokens
