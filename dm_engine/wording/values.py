"""How the values of one task's slots and columns read."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache, partial

from dm_engine.acts import ANY, Value
from dm_engine.domain import Domain
from dm_engine.wording.language import Language
from dm_engine.wording.templates import Show

DATE_FORMS = ("when", "the", "short")
QUOTED_LENGTH = 60


def as_date(value: Value) -> date | None:
    try:
        return date.fromisoformat(value) if isinstance(value, str) else None
    except ValueError:
        return None


def as_typed(value: Value) -> str:
    """What a user typed, on one line and short enough to quote."""
    text = " ".join(str(value).split())
    return text if len(text) <= QUOTED_LENGTH else text[: QUOTED_LENGTH - 1] + "…"


class Values:
    def __init__(
        self,
        domain: Domain,
        code: str,
        language: Language,
        types: Mapping[str, str],
        words: Mapping[str, Mapping[str, Mapping[str, str]]],
    ) -> None:
        """``types`` holds the type of each slot and column, and ``words`` the wording file's."""
        self._domain, self._code, self._language, self._types = domain, code, language, types
        self._words = {name: words.get(name) or words.get(kind, {}) for name, kind in types.items()}
        self._cached = lru_cache(maxsize=8192)(self._text)

    def kind(self, name: str) -> str:
        type_name = self._types.get(name, "text")
        return self._domain.types[type_name].kind if type_name in self._domain.types else type_name

    def forms(self, name: str) -> tuple[str, ...]:
        own = dict.fromkeys(form for forms in self._words[name].values() for form in forms)
        return (*own, *(DATE_FORMS if self.kind(name) == "date" else ()))

    def on(self, today: date) -> Show:
        return partial(self._cached, today)

    def _text(self, today: date, name: str, form: str, value: Value) -> str:
        language, kind = self._language, self.kind(name)
        if name not in self._types:
            return str(value)
        words = self._words[name].get(str(value), {})
        if (word := words.get(form, words.get("name"))) is not None:
            return word
        if value == ANY:
            return language.say("any")
        if not isinstance(value, str):
            formats = {"money": language.money, "minutes": language.duration}
            return formats.get(kind, language.number)(value) if abs(value) < 1e15 else as_typed(value)
        if kind == "date" and (day := as_date(value)):
            return language.day(day, form, today)
        if kind == "weekdays":  # The year 2001 began on a Monday.
            return ", ".join(language.formatted(date(2001, 1, int(day)), "short_weekday") for day in value)
        if kind in ("text", "time"):
            return value
        if kind == "name" and self._domain.types[self._types[name]].holds(value, today):
            return self._domain.names(self._code, self._types[name], value)[0]
        return language.say("quoted", text=as_typed(value))
