"""95% intervals of means."""

from typing import Final, TypeAlias

import numpy as np
from scipy.special import stdtrit
from statsmodels.stats.proportion import proportion_confint

from dm_engine.statistics.observations import RATE, Bounds, Numbers, varies

ALPHA: Final = 0.05
Interval: TypeAlias = tuple[float, float]


def around(value: float, error: float, df: float) -> Interval:
    half = float(stdtrit(df, 1 - ALPHA / 2)) * error
    return value - half, value + half


def wilson(share: float, count: int) -> Interval:
    low, high = proportion_confint(share * count, count, ALPHA, "wilson")
    return min(float(low), share), max(float(high), share)


def of_mean(values: Numbers, bounds: Bounds | None) -> Interval | None:
    """Student's has no width for equal values, and is too short for a count of successes near the ceiling."""
    if bounds == RATE and len(values) and (np.isin(values, RATE).all() or not varies(values)):
        return wilson(float(values.mean()), len(values))
    if not varies(values):
        return None
    error = float(values.std(ddof=1) / np.sqrt(len(values)))
    return within(around(float(values.mean()), error, len(values) - 1), bounds)


def within(interval: Interval, bounds: Bounds | None) -> Interval:
    return (max(interval[0], bounds[0]), min(interval[1], bounds[1])) if bounds else interval
