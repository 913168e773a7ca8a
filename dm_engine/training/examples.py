"""Training examples from dialogs, whoever held them: a simulator, a wizard or a corpus."""

from collections.abc import Iterator, Sequence
from datetime import date

from msgspec import Struct

from dm_engine.acts import Value, find
from dm_engine.dialog import Record, State, Turn
from dm_engine.domain import Domain, Objective
from dm_engine.features import TASK, GoalSetting, action_features, goal_features
from dm_engine.graph import RuleGraph
from dm_engine.managers.exceptions import exception
from dm_engine.managers.habits import habitual
from dm_engine.managers.statistical import label, mask


class ActionExample(Struct, frozen=True, gc=False):
    features: dict[str, float]
    action: str
    task: str
    """The subtask: what the user wanted where that is known, and otherwise what the system acted on."""
    scenario: str
    """The set of tasks in the dialog, which labels the per-scenario models."""
    candidates: tuple[str, ...] | None = None
    weight: float = 1.0
    unusual: tuple[str, ...] = ()
    """Beyond ``candidates``, the actions that a habit would allow."""


class GoalExample(Struct, frozen=True, gc=False):
    """One facet of a goal at one turn: each candidate value's features, and which is right."""

    candidates: list[dict[str, float]]
    right: int


def replay(domain: Domain, record: Record) -> Iterator[tuple[int, State]]:
    """Each system turn's index, with the state in which it was chosen."""
    state = State(domain, record.today or date.min, record.profile)
    for index, turn in enumerate(record.turns):
        if turn.speaker == "system" and index:
            yield index, state
        state = state.after(turn)


def task_set(objectives: Sequence[Objective]) -> str:
    return "+".join(sorted({objective.task for objective in objectives}))


def wanted_at(turns: Sequence[Turn], index: int) -> Objective | None:
    """What the user wanted before this turn: on record if simulated, else what was next delivered."""
    if wanted := turns[index - 1].wanted:
        return wanted
    for turn in turns[index:]:
        if (act := find(turn.acts, "deliver")) and act.task:
            return Objective(act.task, act.slots or {})
    return None


def action_examples(domain: Domain, graph: RuleGraph, record: Record) -> Iterator[ActionExample]:
    """One example for each answer that performs an action of the graph."""
    for index, state in replay(domain, record):
        if example := action_example(graph, record, index, state):
            yield example


def action_example(graph: RuleGraph, record: Record, index: int, state: State) -> ActionExample | None:
    """None also where no classifier would be asked: at an exception, or after the system's own turn."""
    action = graph.action_of(record.turns[index].acts)
    if not action or state.moves[-1].speaker == "system" or exception(state, nbest=True):
        return None
    wanted = record.turns[index - 1].wanted
    task = wanted.task if wanted else action.task or ""
    usual = mask(graph, state)
    return ActionExample(
        action_features(state),
        label(action),
        task,
        task_set(record.objectives) or task,
        tuple(map(label, usual)),
        unusual=tuple(map(label, habitual(graph, state, graph.actions, usual))),
    )


def facet_examples(
    graph: RuleGraph, state: State, wanted: Objective, setting: GoalSetting
) -> Iterator[GoalExample]:
    if goal := graph.goal(wanted.task, wanted.slots):
        for facet, right in {TASK: wanted.task, **goal.fixed}.items():
            values: Sequence[Value] = list(state.domain.tasks) if facet == TASK else graph.goal_slots[facet]
            yield GoalExample(goal_features(state, setting, facet, values), values.index(right))


def goal_examples(
    domain: Domain, graph: RuleGraph, record: Record, setting: GoalSetting
) -> Iterator[GoalExample]:
    for index, state in replay(domain, record):
        if wanted := wanted_at(record.turns, index):
            yield from facet_examples(graph, state, wanted, setting)
