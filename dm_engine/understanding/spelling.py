"""Typos. A real word is never corrected, and each correction says how likely it is to be right."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dm_engine.understanding.text import Phrases, fold

KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
NEIGHBOURS = frozenset(
    key + other
    for row, keys in enumerate(KEYBOARD)
    for column, key in enumerate(keys)
    for shift, first, last in ((-1, 0, 2), (0, -1, 2), (1, -1, 1))
    if 0 <= row + shift < len(KEYBOARD)
    for other in KEYBOARD[row + shift][max(column + first, 0) : column + last]
)
REPEATS = re.compile(r"(.)\1+")
LONGEST = 20
SHORTEST_START = 5
"""From this many letters on, the start of one word alone stands for it: "mierc"."""
GAP = "?"
SLIP = 0.95
"""The confidence in a slip that seldom turns one name into another: a swapped or doubled letter."""


def common_words(language: str) -> list[str]:
    """A language's words down to one in a million, the most frequent first."""
    import wordfreq  # Only training needs it: the list is stored with the model.

    if language not in wordfreq.available_languages("small"):
        return []
    return list(dict.fromkeys(fold(w) for w in wordfreq.iter_wordlist(language, "small") if w.isalpha()))


class Speller:
    def __init__(
        self,
        names: Collection[str],
        vital: Collection[str],
        ordinary: Collection[str],
        sound_alike: Iterable[Sequence[str]],
    ) -> None:
        """``vital`` words carry meaning, so they get bolder guesses. ``names`` get the boldest, for a
        doubtful name lowers the score and is confirmed."""
        self._names, self._vital = frozenset(names), frozenset((*names, *vital))
        self._words = frozenset(word for word in (*self._vital, *ordinary) if word.isalpha())
        self._alike = {a + b for group in sound_alike for a in group for b in group}
        self._unrepeated = {
            REPEATS.sub(r"\1", word): word for word in sorted(self._words, key=self._preference)
        }
        starts = Counter(word[:cut] for word in self._vital for cut in range(SHORTEST_START, len(word)))
        self._completed = {
            word[:cut]: word
            for word in self._vital
            for cut in range(SHORTEST_START, len(word))
            if starts[word[:cut]] == 1
        }
        self._by_length: list[list[str]] = [[] for _ in range(LONGEST + 3)]
        for word in sorted(self._words):
            for length in range(max(len(word) - 2, 0), min(len(word) + 3, LONGEST + 1)):
                if abs(length - len(word)) <= _reach(length):
                    self._by_length[length].append(word)

    def correct(self, typed: str) -> tuple[tuple[str, ...], float] | None:
        """The word that was meant, or two that ran together, with the confidence in them."""
        if word := self._unrepeated.get(REPEATS.sub(r"\1", typed)):
            return (word,), SLIP
        if word := self._completed.get(typed):
            return (word,), 0.9
        if not 3 <= len(typed) <= LONGEST:
            return None
        near = process.extract(
            typed, self._by_length[len(typed)], scorer=OSA.distance, score_cutoff=_reach(len(typed)), limit=6
        )
        guesses = [
            (self._likelihood(typed, word, edits), word in self._vital, word) for word, edits, _ in near
        ]
        guesses = [guess for guess in guesses if guess[0] >= self._threshold(typed, guess[2])]
        best = max(guesses, key=lambda guess: guess[0] + 0.1 * guess[1], default=None)
        if best is None or best[0] < 0.6:
            for cut in range(2, len(typed) - 1):
                halves = typed[:cut], typed[cut:]
                if all(half in self._words for half in halves) and any(
                    len(half) > 4 and half in self._vital for half in halves
                ):
                    return halves, 0.85
        return None if best is None else ((best[2],), best[0])

    def _threshold(self, typed: str, word: str) -> float:
        if len(typed) < 4 or word not in self._vital:
            return 0.8
        return 0.3 if word in self._names else 0.6

    def _preference(self, word: str) -> tuple[bool, int, str]:
        return word in self._vital, -len(word), word

    def _likelihood(self, typed: str, word: str, edits: float) -> float:
        """Fingers and ears make some errors often. Others more likely mean another word: Palencia."""
        if edits > 1:
            if typed[0] != word[0]:
                return 0.0
            return 0.75 if sorted(typed) == sorted(word) or len(word) > 8 else 0.55
        at = next((i for i, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
        if at is None:
            at = min(len(typed), len(word))
        short = 0.1 if len(word) < 6 else 0.0
        if len(typed) < len(word):
            return (0.93 if at else 0.75) - 1.5 * short
        if len(typed) > len(word):
            beside = typed[max(at - 1, 0) : at] + typed[at + 1 : at + 2]
            return (0.92 if any(typed[at] + key in NEIGHBOURS for key in beside) else 0.8) - short
        if typed[at + 1 :] != word[at + 1 :]:
            return SLIP
        pair = typed[at] + word[at]
        if pair in self._alike or pair in NEIGHBOURS:
            return 0.88 - short
        return 0.65 - short if at else 0.3


class NameMender:
    """Corrects even a real word, if the rest of a longer name stands around it: "the glass orchid"."""

    def __init__(self, names: Iterable[Sequence[str]], filler: frozenset[str], known: frozenset[str]) -> None:
        """``known`` words are left as they are."""
        self._known = known
        self._gapped: Phrases[tuple[int, str]] = Phrases()
        for words in sorted(map(tuple, names)):
            for at, word in enumerate(words):
                if len(word) > 3 and not filler.issuperset(words[:at] + words[at + 1 :]):
                    self._gapped.add((*words[:at], GAP, *words[at + 1 :]), (at, word))

    def corrections(self, words: Sequence[str]) -> dict[int, str]:
        """By position, the word that was meant."""
        if self._known.issuperset(words) or self._gapped.vocabulary.isdisjoint(words):
            return {}
        found = self._gapped.find([word if word in self._known else GAP for word in words])
        return {
            start + at: word
            for start, _, gaps in found
            for at, word in gaps
            if words[start + at][0] == word[0] and OSA.distance(words[start + at], word) <= _reach(len(word))
        }


def _reach(length: int) -> int:
    return 2 if length > 6 else 1
