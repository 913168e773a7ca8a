"""One measure over many dialogs, and each participant's mean of it."""

from collections.abc import Iterable
from typing import Final, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.float64]
"""NaN is a missing value."""
Bounds: TypeAlias = tuple[float, float]
RATE: Final = (0.0, 1.0)
DECIMALS: Final = 9
"""Means are compared at this precision, so that floating-point error breaks no tie."""


class Factor(NamedTuple):
    """A column of names, as numbers."""

    levels: tuple[str, ...]
    codes: NDArray[np.intp]

    @classmethod
    def of(cls, names: Iterable[str], first: Iterable[str] = ()) -> Self:
        """The levels are ``first``, and then the others as they appear."""
        index = {name: code for code, name in enumerate(first)}
        codes = np.fromiter((index.setdefault(name, len(index)) for name in names), np.intp)
        return cls(tuple(index), codes)

    def only(self, rows: NDArray[np.bool_] | NDArray[np.intp]) -> Self:
        return self._replace(codes=self.codes[rows])


class Observations(NamedTuple):
    """A row for each dialog."""

    participants: Factor
    conditions: Factor
    values: Numbers
    bounds: Bounds | None = None
    """The least and the most that the measure can be."""

    def only(self, rows: NDArray[np.bool_] | NDArray[np.intp]) -> Self:
        return self._replace(
            participants=self.participants.only(rows),
            conditions=self.conditions.only(rows),
            values=self.values[rows],
        )

    def by_condition(self) -> list[Numbers]:
        """The values of single dialogs."""
        return [present(self.values[self.conditions.codes == c]) for c in range(len(self.conditions.levels))]

    def means(self) -> Numbers:
        """A row for each participant and a column for each condition."""
        shape = len(self.participants.levels), len(self.conditions.levels)
        known = ~np.isnan(self.values)
        cells = (self.participants.codes * shape[1] + self.conditions.codes)[known]
        return _averages(cells, self.values[known], shape[0] * shape[1]).reshape(shape)

    def condition_means(self) -> Numbers:
        """The mean of the participants' means, for any number of conditions."""
        count, known = len(self.conditions.levels), ~np.isnan(self.values)
        cells, cell = np.unique(
            (self.participants.codes * count + self.conditions.codes)[known], return_inverse=True
        )
        return _averages(cells % count, _averages(cell, self.values[known], len(cells)), count)


def _averages(groups: NDArray[np.intp], values: Numbers, count: int) -> Numbers:
    sizes = np.bincount(groups, minlength=count)
    return np.bincount(groups, values, count) / np.where(sizes, sizes, np.nan)


def present(values: Numbers) -> Numbers:
    return values[~np.isnan(values)]


def varies(values: Numbers) -> bool:
    return len(values) > 1 and float(np.ptp(values)) > 10.0**-DECIMALS
