"""A guard for the one setting in which a t-test on participants' rates rejects too often.

If failures are rare and one condition has far fewer dialogs per person, it often shows too few failures by
chance, and so too little variance as well. The other condition's repeated dialogs say how much there must be.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from dm_engine.statistics.observations import RATE, Observations

LOPSIDED: Final = 2.5
"""The ratio of the two conditions' median dialogs per participant."""
SCARCE: Final = 10
"""The rarer outcome's expected count in the condition with fewer dialogs."""


def least_error(
    data: Observations, conditions: tuple[int, int], used: tuple[NDArray[np.bool_], ...]
) -> float:
    """The standard error of a difference from chance within people alone, or 0 outside that setting.

    ``used`` says for each condition which participants enter the test.
    """
    if data.bounds != RATE or not all(map(np.any, used)):
        return 0.0
    sizes, squares, values = [], 0.0, []
    for condition, people in zip(conditions, used, strict=True):
        own = data.only(
            (data.conditions.codes == condition) & people[data.participants.codes] & ~np.isnan(data.values)
        )
        sizes.append(size := np.bincount(own.participants.codes, minlength=len(people))[people])
        sums = np.bincount(own.participants.codes, own.values, len(people))[people]
        squares += float(own.values @ own.values - (sums**2 / size).sum())
        values.append(own.values)
    fewer, more = sorted(float(np.median(size)) for size in sizes)
    rate = float(np.concatenate(values).mean())
    if more < LOPSIDED * fewer or min(rate, 1 - rate) * min(map(len, values)) >= SCARCE:
        return 0.0
    variance = max(squares, 0.0) / sum((size - 1).sum() for size in sizes)
    return float(np.sqrt(variance * sum((1 / size).mean() / len(size) for size in sizes)))
