"""The tidy tables, whose columns are those of codebook.yaml."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Final, TypeAlias

import yaml

from dm_engine.acts import Act
from dm_engine.dialog import Card, Record, Turn
from dm_engine.metrics import MEASURED, DialogMeasures, measure_dialog, trace
from turnlab.analysis import loading
from turnlab.analysis.reports.data import Question
from turnlab.analysis.reports.words import Words
from turnlab.analysis.reviewed import ordered_dialogs
from turnlab.studies.models import Study

Cell: TypeAlias = str | int | float | date | None
TableRow: TypeAlias = tuple[str, Sequence[Cell]]

TABLES: Final[dict[str, dict[str, str]]] = yaml.load(
    Path(__file__).with_name("codebook.yaml").read_bytes(), yaml.CSafeLoader
)


def _between(table: str, first: str, last: str) -> list[str]:
    columns = list(TABLES[table])
    return columns[columns.index(first) : columns.index(last) + 1]


_OF_PARTICIPANT: Final = _between("participants", "language", "erased_at")
_OF_DIALOG: Final = _between("dialogs", "manager", "error_rate")
_OF_RECORD: Final = _between("dialogs", "position", "notes")
_OF_MEASURES: Final = _between("dialogs", "outcome", "shape")


def rows(study: Study, records: Iterable[Record]) -> Iterator[TableRow]:
    """Every table's header, then all rows, in one pass over the records. Call it inside a snapshot."""
    asked = defaultdict[str, list[Question]](list)
    for question in loading.questions(study.config):
        asked["dialogs" if question.stage == "after_dialog" else "participants"].append(question)
    for table, columns in TABLES.items():
        yield table, (*columns, *(_column(table, question) for question in asked[table]))
    for table, columns in TABLES.items():
        yield from (("codebook", (table, *described, None)) for described in columns.items())
        yield from (("codebook", (table, _column(table, q), *_explained(q))) for q in asked[table])
    yield from _participants(study, asked["participants"])

    for details, record in zip(
        ordered_dialogs(study).values_list(*_OF_DIALOG).iterator(), records, strict=True
    ):
        measures = measure_dialog(record)
        counted = measures.outcome in MEASURED and not record.practice and record.excluded is None
        keys = (record.id, record.participant, record.condition, record.simulated, counted)
        answers = [record.answers.get(question.id) for question in asked["dialogs"]]
        yield "dialogs", (*keys, *details, *_dialog(record, measures), *answers)
        for turn in record.turns:
            yield "turns", (*keys, *_turn(turn))
        for question, answer in zip(asked["dialogs"], answers, strict=True):
            if question.id in record.answers:
                yield "answers", (*keys, question.stage, question.id, answer)


def _column(table: str, question: Question) -> str:
    return f"answer:{question.id}" if question.id.lower() in TABLES[table] else question.id


def _explained(question: Question) -> tuple[str, str]:
    own = Words("en").own
    labels = question.labels.get("en") or next(iter(question.labels.values()), [])
    values = [f"{point} = {label}" for point, label in enumerate(labels, 1)]
    values += [f"{option.value} = {own(option.text)}" for option in question.options]
    values += {"yes_no": ["1 = yes", "0 = no"], "preference": ["a condition's name"]}.get(question.kind, [])
    if question.not_applicable:
        values.append(f"empty = {own(question.not_applicable)}")
    notes = [f"Scale {question.scale}{', reversed' * question.reversed}."] if question.scale else []
    notes += [f"An attention check: the right answer is {question.expect}."] if question.expect else []
    return " ".join([own(question.text), *notes]), "; ".join(values)


def _participants(study: Study, questions: Sequence[Question]) -> Iterator[TableRow]:
    flags = defaultdict(list)
    for pseudonym, kind in study.flags.order_by("kind").values_list("participant__pseudonym", "kind"):
        flags[pseudonym].append(kind)
    measured = study.dialogs.filter(position__gt=0, status__in=MEASURED, user_turns__gt=0)
    with_dialogs = set(measured.values_list("participant__pseudonym", flat=True).distinct())
    stored = study.participants.order_by("pk").values_list("plan", *_OF_PARTICIPANT).iterator()
    for person, (plan, *details) in zip(loading.people(study), stored, strict=True):
        name, included = person.pseudonym, person.excluded is None
        counted = included and name in with_dialogs
        order, signs = " ".join(condition for condition, _ in plan), " ".join(flags.get(name, ()))
        review = (person.excluded, None if included else bool(person.rules))
        answers = [person.answers.get(question.id) for question in questions]
        yield (
            "participants",
            (name, study.slug, study.simulated, counted, order, signs, *details, *review, *answers),
        )
        for question, answer in zip(questions, answers, strict=True):
            if question.id in person.answers:
                yield (
                    "answers",
                    (None, name, None, study.simulated, counted, question.stage, question.id, answer),
                )


def _dialog(record: Record, measures: DialogMeasures) -> list[Cell]:
    met, course = measures.objectives_met, trace(record, measures)
    return [
        *(getattr(record, name) for name in _OF_RECORD),
        "; ".join(f"{event.wizard} {event.kind} after {event.after}" for event in record.wizard_events),
        _acts(Act(goal.task, slots=goal.slots) for goal in record.objectives),
        None if None in met else met.count(True),
        course.duration,
        course.latency,
        *(getattr(measures, name) for name in _OF_MEASURES),
    ]


def _turn(turn: Turn) -> list[Cell]:
    cells: list[Cell] = [
        turn.seq,
        turn.time,
        turn.speaker,
        turn.text,
        _card(turn.card) if turn.card else None,
    ]
    cells += (_acts(turn.acts), turn.nbest[0].score if turn.nbest else None)
    cells += (_acts(turn.truth or ()), _acts(turn.correction or ()))
    cells += (turn.latency_ms, turn.delay_ms)
    if decision := turn.decision:
        cells += (decision.action, decision.details.get("rule_action"), decision.explanation)
    else:
        cells += (None,) * 3
    if choice := turn.choice:
        cells += (choice.wizard, choice.via, "\n".join(map(_acts, choice.shown)), choice.picked)
        return [*cells, choice.edited_from, choice.ms, choice.keys]
    return cells + [None] * 7


def _acts(acts: Iterable[Act]) -> str:
    return "; ".join(map(str, acts))


def _card(card: Card) -> str:
    return "\n".join(filter(None, [card.title, *map(" | ".join, (card.columns, *card.rows)), card.note]))
