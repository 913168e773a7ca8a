"""All that a report is computed from. The database, a bundle and an outside log each give it."""

from collections.abc import Iterable
from sys import intern
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from dm_engine.acts import Value
from dm_engine.dialog import Record
from dm_engine.metrics import Course, DialogMeasures, measure_dialog, trace


class Option(Struct, frozen=True):
    value: str
    text: dict[str, str]


class Question(Struct, frozen=True):
    """An item of the study's configuration, with when it was asked."""

    id: str
    kind: str
    text: dict[str, str]
    stage: Literal["before", "after_dialog", "end"] = "after_dialog"
    standard: bool = False
    """It belongs to the questionnaire that follows every dialog."""
    labels: dict[str, list[str]] = {}
    options: list[Option] = []
    not_applicable: dict[str, str] = {}
    expect: str | None = None
    success: bool = False
    scale: str | None = None
    reversed: bool = False

    @property
    def bounds(self) -> tuple[float, float] | None:
        if self.kind == "yes_no":
            return 0, 1
        return (1, len(next(iter(self.labels.values())))) if self.labels else None

    @property
    def is_outcome(self) -> bool:
        return self.kind in ("likert", "yes_no", "number") and not self.expect


class Agreement(Struct, frozen=True):
    """Between two judges."""

    dialogs: int
    share: float
    kappa: float | None


class Protocol(Struct, frozen=True, kw_only=True):
    name: str
    conditions: list[str]
    questions: list[Question]
    design: Literal["within", "between"] | None = None
    primary: str | None = None
    simulated: bool = False
    running: bool = False
    declined: int = 0
    anonymous: int = 0
    """The dialogs of a log that name no participant."""
    agreements: list[Agreement] = []
    configuration: dict[str, Any] = {}
    """A study's, as it was pinned. An outside log has none."""
    digests: dict[str, str] = {}
    """Of the study, its domain and its models."""
    made: str = ""
    """When, and by which version of turnlab."""


class Person(Struct, frozen=True, gc=False):
    pseudonym: str
    status: str = "completed"
    erased: bool = False
    excluded: str | None = None
    rules: tuple[str, ...] = ()
    """The study's rules that excluded them. None did if the experimenter gave the reason."""
    answers: dict[str, Value | None] = {}
    """From before the first dialog and after the last."""


class Entry(Struct, frozen=True, gc=False, array_like=True):
    """A dialog, without its words."""

    id: str
    participant: str
    condition: str
    scenario: str
    position: int | None
    answers: dict[str, Value | None]
    perceived: bool | None
    measures: DialogMeasures
    course: Course


class StudyData(Struct, frozen=True):
    protocol: Protocol
    people: list[Person]
    dialogs: list[Entry]
    """Those that have ended, but for practice."""


def entry(record: Record) -> Entry:
    """A dialog that names no participant stands for one of its own."""
    measures = measure_dialog(record)
    return Entry(
        str(record.id),
        f"({record.condition} {record.id})" if record.participant is None else str(record.participant),
        record.condition,
        "" if record.scenario is None else str(record.scenario),
        record.position,
        record.answers,
        record.perceived_success,
        measures,
        trace(record, measures),
    )


def compact(dialog: Entry) -> Entry:
    """With one copy of each name that dialogs share, for a large study to fit in memory."""
    names = {field: intern(getattr(dialog, field)) for field in ("participant", "condition", "scenario")}
    course = replace(
        dialog.course, actions=intern(dialog.course.actions), tasks=tuple(map(intern, dialog.course.tasks))
    )
    return replace(dialog, **names, course=course)


def ending_of(measures: DialogMeasures) -> str:
    """Of a measured dialog."""
    by_success = {True: "succeeded", False: "failed", None: "ended"}
    return "abandoned" if measures.outcome == "abandoned" else by_success[measures.success]


def is_reported(record: Record) -> bool:
    return not record.practice and record.status != "active"


def of_log(name: str, records: Iterable[Record]) -> StudyData:
    """A log says nothing of its study, so the design and the questions are read off its dialogs."""
    dialogs, people, anonymous = [], dict[str, Person](), 0
    for record in filter(is_reported, records):
        dialogs.append(dialog := compact(entry(record)))
        anonymous += record.participant is None
        if record.excluded is not None or dialog.participant not in people:
            people[dialog.participant] = Person(dialog.participant, excluded=record.excluded)
    asked = {key: None for d in dialogs for key, value in d.answers.items() if isinstance(value, int | float)}
    protocol = Protocol(
        name=name,
        conditions=list(dict.fromkeys(dialog.condition for dialog in dialogs)),
        questions=[Question(key, "number", {}) for key in asked],
        anonymous=anonymous,
        simulated=any(dialog.measures.simulated for dialog in dialogs),
    )
    return StudyData(protocol, list(people.values()), dialogs)
