"""ConvLab-3's unified format: a zip with data/dialogues.json and data/ontology.json."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, Final
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from dm_engine.acts import ANY, GIVES_VALUE, Act, Value
from dm_engine.dialog import Record, Turn
from dm_engine.metrics.deliveries import values_of

SPLIT: Final = "train"
GENERAL: Final = "general"
"""The domain of the acts that have no task."""
KINDS: Final = ("categorical", "non-categorical", "binary")
KEPT: Final = (
    *("condition", "participant", "position", "scenario", "status", "end_reason", "language", "simulated"),
    *("practice", "excluded", "verdict", "answers"),
)


def write(slug: str, records: Iterable[Record], path: Path) -> None:
    """The format has no dialog without a turn, so one that never began is left out."""
    corpus = _Corpus(re.sub(r"\W", "_", slug))
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        with archive.open("data/dialogues.json", "w", force_zip64=True) as file:
            file.write(b"[")
            for number, record in enumerate(record for record in records if record.turns):
                file.write(
                    (b",\n" if number else b"\n") + msgspec.json.encode(corpus.dialogue(number, record))
                )
            file.write(b"\n]\n")
        archive.writestr("data/ontology.json", msgspec.json.format(msgspec.json.encode(corpus.ontology())))


def _text(value: Value) -> str:
    return "dontcare" if value == ANY else str(value)


class _Corpus:
    """Converts dialogs, and gathers the ontology of what they hold."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.slots: defaultdict[str, set[str]] = defaultdict(set)
        self.acts: defaultdict[tuple[str, str, str, str], set[str]] = defaultdict(set)
        """The speakers of each kind, intent, domain and slot."""

    def dialogue(self, number: int, record: Record) -> dict[str, Any]:
        goal: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for objective in record.objectives:
            self.slots[objective.task] |= objective.slots.keys()
            for slot, value in objective.slots.items():
                goal[objective.task][slot] = "|".join(
                    filter(None, (goal[objective.task].get(slot), _text(value)))
                )
        state: dict[str, dict[str, str]] = {}
        # Speakers must alternate, so the messages that one sent in a row become one turn.
        runs = (list(run) for _, run in groupby(record.turns, lambda turn: turn.speaker))
        turns = [self._turn(at, run, state) for at, run in enumerate(runs)]
        used = (act["domain"] for turn in turns for acts in turn["dialogue_acts"].values() for act in acts)
        return {
            "dataset": self.name,
            "data_split": SPLIT,
            "dialogue_id": f"{self.name}-{SPLIT}-{number}",
            "original_id": record.id,
            "domains": sorted({*used, *(objective.task for objective in record.objectives)}),
            "goal": {"description": "", "inform": goal, "request": {}},
            "finished": record.status == "completed",
            "turnlab": {field: getattr(record, field) for field in KEPT},
            "turns": turns,
        }

    def _turn(self, at: int, run: Sequence[Turn], state: dict[str, dict[str, str]]) -> dict[str, Any]:
        speaker, acts = run[0].speaker, {kind: list[dict[str, str]]() for kind in KINDS}
        found = {}
        for turn in run:
            for act in turn.acts if turn.correction is None else turn.correction:
                self._add(act, speaker, acts)
                if speaker == "user" and act.act in GIVES_VALUE:
                    given = {slot: _text(value) for slot, value in values_of(act).items()}
                    state[act.task or GENERAL] = state.get(act.task or GENERAL, {}) | given
                elif turn.results and act.task and act.act in ("offer", "deliver"):
                    found[act.task] = turn.results.rows
        return {
            "speaker": speaker,
            "utterance": "\n".join(turn.text for turn in run),
            "utt_idx": at,
            "dialogue_acts": acts,
            **({"state": dict(state)} if speaker == "user" else {"db_results": found}),
        }

    def _add(self, act: Act, speaker: str, acts: dict[str, list[dict[str, str]]]) -> None:
        domain = act.task or GENERAL
        values = {slot: {"value": _text(value)} for slot, value in values_of(act).items()}
        self.slots[domain] |= {*values, act.slot or ""} - {""}
        if (act.slot or not values) and act.slot not in values:
            values[act.slot or ""] = {}
        for slot, value in values.items():
            kind = "non-categorical" if value else "binary"
            acts[kind].append({"intent": act.act, "domain": domain, "slot": slot, **value})
            self.acts[kind, act.act, domain, slot].add(speaker)

    def ontology(self) -> dict[str, Any]:
        acts: dict[str, list[str]] = {kind: [] for kind in KINDS}
        for (kind, intent, domain, slot), speakers in sorted(self.acts.items()):
            said = {speaker: speaker in speakers for speaker in ("user", "system")}
            acts[kind].append(str(said | {"intent": intent, "domain": domain, "slot": slot}))
        slots = {domain: sorted(names) for domain, names in sorted(self.slots.items())}
        free = {"description": "", "is_categorical": False, "possible_values": []}
        return {
            "domains": {
                d: {"description": "", "slots": dict.fromkeys(names, free)} for d, names in slots.items()
            },
            "intents": {intent: {"description": ""} for intent in sorted({key[1] for key in self.acts})},
            "state": {domain: dict.fromkeys(names, "") for domain, names in slots.items() if names},
            "dialogue_acts": acts,
        }
