"""The start-up corpus: dialogs with simulated users, in which a manager explores."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from dm_engine.acts import Acts
from dm_engine.features import action_features
from dm_engine.managers import Manager
from dm_engine.managers.options import perform
from dm_engine.managers.statistical import label, mask
from dm_engine.simulation import ErrorModel, Simulator, Talk, random_goal
from dm_engine.training.examples import ActionExample, task_set

ERROR_RATES = (0.0, 0.05, 0.15, 0.25, 0.25, 0.35)
FAILURE = 20.0
WRONG_GOAL = 10.0
"""What giving up and a wrong delivery cost, in user turns. Every manager is trained or tuned on this."""
EXPLORATION = 0.15
"""How often a dialog goes on with a random action, so that the corpus holds states off the usual path."""
HORIZON = 6
"""The most turns for which an option is played out."""
NOISY = 0.05
"""One turn saved in one play-out is weak evidence: it weighs this much beside a wizard's choice."""


def practice_user(simulator: Simulator, seed: str, index: int) -> Talk:
    """A user with a random goal and error rate. Only the sequence of tasks may follow a scenario's."""
    rng, domain = Random(f"practice/{seed}/{index}"), simulator.domain
    if domain.scenarios and rng.random() < 0.5:
        tasks = [card.task for card in rng.choice(list(domain.scenarios.values())).objectives]
    else:
        tasks = [simulator.graph.actions[rng.choice(simulator.graph.goals)].task or ""]
    goal = random_goal(domain, simulator.graph, tasks, simulator.today, rng)
    errors = ErrorModel(rng.choice(ERROR_RATES))
    return replace(simulator, errors=errors).meet(f"practice/{seed}", index, goal)


def explore(talk: Talk, manager: Manager, rng: Random) -> Iterator[ActionExample]:
    """Hold one dialog. Wherever there is a choice, play every option out with the same user.

    The continuations that do better than the worst are kept, each weighted by the turns that it saves.
    A classifier fitted to them favours the action with the least expected cost. Keeping only the best
    one would teach it to gamble, since a lucky guess is always the shortest dialog.
    """
    graph, scenario = talk.simulator.graph, task_set(talk.goal.objectives)
    while talk.open:
        state = talk.state
        decision = manager.decide(state)
        actions = [] if "exception" in decision.details else mask(graph, state)
        options = [perform(action, state.form(action.task) if action.task else None) for action in actions]
        if actions:
            costs = [1.0]
            if len(actions) > 1:
                costs = [_cost(talk, acts, manager) for acts in options]
            features, labels = action_features(state), tuple(map(label, actions))
            for name, cost in zip(labels, costs, strict=True):
                if weight := NOISY * (max(costs) - cost if len(costs) > 1 else 1.0):
                    yield ActionExample(features, name, talk.user.wanted.task, scenario, labels, weight)
        talk.reply(rng.choice(options) if options and rng.random() < EXPLORATION else decision.acts)


def _cost(talk: Talk, acts: Acts, manager: Manager) -> float:
    """What it takes to satisfy the objective in hand, starting with these acts."""
    branch, turns = talk.fork(), 0
    branch.reply(acts)
    while branch.open and branch.user.satisfied == talk.user.satisfied and turns < HORIZON:
        branch.reply(manager.decide(branch.state).acts)
        turns += 1
    return turns + FAILURE * branch.user.gave_up + WRONG_GOAL * (branch.user.misled > talk.user.misled)
