"""The system's side of a dialog: understand, decide, look up, and put into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from dm_engine.acts import Act, Acts, find
from dm_engine.backends import Backends
from dm_engine.dialog import Decision, State, Turn
from dm_engine.domain import Domain
from dm_engine.managers import Manager
from dm_engine.understanding import Understander
from dm_engine.wording import Wording


@dataclass(frozen=True)
class Agent:
    """Makes turns and keeps nothing, so one agent serves any number of dialogs.

    state = agent.start(today)
    state = state.after(agent.greet(state))
    state = state.after(agent.hear(state, "weather in Granada tomorrow"))
    print(agent.answer(state).text)
    """

    domain: Domain
    understander: Understander
    backends: Backends
    wording: Wording
    manager: Manager | None
    """None where a wizard answers."""

    def start(self, today: date, profile: Mapping[str, str] | None = None) -> State:
        return State(self.domain, today, self.domain.profile() if profile is None else profile)

    def greet(self, state: State) -> Turn:
        return self.say(state, (Act("greet"),))

    def hear(self, state: State, text: str, alternatives: Sequence[tuple[str, float]] = ()) -> Turn:
        """A user's turn. ``alternatives`` are a speech recogniser's transcripts, with their scores."""
        nbest = self.understander.understand(text, state, alternatives)
        return Turn("user", text, nbest[0].acts, nbest, tuple(alternatives))

    def answer(self, state: State) -> Turn:
        decision = self.decide(state)
        return self.say(state, decision.acts, decision)

    def decide(self, state: State) -> Decision:
        if self.manager is None:
            raise RuntimeError("This agent has no manager: a wizard answers, through say().")
        return self.manager.decide(state)

    def waits(self, acts: Acts) -> bool:
        """Whether saying ``acts`` waits for a database or a web service."""
        lookup = find(acts, "deliver", "offer")
        return lookup is not None and self.backends.is_outside(lookup.task)

    def say(self, state: State, acts: Acts, decision: Decision | None = None) -> Turn:
        """A system turn that performs ``acts``."""
        results = None
        if lookup := find(acts, "deliver", "offer"):
            results = self.backends.lookup(lookup, state.today)
            if results.error:
                acts = (Act("apology", lookup.task),)
        text, card = self.wording.say(state, acts, results)
        return Turn("system", text, acts, results=results, card=card, decision=decision)
