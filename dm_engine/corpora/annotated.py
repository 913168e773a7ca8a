"""Dialogs whose turns come with acts and a state for each domain, as in MultiWOZ and ConvLab-3."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Final, NamedTuple

from dm_engine.acts import Act, Value
from dm_engine.corpora.files import value_of
from dm_engine.corpora.labels import action_label
from dm_engine.dialog import Speaker, Turn
from dm_engine.domain import Objective

OURS: Final = {
    "goodbye": "bye",
    "thank": "thanks",
    "thank_you": "thanks",
    "reqmore": "anything_else",
    "req_more": "anything_else",
}
NO_TASK: Final = ("", "general", "booking")


class Annotated(NamedTuple):
    speaker: Speaker
    text: str
    acts: list[Act]
    """As the corpus names them, with a domain as the task."""
    state: Mapping[str, Mapping[str, Value]]


def log_turns(annotated: Iterable[Annotated]) -> Iterator[Turn]:
    """A task is a domain. The user starts one by speaking of it."""
    task = None
    for speaker, text, natives, state in annotated:
        acts = [_ours(act) for act in natives]
        if speaker == "system":
            yield Turn(speaker, text, tuple(acts), label=action_label(natives) or None)
            continue
        named = [act.task for act in acts if act.task]
        if named and task not in named:
            task = named[0]
            if Act("start", task) not in acts:
                acts.insert(0, Act("start", task))
        slots = {slot: value_of(value) for slot, value in state.get(task or "", {}).items() if value != ""}
        yield Turn(speaker, text, tuple(acts), goal=Objective(task, slots) if task and state else None)


def _ours(act: Act) -> Act:
    value = None if act.value is None or act.value in ("", "?", "none") else value_of(act.value)
    return Act(OURS.get(act.act, act.act), None if act.task in NO_TASK else act.task, act.slot, value)
