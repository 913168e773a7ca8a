"""Dialogs between a manager and a simulated user, as acts or as text."""

from copy import copy
from dataclasses import dataclass, field
from datetime import date
from random import Random

from dm_engine.acts import Act, Acts, Hypothesis, find
from dm_engine.agent import Agent
from dm_engine.dialog import FORMAT, Decision, Record, State, Turn
from dm_engine.domain import Domain
from dm_engine.graph import RuleGraph
from dm_engine.managers import Manager
from dm_engine.simulation.errors import ErrorModel, under_heard_task
from dm_engine.simulation.goals import Goal, random_goal, scenario_goal
from dm_engine.simulation.user import BEHAVIOURS, POPULATION, SimulatedUser
from dm_engine.wording import UserWording

TODAY = date(2027, 3, 1)
"""The day on which simulated dialogs take place unless another is given, so that a seed repeats."""


@dataclass(frozen=True)
class Simulator:
    """The world that a manager is tried in.

    With ``voice`` the user's turns have words. With ``agent`` too, they go through its understanding.
    """

    domain: Domain
    graph: RuleGraph
    errors: ErrorModel = field(default_factory=ErrorModel)
    population: tuple[str, ...] = POPULATION
    voice: UserWording | None = None
    agent: Agent | None = None
    today: date = TODAY

    def meet(self, seed: str, index: int, goal: Goal | None = None) -> "Talk":
        """The user numbered ``index``: the same for every manager. Scenarios are taken in turn."""
        rng = Random(f"{seed}/{index}")
        if goal is None and (scenarios := list(self.domain.scenarios)):
            goal = scenario_goal(self.domain, self.graph, scenarios[index % len(scenarios)], self.today, rng)
        elif goal is None:
            goal = random_goal(
                self.domain, self.graph, [rng.choice(list(self.domain.tasks))], self.today, rng
            )
        behaviour = BEHAVIOURS[rng.choice(self.population)]
        user = SimulatedUser(self.domain, self.graph, goal, behaviour, self.today, rng)
        return Talk(self, goal, user, rng.getrandbits(48))

    def dialog(self, manager: Manager, condition: str, seed: str, index: int) -> Record:
        talk = self.meet(seed, index)
        talk.finish(manager)
        return talk.record(condition, index)


class Talk:
    """A dialog under way. While ``open``, the last turn is the user's."""

    def __init__(self, simulator: Simulator, goal: Goal, user: SimulatedUser, seed: int) -> None:
        self.simulator, self.goal, self.user, self._seed = simulator, goal, user, seed
        self.state = State(simulator.domain, simulator.today, goal.profile)
        self.turns: tuple[Turn, ...] = ()
        self.open = True
        self.reply((Act("greet"),))

    def fork(self) -> "Talk":
        """An independent copy, whose user goes on with the same luck."""
        other = copy(self)
        other.user = copy(self.user)
        return other

    def finish(self, manager: Manager) -> None:
        while self.open:
            decision = manager.decide(self.state)
            self.reply(decision.acts, decision)

    def reply(self, acts: Acts, decision: Decision | None = None) -> None:
        """Take the system's turn, and then the user's unless they leave."""
        agent = self.simulator.agent
        turn = agent.say(self.state, acts, decision) if agent else Turn("system", "", acts, decision=decision)
        self._take(turn)
        rng = Random(self._seed + len(self.turns))
        if meant := self.user.respond(turn.acts, rng):
            self._take(self._heard(meant, rng))
        else:
            self.open = False

    def record(self, condition: str, index: int) -> Record:
        return Record(
            format=FORMAT,
            id=f"{condition}-{index + 1}",
            condition=condition,
            participant=f"simulated-{index + 1}",
            scenario=self.goal.scenario,
            status="abandoned" if self.user.gave_up else "completed",
            domain=self.simulator.domain.name,
            today=self.simulator.today,
            profile=dict(self.goal.profile),
            simulated=True,
            objectives=self.goal.objectives,
            turns=self.turns,
        )

    def _heard(self, meant: Acts, rng: Random) -> Turn:
        simulator = self.simulator
        nbest = simulator.errors.corrupt(simulator.domain, meant, simulator.today, rng)
        voice, agent = simulator.voice, simulator.agent
        # The corrupted readings are put into words, so the text cannot give the truth away.
        phrasing, spoken = rng.getrandbits(32), nbest if agent else nbest[:1]
        heard = [(voice.say(self.state, h.acts, Random(phrasing)) if voice else "", h.score) for h in spoken]
        if agent:
            nbest = agent.hear(self.state, heard[0][0], heard if simulator.errors.rate else ()).nbest
        elif simulator.errors.rate and find(meant, "start"):
            nbest = tuple(Hypothesis(h.score, under_heard_task(h.acts, self.state.task)) for h in nbest)
        return Turn("user", heard[0][0], nbest[0].acts, nbest, truth=meant, wanted=self.user.wanted)

    def _take(self, turn: Turn) -> None:
        self.state = self.state.after(turn)
        self.turns = (*self.turns, turn)
