"""Conditions compared on one measure. A person's dialogs are not independent, so each person counts once."""

from itertools import combinations
from typing import Final, Literal, TypeAlias

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from dm_engine.statistics import omnibus
from dm_engine.statistics.intervals import Interval, of_mean
from dm_engine.statistics.observations import Numbers, Observations, present
from dm_engine.statistics.pairs import Pair, bounded, independent, paired
from dm_engine.statistics.scarce import least_error

Design: TypeAlias = Literal["within", "between"]
STRAYS: Final = 0.1
"""If less than this share of the smaller group has both conditions, the design is between subjects."""


class Mean(Struct, frozen=True):
    """The mean of the participants' means."""

    participants: int
    dialogs: int
    mean: float | None
    sd: float | None
    ci: Interval | None


class Comparison(Struct, frozen=True):
    conditions: dict[str, Mean]
    pairs: list[Pair]
    omnibus: omnibus.Omnibus | None


def _describe(data: Observations) -> dict[str, Mean]:
    names = data.conditions.levels
    dialogs = np.bincount(data.conditions.codes[~np.isnan(data.values)], minlength=len(names))
    return {
        name: Mean(
            len(values),
            int(count),
            float(values.mean()) if len(values) else None,
            float(values.std(ddof=1)) if len(values) > 1 else None,
            of_mean(values, data.bounds),
        )
        for name, count, values in zip(names, dialogs, map(present, data.means().T), strict=True)
    }


def compare(data: Observations, design: Design | None = None) -> Comparison:
    """With no ``design``, each pair's follows from whether its conditions share their participants."""
    means, names = data.means(), data.conditions.levels
    pairs = [_pair(data, means, a, b, design) for a, b in combinations(range(len(names)), 2)]
    corrected = iter(holm([pair.p for pair in pairs if pair.p is not None]))
    pairs = [pair if pair.p is None else replace(pair, p_holm=next(corrected)) for pair in pairs]
    return Comparison(_describe(data), pairs, _omnibus(means, [pair for pair in pairs if pair.n], design))


def holm(ps: list[float]) -> list[float]:
    """As statsmodels' ``multipletests``, without the garbage collection that it forces on each call."""
    order, corrected = np.argsort(ps), np.empty(len(ps))
    corrected[order] = np.maximum.accumulate(np.sort(ps) * np.arange(len(ps), 0, -1))
    return [min(float(p), 1.0) for p in corrected]


def _pair(data: Observations, means: Numbers, a: int, b: int, design: Design | None) -> Pair:
    names, values = data.conditions.levels, present(data.values)
    seen = (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)
    scale = data.bounds if data.bounds and np.isfinite(data.bounds).all() else seen
    first, second = means[:, a], means[:, b]
    has_a, has_b = ~np.isnan(first), ~np.isnan(second)
    both = has_a & has_b
    if (design or _design(int(both.sum()), int(min(has_a.sum(), has_b.sum())))) == "within":
        least, left_out = least_error(data, (a, b), (both, both)), has_a ^ has_b
        pair = paired(names[a], names[b], (first - second)[both], scale, least)
    else:
        alone, left_out = (has_a & ~both, has_b & ~both), both
        least = least_error(data, (a, b), alone)
        pair = independent(names[a], names[b], first[alone[0]], second[alone[1]], scale, least)
    who = tuple(data.participants.levels[at] for at in np.flatnonzero(left_out))
    return replace(bounded(pair, data.bounds), left_out=who)


def _design(shared: int, smaller: int) -> Design:
    """One shared participant allows no paired test, so the others are used if there are any."""
    enough = shared >= STRAYS * smaller and shared >= min(2, max(smaller, 1))
    return "within" if enough else "between"


def _omnibus(means: Numbers, pairs: list[Pair], design: Design | None) -> omnibus.Omnibus | None:
    means = means[:, ~np.isnan(means).all(axis=0)]
    if means.shape[1] < 3:
        return None
    if design == "within" or any(pair.paired for pair in pairs):
        return omnibus.repeated(means)
    alone = (~np.isnan(means)).sum(axis=1) == 1
    return omnibus.between([present(column) for column in means[alone].T])
