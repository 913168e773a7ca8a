"""From a message's characters to a ``Sentence``."""

from collections.abc import Collection, Sequence

from dm_engine.dialog import Results
from dm_engine.understanding.lexicon import CARDINAL, NOTHING, ORDINAL, Lexicon, Meaning
from dm_engine.understanding.listed import find_row, row_names
from dm_engine.understanding.mentions import from_number, from_patterns
from dm_engine.understanding.patterns import Patterns
from dm_engine.understanding.sentence import NUMBER, PICK, STRANGE, Guesses, Mention, Same, Sentence
from dm_engine.understanding.spelling import NameMender, Speller
from dm_engine.understanding.tagging import tag
from dm_engine.understanding.text import longest
from dm_engine.understanding.tokens import Tokeniser, Tokens

EVERYDAY = 2500
"""A word that ranks above this in frequency is taken for a name only when capitalised."""
LIKELY, POSSIBLE, UNLIKELY = 0.97, 0.8, 0.1
"""The chance that a word is a name: capitalised or in no dictionary, rare, and everyday."""


class Reader:
    def __init__(self, lexicon: Lexicon, common: Sequence[str], seen: Collection[str]) -> None:
        """``common`` are the language's words by frequency; ``seen`` are those of the examples."""
        self._lexicon, language = lexicon, lexicon.language
        self._patterns = Patterns(lexicon)
        phrased = lexicon.tags.vocabulary | self._patterns.vocabulary
        self._ordinary = lexicon.filler.union(seen, phrased)
        self._known = self._ordinary | lexicon.values.vocabulary
        self._common, self._everyday = frozenset(common), frozenset(common[:EVERYDAY])
        names, vital = lexicon.spellable - lexicon.filler, phrased - lexicon.filler
        speller = Speller(names, vital, self._ordinary, lexicon.wordings(language.sound_alike))
        self._tokeniser = Tokeniser(lexicon, speller, self._known | self._common)
        self._mender = NameMender(lexicon.long_names, lexicon.filler, self._known)
        self._one = lexicon.single_words(language.one)

    def read(self, text: str, listed: Results | None = None) -> Sentence:
        """``listed`` is a numbered list on screen, whose rows the user may call by name."""
        names = row_names(listed, self._known) if listed else {}
        tokens = self._tokeniser.split(text, {word for run in names for word in run} if names else ())
        found: dict[int, Mention] = {}
        if names and (row := find_row(tokens.words, names)):
            start, end, position = row
            tokens.words[start:end] = ["~"] * (end - start)
            found[start] = Mention(start, end, tokens.typed(start, end), {PICK: position}, symbol="{number}")
        for at, word in self._mender.corrections(tokens.words).items():
            tokens.words[at], tokens.sure[at] = word, POSSIBLE
        view = list(tokens.words)
        self._add_listed(tokens, view, found)
        for mention in from_patterns(list(self._patterns.find(view, tokens.pauses)), tokens.typed):
            if mention.symbol and tokens.words[mention.start] in self._lexicon.glue:
                mention.typed = tokens.typed(min(mention.start + 1, mention.end - 1), mention.end)
            for at in range(mention.start, mention.end):
                found.pop(at, None)
            found[mention.start] = mention
        self._add_unlisted(tokens, found)
        return tag(tokens, [found[at] for at in sorted(found)], self._lexicon)

    def _add_listed(self, tokens: Tokens, view: list[str], found: dict[int, Mention]) -> None:
        """Names and number words. Also writes them into ``view`` as the patterns expect them."""
        for start, end, meanings in longest(self._lexicon.values.find(tokens.words)):
            kinds = dict(meanings)
            if NOTHING in kinds:
                view[start:end] = ["~"] * (end - start)
                found[start] = Mention(start, end, "", {})
                continue
            number, ordinal = kinds.get(CARDINAL, kinds.get(ORDINAL)), CARDINAL not in kinds
            if isinstance(number, int):
                mention = from_number(start, end, tokens.typed(start, end), number, ordinal)
                view[start:end] = [f"{number}{'º' * ordinal}"] + [""] * (end - start - 1)
            else:
                mention = Mention(start, end, tokens.typed(start, end), {})
            self._name(mention, meanings, tokens)
            if number is None and (mention.symbol or end - start > 1):
                view[start:end] = ["~"] * (end - start)
            found[start] = mention

    def _name(self, mention: Mention, meanings: list[Meaning], tokens: Tokens) -> None:
        start, end = mention.start, mention.end
        sure = min(tokens.sure.get(at, 1.0) for at in range(start, end)) if tokens.sure else 1.0
        if end - start > 1:
            sure **= 0.5  # The other words vouch for a corrected one.
        for kind, value in meanings:
            if kind in (CARDINAL, ORDINAL) or kind in mention.readings:
                continue
            if isinstance(value, Same):
                mention.readings[kind] = value
                continue
            rivals = [v for other, v in meanings if other == kind and isinstance(v, str | int)]
            guesses: Guesses = [(rival, sure / len(rivals)) for rival in rivals]
            if sure < 1 or not rivals:
                guesses.append((None, 1 - sure if rivals else 1.0))
            mention.readings[kind] = guesses
            # A country may be spelt like a word: a turkey, or una reunión.
            land = not rivals and self._lexicon.words.types[kind].places
            plain = land and start and tokens.words[start - 1] in self._lexicon.articles
            if (plain and mention.typed.islower()) or (
                kind,
                tuple(tokens.words[start:end]),
            ) in self._lexicon.doubtful:
                mention.needs[kind] = "cue"
            elif kind in self._lexicon.proper:
                mention.symbol = f"{{{kind}}}"

    def _add_unlisted(self, tokens: Tokens, found: dict[int, Mention]) -> None:
        """Digits, articles that count as one, and runs of words that may be a name that nobody listed."""
        words, filler = tokens.words, self._lexicon.filler
        cased = not tokens.text.isupper() and not tokens.text.istitle()
        careful = cased and not tokens.text[1:].islower()  # They would give a name its capital too.
        last, free = None, 0
        for at, word in enumerate(words):
            if at in found:
                free = found[at].end
            if at < free:
                continue
            if word in self._one:
                alone = at + 1 == len(words) or at + 1 in tokens.pauses
                if alone or words[at + 1] in self._lexicon.units:
                    mention = found[at] = Mention(at, at + 1, tokens.typed(at, at + 1), {NUMBER: 1})
                    mention.needs[NUMBER] = "asked" if alone else "unit"
            elif word in filler:
                continue
            elif (digits := word.removesuffix("º")).isdecimal():
                if len(digits) < 10:
                    found[at] = from_number(at, at + 1, tokens.typed(at, at + 1), int(digits), digits != word)
            elif word.isalpha():
                capital = cased and at > 0 and tokens.capitalised(at)
                if word in self._ordinary and not capital:
                    continue
                likely = capital or word not in self._common
                if not (last and last.end == at and at not in tokens.pauses and at - last.start < 4):
                    chance = LIKELY if likely else UNLIKELY if careful or word in self._everyday else POSSIBLE
                    last = found[at] = Mention(at, at + 1, tokens.typed(at, at + 1), {STRANGE: chance})
                elif capital or not tokens.capitalised(at - 1):
                    last.end, last.typed = at + 1, tokens.typed(last.start, at + 1)
                    if likely:
                        last.readings[STRANGE] = LIKELY
