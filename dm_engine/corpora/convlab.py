"""ConvLab-3's unified format (Zhu et al. 2023). A dialog's condition is its part: train, validation, test."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from dm_engine.acts import Act, Value
from dm_engine.corpora.annotated import Annotated, log_turns
from dm_engine.corpora.files import corpus_files
from dm_engine.dialog import FORMAT, Record, Speaker
from dm_engine.json_files import read_json


class DialogueAct(Struct, gc=False):
    intent: str
    domain: str = ""
    slot: str = ""
    value: Value | None = None


class Utterance(Struct, gc=False):
    speaker: Speaker
    utterance: str
    dialogue_acts: dict[str, list[DialogueAct]] = {}
    state: dict[str, dict[str, Value]] = {}


class Dialogue(Struct, gc=False):
    dialogue_id: str
    turns: list[Utterance]
    data_split: str


def read(path: Path) -> Iterator[Record]:
    for file in corpus_files(path, "*dialogues.json", "data/dialogues.json", "dummy_data.json"):
        for dialogue in read_json(file, list[Dialogue], "a list of ConvLab-3 dialogs"):
            turns = tuple(log_turns(map(_annotated, dialogue.turns)))
            yield Record(format=FORMAT, id=dialogue.dialogue_id, condition=dialogue.data_split, turns=turns)


def _annotated(turn: Utterance) -> Annotated:
    acts = [
        Act(act.intent, act.domain, act.slot or None, act.value)
        for group in turn.dialogue_acts.values()
        for act in group
    ]
    return Annotated(turn.speaker, turn.utterance, acts, turn.state)
