"""The error model: what a recogniser might make of the acts that a user meant."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random

from dm_engine.acts import ANY, GIVES_VALUE, Act, Acts, Hypothesis, NBest, Value, find
from dm_engine.domain import Domain, ValueType
from dm_engine.errors import InputError
from dm_engine.simulation.goals import random_value

OPPOSITES = {"affirm": Act("negate"), "negate": Act("affirm")}
Readings = list[tuple[float, Act | None]]
"""What one concept may have been heard as, best first. None is silence."""


@dataclass(frozen=True)
class ErrorModel:
    rate: float = 0.0
    """Substitutions, deletions and insertions in the best reading, per concept meant."""
    deletions: float = 0.25
    insertions: float = 0.15
    """These two are shares of all errors; the rest are substitutions."""
    sharpness: float = 1.5
    """The concentration of the Beta distribution of confidences. Lower tells right from wrong better."""
    recall: float = 0.6
    """The chance that a concept which the best reading gets wrong is right in another."""
    overconfidence: float = 0.0
    """The share of its doubt that the recogniser fails to report."""
    neighbours: int = 2
    """A value is confused with those up to this many places from it, so mishearings repeat."""
    size: int = 5

    def __post_init__(self) -> None:
        if not 0 <= self.rate <= 1:
            raise InputError(f"An error rate is a fraction from 0 to 1, not {self.rate}.")

    def corrupt(self, domain: Domain, acts: Acts, today: date, rng: Random) -> NBest:
        if not self.rate:
            return (Hypothesis(1.0, acts),)
        beam: list[tuple[float, Acts]] = [(1.0, ())]
        for readings in self._concepts(domain, acts, today, rng):
            beam = [(p * q, (*heard, act) if act else heard) for p, heard in beam for q, act in readings]
            beam.sort(key=lambda reading: -reading[0])
            del beam[self.size :]
        return tuple(
            Hypothesis(int(p * 1e4) / 1e4 or 1e-5, heard or (Act("not_understood"),)) for p, heard in beam
        )

    def _concepts(self, domain: Domain, acts: Acts, today: date, rng: Random) -> list[Readings]:
        concepts: list[Readings] = []
        task = next((act.task for act in acts if act.task in domain.tasks), None)
        free = [s for s in domain.tasks[task].slots if all(s != act.slot for act in acts)] if task else []
        for act in acts:
            if act.act not in GIVES_VALUE and act.act not in OPPOSITES and act.act != "start":
                concepts.append([(1.0, act)])
                continue
            # Where no concept can be inserted, the other errors make up the rate.
            error = self.rate * (1 - self.insertions) if free else self.rate
            rivals = [self._rival(domain, act, today, rng) for _ in range(2)]
            concepts.append(self._readings(act, rivals, error, rng))
            if free and rng.random() < self.rate * self.insertions * 2:
                slot = free.pop(rng.randrange(len(free)))
                stray = Act("inform", task, slot, random_value(domain.type_of(task or "", slot), today, rng))
                concepts.append(self._readings(None, [stray, stray], 0.5, rng))
        return concepts

    def _readings(self, truth: Act | None, rivals: list[Act | None], error: float, rng: Random) -> Readings:
        """Draw a confidence, then be right with that probability: scores overlap, and are calibrated."""
        error = min(max(error, 1e-9), 0.999)
        confidence = rng.betavariate(self.sharpness * (1 - error), self.sharpness * error)
        if rng.random() < confidence:
            best, second = truth, rivals[0]
        else:
            best, second = rivals[0], truth if rng.random() < self.recall else rivals[1]
        doubt = (1 - confidence) * (1 - self.overconfidence)
        # A recogniser ranks its best reading first however little it trusts it.
        first = max(1 - doubt, doubt * self.recall / (1 + self.recall), 0.05)
        runner_up = min(doubt * self.recall, first * 0.99, 1 - first)
        return (
            [(first, best)] if second == best or runner_up < 0.005 else [(first, best), (runner_up, second)]
        )

    def _rival(self, domain: Domain, act: Act, today: date, rng: Random) -> Act | None:
        if rng.random() < self.deletions / (1 - self.insertions):
            return None
        if act.act in OPPOSITES:
            return OPPOSITES[act.act]
        offset = rng.randint(1, self.neighbours) * rng.choice((-1, 1))
        if act.act == "start" and act.task in domain.tasks:
            tasks = list(domain.tasks)
            other = Act("start", tasks[(tasks.index(act.task or "") + offset) % len(tasks)])
        elif act.value is not None and (kind := _type_of(domain, act)):
            value = _neighbour(kind, act.value, offset, today) or random_value(kind, today, rng)
            other = Act(act.act, act.task, act.slot, value)
        else:
            return None
        return None if other == act else other


def under_heard_task(acts: Acts, in_hand: str | None) -> Acts:
    """Values name their task, which would give away one that was misheard or missed."""
    task = start.task if (start := find(acts, "start")) else in_hand
    return tuple(Act(act.act, task, act.slot, act.value) if act.slot else act for act in acts)


RECOGNISERS = {
    "calibrated": ErrorModel(),
    "dstc2": ErrorModel(deletions=0.7, insertions=0.1, sharpness=2, recall=0.4, overconfidence=0.8),
}
"""Error models by name, at rate 0. Training meets only the first; the second imitates DSTC2's scores."""


def recogniser(name: str, rate: float) -> ErrorModel:
    if name not in RECOGNISERS:
        raise InputError(f"There is no recogniser {name!r}. They are {', '.join(RECOGNISERS)}.")
    return replace(RECOGNISERS[name], rate=rate)


def _type_of(domain: Domain, act: Act) -> ValueType | None:
    """A real user may give a value before naming a task. Any task with that slot then tells its type."""
    for task in (act.task, *domain.tasks):
        if task in domain.tasks and act.slot in domain.tasks[task].slots:
            return domain.type_of(task, act.slot)
    return None


def _neighbour(kind: ValueType, value: Value, offset: int, today: date) -> Value | None:
    """The value ``offset`` places away, wrapping around; None for one that has no place."""
    if value == ANY or not kind.holds(value, today):
        return None
    if kind.kind == "name":
        return kind.values[(kind.values.index(str(value)) + offset) % len(kind.values)]
    if kind.kind == "time":
        return f"{(int(str(value)[:2]) + offset) % 24:02}{str(value)[2:]}"
    place = int(value) if kind.kind == "number" else (date.fromisoformat(str(value)) - today).days
    if not kind.minimum <= place + offset <= kind.maximum:
        offset = -offset
    place = min(max(place + offset, kind.minimum), kind.maximum)
    return place if kind.kind == "number" else (today + timedelta(place)).isoformat()
