"""How a turn changes a frame."""

from collections.abc import Mapping

from msgspec.structs import replace

from dm_engine.acts import ANY, Act, Acts, Value, find
from dm_engine.dialog.beliefs import accumulate, overwrite, without
from dm_engine.dialog.evidence import Evidence
from dm_engine.dialog.frame import EMPTY, Entry, Frame, Scores
from dm_engine.domain import Task

CLEAR = 0.45
"""The support that a yes or a no needs to count as one."""
MISSED = 0.3
"""The share of a turn's doubt that is about a value having gone unheard altogether."""
FAINT = 0.3
"""A turn that is less likely than this to name a task or give a value changes nothing."""
OPEN_QUESTION = Act("request")


def after_system(frame: Frame, acts: Acts, at: int) -> Frame:
    for act in acts:
        if act.act == "restart":
            frame = Frame(began=at)
        if act.task and act.task != frame.task and act.act != "reject":
            # Another manager or a wizard took up a task that this frame had not: go on from there.
            if frame.delivered:
                frame = _next_objective(frame, frame.delivered)
            rivals = {task: score * 0.4 for task, score in frame.tasks.scores.items()}
            frame = replace(frame, task=act.task, tasks=Entry(rivals | {act.task: 0.6}, False, at - 1))
        if act.act == "deliver":
            frame = replace(frame, delivered=act, delivered_at=at)
    return frame


def after_user(
    frame: Frame, tasks: Mapping[str, Task], asked: Acts, evidence: Evidence, at: int, *, bayesian: bool
) -> Frame:
    """With ``bayesian``, evidence adds up over readings and turns; without it, the latest value wins."""
    if not evidence.slots and find(evidence.best.acts, "back"):
        return _step_back(frame, at)
    update = accumulate if bayesian else overwrite
    shown = find(asked, "confirm", "deliver", "offer", "request") or OPEN_QUESTION
    whole = shown.slots is not None and shown.slot is None
    verdict = None
    if (shown.act == "confirm" or (whole and shown.act == "request")) and max(
        evidence.yes, evidence.no
    ) > CLEAR:
        verdict = evidence.yes > evidence.no

    if verdict is None and evidence.content < FAINT:
        return replace(frame, verdict=None)
    if not evidence.tasks and (frame.task is None or frame.settled):
        evidence = _with_implied_task(frame, tasks, evidence)

    if evidence.tasks and frame.settled:
        # That a task has just been delivered is no reason to think that it is wanted again.
        named = update(EMPTY, evidence.tasks, evidence.trust, None, at)
        kept = named.scores.get(frame.task or "", 0.0) + named.unsaid
        named = Entry({**named.scores, frame.task or "": kept}, False, named.turn)
    else:
        named = update(frame.tasks, evidence.tasks, evidence.trust, shown.task, at)
    if shown.task and (verdict or not (shown.slot or whole)):
        named = _answered(named, shown.task, evidence.tasks, verdict)
    likeliest = named.value
    task = str(likeliest) if likeliest is not None and named.scores[likeliest] > 0.05 else None
    if frame.delivered and task and _moves_on(frame.delivered, tasks, task, evidence):
        frame, shown, whole = _next_objective(frame, frame.delivered), OPEN_QUESTION, False
    elif task != shown.task:
        shown, whole = OPEN_QUESTION, False

    values = {shown.slot: shown.value} if shown.slot and shown.value is not None else shown.slots or {}
    # A bare "no" to several values says that one is wrong, but not which.
    unchanged = whole and not verdict and _changes(values, evidence) < 0.5
    disputed = unchanged and verdict is False
    slots = dict(frame.slots)
    for name in {**(slots if whole else {}), **values, **evidence.slots}:
        said, value = evidence.slots.get(name, {}), values.get(name, ANY if whole else None)
        entry = update(slots.get(name, EMPTY), said, evidence.trust, None if disputed else value, at)
        if value is not None and (verdict or not whole):
            entry = _answered(entry, value, said, verdict)
        if entry is not EMPTY:
            slots[name] = entry
    if task and task in tasks and evidence.slots:
        _empty_dependants(tasks[task], frame.slots, slots, evidence)
    intact = 1.0 if whole else frame.intact
    if unchanged:
        intact = 0.3 if disputed else evidence.best.score**2
    elif bayesian and not verdict:
        intact *= (
            1 - MISSED * (1 - evidence.trust) * (len(evidence.best.acts) if not shown.slot else 0.5) ** 0.5
        )
    return replace(
        frame,
        task=task,
        tasks=named,
        slots=slots,
        verdict=verdict if verdict or disputed or not whole else None,
        intact=max(intact, 0.0),
    )


def _changes(shown: Mapping[str, Value], evidence: Evidence) -> float:
    """How many of the values that were heard differ from those on screen, by their shares."""
    return sum(p for name, said in evidence.slots.items() for v, p in said.items() if v != shown.get(name))


def _next_objective(frame: Frame, delivered: Act) -> Frame:
    fresh = {name: entry for name, entry in frame.slots.items() if entry.turn > frame.delivered_at}
    return Frame(slots=fresh, previous=delivered.slots or {}, began=frame.delivered_at + 1)


def _step_back(frame: Frame, at: int) -> Frame:
    """Forget the values given last or, when there are none, the task."""
    if not frame.slots:
        return Frame(previous=frame.previous, began=at)
    last = max(entry.turn for entry in frame.slots.values())
    slots = {name: entry for name, entry in frame.slots.items() if entry.turn < last}
    return replace(frame, slots=slots, delivered=None, verdict=None)


def _with_implied_task(frame: Frame, tasks: Mapping[str, Task], evidence: Evidence) -> Evidence:
    """Slots that only one task has, and not the one in hand, name that task."""
    given = {name: share for name, said in evidence.slots.items() if (share := sum(said.values())) > 0.5}
    fitting = [name for name, task in tasks.items() if given.keys() <= task.slots.keys()]
    if given and len(fitting) == 1 and fitting[0] != frame.task:
        return replace(evidence, tasks={fitting[0]: min(given.values())})
    return evidence


def _moves_on(delivered: Act, tasks: Mapping[str, Task], task: str, evidence: Evidence) -> bool:
    """Whether the user has left a delivered objective for a new one."""
    if task != delivered.task:
        return True
    command = task in tasks and tasks[task].command
    return command and evidence.tasks.get(task, 0) > 0.5 and evidence.no < 0.5


def _answered(entry: Entry, value: Value, said: Scores, verdict: bool | None) -> Entry:
    """The entry once the user has said yes or no to ``value``. "Yes, but…" still changes it."""
    if verdict and sum(said.values()) - said.get(value, 0.0) < 0.5:
        return Entry({value: 1.0}, True, entry.turn)
    if verdict is False and said.get(value, 0.0) < 0.5:
        return without(entry, value)
    return entry


def _empty_dependants(task: Task, before: dict[str, Entry], slots: dict[str, Entry], said: Evidence) -> None:
    for name, slot in task.slots.items():
        if slot.within and name in slots and name not in said.slots:
            for parent in slot.within:
                old, new = before.get(parent, EMPTY).value, slots.get(parent, EMPTY).value
                if old != new and old is not None and ANY not in (old, new):
                    del slots[name]
                    break
