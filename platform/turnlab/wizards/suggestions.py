"""The answers on the number keys: the assistant's own, then those that a wizard is likeliest to prefer."""

from collections.abc import Iterator
from typing import Final

from dm_engine.acts import Act, Acts
from dm_engine.dialog import Decision, State
from dm_engine.graph import ROOT, Action, RuleGraph
from dm_engine.managers.options import confirmation, least_believed, perform

MOST: Final = 5


def suggest(graph: RuleGraph, state: State, decision: Decision) -> tuple[Acts, ...]:
    found = [decision.acts]
    for acts in _candidates(graph, state, decision):
        # The decision may be the same action after a remark.
        if acts not in found and acts != decision.acts[1:]:
            found.append(acts)
    return tuple(found[:MOST])


def acts_of(action: Action, state: State) -> Acts | None:
    """An action with the dialog's values filled in; None if it asks about a value that is not there."""
    form = state.form(action.task) if action.task else None
    if form and action.kind == "confirm" and action.slot:
        value = form.doubts.get(action.slot, form.values.get(action.slot))
        return None if value is None else (Act("confirm", action.task, action.slot, value),)
    return perform(action, form)


def _candidates(graph: RuleGraph, state: State, decision: Decision) -> Iterator[Acts]:
    """A wizard who has read the message needs no confirmation, so going straight on comes first."""
    ranked = [graph.actions[name] for name, _ in decision.alternatives if name in graph.actions]
    onward, checks = graph.actions[ROOT], []
    if state.task in state.domain.tasks:
        form = state.form(state.task or "")
        onward = graph.walk(form)[-1]
        questions = [a for a in graph.by_task[form.task] if a.kind == "request" and a.slot in form.missing]
        checks = [*questions[:2], confirmation(graph, form.task, summary=onward.kind == "deliver")]
        checks += [confirmation(graph, form.task, slot) for slot in [least_believed(form)] if slot]
    settled = state.believed.settled
    for action in (onward, *ranked) if settled else (onward, *ranked, *checks):
        if acts := acts_of(action, state):
            yield acts
    if settled:
        yield (Act("anything_else"),)
        yield (Act("bye"),)
    question = onward if onward.kind == "request" else graph.actions[ROOT]
    yield (Act("not_understood"), *(acts_of(question, state) or ()))
    yield (Act("request"),)
