"""STAR (Mosig et al. 2020): Wizard-of-Oz dialogs. The wizard's actions have names; users have only words."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

from msgspec import Struct, field
from msgspec.structs import replace

from dm_engine.acts import Act, Value
from dm_engine.corpora.files import corpus_files, is_lines, row_of
from dm_engine.dialog import FORMAT, Record, Results, Turn
from dm_engine.json_files import read_json, read_lines

SINGLE_TASK: Final = "single-task"


class Native(Struct, rename="pascal", gc=False):
    """The corpus capitalises its keys."""


class Event(Native):
    """The wizard's searches among the replies are left unread: they give the next action away."""

    agent: str
    action: str
    text: str = ""
    action_label: str | None = None
    constraints: list[dict[str, Any]] = []
    item: dict[str, Any] | None = None
    total_items: int = 0


class Capability(Native):
    task: str


class Scenario(Native):
    multi_task: bool
    wizard_capabilities: list[Capability]


class Dialogue(Native, kw_only=True):
    id: int | str = field(name="DialogueID")
    user: str | None = field(name="AnonymizedUserWorkerID", default=None)
    completion_level: str
    scenario: Scenario
    events: list[Event]


def read(path: Path) -> Iterator[Record]:
    """From JSON Lines, or from the native files with a dialog in each."""
    for file in corpus_files(path, "*.jsonl", "dialogues/*.json", "*.json"):
        if is_lines(file):
            yield from (_record(dialogue) for _, dialogue in read_lines(file, Dialogue, "a STAR dialog"))
        else:
            yield _record(read_json(file, Dialogue, "a STAR dialog"))


def _record(dialogue: Dialogue) -> Record:
    scenario = dialogue.scenario
    tasks = [] if scenario.multi_task else [capability.task for capability in scenario.wizard_capabilities]
    return Record(
        format=FORMAT,
        id=dialogue.id,
        condition="multi-task" if scenario.multi_task else SINGLE_TASK,
        participant=dialogue.user,
        status="completed" if dialogue.completion_level == "Complete" else "abandoned",
        language="en",
        turns=tuple(_turns(dialogue.events, next(iter(tasks), None))),
    )


def _turns(events: list[Event], task: str | None) -> list[Turn]:
    """Two kinds of system turn have no text: being given the task, and the queries between two messages."""
    turns = [Turn("system", acts=(Act("start", task),))] if task else []
    for event in events:
        queried = turns[-1] if turns and turns[-1].results else None
        if event.action == "utter" and event.agent == "User":
            turns.append(Turn("user", event.text))
        elif event.action in ("utter", "pick_suggestion"):
            acts = (Act(event.action_label, task),) if event.action_label else ()
            turns.append(Turn("system", event.text, acts, label=event.action_label))
        elif event.action == "query":
            slots: dict[str, Value] = {name: str(x) for each in event.constraints for name, x in each.items()}
            earlier = turns.pop().acts if queried else ()
            turns.append(
                Turn("system", acts=(*earlier, Act("deliver", task, slots=slots)), results=Results())
            )
        elif event.action == "return_item" and queried and event.item:
            turns[-1] = replace(queried, results=Results((row_of(event.item),), max(event.total_items, 1)))
    return turns
