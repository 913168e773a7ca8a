"""Acts in the few words that a wizard reads at a glance."""

from dataclasses import dataclass
from datetime import date
from typing import Final

from dm_engine.acts import ANY, Act, Acts, Value
from dm_engine.agent import Agent
from turnlab.conversations.corrections import PLAIN_ACTS

MEANT: Final = PLAIN_ACTS | {"not_understood": "Not understood"}
REMARKS: Final = {
    "greet": "Greet",
    "request": "Ask what they want",
    "anything_else": "Anything else?",
    "not_understood": "Not understood",
    "help": "Give help",
    "restart": "Start over",
    "thanks": "You're welcome",
    "bye": "Say goodbye",
    "apology": "Apologise",
}


def words(name: str | None) -> str:
    return (name or "").replace("_", " ")


def system_act(act: Act) -> str:
    if act.task is None or act.act == "apology":
        return REMARKS.get(act.act, act.act)
    task = words(act.task)
    if act.slot:
        verb = {"request": "Ask", "confirm": "Confirm", "offer": "List", "reject": "Reject"}[act.act]
        return f"{verb} {words(act.slot)} · {task}"
    if act.act == "confirm":
        return f"Confirm {'task' if act.slots is None else 'all'} · {task}"
    return f"{'Deliver' if act.act == 'deliver' else 'Ask what to change'} · {task}"


def reply(acts: Acts) -> str:
    """A delivery always goes on to ask whether there is anything else."""
    told = [act for act in acts if act.act != "anything_else" or acts[0].act != "deliver"]
    return " + ".join(map(system_act, told))


@dataclass(frozen=True)
class Labels:
    """Those that hold values, which read as they do in the dialog's language."""

    agent: Agent
    today: date

    def value(self, task: str | None, slot: str | None, value: Value | None) -> str:
        if task is None or slot is None or value is None or task not in self.agent.domain.tasks:
            return str(value)
        return ANY if value == ANY else self.agent.wording.value(task, slot, value, self.today)

    def user_act(self, act: Act) -> str:
        if act.act == "start":
            return words(act.task).capitalize()
        if act.act == "defer":
            return f"Afterwards: {words(act.task)}"
        if act.act == "negate" and act.task:
            return f"Wrong {words(act.slot) or 'value'}"
        if act.slot is None:
            return MEANT.get(act.act, act.act)
        if act.act == "unknown":
            return f"{words(act.slot)}: “{act.value}” (unknown)"
        return f"{words(act.slot)}: {self.value(act.task, act.slot, act.value)}"

    def reading(self, acts: Acts) -> str:
        return ", ".join(map(self.user_act, acts))
