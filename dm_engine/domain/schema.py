"""What `domain.yaml` and `names/<language>.yaml` may hold."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, RootModel

from dm_engine.acts import ANY, Value
from dm_engine.domain.files import Place, Section

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]
RELATIVE_DATE = re.compile(r"today(?:\s*\+\s*(\d{1,3}))?")
TIME = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)")


class ValueType(Section):
    """A set of values. `minimum` and `maximum` bound a number, or a date in days from today."""

    kind: Literal["name", "date", "time", "number"] = "name"
    values: tuple[str, ...] = ()
    minimum: int = 0
    maximum: int = 365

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
        elif self.kind == "number" and text.isdecimal():
            value = int(text)
        elif self.kind == "time" and (time := TIME.fullmatch(text)):
            value = f"{int(time[1]):02}:{time[2]}"
        if not self.holds(value, today):
            raise ValueError(f"{text!r} is not {self._description}")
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
    def _description(self) -> str:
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
    slots: dict[Name, Slot] = {}
    command: bool = Field(
        False, description="Once carried out, naming the task again starts afresh instead of refining it."
    )

    @cached_property
    def required(self) -> tuple[str, ...]:
        return tuple(name for name, slot in self.slots.items() if slot.required)


class DomainFile(Section):
    format: Literal["1"]
    name: Name
    languages: Annotated[tuple[Annotated[str, Field(pattern="^[a-z]{2,3}$")], ...], Field(min_length=1)]
    types: dict[Name, ValueType] = {}
    tasks: Annotated[dict[Name, Task], Field(min_length=1)]
    profiles: dict[Name, dict[Name, str]] = Field({}, description="The first is used when none is named.")

    def mistakes(self) -> Iterator[tuple[Place, str]]:
        """References that lead nowhere, and values outside their type."""
        for name, kind in self.types.items():
            if kind.kind == "name" and not kind.values:
                yield ("types", name), "list its values, or set its kind to date, time or number."
        for task_name, task in self.tasks.items():
            for name, slot in task.slots.items():
                place = ("tasks", task_name, "slots", name)
                if slot.type not in self.types:
                    yield place, f"there is no type {slot.type!r}. The types are {', '.join(self.types)}."
                    continue
                for other in filter(None, (slot.after, slot.not_before, slot.differs, *slot.within)):
                    if other not in task.slots:
                        yield place, f"{task_name} has no slot {other!r}."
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


def misspelling(kind: ValueType, text: str) -> str | None:
    """Why ``text`` is no value of this type. Dates are relative, so any day serves as today."""
    try:
        kind.parse(text, date(2000, 1, 1))
    except ValueError as error:
        return f"{error}."
    return None


class NamesFile(RootModel[dict[Name, dict[str, Annotated[tuple[str, ...], Field(min_length=1)]]]]):
    """By type and value: the name to show, then other names that people use for it."""
