"""95% intervals for results over many independent simulated dialogs."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from dm_engine.metrics import MEASURES, DialogMeasures, summarise

GROUPS = 20
Z = 1.959964
CEILINGS = {measure.key: 1.0 for measure in MEASURES if measure.kind == "share"}


class Estimate(NamedTuple):
    value: float
    low: float | None = None
    high: float | None = None


def proportion(hits: int, count: int) -> Estimate:
    """Wilson's interval, which keeps a width at 0% and 100%."""
    rate, spread = hits / count, Z * Z / count
    centre = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
    return Estimate(rate, max(centre - half, 0.0), min(centre + half, 1.0))


def ratio(parts: ArrayLike, wholes: ArrayLike) -> Estimate:
    """sum(parts) / sum(wholes), by the delta method. Each pair comes from one independent dialog."""
    parts, wholes = np.asarray(parts, float), np.asarray(wholes, float)
    value = float(parts.sum() / wholes.sum())
    if len(parts) < 2:
        return Estimate(value)
    half = _t(len(parts)) * float(np.std(parts - value * wholes, ddof=1) * sqrt(len(parts)) / wholes.sum())
    # Without variation there is no estimate of it, and a zero width would claim certainty.
    return Estimate(value, value - half, value + half) if half else Estimate(value)


def share(parts: ArrayLike, wholes: ArrayLike) -> Estimate:
    """A ratio whose interval stays between 0 and 1."""
    value, low, high = ratio(parts, wholes)
    return Estimate(value) if low is None or high is None else Estimate(value, max(low, 0.0), min(high, 1.0))


def difference(first: Sequence[DialogMeasures], second: Sequence[DialogMeasures], name: str) -> Estimate:
    """The mean of first minus second for a field of the measures, paired by user."""
    gaps = [getattr(a, name) - getattr(b, name) for a, b in zip(first, second, strict=True)]
    return ratio(gaps, np.ones(len(gaps)))


def estimates(dialogs: Sequence[DialogMeasures]) -> dict[str, Estimate]:
    """Every measure that has a value. Extremes and counts of shapes vary with the sample: no interval."""
    whole = summarise(dialogs)
    result = {key: Estimate(value) for key, value in whole.items() if value is not None}
    groups = min(GROUPS, len(dialogs))
    # Runs of neighbours, since users take the scenarios in turn and a stride would fall in step with them.
    omitting = [
        summarise(d for i, d in enumerate(dialogs) if i * groups // len(dialogs) != group)
        for group in range(groups)
    ]
    for key, value in whole.items():
        values = [partial for summary in omitting if (partial := summary[key]) is not None]
        if (
            isinstance(value, float)
            and key != "different_dialogs"
            and len(values) == groups
            and np.ptp(values)
        ):
            half = _t(groups) * sqrt((groups - 1) * float(np.var(values)))  # The grouped jackknife.
            result[key] = Estimate(value, max(value - half, 0.0), min(value + half, CEILINGS.get(key, inf)))
    result["success_rate"] = proportion(sum(bool(d.success) for d in dialogs), len(dialogs))
    result["wrong_goal_rate"] = proportion(sum(bool(d.wrong_goal) for d in dialogs), len(dialogs))
    if errors := sum(d.errors for d in dialogs):
        result["error_correction_rate"] = proportion(sum(d.corrected_errors for d in dialogs), errors)
    return result


def _t(count: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(count - 1, 0.975))
