"""Whether three or more conditions differ at all."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from msgspec import Struct
from scipy import stats
from statsmodels.stats.oneway import anova_oneway

from dm_engine.statistics.observations import Numbers, varies
from dm_engine.statistics.pairs import FEWEST


class Omnibus(Struct, frozen=True):
    test: Literal["repeated-measures ANOVA", "Welch ANOVA", "Brown-Forsythe ANOVA"]
    n: int
    f: float
    df: tuple[float, float]
    p: float


def repeated(means: Numbers) -> Omnibus | None:
    """On those who have every condition, with Greenhouse and Geisser's degrees of freedom."""
    means = means[~np.isnan(means).any(axis=1)]
    n, k = means.shape
    if n < FEWEST:
        return None
    centred = means - means.mean(axis=1, keepdims=True)
    effects = centred.mean(axis=0)
    if not varies((residuals := centred - effects).ravel()):
        return None
    spread = residuals.T @ residuals
    f = float(n * (effects @ effects) * (n - 1) / np.trace(spread))
    df = float(np.trace(spread) ** 2 / (spread**2).sum())
    df = min(max(df, 1.0), k - 1.0)
    return Omnibus(
        "repeated-measures ANOVA", n, f, (df, df * (n - 1)), float(stats.f.sf(f, df, df * (n - 1)))
    )


def between(groups: Sequence[Numbers]) -> Omnibus | None:
    """Welch's weights divide by each variance, so a constant group calls for Brown and Forsythe's test."""
    if min(map(len, groups)) < FEWEST or not any(map(varies, groups)):
        return None
    welch = all(map(varies, groups))
    result = anova_oneway(groups, use_var="unequal" if welch else "bf")
    return Omnibus(
        "Welch ANOVA" if welch else "Brown-Forsythe ANOVA",
        sum(map(len, groups)),
        float(result.statistic),
        (float(result.df[0]), float(result.df[1])),
        float(result.pvalue),
    )
