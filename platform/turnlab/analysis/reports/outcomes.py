"""The dialogs that count, as columns, and each measure on which conditions are compared."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Final

import numpy as np

from dm_engine.acts import Value
from dm_engine.metrics import MEASURED
from dm_engine.statistics import RATE, Bounds, Comparison, Design, Factor, Numbers, Observations, compare
from turnlab.analysis.reports.data import Entry, Question, StudyData
from turnlab.analysis.reports.words import Unit, Words

OVERALL: Final = "overall rating"
"""The mean of the standard questions that always apply. No question's id can hold a blank."""
POSITIVE: Final = (0.0, np.inf)


def _ratio(part: int | None, whole: int) -> float | None:
    return part / whole if part is not None and whole else None


PER_DIALOG: Final[dict[str, tuple[Unit, Callable[[Entry], float | None]]]] = {
    "success_rate": ("share", lambda d: d.measures.success),
    "perceived_success": ("share", lambda d: d.perceived),
    "mean_turns": ("mean", lambda d: d.measures.turns),
    "mean_user_turns": ("mean", lambda d: d.measures.user_turns),
    "mean_turns_successful": ("mean", lambda d: d.measures.turns if d.measures.success else None),
    "wrong_goal_rate": ("share", lambda d: d.measures.wrong_goal),
    "confirmation_rate": ("share", lambda d: _ratio(d.measures.confirmations, d.measures.turns)),
    "error_correction_rate": ("share", lambda d: _ratio(d.measures.corrected_errors, d.measures.errors)),
    "coincidence": ("share", lambda d: _ratio(d.measures.coinciding, d.measures.decisions)),
    "duration": ("time", lambda d: d.course.duration),
    "latency": ("time", lambda d: d.course.latency),
    "dropout_rate": ("share", lambda d: d.measures.outcome == "abandoned"),
}


@dataclass(frozen=True)
class Outcome:
    key: str
    name: str
    unit: Unit
    data: Observations
    design: Design | None

    @cached_property
    def comparison(self) -> Comparison:
        return compare(self.data, self.design)


def numbers(values: Iterable[Value | None]) -> Numbers:
    return np.array([None if isinstance(value, str) else value for value in values], float)


def scales(questions: Iterable[Question]) -> dict[str, list[Question]]:
    """Each scale's items."""
    found = defaultdict(list)
    for question in questions:
        if question.scale or (question.standard and not question.not_applicable):
            found[question.scale or OVERALL].append(question)
    return {name: items for name, items in found.items() if name != OVERALL or len(items) > 1}


def keyed(question: Question, answers: Numbers) -> Numbers:
    """So that a higher number means more of what its scale measures."""
    return sum(question.bounds) - answers if question.reversed and question.bounds else answers


def scored(
    questions: Sequence[Question], answers: Sequence[Mapping[str, Value | None]]
) -> dict[str, Numbers]:
    """The numeric questions and the scales. A scale needs answers to at least half of its items."""
    columns = {q.id: numbers(given.get(q.id) for given in answers) for q in questions if q.is_outcome}
    for name, items in scales(q for q in questions if q.is_outcome).items():
        table = np.column_stack([keyed(item, columns[item.id]) for item in items])
        known = (~np.isnan(table)).sum(axis=1)
        columns[name] = np.nansum(table, axis=1) / np.where(2 * known >= len(items), known, np.nan)
    return columns


def hide_lone_failures(successes: Numbers, conditions: Factor, sources: Sequence[str | None]) -> None:
    """Abandoned dialogs need no judging, so alone beside unjudged ones they would give a false 0%."""
    for code in range(len(conditions.levels)):
        if set(compress(sources, (own := conditions.codes == code))) == {None, "abandonment"}:
            successes[own] = np.nan


class Sample:
    """The dialogs that enter the measures."""

    def __init__(self, study: StudyData, words: Words, *, with_excluded: bool = False) -> None:
        self.study, self.protocol, self.words = study, study.protocol, words
        self.excluded = (
            set() if with_excluded else {p.pseudonym for p in study.people if p.excluded is not None}
        )
        self.dialogs = [
            d for d in study.dialogs if d.measures.outcome in MEASURED and d.participant not in self.excluded
        ]
        self.participants = Factor.of(d.participant for d in self.dialogs)
        self.conditions = Factor.of((d.condition for d in self.dialogs), self.protocol.conditions)
        self.scenarios = Factor.of(d.scenario for d in self.dialogs)
        self.positions = numbers(d.position for d in self.dialogs)
        analysed = set(self.participants.levels)
        self.people = [person for person in study.people if person.pseudonym in analysed]

    def asked(self, stage: str) -> list[Question]:
        return [question for question in self.protocol.questions if question.stage == stage]

    @cached_property
    def by_condition(self) -> dict[str, list[Entry]]:
        groups: dict[str, list[Entry]] = {name: [] for name in self.conditions.levels}
        for dialog in self.dialogs:
            groups[dialog.condition].append(dialog)
        return groups

    @cached_property
    def answers(self) -> dict[str, Outcome]:
        """The questions and scales that have any data, by their own ids."""
        return dict(self._answers("after_dialog", [dialog.answers for dialog in self.dialogs]))

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        """The measures that have any data, and then the answers."""
        measures = (outcome for outcome in self._measures() if not np.isnan(outcome.data.values).all())
        return {outcome.key: outcome for outcome in (*measures, *self.answers.values())}

    @property
    def primary(self) -> Outcome | None:
        key = self.protocol.primary or ""
        if key and key == self._success_question:
            return self.outcomes.get("perceived_success")
        return self.answers.get(key) or self.outcomes.get(key)

    @cached_property
    def final_outcomes(self) -> list[Outcome]:
        """Between subjects, what was asked at the end is about one condition too."""
        if self.protocol.design != "between":
            return []
        given = {person.pseudonym: person.answers for person in self.people}
        found = self._answers("end", [given.get(dialog.participant, {}) for dialog in self.dialogs])
        return [outcome for _, outcome in found]

    @property
    def _success_question(self) -> str:
        return next((question.id for question in self.protocol.questions if question.success), "")

    def _outcome(self, key: str, name: str, unit: Unit, values: Numbers, bounds: Bounds | None) -> Outcome:
        data = Observations(self.participants, self.conditions, values, bounds)
        return Outcome(key, name, unit, data, self.protocol.design)

    def _measures(self) -> Iterator[Outcome]:
        for key, (unit, read) in PER_DIALOG.items():
            values = np.array(list(map(read, self.dialogs)), float)
            if key == "success_rate":
                hide_lone_failures(values, self.conditions, [d.measures.success_source for d in self.dialogs])
            yield self._outcome(
                key, self.words(f"name.{key}"), unit, values, RATE if unit == "share" else POSITIVE
            )

    def _answers(
        self, stage: str, answers: Sequence[Mapping[str, Value | None]]
    ) -> Iterator[tuple[str, Outcome]]:
        questions = self.asked(stage)
        about = {q.id: q for q in questions} | {name: items[0] for name, items in scales(questions).items()}
        for key, values in scored(questions, answers).items():
            if key != self._success_question and not np.isnan(values).all():
                name = self.words("name.overall") if key == OVERALL else key
                unit: Unit = "share" if about[key].kind == "yes_no" else "mean"
                unique = f"answer:{key}" if key in PER_DIALOG else key
                yield key, self._outcome(unique, name, unit, values, about[key].bounds)
