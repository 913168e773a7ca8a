"""Inference with the participant as the unit. SciPy and statsmodels load with it, so import it late."""

from dm_engine.statistics.comparison import Comparison, Design, Mean, compare
from dm_engine.statistics.observations import RATE, Bounds, Factor, Numbers, Observations, present
from dm_engine.statistics.omnibus import Omnibus
from dm_engine.statistics.pairs import FEWEST, Pair
from dm_engine.statistics.regression import Adjusted, Effect, Regression, adjust, regress
from dm_engine.statistics.reliability import cronbach_alpha

__all__ = [
    "FEWEST",
    "RATE",
    "Adjusted",
    "Bounds",
    "Comparison",
    "Design",
    "Effect",
    "Factor",
    "Mean",
    "Numbers",
    "Observations",
    "Omnibus",
    "Pair",
    "Regression",
    "adjust",
    "compare",
    "cronbach_alpha",
    "present",
    "regress",
]
