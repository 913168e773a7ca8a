"""A domain for a corpus that has none: the tasks, slots and values that its dialogs mention."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from dm_engine.acts import ANY, Value
from dm_engine.dialog import Record
from dm_engine.domain import Domain
from dm_engine.domain.schema import Slot, Task, ValueType


class OpenType(ValueType):
    """Lists the values seen, and takes any other too."""

    def holds(self, value: Value, today: date) -> bool:
        return True


class CorpusDomain(Domain):
    """Enough to fold a state. It has no files, so nobody can talk to it.

    A slot is required if the system ever asks for it.
    """

    def __init__(self, records: Iterable[Record]) -> None:
        slots: dict[str, set[str]] = defaultdict(set)
        values: dict[str, set[str]] = defaultdict(set)
        asked: set[tuple[str | None, str | None]] = set()
        for record in records:
            for turn in record.turns:
                for act in turn.acts:
                    if act.task:
                        slots[act.task].update([act.slot] if act.slot else ())
                        slots[act.task].update(act.slots or () if act.act == "deliver" else ())
                    if act.act == "request" and turn.speaker == "system":
                        asked.add((act.task, act.slot))
                if goal := turn.goal or turn.wanted:
                    slots[goal.task].update(goal.slots)
                    for slot, value in goal.slots.items():
                        values[slot].add(str(value))
        self.name, self.languages, self.profiles, self.scenarios = "corpus", (), {}, {}
        self.tasks = {
            task: Task.model_construct(
                slots={
                    slot: Slot.model_construct(type=slot, required=(task, slot) in asked)
                    for slot in sorted(names)
                }
            )
            for task, names in sorted(slots.items())
        }
        self.types = {
            slot: OpenType.model_construct(values=tuple(sorted(values[slot] - {ANY})))
            for slot in set().union(*slots.values())
        }
