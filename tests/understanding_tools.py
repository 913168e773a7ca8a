"""A short notation for acts, and dialogs played against the rule-based manager."""

from datetime import date
from functools import cache

from dm_engine.agent import Agent
from dm_engine.backends import Backends
from dm_engine.domain import load_domain
from dm_engine.graph import rule_graph
from dm_engine.managers.rule import RuleManager, RuleSettings
from dm_engine.understanding import Understander
from dm_engine.wording import Wording

TODAY = date(2027, 1, 5)  # A Tuesday.
MARKS = {"inform": "", "unknown": "?", "select": "!"}


@cache
def travel(language):
    domain = load_domain("travel")
    manager = RuleManager(rule_graph(domain), RuleSettings())
    return Agent(
        domain, Understander.train(domain, language), Backends(domain), Wording(domain, language), manager
    )


def spell(acts):
    """`hotel city=Rome ?check_in=30 February !name=Hotel Duna`: start, inform, unknown and select.

    `negate:date` says that a slot is wrong.
    """
    words = []
    for act in acts:
        if act.act == "negate" and act.task:
            words.append(f"negate:{act.slot or ''}")
        elif act.slot:
            words.append(f"{MARKS[act.act]}{act.slot}={str(act.value).removeprefix('2027-')}")
        else:
            words.append(act.task.split("_")[0] if act.act == "start" else act.act)
    return " ".join(words)


def after(agent, messages):
    state = agent.start(TODAY)
    state = state.after(agent.greet(state))
    for message in messages:
        state = state.after(agent.hear(state, message))
        state = state.after(agent.answer(state))
    return state


def hear(language, dialog):
    """The N-best list for the last of the messages that ` / ` separates."""
    *earlier, last = dialog.split(" / ")
    agent = travel(language)
    return agent.hear(after(agent, earlier), last).nbest
