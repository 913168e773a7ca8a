"""How good models trained on logged dialogs are: on people they have not met, and with simulated users."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from random import Random
from typing import Final

from msgspec import Struct

from dm_engine.experiments.intervals import Estimate, difference
from dm_engine.experiments.scoring import Score, predicted_action
from dm_engine.experiments.simulate import Setup, Trial, run_batch
from dm_engine.simulation import ErrorModel
from dm_engine.training import Models, Progress
from dm_engine.training.adapting import Demonstration, adapt, options_of

FOLDS: Final = 5
SHARES: Final = (0, 0.125, 0.25, 0.5, 1)
"""Of each fold's training people, for the learning curve. With none, the models are the start-up ones."""
MANAGERS: Final = ("hybrid", "generic", "task")
MEASURES: Final = ("success", "user_turns", "wrong_goal")
USERS: Final = Setup(300, ErrorModel(0.25), "assessment")


class Point(Struct, frozen=True):
    dialogs: float
    """The mean over the folds of the dialogs trained on."""
    scores: dict[str, Score]
    """`generic` and `task` for the next action, and `goals`, as far as there were turns to score."""


class Change(Struct, frozen=True):
    before: float
    after: float
    gap: Estimate
    """Paired by user."""


def learning_curve(models: Models, dialogs: Sequence[Demonstration], progress: Progress) -> list[Point]:
    """By cross-validation over people, each scored by models that met none of their dialogs.

    A dialog whose user is unknown counts as a person. With fewer than two people there is no curve.
    """
    by_person: dict[object, list[Demonstration]] = defaultdict(list)
    for index, dialog in enumerate(dialogs):
        by_person[index if dialog.speaker.name is None else dialog.speaker].append(dialog)
    people = list(by_person.values())
    if (folds := min(FOLDS, len(people))) < 2:
        return []
    Random(0).shuffle(people)
    # Without the per-scenario models, which are not scored.
    start = replace(models, policies={"task": models.policies["task"]})
    points: dict[float, Point] = {}
    for share in SHARES:
        hits: dict[str, list[list[bool]]] = defaultdict(list)
        size = 0
        for fold in range(folds):
            progress(share * (fold + 1) / folds / 2 + share / 2, "Scoring on held-out participants")
            others = [person for at, person in enumerate(people) if at % folds != fold]
            taught = [dialog for person in others[: ceil(share * len(others))] for dialog in person]
            fitted = adapt(start, taught)
            size += len(taught)
            for person in people[fold::folds]:
                for name, outcomes in _hits(fitted, person):
                    hits[name].append(outcomes)
        points[size] = Point(size / folds, {name: Score.of(each) for name, each in hits.items() if any(each)})
    return list(points.values())


def _hits(models: Models, dialogs: Sequence[Demonstration]) -> Iterator[tuple[str, list[bool]]]:
    policies, ranker = models.policies["task"], models.goals.model
    turns = [(e, options_of(e, policies.habits)) for dialog in dialogs for e in dialog.actions]
    for name in ("generic", "task"):
        yield (
            name,
            [predicted_action(policies, name, e.features, options) == e.action for e, options in turns],
        )
    ranked = [[(ranker.logits(e.candidates), e.right) for e in turn] for d in dialogs for turn in d.goals]
    yield "goals", [all(logits.index(max(logits)) == right for logits, right in turn) for turn in ranked]


def compare_in_simulation(before: Models, after: Models, progress: Progress) -> dict[str, dict[str, Change]]:
    """By manager and measure. Both versions meet the same users."""
    changes = {}
    for done, manager in enumerate(MANAGERS):
        progress(done / len(MANAGERS), "Simulating")
        old, new = (
            run_batch(models, Trial(manager, manager), USERS, range(USERS.dialogs), False)[0]
            for models in (before, after)
        )
        changes[manager] = {
            name: Change(
                sum(getattr(dialog, name) for dialog in old) / len(old),
                sum(getattr(dialog, name) for dialog in new) / len(new),
                difference(new, old, name),
            )
            for name in MEASURES
        }
    return changes
