"""A report's phrases and numbers in one language."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Final, Literal, TypeAlias

import yaml
from babel.lists import format_list

from dm_engine.metrics import MEASURES

LANGUAGES: Final = {"en": "English", "es": "Español"}
Unit: TypeAlias = Literal["share", "mean", "count", "time"]
_DIGITS: Final = {"share": 1, "mean": 2, "count": 0, "time": 1}
_SIGNS: Final = {"en": str.maketrans({"-": "−"}), "es": str.maketrans({"-": "−", ".": ",", ",": "\u00a0"})}
MOST_NAMED: Final = 12


@cache
def phrases() -> dict[str, dict[str, str]]:
    """By key and language. The measures' English is the engine's."""
    found: dict[str, dict[str, str]] = {}
    for file in Path(__file__).with_name("phrases").glob("*.yaml"):
        found |= yaml.load(file.read_bytes(), yaml.CSafeLoader)
    for measure in MEASURES:
        found[f"name.{measure.key}"]["en"] = measure.label
        found[f"definition.{measure.key}"]["en"] = measure.definition
    return found


class Words:
    def __init__(self, language: str, simulated: bool = False) -> None:
        self.language, self.simulated = language, simulated
        self.mark = self("simulated_mark") if simulated else ""
        """It goes on each table and figure, since any may be taken out of the report."""

    def __call__(self, key: str, /, **values: object) -> str:
        return phrases()[key][self.language].format(**values)

    def each(self, *keys: str) -> list[str]:
        return [self(key) for key in keys]

    def own(self, texts: Mapping[str, str]) -> str:
        """A study's own text, in this language if it has it."""
        return texts.get(self.language) or next(iter(texts.values()), "")

    def count(self, n: int, noun: str) -> str:
        return f"{self.number(n, 0)} {self(f'noun.{noun}').split('|')[n != 1]}"

    def listed(
        self, items: Iterable[str], most: int = MOST_NAMED, style: Literal["standard", "or"] = "standard"
    ) -> str:
        items = list(items)
        if len(items) > most:
            items[most - 1 :] = [self("more", n=self.number(len(items) - most + 1, 0))]
        return format_list(items, style, self.language)

    def number(self, value: float | None, digits: int = 2) -> str:
        return self("none") if value is None else f"{value:z,.{digits}f}".translate(_SIGNS[self.language])

    def plain(self, value: float) -> str:
        """With no more digits than it has."""
        return f"{value:z,.6g}".translate(_SIGNS[self.language])

    def amount(self, value: float | None, unit: Unit) -> str:
        """A share is in percentage points."""
        return self.number(value if value is None or unit != "share" else 100 * value, _DIGITS[unit])

    def value(self, value: float | None, unit: Unit) -> str:
        text = self.amount(value, unit)
        return self("percent", n=text) if unit == "share" and value is not None else text

    def interval(self, ends: tuple[float, float] | None, unit: Unit) -> str:
        return (
            self("interval", low=self.amount(ends[0], unit), high=self.amount(ends[1], unit)) if ends else ""
        )

    def p(self, value: float | None) -> str:
        if value is None:
            return "–"
        # A value that would round to the threshold keeps the digit that says on which side it is.
        digits = 4 if 0.0495 <= value < 0.0505 else 3
        return f"< {self.number(0.001, 3)}" if value < 0.001 else self.number(value, digits)

    def p_clause(self, value: float) -> str:
        return f"p {'' if value < 0.001 else '= '}{self.p(value)}".replace(" ", "\u00a0")

    def df(self, value: float) -> str:
        return self.number(value, 0 if round(value, 6) % 1 == 0 else 1)
