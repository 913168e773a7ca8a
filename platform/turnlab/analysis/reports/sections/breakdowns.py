"""The measures by position, task and scenario."""

from collections.abc import Iterator
from typing import Final

import numpy as np
from numpy.typing import NDArray

from dm_engine.statistics import Factor
from turnlab.analysis.reports.document import Block, Table, row
from turnlab.analysis.reports.outcomes import OVERALL, Outcome, Sample
from turnlab.analysis.reports.words import phrases

SHOWN: Final = (
    *("success_rate", "perceived_success", "mean_turns", "wrong_goal_rate", "confirmation_rate"),
    *("error_correction_rate", "coincidence", "duration", "latency", "dropout_rate", OVERALL),
)
MOST_LEVELS: Final = 40


def blocks(sample: Sample) -> Iterator[Block]:
    dialogs = list(enumerate(sample.dialogs))
    factors = {
        "position": [(at, str(d.position)) for at, d in dialogs if d.position is not None],
        "task": [(at, task) for at, d in dialogs for task in dict.fromkeys(d.course.tasks)],
        "scenario": [(at, d.scenario) for at, d in dialogs if d.scenario],
    }
    for key, members in factors.items():
        levels = Factor.of(level for _, level in members)
        if len(levels.levels) > 1:
            yield _table(sample, key, np.array([at for at, _ in members]), levels)


def _table(sample: Sample, key: str, rows: NDArray[np.intp], levels: Factor) -> Table:
    words, names = sample.words, sample.conditions.levels
    outcomes = {o.key: o for o in (sample.primary, *map(sample.outcomes.get, SHOWN)) if o}.values()
    cells = Factor(names * len(levels.levels), levels.codes * len(names) + sample.conditions.codes[rows])
    counts = np.bincount(cells.codes, minlength=len(cells.levels))
    means = [outcome.data.only(rows)._replace(conditions=cells).condition_means() for outcome in outcomes]
    commonest = np.argsort(-np.bincount(levels.codes), kind="stable")[:MOST_LEVELS]
    body = []
    for level in sorted(commonest, key=lambda at: levels.levels[at].zfill(9 * levels.levels[at].isdigit())):
        title = levels.levels[level]
        for cell in range(level * len(names), (level + 1) * len(names)):
            if counts[cell]:
                values = (None if np.isnan(column[cell]) else column[cell] for column in means)
                shown = (words.amount(value, o.unit) for value, o in zip(values, outcomes, strict=True))
                body.append(row(title, cells.levels[cell], words.number(counts[cell], 0), *shown))

    header = [*words.each(key, "condition", "dialogs"), *(_heading(sample, outcome) for outcome in outcomes)]
    notes = [
        "note.breakdown",
        *["note.tasks"] * (key == "task"),
        *["note.commonest"] * (len(levels.levels) > MOST_LEVELS),
    ]
    note = " ".join(words(note, most=MOST_LEVELS) for note in notes)
    return Table(f"by-{key}", words(f"caption.by_{key}"), header, body, note, (0, 1))


def _heading(sample: Sample, outcome: Outcome) -> str:
    return sample.words(f"short.{outcome.key}") if f"short.{outcome.key}" in phrases() else outcome.name
