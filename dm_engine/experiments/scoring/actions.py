"""The generic and the task-specific manager's next action, against the logged one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from dm_engine.corpora import CorpusDomain, action_label, generalise, specify
from dm_engine.dialog import Record, State
from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.experiments.scoring.scores import Score, steps
from dm_engine.features import action_features
from dm_engine.graph import rule_graph
from dm_engine.managers import Policies, StatisticalSettings
from dm_engine.managers.statistical import score
from dm_engine.maxent import Features
from dm_engine.training import ActionExample, Progress, action_examples, fit_policies

MANAGERS: Final = ("generic", "task")
CONFIDENCE: Final = StatisticalSettings().confidence


def predicted_action(policies: Policies, manager: str, features: Features, labels: Sequence[str]) -> str:
    """The class that the manager takes among ``labels``."""
    model = policies.select(features, CONFIDENCE)[0] if manager == "task" else policies.generic
    if not any(scores := score(model, features, labels)):
        scores = score(policies.generic, features, labels)
    return labels[scores.index(max(scores))]


def score_next_action(
    train: Sequence[Record],
    test: Sequence[Record],
    domain: Domain | None = None,
    progress: Progress | None = None,
) -> dict[str, Score]:
    """With a ``domain``, the actions are its rule graph's. Without one, they are the corpus's labels."""
    corpus = _GraphActions(domain) if domain else _LabelledActions(train)
    progress = progress or (lambda fraction, label: None)
    progress(0.1, "Computing features")
    if not (examples := [example for record in train for example in corpus.examples(record)]):
        raise InputError("The training dialogs have no system turn with an action to learn.")
    progress(0.3, f"Fitting on {len(examples):,} turns")
    policies = fit_policies(examples)
    progress(0.9, "Scoring")
    if not any(hits := [list(corpus.hits(policies, record)) for record in test]):
        raise InputError("The test dialogs have no system turn with an action to predict.")
    return {name: Score.of([turn[name] for turn in dialog] for dialog in hits) for name in MANAGERS}


class _GraphActions:
    def __init__(self, domain: Domain) -> None:
        self.domain, self.graph = domain, rule_graph(domain)

    def examples(self, record: Record) -> Iterator[ActionExample]:
        return action_examples(self.domain, self.graph, record)

    def hits(self, policies: Policies, record: Record) -> Iterator[dict[str, bool]]:
        for turn in self.examples(record):
            labels = turn.candidates or ()
            yield {
                name: predicted_action(policies, name, turn.features, labels) == turn.action
                for name in MANAGERS
            }


class _LabelledActions:
    """A corpus has no rule graph, so the mask is learned: the actions seen with the task in hand."""

    def __init__(self, train: Sequence[Record]) -> None:
        self.domain = CorpusDomain(train)
        self.labelled = any(turn.label for record in train for turn in record.turns)
        self.labels: set[str] = set()
        seen = defaultdict(set)
        for record in train:
            for state, label in self._turns(record):
                self.labels.add(label)
                seen[state.task].add(generalise(label, state))
        self.masks = {task: tuple(sorted(actions)) for task, actions in seen.items()}

    def examples(self, record: Record) -> Iterator[ActionExample]:
        for state, label in self._turns(record):
            task, mask = state.task or "", self.masks[state.task]
            yield ActionExample(action_features(state), generalise(label, state), task, task, mask)

    def hits(self, policies: Policies, record: Record) -> Iterator[dict[str, bool]]:
        for state, label in self._turns(record):
            features, mask = action_features(state), self.masks.get(state.task) or policies.generic.labels
            guesses = {
                name: specify(predicted_action(policies, name, features, mask), state) for name in MANAGERS
            }
            yield {name: label in self.labels and guess == label for name, guess in guesses.items()}

    def _turns(self, record: Record) -> Iterator[tuple[State, str]]:
        """The system's turns but for its opening. Of a corpus that has labels, those with one."""
        for state, turn, _ in steps(self.domain, record):
            label = turn.label if self.labelled else action_label(turn.acts)
            if turn.speaker == "system" and state.moves and label:
                yield state, label
