"""An agenda-based simulated user, at the level of acts."""

from dataclasses import dataclass
from datetime import date
from random import Random

from dm_engine.acts import ANY, Act, Acts, Value, find
from dm_engine.domain import Domain, Objective
from dm_engine.graph import RuleGraph
from dm_engine.simulation.goals import Goal, random_value


@dataclass(frozen=True)
class Behaviour:
    """Probabilities, but for ``patience``."""

    volunteers: float = 0.5
    """Gives a value with the request although the system would ask for it."""
    adds: float = 0.2
    """Adds one more value to an answer."""
    corrects: float = 0.8
    """Gives the right values when saying no to a confirmation."""
    relies_on_context: float = 0.6
    """Leaves out a value that carries over from the previous task."""
    changes_mind: float = 0.05
    """First asks for something else, per objective."""
    patience: int = 20
    """Turns spent on one objective before giving up."""


BEHAVIOURS = {
    "average": Behaviour(),
    "terse": Behaviour(volunteers=0.15, adds=0.0, corrects=0.5, relies_on_context=0.9),
    "over_informing": Behaviour(volunteers=0.9, adds=0.6, corrects=1.0, relies_on_context=0.2),
    "impatient": Behaviour(volunteers=0.7, patience=12),
    "fickle": Behaviour(changes_mind=0.5),
    "difficult": Behaviour(0.0, 0.7, 0.2, 1.0, 0.8, 15),
}
POPULATION = ("average", "terse", "over_informing", "impatient", "fickle")
"""The behaviours that simulations draw from by default. Training never sees `difficult`."""


class SimulatedUser:
    """Answers what is asked, corrects what it hears is wrong, and leaves when done or out of patience.

    Attributes are replaced and never changed in place, so a shallow copy is an independent user.
    """

    def __init__(
        self, domain: Domain, graph: RuleGraph, goal: Goal, behaviour: Behaviour, today: date, rng: Random
    ) -> None:
        self.domain, self.graph, self.behaviour = domain, graph, behaviour
        self.profile, self.today = goal.profile, today
        agenda = []
        for objective in goal.wanted:
            if rng.random() < behaviour.changes_mind and (first := self._first_thought(objective, rng)):
                agenda.append(first)
            agenda.append(objective)
        self.agenda = tuple(agenda)
        self.satisfied = 0
        self.misled = 0
        self.gave_up = False
        self._turns = 0
        self._given: frozenset[str] = frozenset()
        self._shown: Act | None = None

    @property
    def wanted(self) -> Objective:
        return self.agenda[min(self.satisfied, len(self.agenda) - 1)]

    def respond(self, system: Acts, rng: Random) -> Acts | None:
        """The user's next acts, or None when they leave."""
        wanted = self.wanted
        act = find(system, "deliver", "confirm", "offer", "request") or Act("request")
        if act.act == "deliver" and act.task == wanted.task and act.slots == wanted.slots:
            self.satisfied += 1
            if self.satisfied == len(self.agenda):
                return None
            self._turns, self._given, self._shown = 0, frozenset(), None
            if self.wanted.task == wanted.task and not self.domain.tasks[wanted.task].command:
                self._shown = act
                return self._corrections(act)
            return self._opening(rng)
        self._turns += 1
        self.misled += act.act == "deliver"
        if self._turns > self.behaviour.patience:
            self.gave_up = True
            return None
        if act.task is None:
            return (self._shown and self._corrections(self._shown)) or self._opening(rng)
        if act.task != wanted.task:
            self._shown = None
            return (Act("negate"), *self._opening(rng))
        if act.slots is not None:
            self._shown = act
            if corrections := self._corrections(act):
                if act.act == "request":
                    return corrections
                tells = act.act != "confirm" or rng.random() < self.behaviour.corrects
                return (Act("negate"), *corrections) if tells else (Act("negate"),)
        if act.act == "confirm" and act.slot:
            return self._verdict(act.slot, act.value, rng)
        if not act.slot:
            return (Act("affirm"),)
        reject = find(system, "reject")
        return self._answer(act, rng) + (self._corrections(reject) if reject else ())

    def _opening(self, rng: Random) -> Acts:
        """The request, with every value that the system would otherwise get wrong or never ask for."""
        wanted, behaviour = self.wanted, self.behaviour
        slots = self.domain.tasks[wanted.task].slots
        assumed = self.domain.defaults(wanted.task, self.profile, self.today)
        previous = self.agenda[self.satisfied - 1].slots if self.satisfied else {}
        listed = {action.slot for action in self.graph.by_task[wanted.task] if action.kind == "offer"}
        acts = [Act("start", wanted.task)]
        for name, value in wanted.slots.items():
            carried = next((previous[source] for source in slots[name].carry if source in previous), None)
            if name in listed:
                continue
            if carried is not None:
                says = carried != value or rng.random() >= behaviour.relies_on_context
            elif name in assumed:
                says = assumed[name] != value
            else:
                says = not slots[name].required or rng.random() < behaviour.volunteers
            if says:
                acts.append(self._inform(name))
        return tuple(acts)

    def _answer(self, question: Act, rng: Random) -> Acts:
        answer = self._inform(question.slot or "")
        if question.act == "offer":
            answer = Act("select", answer.task, answer.slot, answer.value)
        task = self.wanted.task
        asked = [a.slot for a in self.graph.by_task[task] if a.kind == "request"]
        unsaid = [slot for slot in self.wanted.slots if slot in asked and slot not in self._given]
        if unsaid and rng.random() < self.behaviour.adds:
            return answer, self._inform(rng.choice(unsaid))
        return (answer,)

    def _verdict(self, slot: str, value: Value | None, rng: Random) -> Acts:
        if self.wanted.slots.get(slot, ANY) == value:
            return (Act("affirm"),)
        if slot in self.wanted.slots and rng.random() < self.behaviour.corrects:
            return Act("negate"), self._inform(slot)
        return (Act("negate"),)

    def _corrections(self, shown: Act) -> Acts:
        """Only a delivery or a summary shows every value, so only there is a missing one noticed."""
        wanted, values = self.wanted.slots, shown.slots or {}
        slots = values if shown.act in ("offer", "reject") else {**wanted, **values}
        return tuple(self._inform(slot) for slot in slots if values.get(slot) != wanted.get(slot))

    def _inform(self, slot: str) -> Act:
        self._given |= {slot}
        return Act("inform", self.wanted.task, slot, self.wanted.slots.get(slot, ANY))

    def _first_thought(self, objective: Objective, rng: Random) -> Objective | None:
        """The objective with one value other than the one that the user will settle on."""
        if not objective.slots:
            return None
        task, slot = objective.task, rng.choice(list(objective.slots))
        slots = objective.slots | {slot: random_value(self.domain.type_of(task, slot), self.today, rng)}
        if slots == objective.slots or self.domain.clash(task, slots) or not self.graph.goal(task, slots):
            return None
        return Objective(task, slots)
