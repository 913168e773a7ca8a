"""The rule-based manager: the automaton, run on the best reading of each turn."""

from dm_engine.dialog import Decision, Form, State
from dm_engine.graph import ROOT, Action, RuleGraph
from dm_engine.managers.exceptions import exception, preamble
from dm_engine.managers.options import confirmation, perform
from dm_engine.managers.settings import RuleSettings

DOUBTFUL_TASK = 0.4
"""Below this, check the task before asking anything about it."""


class RuleManager:
    def __init__(self, graph: RuleGraph, settings: RuleSettings) -> None:
        self.graph, self.settings = graph, settings

    def decide(self, state: State) -> Decision:
        if fixed := exception(state, nbest=False):
            return self.compare(state, fixed)
        action, form, explanation = self.choose(state)
        acts = preamble(state, nbest=False) + perform(action, form)
        return Decision(acts, action.name, explanation, details={"rule_action": action.name})

    def compare(self, state: State, decision: Decision, chosen: Action | None = None) -> Decision:
        """Note in any manager's decision what this one would have done. ``chosen`` saves choosing again."""
        fixed = exception(state, nbest=False)
        decision.details["rule_action"] = fixed.action if fixed else (chosen or self.choose(state)[0]).name
        return decision

    def choose(self, state: State) -> tuple[Action, Form | None, str]:
        graph, frame, threshold = self.graph, state.heard, self.settings.threshold
        if frame.task not in state.domain.tasks or frame.settled:
            return graph.actions[ROOT], None, "No task is waiting."
        form = state.form(frame.task or "", nbest=False)
        action = graph.walk(form)[-1]
        if action.kind != "deliver":
            check = confirmation(graph, form.task)
            if frame.tasks.belief < min(threshold, DOUBTFUL_TASK):
                return check, form, f"The task has confidence {frame.tasks.belief:.2f}."
            return action, form, f"The {action.slot} is the next slot that the rules need."
        confidence = frame.tasks.belief * form.belief()
        if confidence < threshold:
            action = confirmation(graph, form.task, summary=True)
        return action, form, f"The request has confidence {confidence:.2f}; the threshold is {threshold}."
