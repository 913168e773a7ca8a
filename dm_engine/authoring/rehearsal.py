"""Plays every goal and scenario with the rule-based manager and a simulated user who is always understood."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from random import Random

import networkx as nx

from dm_engine.acts import ANY, Act, find
from dm_engine.authoring.rewriting import SCENARIOS
from dm_engine.backends import Backends, read_backends
from dm_engine.dialog import Results
from dm_engine.domain import Domain, Objective
from dm_engine.domain.mistakes import Mistake, Mistakes, Place
from dm_engine.graph import Action, RuleGraph
from dm_engine.graph.build import FILE as GRAPH
from dm_engine.managers import RuleManager, RuleSettings
from dm_engine.simulation import Behaviour, Goal, SimulatedUser, Simulator, Talk, scenario_goal
from dm_engine.simulation.goals import complete
from dm_engine.wording import Wording

PATIENT = Behaviour(corrects=1.0, changes_mind=0.0, patience=60)
WORDED = (ANY, "today", "today+1")
"""Values that a text states well enough in words of its own."""
DAYS = 7
"""A scenario's dates count from the day of the dialog, so it is looked up on each day of a week."""
DRAWS = 20
"""How many values are tried for the required slots that a scenario leaves open."""


@dataclass
class Rehearsal:
    domain: Domain
    graph: RuleGraph
    backends: Backends | None
    wordings: Sequence[Wording]
    today: date
    errors: Mistakes
    warnings: Mistakes
    rng: Random = field(default_factory=lambda: Random(0))

    def run(self) -> None:
        before = len(self.errors)
        for task in self.domain.tasks:
            self._check_task(task)
        if len(self.errors) == before:
            for name in self.domain.scenarios:
                with self.errors.gathering():
                    self._check_scenario(name)

    def _check_task(self, task: str) -> None:
        actions = [a for a in self.graph.by_task[task] if a.kind in ("request", "offer", "deliver")]
        goals = [action for action in actions if action.kind == "deliver"]
        leading = {name for goal in goals for name in (goal.name, *nx.ancestors(self.graph.graph, goal.name))}
        if stuck := [action for action in actions if action.name not in leading]:
            fix = f"no path leads from here to a goal. Add an arc towards a deliver({task})."
            self.errors += [self._at(GRAPH, (action.name,), fix) for action in stuck]
            return
        for goal in goals:
            self._check_goal(task, goal)

    def _check_goal(self, task: str, goal: Action) -> None:
        drawn = "(" not in goal.name
        file, place = (GRAPH, (goal.name,)) if drawn else ("domain.yaml", ("tasks", task))
        profile = self.domain.profile()
        wanted = complete(self.domain, self.graph, Objective(task, goal.fixed), profile, self.today, self.rng)
        if wanted is None:
            fix = "no values meet its slots' after, not_before and differs. Widen a type, or drop a rule."
            self.errors.append(self._at(file, place, f"this goal cannot be reached: {fix}"))
        elif self._play(Goal((wanted,), (wanted,), profile)) < 1:
            fix = f"a user who wants {_spelt(wanted)} never gets here. Check the arcs and slots on the way."
            self.errors.append(self._at(file, place, f"this goal cannot be reached: {fix}"))
        if unasked := [s for s in self.domain.tasks[task].required if s not in (*goal.needs, *goal.fixed)]:
            message = f"a path gets here without the required {', '.join(unasked)}. Ask for it on the way."
            self.warnings.append(self._at(file, place, message))

    def _check_scenario(self, name: str) -> None:
        goal = scenario_goal(self.domain, self.graph, name, self.today, self.rng)
        if (met := self._play(goal)) < len(goal.wanted):
            message = (
                f"this scenario cannot be solved: the rule-based manager never delivers "
                f"{_spelt(goal.wanted[met])}. Change the values, or the rule graph."
            )
            raise self.domain.files.error(SCENARIOS, (name, "objectives", met), message)
        for index, objective in enumerate(goal.objectives):
            place = (name, "objectives", index)
            if objective.task in self._looked_up:
                self._check_results(name, index, place)
            if left := [slot for slot in goal.wanted[index].slots if self._is_open(name, index, slot)]:
                message = f"the system will ask for {', '.join(left)}, which this objective does not give."
                self.warnings.append(self._at(SCENARIOS, place, f"{message} Add it to its slots and text."))
            self._check_text(name, index)

    def _is_open(self, name: str, index: int, slot: str) -> bool:
        card = self.domain.scenarios[name].objectives[index]
        spec = self.domain.tasks[card.task].slots[slot]
        given = {*card.slots, *self.domain.defaults(card.task, self.domain.profile(name), self.today)}
        return slot not in given and spec.if_any is None and not (index and spec.carry)

    def _check_results(self, name: str, index: int, place: Place) -> None:
        days = [self.today + timedelta(ahead) for ahead in range(DAYS)]
        found = {day: self._best_results(name, index, day) for day in days}
        wanted = _spelt(self.domain.objectives(name, self.today)[index], self._spelling(name, index))
        fix = "Change the values, or add a row to the task's tables."
        if error := next((results.error for results in found.values() if results.error), None):
            self.errors.append(self._at(SCENARIOS, place, f"looking up {wanted} fails. {error}"))
        elif len(empty := [day for day in days if not found[day].rows]) == DAYS:
            message = f"this scenario cannot be solved: no row matches {wanted}. {fix}"
            self.errors.append(self._at(SCENARIOS, place, message))
        elif empty:
            message = f"no row matches {wanted} when the dialog is on a {_weekdays(empty)}. {fix}"
            self.warnings.append(self._at(SCENARIOS, place, message))
        elif loose := [day for day in days if found[day].relaxed]:
            when = f" when the dialog is on a {_weekdays(loose)}" if len(loose) < DAYS else ""
            message = f"rows match {wanted} only if {', '.join(found[loose[0]].relaxed)} is ignored{when}."
            self.warnings.append(self._at(SCENARIOS, place, f"{message} {fix}"))

    def _best_results(self, name: str, index: int, day: date) -> Results:
        objective, profile = self.domain.objectives(name, day)[index], self.domain.profile(name)
        best, tried = Results(), []
        for _ in range(DRAWS):
            wanted = complete(self.domain, self.graph, objective, profile, day, self.rng)
            if wanted is None or wanted in tried or self.backends is None:
                continue
            tried.append(wanted)
            results = self.backends.lookup(Act("deliver", wanted.task, slots=wanted.slots), day)
            if results.error or (results.rows and not results.relaxed):
                return results
            best = results if results.rows else best
        return best

    def _check_text(self, name: str, index: int) -> None:
        """A participant can only give the values that the card tells them."""
        card = self.domain.scenarios[name].objectives[index]
        for language in self.domain.languages:
            text = card.text[language].casefold()
            for slot, value in card.slots.items():
                spec = self.domain.tasks[card.task].slots[slot]
                implied = value in WORDED or spec.profile or spec.default or (index and spec.carry)
                names = self.domain.names(language, spec.type, value)
                if not (implied or f"{{{slot}" in text or any(name.casefold() in text for name in names)):
                    message = (
                        f"success needs {slot} to be {value}, which this text may not say. Use {{{slot}}}."
                    )
                    place = (name, "objectives", index, "text", language)
                    self.warnings.append(self._at(SCENARIOS, place, message))

    def _play(self, goal: Goal) -> int:
        """How many objectives the user gets. Every reply is put into words, in every language."""
        user = SimulatedUser(self.domain, self.graph, goal, PATIENT, self.today, self.rng)
        talk = Talk(Simulator(self.domain, self.graph, today=self.today), goal, user, seed=0)
        manager = RuleManager(self.graph, RuleSettings())
        while talk.open:
            acts = manager.decide(talk.state).acts
            lookup = find(acts, "deliver", "offer")
            results = None
            if lookup and self.backends and not self.backends.is_outside(lookup.task):
                results = self.backends.lookup(lookup, self.today)
            if lookup and results and results.error:
                self.errors.append(self._at("backends.yaml", ("tasks", lookup.task or ""), results.error))
            elif self.backends:
                for wording in self.wordings:
                    wording.say(talk.state, acts, results)
            talk.reply(acts)
        return user.satisfied

    @cached_property
    def _looked_up(self) -> set[str]:
        """The tasks on files. Checking a domain reaches no database or web service."""
        if not (backends := self.backends):
            return set()
        return {task for task in read_backends(self.domain).tasks if not backends.is_outside(task)}

    def _spelling(self, name: str, index: int) -> dict[str, str]:
        return self.domain.scenarios[name].objectives[index].slots

    def _at(self, file: str, place: Place, message: str) -> Mistake:
        return self.domain.files.document(file).mistake(place, message)


def _spelt(objective: Objective, spelling: dict[str, str] | None = None) -> str:
    return f"{objective.task}({', '.join(f'{k}={v}' for k, v in (spelling or objective.slots).items())})"


def _weekdays(days: Sequence[date]) -> str:
    return " or ".join(f"{day:%A}" for day in sorted(days, key=date.weekday))
