"""How a turn changes a frame."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from dm_engine.acts import Act, Acts, NBest, Value, find
from dm_engine.dialog.frame import EMPTY, Entry, Frame, Scores
from dm_engine.domain import Task

RIVALS = 12
"""How many values a misheard one is drawn from; the larger, the more two hearings that agree prove."""
CHANGE = 0.6
"""The chance that a user who gives a slot again has a new value in mind."""
OBJECTS = 0.9
"""The chance that a user objects to a wrong value that is shown, and lets a right one pass."""
UNLISTED = 0.6
"""How far the readings missing from an N-best list are taken to resemble the listed ones."""


class Evidence(Struct, gc=False):
    """One turn's support for each concept: the summed scores of the readings that hold it."""

    tasks: Scores
    slots: dict[str, Scores]
    yes: float = 0.0
    no: float = 0.0


def weigh(nbest: NBest, *, accumulate: bool) -> Evidence:
    evidence = Evidence({}, {})
    total = sum(hypothesis.score for hypothesis in nbest)
    if total <= 0:
        return evidence
    if accumulate:
        scale = 1 / total if total > 1 else total**-UNLISTED
    else:
        # A reading's score falls with its length, so share it out among the concepts.
        scale = total ** (1 / max(len(nbest[0].acts), 1)) / total
    for hypothesis in nbest:
        score = hypothesis.score * scale
        given: dict[str, Value] = {}
        task = None
        for act in hypothesis.acts:
            kind = act.act
            if kind in ("inform", "select", "unknown"):
                if act.slot and act.value is not None:
                    given[act.slot] = act.value
            elif kind == "start":
                task = task or act.task
            elif kind == "affirm":
                evidence.yes += score
            elif kind == "negate":
                evidence.no += score
        if task:
            evidence.tasks[task] = evidence.tasks.get(task, 0) + score
        for slot, value in given.items():
            scores = evidence.slots.setdefault(slot, {})
            scores[value] = scores.get(value, 0) + score
    return evidence


def after_system(frame: Frame, acts: Acts, at: int) -> Frame:
    for act in acts:
        if act.act == "restart":
            frame = Frame(began=at)
        elif act.act == "deliver":
            frame = replace(frame, task=act.task, delivered=act, delivered_at=at)
    return frame


def after_user(
    frame: Frame, tasks: Mapping[str, Task], asked: Acts, nbest: NBest, at: int, *, accumulate: bool
) -> Frame:
    """With ``accumulate``, evidence adds up by Bayes' rule; without it, the latest value wins."""
    evidence = weigh(nbest, accumulate=accumulate)
    best = nbest[0].acts
    update = _accumulate if accumulate else _overwrite
    shown = find(asked, "confirm", "deliver", "offer", "request") or Act("request")
    checking = shown.act == "confirm"
    affirmed = checking and evidence.yes > evidence.no and find(best, "affirm") is not None
    negated = checking and evidence.no > evidence.yes and find(best, "negate") is not None

    new_task = update(frame.tasks, evidence.tasks, shown.task, at)
    if shown.task and checking:
        alone = shown.slot is None and shown.slots is None
        new_task = _answered(new_task, shown.task, evidence.tasks, affirmed, negated and alone)
    task = str(new_task.value) if new_task.belief > 0.05 else None
    if frame.delivered and task and _moves_on(frame.delivered, tasks, task, evidence):
        fresh = {name: entry for name, entry in frame.slots.items() if entry.turn > frame.delivered_at}
        frame = Frame(slots=fresh, previous=frame.delivered.slots or {}, began=frame.delivered_at + 1)
        shown, new_task = Act("request"), Entry(new_task.scores, new_task.confirmed and checking, at)

    values = shown.slots or {}
    if shown.slot and shown.value is not None:
        values = {shown.slot: shown.value}
    slots = dict(frame.slots)
    for name in {**values, **evidence.slots}:
        said, value = evidence.slots.get(name, {}), values.get(name)
        if name not in slots and not said and not (checking and shown.slot):
            if affirmed and value is not None:
                slots[name] = Entry({value: 1.0}, True, at)
            continue
        # A bare "no" to several values says that one is wrong, but not which.
        vouched = None if negated and not evidence.slots else value
        entry = update(slots.get(name, EMPTY), said, vouched, at)
        if checking and value is not None:
            entry = _answered(entry, value, said, affirmed, negated and shown.slot is not None)
        slots[name] = entry
    if task in tasks and evidence.slots:
        _empty_dependants(tasks[task], frame.slots, slots, evidence)
    return Frame(task, new_task, slots, frame.delivered, frame.delivered_at, frame.previous, frame.began)


def _moves_on(delivered: Act, tasks: Mapping[str, Task], task: str, evidence: Evidence) -> bool:
    """Whether the user has left a delivered objective for a new one."""
    if task != delivered.task:
        return True
    command = task in tasks and tasks[task].command
    return command and evidence.tasks.get(task, 0) > 0.5 and evidence.no < 0.5


def _overwrite(entry: Entry, said: Scores, shown: Value | None, at: int) -> Entry:
    """The latest value replaces the old. One heard twice, or shown and let pass, is doubted less."""
    if said:
        [(value, score)] = said.items()
        before = entry.scores.get(value, 0.0)
        return Entry({value: 1 - (1 - score) * (1 - before)}, entry.confirmed and before > 0, at)
    if shown is not None and 0 < (before := entry.scores.get(shown, 0.0)) < 1:
        return Entry({shown: 1 - (1 - before) * (1 - OBJECTS)}, entry.confirmed, entry.turn)
    return entry


def _accumulate(entry: Entry, said: Scores, shown: Value | None, at: int) -> Entry:
    """The posterior over a slot's value, given whether and how this turn mentions the slot."""
    prior = entry.scores
    if not prior:
        return Entry(said, False, at, True) if said else entry
    if not said and (shown not in prior or entry.confirmed):
        return entry
    silent = max(1 - sum(said.values()), 0.0)
    unknown = max(1 - sum(prior.values()), 0.0)
    # How likely the user is to mention the slot, if the value on screen is wrong and if it is right.
    wrong, right = (OBJECTS, 1 - OBJECTS) if shown in prior else (0.5, 0.5)
    weights = {value: silent * p * (1 - (right if value == shown else wrong)) for value, p in prior.items()}
    for value, score in said.items():
        expected = (1 - CHANGE) * (RIVALS * prior.get(value, 0.0) + unknown) + CHANGE
        weights[value] = weights.get(value, 0.0) + score * expected * (right if value == shown else wrong)
    total = sum(weights.values()) + silent * unknown * (1 - wrong)
    scores = {value: weight / total for value, weight in weights.items()}
    confirmed = entry.confirmed and scores.get(entry.value or "", 0.0) > 0.95
    return Entry(scores, confirmed, at if silent < 0.8 else entry.turn, True)


def _answered(entry: Entry, value: Value, said: Scores, affirmed: bool, negated: bool) -> Entry:
    """The entry once the user has said yes or no to ``value``."""
    rival = sum(said.values()) - said.get(value, 0.0)
    if affirmed and rival < 0.5:
        return Entry({value: 1.0}, True, entry.turn)
    if negated and said.get(value, 0.0) < 0.5:
        rest = max(1 - entry.scores.get(value, 0.0), 1e-9) if entry.weak else 1.0
        scores = {other: min(p / rest, 0.99) for other, p in entry.scores.items()}
        return Entry({**scores, value: 0.0}, False, entry.turn, entry.weak)
    return entry


def _empty_dependants(task: Task, before: dict[str, Entry], slots: dict[str, Entry], said: Evidence) -> None:
    for name, slot in task.slots.items():
        if slot.within and name in slots and name not in said.slots:
            for parent in slot.within:
                if parent in before and parent in slots and before[parent].value != slots[parent].value:
                    del slots[name]
                    break
