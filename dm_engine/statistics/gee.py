"""Linear generalised estimating equations, with participants as clusters.

The working correlation is exchangeable, and the covariance is Mancl and DeRouen's (2001) sandwich. The
results are those of statsmodels' ``GEE``, which loops over clusters in Python and fails where only one
participant met a scenario.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from dm_engine.statistics.observations import Numbers

MANY: Final = 500
"""With more clusters than this, none has the leverage that the small-sample correction is for."""
TOLERANCE: Final = 1e-10
ITERATIONS: Final = 50


class Fit(NamedTuple):
    weights: Numbers
    covariance: Numbers
    identified: Numbers
    """A projection that leaves unchanged the contrasts which the design can estimate."""
    clusters: int


def fit(x: Numbers, y: Numbers, groups: NDArray[np.intp]) -> Fit:
    _, groups, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    totals = csr_array((np.ones(len(y)), (groups, np.arange(len(y)))))
    sum_x, sum_y, xx, xy = totals @ x, totals @ y, x.T @ x, x.T @ y
    rank, correlation = int(np.linalg.matrix_rank(xx, hermitian=True)), 0.0
    for _ in range(ITERATIONS):
        # The inverse of a cluster's working correlation is proportional to I - shrink * J.
        shrink = correlation / (1 + (sizes - 1) * correlation)
        gram = xx - (sum_x.T * shrink) @ sum_x
        bread = _inverse(gram)
        weights = bread @ (xy - sum_x.T @ (shrink * sum_y))
        residuals = y - x @ weights
        sum_residuals = totals @ residuals
        previous, correlation = correlation, _correlation(residuals, sum_residuals, sizes, rank)
        if abs(previous - correlation) < 1e-7:
            break
    scores = (totals * residuals) @ x - sum_x * (shrink * sum_residuals)[:, None]
    if len(sizes) > MANY:
        shifts = scores @ bread
    else:
        own = np.stack([(rows := x[groups == group]).T @ rows for group in range(len(sizes))])
        own -= shrink[:, None, None] * sum_x[:, :, None] * sum_x[:, None, :]
        shifts = np.einsum("gij,gj->gi", _inverse(gram - own), scores)
    return Fit(weights, shifts.T @ shifts, bread @ gram, len(sizes))


def _inverse(matrices: Numbers) -> Numbers:
    return np.linalg.pinv(matrices, TOLERANCE, hermitian=True).astype(np.float64)


def _correlation(residuals: Numbers, sums: Numbers, sizes: NDArray[np.intp], rank: int) -> float:
    """The moment estimate, kept where the working correlation is sure to be positive definite."""
    squares, pairs = float(residuals @ residuals), float((sizes * (sizes - 1)).sum()) / 2
    if pairs <= rank or squares < TOLERANCE:
        return 0.0
    covariance = (float(sums @ sums) - squares) / 2 / (pairs - rank)
    return min(max(covariance / (squares / (len(residuals) - rank)), 0.0), 0.95)
