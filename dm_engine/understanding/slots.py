"""A task's slots, indexed by what they can take."""

from collections import Counter
from collections.abc import Mapping

from dm_engine.domain import Slot
from dm_engine.understanding.lexicon import Lexicon, ignoring
from dm_engine.understanding.sentence import DATE, NUMBER, PARTY, STRANGE, TIME

KEYS = {"name": STRANGE, "number": NUMBER, "date": DATE, "time": TIME}


class Slots:
    """With no task, those of all tasks, the most used first: for a message that comes before any."""

    def __init__(self, lexicon: Lexicon, task: str | None) -> None:
        domain, words = lexicon.domain, lexicon.words
        everywhere = [item for spec in domain.tasks.values() for item in spec.slots.items()]
        uses = Counter(name for name, _ in everywhere)
        pooled = dict(sorted(everywhere, key=lambda item: -uses[item[0]]))
        self.task, self.ignored = task, ignoring(task or "")
        self.specs: Mapping[str, Slot] = domain.tasks[task].slots if task else pooled
        self.types = {name: domain.types[slot.type] for name, slot in self.specs.items()}
        self.takers: dict[str, list[str]] = {}
        """By reading, the slots that can take it, in the order that uncued values fill them."""
        self.ends: dict[str, str] = {}
        """By the slot that starts a period, the slot that ends it."""
        self.cued_only: set[str] = set()
        """Optional companions of another slot, such as a time of arrival."""
        for name, slot in self.specs.items():
            kind = self.types[name].kind
            for key in (slot.type, KEYS[kind], *[PARTY] * (name in words.party)):
                self.takers.setdefault(key, []).append(name)
            first = slot.after or slot.not_before
            if first and kind == "date" and (slot.required or name in words.last_days):
                self.ends.setdefault(first, name)
            elif kind in ("date", "time") and not slot.required and self.takers[KEYS[kind]][0] != name:
                self.cued_only.add(name)
        self.elsewhere = {
            name: [
                other for other, slot in pooled.items() if slot.type == own.type and other not in self.specs
            ]
            for name, own in self.specs.items()
        }
        """By slot, those of the same type that only other tasks have."""
