"""What `domain.yaml` and `names/<language>.yaml` may hold."""

import re
from collections.abc import Collection, Iterator
from datetime import date, timedelta
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, RootModel

from dm_engine.acts import ANY, Value
from dm_engine.domain import limits
from dm_engine.domain.files import Place, Section
from dm_engine.domain.mistakes import suggestion
from dm_engine.domain.validation import NAME_PATTERN

Name = Annotated[str, Field(pattern=NAME_PATTERN, max_length=limits.NAME_LENGTH)]
LanguageCode = Annotated[str, Field(pattern="^[a-z]{2,3}$")]
RELATIVE_DATE = re.compile(r"today(?:\s*\+\s*(\d{1,4}))?")
TIME = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)")


class ValueType(Section):
    """A set of values. `minimum` and `maximum` bound a number, or a date in days from today."""

    kind: Literal["name", "date", "time", "number"] = "name"
    values: tuple[Annotated[str, Field(min_length=1)], ...] = Field((), max_length=limits.VALUES)
    minimum: int = Field(0, ge=-limits.NUMBER, le=limits.NUMBER)
    maximum: int = Field(365, ge=-limits.NUMBER, le=limits.NUMBER)

    def mistakes(self) -> Iterator[tuple[Place, str]]:
        if self.kind == "name" and not self.values:
            yield (), "list its values, or set its kind to date, time or number."
        if self.kind != "name" and self.values:
            yield ("values",), f"a {self.kind} lists no values. Remove them, or remove `kind`."
        if self.minimum > self.maximum:
            yield ("minimum",), f"this is above the maximum, {self.maximum}. Raise `maximum`."
        if self.kind == "date" and max(-self.minimum, self.maximum) > limits.DAYS:
            yield (), f"a date can be at most {limits.DAYS} days from today."
        seen: set[str] = set()
        for index, value in enumerate(self.values):
            if value == ANY:
                yield ("values", index), f"{ANY!r} stands for “it doesn't matter”. Call this value otherwise."
            if value.casefold() in seen:
                yield ("values", index), f"{value!r} is listed twice. Remove one."
            seen.add(value.casefold())

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self.values)

    def parse(self, text: str, today: date) -> Value:
        """The value that a domain file spells as ``text``; dates are `today` or `today+N`."""
        if text == ANY:
            return ANY
        value: Value = text
        if self.kind == "date":
            if not (days := RELATIVE_DATE.fullmatch(text)):
                raise ValueError(f"write the date {text!r} as today or today+N")
            value = (today + timedelta(int(days[1] or 0))).isoformat()
        elif self.kind == "number" and re.fullmatch(r"-?\d{1,15}", text):
            value = int(text)
        elif self.kind == "time" and (time := TIME.fullmatch(text)):
            value = f"{int(time[1]):02}:{time[2]}"
        if not self.holds(value, today):
            raise ValueError(f"{text!r} is not {self.description}")
        return value

    def holds(self, value: Value, today: date) -> bool:
        if self.kind == "name":
            return value in self._known
        if self.kind == "number":
            return isinstance(value, int) and self.minimum <= value <= self.maximum
        if self.kind == "time":
            return TIME.fullmatch(str(value)) is not None and len(str(value)) == len("09:30")
        try:
            day = date.fromisoformat(str(value))
        except ValueError:
            return False
        return self.minimum <= (day - today).days <= self.maximum and day.isoformat() == value

    @property
    def description(self) -> str:
        return {
            "name": f"one of {', '.join(self.values[:8])}{', …' if len(self.values) > 8 else ''}",
            "number": f"a whole number from {self.minimum} to {self.maximum}",
            "time": "a time such as 09:30",
            "date": f"from {self.minimum} to {self.maximum} days ahead",
        }[self.kind]


class Slot(Section):
    type: Name
    required: bool = Field(False, description="The system asks for it until it has a value.")
    profile: Name | None = Field(None, description="The profile entry that supplies its default.")
    default: str | None = Field(None, description="Its value when nothing else gives one.")
    if_any: str | None = Field(
        None, description="What a required slot takes when the user does not care; may be `any`."
    )
    carry: tuple[Name, ...] = Field((), description="Slots of the previous task whose value it inherits.")
    after: Name | None = Field(None, description="A slot whose value must be smaller.")
    not_before: Name | None = Field(None, description="A slot whose value must be smaller or equal.")
    differs: Name | None = Field(None, description="A slot whose value must be another.")
    within: tuple[Name, ...] = Field((), description="Slots whose change empties this one.")


class Task(Section):
    slots: dict[Name, Slot] = Field({}, max_length=limits.SLOTS)
    command: bool = Field(
        False, description="Once carried out, naming the task again starts afresh instead of refining it."
    )

    @cached_property
    def required(self) -> tuple[str, ...]:
        return tuple(name for name, slot in self.slots.items() if slot.required)

    @cached_property
    def defaulted(self) -> dict[str, Slot]:
        return {name: slot for name, slot in self.slots.items() if slot.profile or slot.default is not None}

    @cached_property
    def related(self) -> list[tuple[str, Slot, str]]:
        """Each slot that has an `after`, `not_before` or `differs`, and the slot that this names."""
        pairs = ((name, s, s.after or s.not_before or s.differs) for name, s in self.slots.items())
        return [(name, slot, other) for name, slot, other in pairs if other]


class DomainFile(Section):
    format: Literal["1"]
    name: Name = Field(description="What the dashboard and the API call this domain.")
    languages: tuple[LanguageCode, ...] = Field(min_length=1, max_length=limits.LANGUAGES)
    types: dict[Name, ValueType] = {}
    tasks: dict[Name, Task] = Field(min_length=1, max_length=limits.TASKS)
    profiles: dict[Name, dict[Name, str]] = Field({}, description="The first is used when none is named.")

    def mistakes(self) -> Iterator[tuple[Place, str]]:
        """References that lead nowhere, and values outside their type."""
        if len(set(self.languages)) < len(self.languages):
            yield ("languages",), "list each language once."
        for name, kind in self.types.items():
            yield from ((("types", name, *place), message) for place, message in kind.mistakes())
        slots = dict.fromkeys(name for task in self.tasks.values() for name in task.slots)
        for task_name, task in self.tasks.items():
            for name, slot in task.slots.items():
                place = ("tasks", task_name, "slots", name)
                if slot.type not in self.types:
                    yield (*place, "type"), unknown("type", slot.type, self.types)
                    continue
                for message in self._relation_mistakes(task, name):
                    yield place, message
                for other in slot.carry:
                    if other not in slots:
                        yield (*place, "carry"), unknown("slot", other, slots)
                spelt: dict[Place, str | None] = {
                    (*place, "default"): slot.default,
                    (*place, "if_any"): slot.if_any,
                }
                if slot.profile:
                    for profile, entries in self.profiles.items():
                        spelt["profiles", profile, slot.profile] = entries.get(slot.profile)
                for where, text in spelt.items():
                    if text is not None and (mistake := misspelling(self.types[slot.type], text)):
                        yield where, mistake

    def _relation_mistakes(self, task: Task, name: str) -> Iterator[str]:
        slot = task.slots[name]
        mine = self.types[slot.type]
        compared = [other for other in (slot.after, slot.not_before, slot.differs) if other]
        if len(compared) > 1:
            yield "give only one of after, not_before and differs."
        for other in (*compared, *slot.within):
            if other == name:
                yield f"name another slot than {name!r} itself."
            elif other not in task.slots:
                yield unknown("slot", other, task.slots)
            elif (
                other in compared
                and (theirs := self.types.get(task.slots[other].type, mine)).kind != mine.kind
            ):
                yield f"a {mine.kind} cannot be compared with {other!r}, a {theirs.kind}."


def unknown(what: str, given: str, known: Collection[str]) -> str:
    listing = f"The {what}s are {', '.join(known)}." if known else f"Declare it under `{what}s`."
    return f"there is no {what} {given!r}.{suggestion(given, known)} {listing}"


def misspelling(kind: ValueType, text: str) -> str | None:
    """Why ``text`` is no value of this type. Dates are relative, so any day serves as today."""
    try:
        kind.parse(text, date(2000, 1, 1))
    except ValueError as error:
        return f"{error}.{suggestion(text, kind.values)}"
    return None


class NamesFile(RootModel[dict[Name, dict[str, Annotated[tuple[str, ...], Field(min_length=1)]]]]):
    """By type and value: the name to show, then other names that people use for it."""
