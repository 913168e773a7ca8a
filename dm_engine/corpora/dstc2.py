"""The second Dialog State Tracking Challenge (Henderson et al. 2014): spoken dialogs with N-best lists."""

from collections.abc import Iterator, Sequence
from math import exp
from pathlib import Path
from typing import Final

from msgspec import Struct

from dm_engine.acts import Act, Acts, Hypothesis, Value, find
from dm_engine.corpora.files import corpus_files, is_lines, matching, value_of
from dm_engine.corpora.labels import action_label
from dm_engine.dialog import FORMAT, Record, Turn
from dm_engine.dialog.log import Transcripts
from dm_engine.domain import Objective
from dm_engine.errors import InputError
from dm_engine.json_files import read_json, read_lines

TASK: Final = "restaurant"
OURS: Final = {
    "welcomemsg": "greet",
    "hello": "greet",
    "thankyou": "thanks",
    "reqmore": "anything_else",
    "expl-conf": "confirm",
    "confirm-domain": "confirm",
    "canthelp": "reject",
}


class Native(Struct, rename="kebab", gc=False):
    """The corpus spells its keys with hyphens."""


class DialogAct(Native):
    act: str
    slots: list[tuple[str, Value]]


class Heard(Native):
    asr_hyp: str
    score: float


class Understood(Native):
    slu_hyp: list[DialogAct]
    score: float


class Live(Native):
    asr_hyps: list[Heard]
    slu_hyps: list[Understood]


class Input(Native):
    live: Live


class Output(Native):
    dialog_acts: list[DialogAct]
    transcript: str = ""


class Exchange(Native):
    output: Output
    input: Input


class Log(Native):
    session_id: str
    turns: list[Exchange]
    caller_id: str | None = None
    system_specific: dict[str, Value] = {}


class Semantics(Native):
    json: list[DialogAct]


class Annotation(Native):
    goal_labels: dict[str, Value]
    semantics: Semantics | None = None


class Feedback(Native):
    success: bool | None = None


class TaskInformation(Native):
    feedback: Feedback | None = None


class Label(Native):
    turns: list[Annotation]
    task_information: TaskInformation | None = None


class Call(Native):
    log: Log
    label: Label


def read(path: Path) -> Iterator[Record]:
    """From JSON Lines with a call on each, or from the native folders, each with a log and a label file."""
    for file in corpus_files(path, "*.jsonl", "**/log.json"):
        if is_lines(file):
            for number, call in read_lines(file, Call, "a DSTC2 call"):
                yield _record(call.log, call.label, f"{file}, line {number}")
        else:
            log = read_json(file, Log, "a DSTC2 log")
            labels = next(iter(matching(file.parent, "label.json")), file.with_name("label.json"))
            yield _record(log, read_json(labels, Label, "a DSTC2 label file"), str(labels))


def _record(log: Log, label: Label, place: str) -> Record:
    if len(log.turns) != len(label.turns):
        raise InputError(f"{place}: the log has {len(log.turns)} turns, and its labels {len(label.turns)}.")
    turns = []
    for exchange, annotation in zip(log.turns, label.turns, strict=True):
        output = exchange.output
        asked = _with_delivery(_acts(output.dialog_acts))
        name = action_label(act for native in output.dialog_acts for act in _split(native, native.act))
        turns += [Turn("system", output.transcript, asked, label=name), _user(exchange, annotation, asked)]
    feedback = label.task_information and label.task_information.feedback
    manager = log.system_specific.get("dialog-manager")
    return Record(
        format=FORMAT,
        id=log.session_id,
        condition="dstc2" if manager is None else f"manager {manager}",
        participant=log.caller_id,
        language="en",
        verdict=feedback.success if feedback else None,
        turns=tuple(turns),
    )


def _with_delivery(acts: Acts) -> Acts:
    """To offer a restaurant is to deliver it, with what is said of it."""
    if not find(acts, "offer"):
        return acts
    slots = {act.slot: act.value for act in acts if act.slot and act.value is not None}
    return (*acts, Act("deliver", TASK, slots=slots))


def _user(exchange: Exchange, annotation: Annotation, asked: Acts) -> Turn:
    """Its text is the recogniser's best guess, which is all that the system had."""
    question = find(asked, "request", "confirm", "select")
    topic = question.slot if question else None
    live = exchange.input.live
    ranked = sorted(live.slu_hyps, key=lambda reading: -reading.score)
    nbest = tuple(Hypothesis(r.score, _acts(r.slu_hyp, topic) or (Act("not_understood"),)) for r in ranked)
    alternatives = _transcripts(live.asr_hyps)
    return Turn(
        "user",
        alternatives[0][0] if alternatives else "",
        nbest[0].acts if nbest else (),
        nbest,
        alternatives,
        truth=_acts(annotation.semantics.json, topic) if annotation.semantics else None,
        goal=Objective(TASK, {slot: value_of(value) for slot, value in annotation.goal_labels.items()}),
    )


def _transcripts(heard: Sequence[Heard]) -> Transcripts:
    """The corpus gives log scores, and repeats some transcripts."""
    top = max((each.score for each in heard), default=0.0)
    odds: dict[str, float] = {}
    for each in heard:
        odds[each.asr_hyp] = odds.get(each.asr_hyp, 0.0) + exp(each.score - top)
    total = sum(odds.values())
    return tuple((text, round(x / total, 5)) for text, x in sorted(odds.items(), key=lambda pair: -pair[1]))


def _acts(natives: Sequence[DialogAct], topic: str | None = None) -> Acts:
    """``topic`` is the slot that the system asked about, which the corpus calls `this`."""
    return tuple(act for native in natives for act in _split(native, OURS.get(native.act, native.act), topic))


def _split(native: DialogAct, kind: str, topic: str | None = None) -> list[Act]:
    return [
        Act(kind, TASK, str(value))
        if slot == "slot"
        else Act(kind, TASK, topic if slot == "this" else slot, value_of(value))
        for slot, value in native.slots
    ] or [Act(kind, TASK)]
