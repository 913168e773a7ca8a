"""What a wizard may do that the mask leaves out: ask in another order, or confirm what is not in doubt."""

from collections.abc import Collection, Sequence

from dm_engine.dialog import State
from dm_engine.graph import Action, RuleGraph
from dm_engine.managers.options import confirmation, just_answered, perform


def habitual(
    graph: RuleGraph, state: State, habits: Collection[str], usual: Sequence[Action]
) -> list[Action]:
    """Those of ``habits`` that can make progress, and are not among the ``usual`` actions."""
    frame, task = state.believed, state.task
    if not habits or task is None or task not in state.domain.tasks or frame.settled:
        return []
    form = state.form(task)
    found = [
        action
        for action in graph.by_task[task]
        if action.kind == "request" and action.slot in form.missing and not action.fixed
    ]
    found += [confirmation(graph, task, slot) for slot in form.doubts]
    if not frame.tasks.confirmed:
        found.append(confirmation(graph, task))
    if graph.walk(form)[-1].kind == "deliver" and (form.doubts or not frame.tasks.confirmed):
        found.append(confirmation(graph, task, summary=True))
    return [
        action
        for action in found
        if action.name in habits and action not in usual and not just_answered(state, perform(action, form))
    ]
