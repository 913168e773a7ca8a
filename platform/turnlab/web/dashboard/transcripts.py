"""A dialog's record, arranged for reading: what was understood, what was decided, and why."""

from typing import Any, Final, NamedTuple

from dm_engine.acts import Act, Acts
from dm_engine.dialog import Decision, Record, Turn
from dm_engine.metrics import Delivery, judge_deliveries, measure_dialog
from turnlab.studies.config import StudyConfig
from turnlab.web.dashboard.subjects import Subject

SHOWN_ELSEWHERE: Final = frozenset(
    {"goals", "rule_action", "subtask", "subtask_probability", "model", "exception"}
)


class Extent(NamedTuple):
    """A bar that leaves zero in either direction, in percent of its track."""

    zero: float
    start: float
    width: float


class Reasons(NamedTuple):
    alternatives: list[tuple[str, float, Extent]]
    goals: list[tuple[str, float]]
    other: list[tuple[str, object]]


class Change(NamedTuple):
    """How a reading differs from the best one."""

    added: list[Act]
    dropped: list[Act]


class Entry(NamedTuple):
    turn: Turn
    rivals: list[tuple[float, Change | None]]
    misheard: Change | None
    reasons: Reasons | None
    deliveries: list[Delivery]


def heading(subject: Subject) -> dict[str, Any]:
    """The context of ``dashboard/dialog.html``, which frames all of a dialog's pages."""
    record = subject.record
    return {**subject.context, "subject": subject, "record": record, "measures": measure_dialog(record)}


def describe(record: Record) -> dict[str, Any]:
    measures, deliveries = measure_dialog(record), judge_deliveries(record)
    entries = [_entry(turn, [d for d in deliveries if d.turn == at]) for at, turn in enumerate(record.turns)]
    return {
        "record": record,
        "measures": measures,
        "objectives": [
            (objective.task, list(objective.slots.items()), met)
            for objective, met in zip(record.objectives, measures.objectives_met, strict=True)
        ],
        "entries": entries,
        "exchanges": [entries[at : at + 2] for at, turn in enumerate(record.turns) if turn.speaker == "user"],
    }


def _entry(turn: Turn, deliveries: list[Delivery]) -> Entry:
    meant = turn.truth if turn.correction is None else turn.correction
    return Entry(
        turn,
        [(reading.score, _change(turn.acts, reading.acts)) for reading in turn.nbest[1:]],
        None if meant is None else _change(turn.acts, meant),
        reasons(turn.decision) if turn.decision else None,
        deliveries,
    )


def _change(best: Acts, other: Acts) -> Change | None:
    added = [act for act in other if act not in best]
    # Another value for a slot says by itself that the best reading's value is gone.
    given = {(act.act, act.slot) for act in added if act.slot}
    dropped = [act for act in best if act not in other and (act.act, act.slot) not in given]
    return Change(added, dropped) if added or dropped else None


def reasons(decision: Decision) -> Reasons:
    goals = sorted(dict(decision.details.get("goals", ())).items(), key=lambda goal: -goal[1])
    other = [(k.replace("_", " "), v) for k, v in decision.details.items() if k not in SHOWN_ELSEWHERE]
    ends = [0.0, *(value for _, value in decision.alternatives)]
    low, unit = min(ends), 100 / (max(ends) - min(ends) or 1)
    alternatives = [
        (action, value, Extent(-low * unit, (min(value, 0) - low) * unit, abs(value) * unit))
        for action, value in decision.alternatives
    ]
    return Reasons(alternatives, [goal for goal in goals if goal[1] >= 0.005], other)


def labelled_answers(record: Record, config: StudyConfig) -> list[tuple[str, str, object, str]]:
    """Each answered question's id and text, with the answer's number and words, as the participant saw it."""
    language = record.language or config.languages[0]
    answers: list[tuple[str, str, object, str]] = []
    for item in config.items("after_dialog"):
        if item.id in record.answers:
            value = record.answers[item.id]
            labels: dict[object, str] = {None: item.not_applicable.get(language, "Skipped")}
            labels |= enumerate(item.labels.get(language, ()), 1)
            labels |= {option.value: option.text[language] for option in item.options}
            labels |= {1: "Yes", 0: "No"} if item.kind == "yes_no" else {}
            point = value if item.kind == "likert" else None
            answers.append((item.id, item.text[language], point, labels.get(value, str(value))))
    return answers
