"""Understanding errors, and how many of them were corrected in time (M10)."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from dm_engine.acts import ANY, GIVES_VALUE, Acts, Value
from dm_engine.dialog import Record, Turn
from dm_engine.domain import Objective
from dm_engine.metrics.deliveries import Delivery, same, satisfies, values_of

Owner: TypeAlias = int | str | None
"""The objective that a value is about: its index, or its task if it has no index."""


def find_errors(record: Record, deliveries: Sequence[Delivery]) -> tuple[list[int], int]:
    """The index of each error's turn, and how many of the errors were corrected."""
    ledger = _Ledger(record.objectives, deliveries)
    for at, turn in enumerate(record.turns):
        for act in turn.acts:
            ledger.task = act.task or ledger.task
        if turn.speaker == "user":
            ledger.hear(at, turn)
        elif ledger.standing:
            for delivery in deliveries:
                if delivery.turn == at:
                    ledger.deliver(delivery)
    return ledger.errors, ledger.corrected


def _given(acts: Acts) -> Iterator[tuple[str | None, str, Value]]:
    for act in acts:
        if act.act in GIVES_VALUE:
            for slot, value in values_of(act).items():
                yield act.task, slot, value


def _owner(delivery: Delivery) -> Owner:
    return delivery.task if delivery.objective is None else delivery.objective


class _Ledger:
    """Follows each slot of each objective through a dialog."""

    def __init__(self, objectives: Sequence[Objective], deliveries: Sequence[Delivery]) -> None:
        self.objectives, self.deliveries = objectives, deliveries
        self.last_delivery = {_owner(delivery): delivery.turn for delivery in deliveries}
        self.task = objectives[0].task if objectives else None
        """The task last mentioned, which an act without one is about."""
        self.wanted: Objective | None = None
        self.meant: dict[tuple[Owner, str], Value] = {}
        self.standing: dict[tuple[Owner, str], list[Value]] = {}
        """The wrong values that a slot has taken since it was last right."""
        self.errors: list[int] = []
        self.corrected = 0

    def hear(self, at: int, turn: Turn) -> None:
        self.wanted = turn.wanted or self.wanted
        reference = turn.truth if turn.correction is None else turn.correction
        if reference is None:
            for task, slot, value in _given(turn.acts):
                self._check_by_scenario(at, task or self.task, slot, value)
            return
        meant = [(task or self.task, slot, value) for task, slot, value in _given(reference)]
        for task, slot, value in meant:
            self.meant[self._owner_at(at, task), slot] = value
        for task, slot, value in _given(turn.acts):
            # A value is filed under the task that was meant: mishearing the task is no error of the slot.
            about = [(same(value, v), t == task, t) for t, s, v in meant if s == slot]
            if about:
                right, _, task = max(about, key=lambda fit: fit[:2])
            else:
                task = self.wanted.task if self.wanted else task or self.task
                right = same(value, self._right_value(self._owner_at(at, task), task, slot))
            key = self._owner_at(at, task), slot
            if right:
                self._replace(at, key)
            else:
                self._take_wrong(at, key, value)

    def deliver(self, delivery: Delivery) -> None:
        """A delivery can show a correction that no best reading did, such as one from an N-best list."""
        owner = _owner(delivery)
        for key in [key for key in self.standing if key[0] == owner]:
            value, right = delivery.slots.get(key[1]), self._right_value(owner, delivery.task, key[1])
            if right is None or right == ANY:
                replaced = not any(same(value, wrong) for wrong in self.standing[key])
            else:
                replaced = same(value, right)
            if replaced:
                self._replace(delivery.turn, key)

    def _check_by_scenario(self, at: int, task: str | None, slot: str, value: Value) -> None:
        owner = self._owner_at(at, task)
        if (right := self._right_value(owner, task, slot)) is None:
            return
        if satisfies(value, right):
            self._replace(at, (owner, slot))
        elif not any(o.task == task and same(value, o.slots.get(slot)) for o in self.objectives):
            self._take_wrong(at, (owner, slot), value)

    def _owner_at(self, at: int, task: str | None) -> Owner:
        """A value is about the objective of its task's next delivery, or else of its last."""
        owner: Owner = task
        for delivery in self.deliveries:
            if delivery.task == task:
                owner = _owner(delivery)
                if delivery.turn > at:
                    break
        return owner

    def _right_value(self, owner: Owner, task: str | None, slot: str) -> Value | None:
        if (value := self.meant.get((owner, slot))) is not None:
            return value
        if self.wanted and self.wanted.task == task:
            return self.wanted.slots.get(slot)
        if isinstance(owner, int):
            return self.objectives[owner].slots.get(slot)
        return next((o.slots[slot] for o in self.objectives if o.task == task and slot in o.slots), None)

    def _take_wrong(self, at: int, key: tuple[Owner, str], value: Value) -> None:
        wrong = self.standing.setdefault(key, [])
        if not (wrong and same(wrong[-1], value)):
            wrong.append(value)
            self.errors.append(at)

    def _replace(self, at: int, key: tuple[Owner, str]) -> None:
        wrong = self.standing.pop(key, ())
        if at <= self.last_delivery.get(key[0], -1):
            self.corrected += len(wrong)
