"""Models that go on from the start-up ones, to act as people did in logged dialogs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from dm_engine.dialog import Record
from dm_engine.domain import Objective
from dm_engine.features import QUOTING
from dm_engine.managers import Policies
from dm_engine.maxent import MaxEnt, adapt_one_versus_rest
from dm_engine.metrics import measure_dialog
from dm_engine.metrics.deliveries import judge_deliveries
from dm_engine.training.examples import ActionExample, GoalExample, action_example, facet_examples, replay
from dm_engine.training.fitting import fit_goal_estimator
from dm_engine.training.models import Models
from dm_engine.understanding.lessons import SPEAKERS

FREEDOM: Final = 0.3
"""The variance of a weight around its start-up value."""


class Speaker(NamedTuple):
    """Who the user was. People can be told apart only within one study or file, their ``source``."""

    source: str
    name: str | None


class Demonstration(NamedTuple):
    """What one dialog teaches."""

    speaker: Speaker
    actions: list[ActionExample]
    goals: list[list[GoalExample]]
    """By turn."""


def demonstration(models: Models, record: Record, source: str = "") -> Demonstration:
    """From an annotated dialog. An automatic manager is not imitated where it failed or misdelivered."""
    measures, graph = measure_dialog(record), models.graph
    exemplary = measures.success is not False and not measures.wrong_goal
    # What was next delivered rightly is what the user wanted until then.
    right = [delivery for delivery in judge_deliveries(record) if delivery.task and not delivery.wrong]
    actions, goals = [], []
    for index, state in replay(models.domain, record):
        turn = record.turns[index]
        if (exemplary or turn.choice or not turn.decision) and (
            example := action_example(graph, record, index, state)
        ):
            actions.append(example)
        ahead = (Objective(each.task or "", each.slots) for each in right if each.turn >= index)
        wanted = record.turns[index - 1].wanted or next(ahead, None)
        if (
            state.said
            and wanted
            and (facets := list(facet_examples(graph, state, wanted, models.goals.setting)))
        ):
            goals.append(facets)
    name = None if record.participant is None else str(record.participant)
    return Demonstration(Speaker(source, name), actions, goals)


def adapt(models: Models, dialogs: Sequence[Demonstration]) -> Models:
    """New generic, task-specific and goal models. Where the dialogs are silent, they stay as they were."""
    shown = [example for dialog in dialogs for example in dialog.actions]
    habits = frozenset(example.action for example in shown if example.action in example.unusual)
    public = shared_words(dialogs) | models.policies["task"].generic.features.keys()
    examples = [
        ActionExample(
            {name: x for name, x in e.features.items() if name in public or not name.startswith(QUOTING)},
            e.action,
            e.task,
            e.scenario,
            options,
        )
        for e in shown
        if e.action in (options := options_of(e, habits)) and len(options) > 1
    ]
    generic = _adapted(models.policies["task"].generic, examples)
    policies = {
        granularity: Policies(
            generic,
            before.subtasks,
            {
                subtask: _adapted(model, [e for e in examples if getattr(e, granularity) == subtask])
                for subtask, model in before.specific.items()
            },
            habits,
        )
        for granularity, before in models.policies.items()
    }
    facets = [facet for dialog in dialogs for turn in dialog.goals for facet in turn]
    goals = fit_goal_estimator(facets, models.goals.setting, models.goals.model)
    return replace(models, policies=policies, goals=goals)


def options_of(example: ActionExample, habits: frozenset[str]) -> tuple[str, ...]:
    """What a manager with these habits would choose among."""
    return (*(example.candidates or ()), *(action for action in example.unusual if action in habits))


def shared_words(dialogs: Iterable[Demonstration]) -> set[str]:
    """The features with users' words that a model may keep: those that enough people of one source used."""
    users = defaultdict(set)
    for dialog in dialogs:
        for example in dialog.actions:
            for name in example.features:
                if name.startswith(QUOTING):
                    users[name, dialog.speaker.source].add(dialog.speaker.name)
    return {name for (name, _), people in users.items() if len(people - {None}) >= SPEAKERS}


def _adapted(model: MaxEnt, examples: Sequence[ActionExample]) -> MaxEnt:
    if not examples:
        return model
    features, actions = [e.features for e in examples], [e.action for e in examples]
    return adapt_one_versus_rest(model, features, actions, [e.candidates or () for e in examples], c=FREEDOM)
