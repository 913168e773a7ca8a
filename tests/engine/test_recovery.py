"""After any muddle, which simulated users never make, a user who is then clear gets what they ask for."""

from datetime import date
from random import Random

import pytest

from dm_engine.acts import ANY, Act, Hypothesis
from dm_engine.dialog import State, Turn
from dm_engine.domain import BUNDLED, load_domain
from dm_engine.managers import MANAGERS
from dm_engine.simulation.goals import random_goal, random_value
from dm_engine.simulation.user import BEHAVIOURS, SimulatedUser
from dm_engine.training import cached_models

TODAY = date(2027, 1, 2)
REMARKS = (
    "affirm",
    "affirm",
    "negate",
    "back",
    "restart",
    "help",
    "repeat",
    "thanks",
    "bye",
    "not_understood",
)


def muddle(domain, state, rng):
    """Some remark, another task, or values of any kind."""
    if rng.random() < 0.35:
        return (Act(rng.choice(REMARKS)),)
    task = state.task if state.task and rng.random() < 0.6 else rng.choice(list(domain.tasks))
    acts = [Act("start", task)] * (task != state.task)
    for slot in domain.tasks[task].slots:
        if rng.random() < 0.4:
            value = random_value(domain.type_of(task, slot), TODAY, rng)
            odd = [Act("inform", task, slot, ANY), Act("unknown", task, slot, "Narnia")]
            acts.append(Act("inform", task, slot, value) if rng.random() < 0.85 else rng.choice(odd))
    return tuple(acts) or (Act("start", task),)


def converse(models, manager, seed):
    """The dialog, and whether the user got what they wanted."""
    domain, rng, said = models.domain, Random(seed), []
    goal = random_goal(domain, models.graph, [rng.choice(list(domain.tasks))], TODAY, rng)
    state = State(domain, TODAY, goal.profile).after(Turn("system", acts=(Act("greet"),)))

    def exchange(acts, score):
        nonlocal state
        state = state.after(Turn("user", acts=acts, nbest=(Hypothesis(score, acts),)))
        state = state.after(Turn("system", acts=manager.decide(state).acts))
        said.append(f"{score:.2f} {' '.join(map(str, acts))} -> {' '.join(map(str, state.asked))}")

    for _ in range(rng.randint(1, 10)):
        exchange(muddle(domain, state, rng), rng.choice((0.99, 0.99, 0.9, 0.6)))
    said.append(f"From here on, the user wants {goal.wanted[0]}")
    user = SimulatedUser(domain, models.graph, goal, BEHAVIOURS["impatient"], TODAY, rng)
    while acts := user.respond(state.asked, rng):
        exchange(acts, 0.9)
    return said, not user.gave_up


@pytest.mark.parametrize("name", MANAGERS)
def test_an_unknown_value_in_a_defaults_place_is_asked_for_although_the_graph_has_no_such_question(
    model_cache, name
):
    models = cached_models(load_domain("navigation"), model_cache)
    manager, state = models.manager(name), State(models.domain, TODAY)
    for said in (
        (Act("start", "nearby"), Act("unknown", "nearby", "area", "Narnia")),
        (Act("inform", "nearby", "category", "cafe"),),
    ):
        state = state.after(Turn("user", acts=said))
        state = state.after(Turn("system", acts=manager.decide(state).acts))
        assert state.asked[-1] == Act("request", "nearby", "area")


@pytest.mark.parametrize("name", MANAGERS)
@pytest.mark.parametrize("domain", BUNDLED)
def test_no_muddle_traps_a_user(model_cache, domain, name):
    models = cached_models(load_domain(domain), model_cache)
    manager = models.manager(name)
    for seed in range(300):
        said, served = converse(models, manager, seed)
        assert served, "\n".join(said)
