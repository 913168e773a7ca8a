"""A study's results by condition. PostgreSQL does the adding and the engine defines the measures."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, Final

from django.db import connection
from django.db.models import Count, Sum
from msgspec.structs import replace

from dm_engine.experiments.intervals import Estimate
from dm_engine.metrics import Pool, Summary, Tally
from turnlab.analysis.measuring import VERSION, catch_up, current
from turnlab.analysis.snapshot import snapshot
from turnlab.conversations.models import Dialog
from turnlab.studies.models import Study

_MEASURED: Final = "m.study_id = %s AND m.version = %s AND m.dialogs = 1"
_LENGTHS_AND_SHAPES: Final = f"""
    SELECT condition, user_turns, has_shape, times, count(*) FROM (
        SELECT condition, user_turns, shape <> '' AS has_shape, count(*) AS times
        FROM analysis_measurement m WHERE {_MEASURED} GROUP BY condition, user_turns, shape
    ) shapes GROUP BY 1, 2, 3, 4"""
_ANSWERS: Final = f"""
    SELECT m.condition, answer.key, answer.value, count(*)
    FROM analysis_measurement m JOIN conversations_rating r USING (dialog_id),
        jsonb_each_text(r.answers) answer
    WHERE {_MEASURED} GROUP BY 1, 2, 3"""


@dataclass(frozen=True)
class Answers:
    """How one question was answered under one condition."""

    counts: tuple[int, ...]
    """For each point of the scale, from 1."""
    not_applicable: int

    @property
    def n(self) -> int:
        return sum(self.counts)

    @property
    def mean(self) -> float | None:
        return sum(point * n for point, n in enumerate(self.counts, 1)) / self.n if self.n else None

    @property
    def sd(self) -> float | None:
        if (mean := self.mean) is None or self.n < 2:
            return None
        squares = sum(n * (point - mean) ** 2 for point, n in enumerate(self.counts, 1))
        return float((squares / (self.n - 1)) ** 0.5)


@dataclass(frozen=True)
class ConditionResults:
    name: str
    summary: Summary
    lengths: dict[int, int]
    answers: dict[str, Answers]
    intervals: dict[str, Estimate] = field(default_factory=dict)
    """Only simulated dialogs have them: those of one participant are not independent."""


@dataclass(frozen=True)
class Results:
    conditions: list[ConditionResults]
    pending: int
    """Dialogs that have ended but are not in these results. Whoever shows the results must say so."""

    @property
    def dialogs(self) -> int:
        return sum(int(condition.summary["dialogs"] or 0) for condition in self.conditions)


def study_results(study: Study, limit: int | None = None) -> Results:
    """Up-to-date results. Dialogs that the worker has not reached are measured here, up to ``limit``."""
    results = _stored_results(study)
    if results.pending:
        catch_up(study.dialogs.all(), limit)
        results = _stored_results(study)
    return results


def _stored_results(study: Study) -> Results:
    sums = {f"sum_{name}": Sum(name) for name in Tally.__struct_fields__}
    with snapshot():
        statuses = list(study.dialogs.values_list("condition", "status").annotate(n=Count("*")))
        totals = list(current().filter(study=study).values_list("condition").annotate(n=Count("*"), **sums))
        shape_rows, answer_rows = _query(_LENGTHS_AND_SHAPES, study), _query(_ANSWERS, study)

    tallies = {condition: Tally(*counts) for condition, _, *counts in totals}
    active = {condition: n for condition, status, n in statuses if status == Dialog.Status.ACTIVE}
    lengths: defaultdict[str, Counter[int]] = defaultdict(Counter)
    shapes: defaultdict[str, dict[tuple[int, int], int]] = defaultdict(dict)
    for condition, user_turns, has_shape, times, n in shape_rows:
        lengths[condition][user_turns] += times * n
        if has_shape:
            shapes[condition][times, user_turns] = n
    given = Counter({(condition, question, value): n for condition, question, value, n in answer_rows})

    form = study.config.questionnaire
    points = range(1, len(form.labels[study.config.languages[0]]) + 1)
    conditions = []
    for name in (condition.name for condition in study.config.conditions):
        total = replace(tallies.get(name, Tally()), active=active.get(name, 0))
        answers = {
            q.id: Answers(tuple(given[name, q.id, str(point)] for point in points), given[name, q.id, None])
            for q in form.questions
        }
        summary = Pool(total, lengths[name], shapes[name]).summary()
        conditions.append(ConditionResults(name, summary, lengths[name], answers))
    ended = sum(n for _, _, n in statuses) - sum(active.values())
    return Results(conditions, ended - sum(row[1] for row in totals))


def _query(sql: str, study: Study) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, [study.pk, VERSION])
        return list(cursor.fetchall())
