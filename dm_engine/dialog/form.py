"""A frame read as one task's slots: valid values, with defaults and values carried over."""

from collections.abc import Container, Mapping
from datetime import date

from msgspec import Struct

from dm_engine.acts import ANY, Act, Value
from dm_engine.dialog.frame import EMPTY, Entry, Frame
from dm_engine.domain import Domain, Slot

CARRIED = 0.9
"""The belief in a value inherited from the previous task."""
NOISE = 0.12
"""A value believed less than this is treated as never said."""


class Form(Struct, frozen=True, gc=False):
    task: str
    values: dict[str, Value]
    """What a delivery would use now."""
    beliefs: dict[str, float]
    """For each slot in doubt, the probability that ``values`` is right about it (or right to omit it)."""
    doubts: dict[str, Value]
    """For each slot in doubt, the value that a confirmation would ask about."""
    missing: tuple[str, ...]
    """Required slots with no usable value, in the order to ask for them."""
    rejected: dict[str, Act]
    """For each slot whose value cannot be used, the act that says why."""
    waived: frozenset[str]
    """Slots that the user does not care about."""
    intact: float
    """The chance that no value went unheard."""

    def has(self, slot: str) -> bool:
        return slot in self.values or slot in self.waived

    def belief(self, ignoring: Container[str] = ()) -> float:
        """The probability that every value is right, and none is missing."""
        product = self.intact
        for slot, belief in self.beliefs.items():
            if slot not in ignoring:
                product *= belief
        return product


def fill(domain: Domain, task: str, frame: Frame, profile: Mapping[str, str], today: date) -> Form:
    spec = domain.tasks[task]
    values = domain.defaults(task, profile, today)
    beliefs: dict[str, float] = {}
    doubts: dict[str, Value] = {}
    rejected: dict[str, Act] = {}
    for name, slot in spec.slots.items():
        entry = frame.slots.get(name, EMPTY)
        if slot.carry and entry.unsaid:
            entry = _with_carried(slot, entry, _left_behind(slot, spec.slots, frame) or frame.previous)
        scores, unsaid = entry.scores, entry.unsaid
        if not scores:
            continue
        said = max(scores, key=scores.__getitem__)
        belief = scores[said]
        if belief < NOISE:
            continue
        kind, value = domain.types[slot.type], said
        if said == ANY and slot.if_any:
            value = kind.parse(slot.if_any, today)
        elif slot.required if said == ANY else not kind.holds(said, today):
            rejected[name] = Act("reject", task, name, said)
            values.pop(name, None)
            continue
        if name in values and value == values[name]:
            belief += unsaid
        elif unsaid > belief and (name in values or not slot.required):
            beliefs[name], doubts[name] = unsaid, said
            continue
        values[name] = value
        if not entry.confirmed:
            beliefs[name], doubts[name] = belief, said
    while clash := domain.clash(task, values):
        name, other = clash
        if name in frame.slots:
            rejected[name] = Act("reject", task, name, values[name], {other: values[other]})
        del values[name]
        beliefs.pop(name, None)
        doubts.pop(name, None)
    missing = tuple([name for name in spec.required if name not in values])
    waived = frozenset([name for name, value in values.items() if value == ANY])
    for name in waived:
        del values[name]
    return Form(task, values, beliefs, doubts, missing, rejected, waived, frame.intact)


def _left_behind(slot: Slot, own: Container[str], frame: Frame) -> dict[str, Value]:
    """What a slot can inherit from a task that the user left before its delivery."""
    left = {}
    for source in slot.carry:
        entry = frame.slots.get(source)
        if entry and source not in own and entry.turn < frame.tasks.turn and entry.belief > 0.5:
            left[source] = entry.value or ANY
    return left


def _with_carried(slot: Slot, entry: Entry, previous: Mapping[str, Value]) -> Entry:
    """Give the inherited value the chance that the user named no other."""
    for source in slot.carry:
        if (value := previous.get(source)) is not None:
            scores = entry.scores
            if value not in scores or scores[value] > 0:  # A zero is a value that the user turned down.
                return Entry({**scores, value: scores.get(value, 0) + entry.unsaid * CARRIED})
            break
    return entry
