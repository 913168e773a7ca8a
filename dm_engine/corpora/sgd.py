"""The Schema-Guided Dialogue corpus (Rastogi et al. 2020). A task is one intent of one service."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final, Literal

from msgspec import Struct

from dm_engine.acts import Act, Value
from dm_engine.corpora.files import corpus_files, row_of, value_of
from dm_engine.corpora.labels import action_label
from dm_engine.dialog import FORMAT, Record, Results, Turn
from dm_engine.domain import Objective
from dm_engine.errors import InputError
from dm_engine.json_files import read_json

OURS: Final = {"GOODBYE": "bye", "THANK_YOU": "thanks", "REQ_MORE": "anything_else"}


class Action(Struct, gc=False):
    act: str
    slot: str = ""
    values: list[str] = []


class DialogState(Struct, gc=False):
    active_intent: str
    slot_values: dict[str, list[str]]


class Call(Struct, gc=False):
    method: str
    parameters: dict[str, Value]


class Frame(Struct, gc=False):
    service: str
    actions: list[Action] = []
    state: DialogState | None = None
    service_call: Call | None = None
    service_results: list[dict[str, Any]] = []


class Utterance(Struct, gc=False):
    speaker: Literal["USER", "SYSTEM"]
    utterance: str
    frames: list[Frame]


class Dialogue(Struct, gc=False):
    dialogue_id: str
    turns: list[Utterance]


def read_dialogues(path: Path, corpus: str) -> Iterator[tuple[Path, Dialogue]]:
    """MultiWOZ 2.2 has this layout too."""
    for file in corpus_files(path, "*dialogues*.json"):
        yield from ((file, each) for each in read_json(file, list[Dialogue], f"a list of {corpus} dialogs"))


def read(path: Path) -> Iterator[Record]:
    for file, dialogue in read_dialogues(path, "SGD"):
        if not any(frame.actions for turn in dialogue.turns for frame in turn.frames):
            raise InputError(f"{file}, dialog {dialogue.dialogue_id}: it has no acts. Is this MultiWOZ 2.2?")
        goals: dict[str, Objective] = {}
        turns = [(_user if turn.speaker == "USER" else _system)(turn, goals) for turn in dialogue.turns]
        yield Record(
            format=FORMAT, id=dialogue.dialogue_id, condition="sgd", language="en", turns=tuple(turns)
        )


def _user(turn: Utterance, goals: dict[str, Objective]) -> Turn:
    """Updates ``goals``, which has each service's latest."""
    acts: list[Act] = []
    goal = None
    # The service that the user turns to comes last, after the one that they leave.
    for frame in sorted(turn.frames, key=lambda f: any(a.act == "INFORM_INTENT" for a in f.actions)):
        before = goals.get(frame.service, Objective(frame.service))
        goal = before
        if state := frame.state:
            task = before.task if state.active_intent == "NONE" else f"{frame.service}.{state.active_intent}"
            goal = Objective(
                task, {slot: value_of(said[0]) for slot, said in state.slot_values.items() if said}
            )
        goals[frame.service] = goal
        for action in frame.actions:
            if action.act != "INFORM_INTENT":
                acts.append(_act(action, goal.task))
            if action.act in ("INFORM_INTENT", "AFFIRM_INTENT"):
                acts.append(Act("start", goal.task))
        informed = {action.slot for action in frame.actions if action.act == "INFORM"}
        held = before.slots if before.task == goal.task else {}
        acts += [
            Act("carry", goal.task, slot, value)
            for slot, value in goal.slots.items()
            if slot not in informed and slot not in held
        ]
    left = [act for act in acts if goal and act.task != goal.task and act.act == "carry"]
    return Turn("user", turn.utterance, tuple(act for act in acts if act not in left), goal=goal)


def _system(turn: Utterance, goals: dict[str, Objective]) -> Turn:
    acts: list[Act] = []
    results = None
    for frame in turn.frames:
        task = goals.get(frame.service, Objective(frame.service)).task
        if call := frame.service_call:
            acts.append(Act("deliver", task, slots=call.parameters))
            results = Results(tuple(map(row_of, frame.service_results)), len(frame.service_results))
        acts += [_act(action, task) for action in frame.actions]
    label = action_label(Act(a.act.lower(), slot=a.slot) for frame in turn.frames for a in frame.actions)
    return Turn("system", turn.utterance, tuple(acts), results=results, label=label)


def _act(action: Action, task: str) -> Act:
    value = value_of(action.values[0]) if action.values else None
    return Act(OURS.get(action.act, action.act.lower()), task, action.slot or None, value)
