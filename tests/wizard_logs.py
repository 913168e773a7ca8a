"""Dialogs of a made-up wizard, who asks for the last missing value first and sums up before delivering."""

from msgspec.structs import replace

from dm_engine.dialog import Choice, Decision
from dm_engine.managers.exceptions import exception
from dm_engine.managers.options import confirmation, perform
from dm_engine.simulation import Simulator
from dm_engine.wording import UserWording


class CarefulWizard:
    def __init__(self, models):
        self.graph, self.rule = models.graph, models.manager("rule", threshold=0)

    def decide(self, state):
        decision = self.rule.decide(state)
        if exception(state, nbest=True) or not state.task or state.believed.settled:
            return decision
        form = state.form(state.task)
        if form.missing:
            action = self.graph.actions.get(f"request({state.task}, {form.missing[-1]})")
        elif decision.acts[0].act == "deliver" and not state.believed.verdict:
            action = confirmation(self.graph, state.task, summary=True)
        else:
            action = None
        return Decision(perform(action, form), action.name, "") if action else decision


def wizard_dialogs(models, count, seed="wizard"):
    """In English, through the real understanding, each with a participant of its own."""
    agent, voice = models.agent(None, "en"), UserWording(models.domain, "en")
    simulator = Simulator(models.domain, models.graph, voice=voice, agent=agent)
    for number in range(count):
        record = simulator.dialog(CarefulWizard(models), "wizard", seed, number)
        turns = [
            replace(turn, wanted=None, truth=None)
            if turn.speaker == "user"
            else replace(turn, decision=None, choice=Choice("w1", "palette"))
            for turn in record.turns
        ]
        yield replace(record, turns=tuple(turns), language="en")
