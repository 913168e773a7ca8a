"""Masking the e-mail addresses and phone numbers that people type."""

import re
from collections.abc import Iterable
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from dm_engine.acts import Value
from dm_engine.dialog import Record
from turnlab.analysis.reports.data import Person

_DAY: Final = r"(?:[12]\d|3[01]|0?[1-9])"
# The second branch finds dates, so that they stay.
_CONTACT: Final = re.compile(
    rf"""
    (?P<email>[\w.+%'-]{{1,64}}(?:[@＠]|\ ?[(\[](?:at|arroba)[)\]]\ ?)[\w-]{{1,63}}(?:\.[\w-]{{1,63}})+)
    | (?<!\d)(?:(?:19|20)\d\d[-./]{_DAY}[-./]{_DAY} | {_DAY}[-./]{_DAY}[-./](?:19|20)\d\d)(?!\d)
    | (?<![\d:])(?P<phone>\+?\(?\d(?:[-–\s./()]{{0,3}}\d){{6,}}(?!\d|:\d))
    """,
    re.VERBOSE,
)
_MAY_HOLD_ONE: Final = re.compile(r"[@＠]|at[)\]]|arroba|\d(?:\D{0,3}\d){6}")
_NOT_TYPED: Final = frozenset(
    {"time", "seq", "ms", "keys", "total", "score", "latency_ms", "delay_ms", "wizard"}
)


class _Mask:
    """Equal values get equal stand-ins and others do not, so masking changes no measure of a dialog."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def text(self, text: str) -> str:
        return _CONTACT.sub(self._stand_in, text) if _MAY_HOLD_ONE.search(text) else text

    def answers(self, answers: dict[str, Value | None]) -> dict[str, Value | None]:
        return {key: self.text(value) if isinstance(value, str) else value for key, value in answers.items()}

    def everywhere(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: part if key in _NOT_TYPED else self.everywhere(part) for key, part in value.items()}
        if isinstance(value, list | tuple):
            return list(map(self.everywhere, value))
        if isinstance(value, str | int) and (masked := self.text(str(value))) != str(value):
            return masked
        return value

    def _stand_in(self, match: re.Match[str]) -> str:
        if not match.lastgroup:
            return match[0]
        return f"[{match.lastgroup} {self.numbers.setdefault(match[0].casefold(), len(self.numbers) + 1)}]"


def masked(record: Record) -> Record:
    mask = _Mask()
    if _holds_one(
        text for turn in record.turns for text in (turn.text, *(said for said, _ in turn.alternatives))
    ):
        # What was typed also stands in the acts, the readings, the explanations and the system's replies.
        parts = {
            field: mask.everywhere(msgspec.to_builtins(getattr(record, field)))
            for field in ("turns", "objectives")
        }
        record = msgspec.convert(msgspec.to_builtins(record) | parts, Record)
    excluded = record.excluded and mask.text(record.excluded)
    return replace(
        record, answers=mask.answers(record.answers), notes=mask.text(record.notes), excluded=excluded
    )


def masked_person(person: Person) -> Person:
    mask = _Mask()
    return replace(
        person, answers=mask.answers(person.answers), excluded=person.excluded and mask.text(person.excluded)
    )


def _holds_one(texts: Iterable[str]) -> bool:
    return any(
        match.lastgroup for text in texts if _MAY_HOLD_ONE.search(text) for match in _CONTACT.finditer(text)
    )
