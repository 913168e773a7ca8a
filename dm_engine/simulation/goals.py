"""What simulated users want: a scenario's objectives, or ones drawn at random."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from dm_engine.acts import Value
from dm_engine.domain import Domain, Objective, ValueType
from dm_engine.errors import InputError
from dm_engine.graph import RuleGraph

ATTEMPTS = 200


@dataclass(frozen=True)
class Goal:
    objectives: tuple[Objective, ...]
    """What success is judged by."""
    wanted: tuple[Objective, ...]
    """The same, completed with defaults and with values for the required slots that they leave open."""
    profile: Mapping[str, str]
    scenario: str | None = None


def random_value(kind: ValueType, today: date, rng: Random) -> Value:
    if kind.kind == "name":
        return rng.choice(kind.values)
    if kind.kind == "time":
        return f"{rng.randint(6, 22):02}:{rng.choice(('00', '00', '30'))}"
    offset = rng.randint(kind.minimum, min(kind.maximum, kind.minimum + 30))
    return offset if kind.kind == "number" else (today + timedelta(offset)).isoformat()


def complete(
    domain: Domain,
    graph: RuleGraph,
    objective: Objective,
    profile: Mapping[str, str],
    today: date,
    rng: Random,
) -> Objective | None:
    """The objective with all that its delivery will hold; None if no values make it possible."""
    task = objective.task
    defaults = domain.defaults(task, profile, today)
    goals = [
        goal
        for goal in graph.by_task[task]
        if goal.kind == "deliver" and all(objective.slots.get(s, v) == v for s, v in goal.fixed.items())
    ]
    for _ in range(ATTEMPTS if goals else 0):
        goal = rng.choice(goals)
        values = defaults | goal.fixed | objective.slots
        for slot in goal.needs:
            if slot not in values:
                values[slot] = random_value(domain.type_of(task, slot), today, rng)
        # A default gives way to the values that it clashes with.
        for slot in (slot for slot in defaults if slot not in objective.slots):
            if (clash := domain.clash(task, values)) and clash[0] == slot:
                del values[slot]
                if slot in goal.needs:
                    values[slot] = random_value(domain.type_of(task, slot), today, rng)
        if not domain.clash(task, values):
            return Objective(task, values)
    return None


def scenario_goal(domain: Domain, graph: RuleGraph, scenario: str, today: date, rng: Random) -> Goal:
    objectives, profile = domain.objectives(scenario, today), domain.profile(scenario)
    wanted = []
    for index, objective in enumerate(objectives):
        if not (whole := complete(domain, graph, objective, profile, today, rng)):
            place = (scenario, "objectives", index)
            raise domain.files.error("scenarios.yaml", place, "no dialog can deliver these values together.")
        wanted.append(whole)
    return Goal(objectives, tuple(wanted), profile, scenario)


def random_goal(domain: Domain, graph: RuleGraph, tasks: list[str], today: date, rng: Random) -> Goal:
    """Objectives for ``tasks`` that share values as a real trip's do, and owe nothing to any scenario."""
    profile = rng.choice(list(domain.profiles.values()) or [{}])
    wanted: list[Objective] = []
    for task in tasks:
        previous = wanted[-1].slots if wanted else {}
        for _ in range(ATTEMPTS):
            slots: dict[str, Value] = {}
            for name, slot in domain.tasks[task].slots.items():
                inherited = [previous[source] for source in slot.carry if source in previous]
                if inherited and rng.random() < 0.8:
                    slots[name] = inherited[0]
                elif (slot.profile or not slot.required) and rng.random() < 0.25:
                    slots[name] = random_value(domain.types[slot.type], today, rng)
            if whole := complete(domain, graph, Objective(task, slots), profile, today, rng):
                wanted.append(whole)
                break
        else:
            raise InputError(f"No values satisfy the constraints between the slots of {task}.")
    return Goal(tuple(wanted), tuple(wanted), profile)
