"""The goal estimator's likeliest goal, against the logged one, in each of its four settings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Final

from msgspec.structs import replace

from dm_engine.acts import Value
from dm_engine.corpora import CorpusDomain
from dm_engine.dialog import Record, State
from dm_engine.domain import Domain, Objective
from dm_engine.errors import InputError
from dm_engine.experiments.scoring.scores import Score, steps
from dm_engine.features import GOAL_SETTINGS, TASK, UNSAID, GoalSetting, goal_features, heard_values
from dm_engine.graph import RuleGraph, rule_graph
from dm_engine.managers import GoalEstimator
from dm_engine.training import GoalExample, Progress, fit_goal_estimator, goal_examples, replay
from dm_engine.training.examples import wanted_at

MOST_TURNS: Final = 30_000
"""The weights are few and tied, so more training turns than this would only cost time."""


def score_goals(
    train: Sequence[Record],
    test: Sequence[Record],
    domain: Domain | None = None,
    progress: Progress | None = None,
) -> dict[str, Score]:
    """With a ``domain``, the goals are its rule graph's. Without one, a goal is a task and all its values."""
    train = train[:: ceil(sum(len(record.turns) for record in train) / MOST_TURNS) or 1]
    corpus = _GraphGoals(domain) if domain else _OpenGoals(train)
    scores: dict[str, Score] = {}
    examples: list[GoalExample] = []
    for done, setting in enumerate(GOAL_SETTINGS):
        if progress:
            progress((done + 0.2) / len(GOAL_SETTINGS), setting)
        if setting != "l1":  # It has the features of the setting before it.
            examples = [example for record in train for example in corpus.examples(record, setting)]
        if not examples:
            raise InputError(
                "The training dialogs do not say what their users want, so there is no goal to learn."
            )
        estimator = fit_goal_estimator(examples, setting)
        if not any(hits := [list(corpus.hits(estimator, record)) for record in test]):
            raise InputError(
                "The test dialogs do not say what their users want, so there is no goal to predict."
            )
        scores[setting] = Score.of(hits)
    return scores


def goal_hits(domain: Domain, graph: RuleGraph, estimator: GoalEstimator, record: Record) -> Iterator[bool]:
    """Before each system turn, whether the likeliest of the graph's goals is the user's."""
    for index, state in replay(domain, record):
        if (wanted := wanted_at(record.turns, index)) and (goal := graph.goal(wanted.task, wanted.slots)):
            yield graph.goals[estimator.posterior(state, graph).argmax()] == goal.name


class _GraphGoals:
    def __init__(self, domain: Domain) -> None:
        self.domain, self.graph = domain, rule_graph(domain)

    def examples(self, record: Record, setting: GoalSetting) -> Iterator[GoalExample]:
        return goal_examples(self.domain, self.graph, record, setting)

    def hits(self, estimator: GoalEstimator, record: Record) -> Iterator[bool]:
        return goal_hits(self.domain, self.graph, estimator, record)


class _OpenGoals:
    def __init__(self, train: Sequence[Record]) -> None:
        self.domain = CorpusDomain(train)
        slots: dict[str, set[str]] = defaultdict(set)
        for record in train:
            for goal in filter(None, _goals(record)):
                slots[goal.task].update(goal.slots)
        self.slots = {task: sorted(names) for task, names in sorted(slots.items())}

    def examples(self, record: Record, setting: GoalSetting) -> Iterator[GoalExample]:
        for state, goal in self._turns(record):
            for facet, right in {TASK: goal.task, **self._filled(goal)}.items():
                if right in (values := self._values(state, setting, facet)):
                    yield GoalExample(goal_features(state, setting, facet, values), values.index(right))

    def hits(self, estimator: GoalEstimator, record: Record) -> Iterator[bool]:
        def likeliest(state: State, facet: str) -> Value:
            posterior = estimator.facet(state, facet, self._values(state, estimator.setting, facet))
            return max(posterior, key=posterior.__getitem__)

        for state, goal in self._turns(record):
            task = str(likeliest(state, TASK))
            guess = {slot: likeliest(state, slot) for slot in self.slots[task]}
            yield task == goal.task and guess == self._filled(goal)

    def _filled(self, goal: Objective) -> dict[str, Value]:
        return dict.fromkeys(self.slots.get(goal.task, ()), UNSAID) | goal.slots

    def _values(self, state: State, setting: GoalSetting, facet: str) -> list[Value]:
        if facet == TASK:
            return list(self.slots)
        known = self.domain.types[facet].values if facet in self.domain.types else ()
        return heard_values(state, setting, facet, known)

    def _turns(self, record: Record) -> Iterator[tuple[State, Objective]]:
        """`carry` acts are left out, because they were read off the very goal that is to be predicted."""
        turns = [replace(turn, acts=tuple(a for a in turn.acts if a.act != "carry")) for turn in record.turns]
        states = steps(self.domain, replace(record, turns=tuple(turns)))
        return ((state, goal) for (_, _, state), goal in zip(states, _goals(record), strict=True) if goal)


def _goals(record: Record) -> list[Objective | None]:
    """Each turn's: the corpus's label or, in a dialog that has none, what the user was after."""
    turns = record.turns
    if any(turn.goal for turn in turns):
        return [turn.goal for turn in turns]
    return [wanted_at(turns, at) if turn.speaker == "user" else None for at, turn in enumerate(turns, 1)]
