"""The tidy tables. Columns are listed here one by one, so no secret can slip into an export."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Final, TypeAlias

from django.db.models import QuerySet

from dm_engine.acts import Act
from dm_engine.dialog import Card, Record
from dm_engine.metrics import measure_dialog
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import iter_records
from turnlab.studies.models import Study

Cell: TypeAlias = str | int | float | date | None
TableRow: TypeAlias = tuple[str, Sequence[Cell]]

# fmt: off
_PARTICIPANT: Final = ("language", "status", "slot", "consent_version", "consented_at", "finished_at")
_DIALOG: Final = ("manager", "position", "scenario", "language", "today", "status", "end_reason",
                  "started_at", "ended_at", "error_rate")
_MEASURES: Final = ("outcome", "success", "success_source", "wrong_goal", "turns", "user_turns",
                    "confirmations", "errors", "corrected_errors", "goal_directed", "grounding",
                    "other_actions", "decisions", "coinciding", "shape")
_KEYS: Final = ("dialog", "participant", "condition", "simulated")
TABLES: Final = {
    "participants": ("participant", "study", "simulated", "order", *_PARTICIPANT),
    "dialogs": (*_KEYS, *_DIALOG, "objectives", "objectives_met", *_MEASURES),
    "turns": (*_KEYS, "seq", "time", "speaker", "text", "card", "acts", "confidence", "action",
              "rule_action", "explanation", "truth", "correction"),
    "answers": (*_KEYS, "question", "value"),
}
# fmt: on


def ordered_dialogs(study: Study) -> QuerySet[Dialog]:
    return study.dialogs.order_by("started_at", "pk")


def rows(study: Study) -> Iterator[TableRow]:
    """Every table's header, then all rows, in one pass. Call it inside a snapshot."""
    questions = [question.id for question in study.config.questionnaire.questions]
    answer_columns = [f"answer:{name}" if name in TABLES["dialogs"] else name for name in questions]
    for table, columns in TABLES.items():
        yield table, (*columns, *answer_columns) if table == "dialogs" else columns

    participants = study.participants.order_by("pk").values_list("pseudonym", "plan", *_PARTICIPANT)
    for pseudonym, plan, *details in participants.iterator():
        order = " ".join(condition for condition, _ in plan)
        yield "participants", (pseudonym, study.slug, study.simulated, order, *details)

    dialogs = ordered_dialogs(study)
    for details, record in zip(dialogs.values_list(*_DIALOG).iterator(), iter_records(dialogs), strict=True):
        keys = (record.id, record.participant, record.condition, record.simulated)
        answers = [record.answers.get(name) for name in questions]
        yield "dialogs", (*keys, *details, *_measures(record), *answers)
        for turn in _turns(record):
            yield "turns", (*keys, *turn)
        for name in questions:
            if name in record.answers:
                yield "answers", (*keys, name, record.answers[name])


def _measures(record: Record) -> list[Cell]:
    measures = measure_dialog(record)
    met = measures.objectives_met
    return [
        _acts(Act(goal.task, slots=goal.slots) for goal in record.objectives),
        None if None in met else met.count(True),
        *(getattr(measures, name) for name in _MEASURES),
    ]


def _turns(record: Record) -> Iterator[tuple[Cell, ...]]:
    for turn in record.turns:
        decision = turn.decision
        yield (
            turn.seq,
            turn.time,
            turn.speaker,
            turn.text,
            _card(turn.card) if turn.card else None,
            _acts(turn.acts),
            turn.nbest[0].score if turn.nbest else None,
            decision.action if decision else None,
            decision.details.get("rule_action") if decision else None,
            decision.explanation if decision else None,
            _acts(turn.truth or ()) or None,
            _acts(turn.correction or ()) or None,
        )


def _acts(acts: Iterable[Act]) -> str:
    return "; ".join(map(str, acts))


def _card(card: Card) -> str:
    return "\n".join(filter(None, [card.title, *map(" | ".join, (card.columns, *card.rows)), card.note]))
