"""The wording that no domain needs to write: stock phrases, and how dates, numbers and lists read."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.numbers import get_decimal_symbol, get_group_symbol

from dm_engine.acts import Value
from dm_engine.domain import DomainError, DomainFiles
from dm_engine.domain.files import Place
from dm_engine.wording.spec import PhrasesFile
from dm_engine.wording.templates import Template

REFERENCE = "en"
"""The language whose stock phrases define which phrases and placeholders exist."""
YEARLESS_DAYS = 300
"""A date in the past, or further ahead than this, is shown with its year."""

Refuse: TypeAlias = Callable[[Place, str], DomainError]


@cache
def stock(language: str) -> PhrasesFile:
    files = DomainFiles.from_folder(Path(__file__).parent / "phrases")
    return files.read(f"{language}.yaml", PhrasesFile) if f"{language}.yaml" in files else PhrasesFile()


def compile_template(text: str, forms: Mapping[str, Sequence[str]], place: Place, refuse: Refuse) -> Template:
    """``forms`` holds the placeholders that the text may use, each with its forms."""
    try:
        template = Template(text)
    except ValueError as error:
        raise refuse(place, str(error)) from None
    for name, form in template.placeholders:
        if name not in forms:
            known = ", ".join(f"{{{name}}}" for name in forms)
            fix = f"Use one of {known}." if known else "This text takes none."
            raise refuse(place, f"there is no placeholder {{{name}}} here. {fix}")
        if form and "|" not in form and form not in forms[name]:
            fix = f"Use one of {', '.join(forms[name])}, or add" if forms[name] else "Remove it, or add"
            raise refuse(place, f"{{{name}}} has no form {form!r}. {fix} it under `words`.")
    return template


class Language:
    def __init__(self, code: str, overrides: PhrasesFile, refuse: Refuse) -> None:
        try:
            self._locale = Locale.parse(code)
        except UnknownLocaleError:
            raise refuse((), f"{code!r} is not a language code of the Unicode CLDR.") from None
        reference, own = stock(REFERENCE), stock(code)
        texts, self._dates = own.phrases | overrides.phrases, own.dates | overrides.dates
        for section, given, needed in (
            ("phrases", texts, reference.phrases),
            ("dates", self._dates, reference.dates),
        ):
            for key in sorted(given.keys() - needed.keys()):
                raise refuse((section, key), f"there is no such entry. The entries are {', '.join(needed)}.")
            if missing := [key for key in needed if key not in given]:
                raise refuse((section,), f"{code!r} has no stock wording, so add {', '.join(missing)}.")
        self.phrases: dict[str, list[Template]] = {}
        for key, variants in texts.items():
            forms = {name: () for text in reference.phrases[key] for name, _ in Template(text).placeholders}
            self.phrases[key] = [compile_template(text, forms, ("phrases", key), refuse) for text in variants]
        for key, patterns in self._dates.items():
            for variant, pattern in enumerate(patterns):
                try:
                    self.formatted(date(2000, 1, 1), key, variant)
                except (KeyError, ValueError, AttributeError, TypeError):
                    raise refuse(
                        ("dates", key), f"{pattern!r} is no date pattern. Try EEEE d MMMM."
                    ) from None
        self._euphony = own.euphony | overrides.euphony
        self._articles = overrides.articles or own.articles
        symbols = {",": get_group_symbol(self._locale), ".": get_decimal_symbol(self._locale)}
        self._symbols = str.maketrans(symbols)

    def say(self, key: str, variant: int = 0, /, **values: Value) -> str:
        variants = self.phrases[key]
        return variants[variant % len(variants)].fill(values)

    def listing(self, items: Sequence[str], conjunction: str = "all_of") -> str:
        if len(items) < 2:
            return "".join(items)
        text = self.say(conjunction, first=", ".join(items[:-1]), last=items[-1])
        if not self._euphony:
            return text
        # In one pass: replacements that fed on each other could multiply a text without end.
        return re.sub("|".join(map(re.escape, self._euphony)), lambda plain: self._euphony[plain[0]], text)

    def label(self, name: str) -> str:
        """A name without its article."""
        article, _, rest = name.partition(" ")
        return rest if rest and article in self._articles else name

    def formatted(self, day: date, pattern: str, variant: int = 0) -> str:
        patterns = self._dates[pattern]
        return _format_date(day, patterns[variant % len(patterns)], self._locale)

    def day(self, day: date, form: str, today: date) -> str:
        """A date in full, `short` for a card, or as the `when` or `the` part of a sentence."""
        ahead = (day - today).days
        if form == "short":
            return self.formatted(day, "short")
        if form and ahead in (0, 1):
            return self.say("tomorrow" if ahead else "today")
        text = self.formatted(day, "long" if 0 <= ahead <= YEARLESS_DAYS else "with_year")
        return self.say(f"{form}_date", date=text) if form else text

    def number(self, number: float, *, money: bool = False) -> str:
        """Babel supplies only the symbols: its own formatting would take most of a reply's time."""
        if number == int(number):
            return f"{int(number):,}".translate(self._symbols) if money else str(int(number))
        return (f"{number:,.2f}" if money else str(round(number, 6))).translate(self._symbols)

    def money(self, amount: float) -> str:
        return self.say("money", amount=self.number(amount, money=True))

    def duration(self, minutes: float) -> str:
        hours, rest = divmod(round(minutes), 60)
        parts = {"hours": hours} if hours else {}
        return self.say("duration", **parts, **({"minutes": rest} if rest or not hours else {}))


@lru_cache(maxsize=8192)
def _format_date(day: date, pattern: str, locale: Locale) -> str:
    return str(format_date(day, pattern, locale))
