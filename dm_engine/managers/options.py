"""The actions that are possible in a state, and the acts that perform them."""

from collections.abc import Iterable, Iterator, Mapping

from dm_engine.acts import Act, Acts, Value
from dm_engine.dialog import Form, State
from dm_engine.graph import ROOT, Action, RuleGraph

SURE = 0.98
"""Confirming something believed more than this cannot make progress."""


def perform(action: Action, form: Form | None, fixed: dict[str, Value] | None = None) -> Acts:
    """``fixed`` are the values of the goal that a summary asks about."""
    if form is None or action.kind == "request" or (action.kind == "confirm" and not action.slot):
        return (Act(action.kind, action.task, action.slot),)
    if action.kind == "confirm":
        return (Act("confirm", action.task, action.slot, form.doubts[action.slot or ""]),)
    values = form.values | (fixed or action.fixed)
    if action.kind == "offer":
        return (Act("offer", action.task, action.slot, slots=values),)
    if action.kind == "summary":
        return (Act("confirm", action.task, slots=values),)
    return Act("deliver", action.task, slots=values), Act("anything_else")


def confirmation(graph: RuleGraph, task: str, slot: str | None = None, *, summary: bool = False) -> Action:
    kind = "summary" if summary else "confirm"
    return graph.actions[f"{kind}({task}, {slot})" if slot else f"{kind}({task})"]


def least_believed(form: Form) -> str | None:
    return min(form.beliefs, key=form.beliefs.__getitem__, default=None)


def just_answered(state: State, acts: Acts) -> bool:
    """Whether these acts would repeat a confirmation that the user has just answered."""
    return state.believed.verdict is not None and acts[0] in state.asked


def possible(
    graph: RuleGraph, state: State, tasks: Iterable[str], likely: Mapping[str, float] | None = None
) -> list[Action]:
    """The mask: actions whose slots are filled and that can make progress, on any of ``tasks``.

    ``likely`` has goals by probability. They need not have been named in full: their own values stand in.
    """
    frame = state.believed
    actions: list[Action] = []
    if not frame.settled:
        for task in tasks:
            # After a delivery, the frame's values belong to the delivered task alone.
            if task == frame.task or not frame.delivered:
                actions += _on_task(graph, state, state.form(task), likely or {})
    if not actions or frame.tasks.belief < 0.5:
        actions.append(graph.actions[ROOT])
    return actions


def _on_task(graph: RuleGraph, state: State, form: Form, likely: Mapping[str, float]) -> Iterator[Action]:
    frame, task = state.believed, form.task
    next_action = graph.walk(form)[-1]
    complete = next_action.kind == "deliver"
    yield next_action
    for name, probability in likely.items():
        goal = graph.actions[name]
        if goal.task == task and goal is not next_action and _open(goal, state, form):
            complete |= probability > 0.5  # To ask about a wilder guess is worse than an open question.
            yield goal
    task_belief = frame.tasks.scores.get(task, 0.0)
    asks = []
    if complete and (likely or task_belief * form.belief() < SURE):
        asks.append(confirmation(graph, task, summary=True))
        if (slot := least_believed(form)) and form.beliefs[slot] < SURE:
            asks.append(confirmation(graph, task, slot))
    elif task_belief < SURE:
        asks.append(confirmation(graph, task))
    yield from (action for action in asks if not just_answered(state, perform(action, form)))


def _open(goal: Action, state: State, form: Form) -> bool:
    """Whether a goal has its slots, and contradicts nothing that the user has affirmed."""
    slots = state.believed.slots
    return all(map(form.has, goal.needs)) and not any(
        slot in slots and slots[slot].confirmed and slots[slot].value != value
        for slot, value in goal.fixed.items()
    )
