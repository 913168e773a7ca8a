"""How well the items of a scale agree."""

import numpy as np

from dm_engine.statistics.observations import Numbers, varies
from dm_engine.statistics.pairs import FEWEST


def cronbach_alpha(answers: Numbers) -> float | None:
    """From a row for each participant and a column for each item. Incomplete rows are left out."""
    answers = answers[~np.isnan(answers).any(axis=1)]
    people, items = answers.shape
    if people < FEWEST or items < 2 or not varies(totals := answers.sum(axis=1)):
        return None
    return float(items / (items - 1) * (1 - answers.var(axis=0, ddof=1).sum() / totals.var(ddof=1)))
