"""Models over single dialogs that allow for each participant's dialogs being alike."""

from collections.abc import Mapping
from itertools import combinations
from typing import Final

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from scipy import stats

from dm_engine.statistics import gee
from dm_engine.statistics.comparison import holm
from dm_engine.statistics.intervals import Interval, around
from dm_engine.statistics.observations import Factor, Numbers, Observations, varies
from dm_engine.statistics.pairs import FEWEST

FEWEST_CLUSTERS: Final = 10
ROWS_PER_TERM: Final = 3
MOST_SCENARIOS: Final = 50
"""Rarer ones share one term."""


class Effect(Struct, frozen=True):
    value: float
    ci: Interval
    p: float


class Adjusted(Struct, frozen=True):
    participants: int
    dialogs: int
    by_scenario: bool
    """False if there are too few dialogs to give each scenario a term."""
    pairs: list[tuple[str, str, Effect, float]]
    """Two conditions, the first minus the second, and Holm's p."""
    order: Effect | None
    """The change from one position to the next."""


class Regression(Struct, frozen=True):
    participants: int
    dialogs: int
    weights: dict[str, Effect]
    """In standard deviations of the outcome, per standard deviation of the predictor."""
    r_squared: float


def adjust(data: Observations, scenarios: Factor | None, positions: Numbers | None) -> Adjusted | None:
    """Differences between conditions at equal scenario and position. None if the data are too few."""
    rows = ~np.isnan(data.values if positions is None else data.values + positions)
    data = data.only(rows)
    names, count = data.conditions.levels, len(data.values)
    terms: list[NDArray[np.generic]] = [np.eye(len(names))[data.conditions.codes]]
    ordered = positions is not None and varies(positions[rows])
    if positions is not None and ordered:
        terms.append((positions[rows] - positions[rows].mean())[:, None])
    dummies = _dummies(scenarios.codes[rows]) if scenarios else np.empty((count, 0), bool)
    if by_scenario := 0 < dummies.shape[1] <= count / ROWS_PER_TERM - len(names) - ordered:
        terms.append(dummies)
    x = np.hstack(terms, dtype=np.float64)
    if not (fit := _fit(x, data.values, data.participants.codes)):
        return None
    unit = np.eye(x.shape[1])
    # The sandwich estimates a pair's error from its own participants, so it needs several, and variation.
    has = ~np.isnan(data.means())
    varied = list(map(varies, data.by_condition()))
    effects = [
        (names[a], names[b], effect)
        for a, b in combinations(np.flatnonzero(has.sum(axis=0) >= FEWEST), 2)
        if (varied[a] or varied[b])
        and (effect := _effect(fit._replace(clusters=int((has[:, a] | has[:, b]).sum())), unit[a] - unit[b]))
    ]
    corrected = holm([effect.p for _, _, effect in effects])
    pairs = [(*pair, p) for pair, p in zip(effects, corrected, strict=True)]
    return Adjusted(
        fit.clusters, count, by_scenario, pairs, _effect(fit, unit[len(names)]) if ordered else None
    )


def regress(outcome: Numbers, predictors: Mapping[str, Numbers], participants: Factor) -> Regression | None:
    """On standardised values, as in PARADISE. A predictor that is constant or mostly missing is dropped."""
    rated = ~np.isnan(outcome)
    known = {name: v for name, v in predictors.items() if 2 * (~np.isnan(v[rated])).sum() > rated.sum()}
    rows = ~np.isnan(np.column_stack([outcome, *known.values()])).any(axis=1)
    used = {name: values[rows] for name, values in known.items() if varies(values[rows])}
    if not (used and varies(outcome[rows])):
        return None
    y, x = (
        stats.zscore(outcome[rows]),
        np.column_stack([*map(stats.zscore, used.values()), np.ones(rows.sum())]),
    )
    if not (fit := _fit(x, y, participants.codes[rows])):
        return None
    effects = {name: _effect(fit, unit) for name, unit in zip(used, np.eye(x.shape[1]), strict=False)}
    explained = 1 - float(np.mean((y - x @ fit.weights) ** 2))
    return Regression(
        fit.clusters, len(y), {name: e for name, e in effects.items() if e}, max(explained, 0.0)
    )


def _fit(x: Numbers, y: Numbers, participants: NDArray[np.intp]) -> gee.Fit | None:
    enough = len(np.unique(participants)) >= FEWEST_CLUSTERS and len(y) >= ROWS_PER_TERM * x.shape[1]
    return gee.fit(x, y, participants) if enough and varies(y) else None


def _dummies(codes: NDArray[np.intp]) -> NDArray[np.bool_]:
    """A column for each level but the commonest."""
    levels, counts = np.unique(codes, return_counts=True)
    return np.equal.outer(codes, levels[np.argsort(-counts, kind="stable")][1:MOST_SCENARIOS])


def _effect(fit: gee.Fit, contrast: Numbers) -> Effect | None:
    variance = float(contrast @ fit.covariance @ contrast)
    if variance < 1e-18 or not np.allclose(contrast @ fit.identified, contrast, atol=1e-6):
        return None
    value, error, df = float(contrast @ fit.weights), variance**0.5, fit.clusters - 1
    return Effect(value, around(value, error, df), float(2 * stats.t.sf(abs(value) / error, df)))
