"""How many participants a study needs."""

from bisect import bisect_left
from math import ceil, comb, sqrt
from typing import Final, NamedTuple

from scipy import stats
from statsmodels.stats.power import TTestIndPower, TTestPower

from dm_engine.errors import InputError
from dm_engine.statistics.comparison import Design
from dm_engine.statistics.intervals import ALPHA
from dm_engine.statistics.pairs import FEWEST

MOST: Final = 100_000
ASSURANCE: Final = 0.8


class Plan(NamedTuple):
    completers: int
    """In all conditions together."""
    recruits: int
    alpha: float
    """For one pair: the first step of Holm's procedure, which is its strictest."""


def sample_size(
    effect: float, design: Design, conditions: int, power: float = 0.8, dropout: float = 0.0, block: int = 1
) -> Plan:
    """To detect ``effect`` in a given pair: d_z within subjects, d between. Completers fill whole blocks."""
    alpha = ALPHA / max(comb(conditions, 2), 1)
    test = TTestPower() if design == "within" else TTestIndPower()
    sizes = range(FEWEST, MOST + 1)
    # Far past the size that is needed, the noncentral t's lower tail underflows to NaN.
    at = bisect_left(sizes, True, key=lambda n: not test.power(abs(effect), n, alpha) < power)
    if at == len(sizes):
        raise InputError(f"So small an effect needs more than {MOST:,} participants.")
    completers = block * ceil(sizes[at] * (1 if design == "within" else conditions) / block)
    return Plan(completers, ceil(round(completers / (1 - dropout), 6)), alpha)


def cautious_sd(sd: float, df: float) -> float:
    """The upper 80% confidence limit of a pilot's standard deviation (Browne, 1995)."""
    return sd * sqrt(df / float(stats.chi2.ppf(1 - ASSURANCE, df)))
