"""The difference between two conditions, from each participant's mean."""

from math import hypot, sqrt
from typing import Final, Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from scipy import stats

from dm_engine.statistics.intervals import ALPHA, Interval, around, wilson, within
from dm_engine.statistics.observations import DECIMALS, Bounds, Numbers, varies

FEWEST: Final = 3
"""A test needs this many participants: with both conditions, or in each."""
EXACT_RANKS: Final = 50


class Pair(Struct, frozen=True, kw_only=True):
    """None means that the data cannot give the figure."""

    a: str
    b: str
    n: int
    """The participants that the difference rests on."""
    difference: float | None = None
    """The mean of a minus the mean of b, over those participants."""
    ci: Interval | None = None
    test: Literal["paired t", "Welch t", "sign", "Fisher"]
    """The last two are exact, and stand in where there is no variation for a t-test to work with."""
    p: float | None = None
    p_holm: float | None = None
    t: float | None = None
    df: float | None = None
    sd: float | None = None
    """Of the differences if paired, and otherwise pooled."""
    effect_size: float | None = None
    """Cohen's d_z for a paired test, and otherwise Hedges' g."""
    rank_p: float | None = None
    """Of Wilcoxon's signed-rank test if paired, and otherwise of Mann-Whitney's."""
    guarded: bool = False
    """The standard error was raised, as `scarce` explains."""
    left_out: tuple[str, ...] = ()

    @property
    def paired(self) -> bool:
        return self.test in ("paired t", "sign")


def paired(a: str, b: str, gaps: Numbers, scale: Bounds, least_error: float) -> Pair:
    """``gaps`` are a minus b, and ``scale`` is the range of the measure."""
    n = len(gaps)
    pair = Pair(a=a, b=b, n=n, test="paired t", difference=float(gaps.mean()) if n else None)
    if n < FEWEST:
        return pair
    mean, span = float(gaps.mean()), scale[1] - scale[0]
    pair = replace(pair, rank_p=_wilcoxon(gaps))
    if not varies(gaps):
        mean = round(mean, DECIMALS)
        # At most this share of people would be unlike all n. Giving them the opposite difference makes the
        # interval exclude 0 just when the sign test rejects.
        unseen = 1 - (ALPHA / 2) ** (1 / n)
        half = unseen * (2 * abs(mean) or span)
        ci = (mean - half, mean + half) if half else None
        return replace(pair, difference=mean, ci=ci, test="sign", p=2 * 0.5**n if mean else 1.0)
    sd = float(gaps.std(ddof=1))
    return _t_test(replace(pair, sd=sd, effect_size=mean / sd), mean, sd / sqrt(n), n - 1, least_error)


def independent(a: str, b: str, first: Numbers, second: Numbers, scale: Bounds, least_error: float) -> Pair:
    n, m = len(first), len(second)
    pair = Pair(a=a, b=b, n=n + m, test="Welch t")
    if not (n and m):
        return pair
    gap = float(first.mean() - second.mean())
    if min(n, m) < FEWEST:
        return replace(pair, difference=gap)
    pair = replace(pair, difference=gap, rank_p=_mann_whitney(first, second))
    if not (varies(first) or varies(second)):
        gap = round(gap, DECIMALS)
        p = float(stats.fisher_exact([[n, 0], [0, m]]).pvalue) if gap else 1.0
        low, high = sorted((float(first[0]), float(second[0]))) if gap else scale
        return replace(pair, difference=gap, ci=_newcombe(first, second, (low, high)), test="Fisher", p=p)
    va, vb = float(first.var(ddof=1)), float(second.var(ddof=1))
    df = (va / n + vb / m) ** 2 / ((va / n) ** 2 / (n - 1) + (vb / m) ** 2 / (m - 1))
    pooled = sqrt(((n - 1) * va + (m - 1) * vb) / (n + m - 2))
    g = gap / pooled * (1 - 3 / (4 * (n + m) - 9))
    return _t_test(replace(pair, sd=pooled, effect_size=g), gap, sqrt(va / n + vb / m), df, least_error)


def bounded(pair: Pair, bounds: Bounds | None) -> Pair:
    """With an interval that holds no impossible difference."""
    if not (pair.ci and bounds):
        return pair
    return replace(pair, ci=within(pair.ci, (bounds[0] - bounds[1], bounds[1] - bounds[0])))


def _t_test(pair: Pair, gap: float, error: float, df: float, least_error: float) -> Pair:
    pair, error = replace(pair, guarded=least_error > error), max(error, least_error)
    t = gap / error
    return replace(pair, ci=around(gap, error, df), t=t, df=df, p=float(2 * stats.t.sf(abs(t), df)))


def _wilcoxon(gaps: Numbers) -> float:
    gaps = gaps.round(DECIMALS)
    if not len(gaps := gaps[gaps != 0]):
        return 1.0
    if len(gaps) > EXACT_RANKS:
        return float(stats.wilcoxon(gaps, method="asymptotic").pvalue)
    # SciPy's exact distribution assumes no ties, and ratings are full of them. Doubled ranks are whole.
    ranks = (2 * stats.rankdata(abs(gaps))).astype(int)
    chances = np.zeros(ranks.sum() + 1)
    chances[0] = 1
    for rank in ranks:
        chances = (chances + np.roll(chances, rank)) / 2
    smaller = min(ranks[gaps > 0].sum(), ranks[gaps < 0].sum())
    return min(2 * float(chances[: smaller + 1].sum()), 1.0)


def _mann_whitney(first: Numbers, second: Numbers) -> float:
    if not varies(np.concatenate([first, second])):
        return 1.0
    return float(stats.mannwhitneyu(first.round(DECIMALS), second.round(DECIMALS)).pvalue)


def _newcombe(first: Numbers, second: Numbers, scale: Bounds) -> Interval | None:
    """Newcombe's interval, with each mean taken as a share of the scale."""
    if not (span := scale[1] - scale[0]):
        return None
    x, y = (float(np.clip((values.mean() - scale[0]) / span, 0, 1)) for values in (first, second))
    (x_low, x_high), (y_low, y_high) = wilson(x, len(first)), wilson(y, len(second))
    return span * (x - y - hypot(x - x_low, y_high - y)), span * (x - y + hypot(x_high - x, y - y_low))
