"""MultiWOZ 2.2 (Zang et al. 2020): SGD's layout, with the acts in a file of their own."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from dm_engine.acts import Act
from dm_engine.corpora.annotated import Annotated, log_turns
from dm_engine.corpora.files import matching
from dm_engine.corpora.sgd import Utterance, read_dialogues
from dm_engine.dialog import FORMAT, Record
from dm_engine.errors import InputError
from dm_engine.json_files import read_json

ACTS = "dialog_acts.json"


class TurnActs(Struct, gc=False):
    dialog_act: dict[str, list[tuple[str, str]]]


def read(path: Path) -> Iterator[Record]:
    dialogues = list(read_dialogues(path, "MultiWOZ 2.2"))
    folder = path if path.is_dir() else path.parent
    found = matching(folder, ACTS) or matching(folder.resolve().parent, ACTS)
    if not found:
        raise InputError(f"{path}: MultiWOZ 2.2 needs its {ACTS}, beside the dialogs or one folder up.")
    acts = read_json(found[0], dict[str, dict[int, TurnActs]], "MultiWOZ 2.2's acts")
    for file, dialogue in dialogues:
        if (own := acts.get(dialogue.dialogue_id)) is None:
            raise InputError(f"{file}, dialog {dialogue.dialogue_id}: {found[0]} has no acts for it.")
        turns = log_turns(_annotated(turn, own.get(index)) for index, turn in enumerate(dialogue.turns))
        yield Record(
            format=FORMAT, id=dialogue.dialogue_id, condition="multiwoz", language="en", turns=tuple(turns)
        )


def _annotated(turn: Utterance, annotation: TurnActs | None) -> Annotated:
    acts = []
    for name, pairs in annotation.dialog_act.items() if annotation else ():
        domain, _, kind = name.lower().rpartition("-")
        acts += [Act(kind, domain, None if s == "none" else s, v) for s, v in pairs or [("none", "none")]]
    state = {
        frame.service: {
            slot.rpartition("-")[2]: said[0] for slot, said in frame.state.slot_values.items() if said
        }
        for frame in turn.frames
        if frame.state
    }
    return Annotated("user" if turn.speaker == "USER" else "system", turn.utterance, acts, state)
