"""Maximum-entropy classifiers over named features: trained with scikit-learn and SciPy, run with NumPy."""

import warnings
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cache, partial
from math import exp
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Features: TypeAlias = Mapping[str, float]
Vector: TypeAlias = NDArray[np.float64]
Arrays: TypeAlias = dict[str, NDArray[Any]]


class MaxEnt:
    """One weight per feature and label. The last row of ``weights`` is the intercept."""

    def __init__(self, features: Sequence[str], labels: Sequence[str], weights: NDArray[Any]) -> None:
        self.features = {name: row for row, name in enumerate(features)}
        self.labels = list(labels)
        self.columns = {label: column for column, label in enumerate(labels)}
        self.weights = np.ascontiguousarray(weights, dtype=np.float32)

    def logits(self, features: Features) -> Vector:
        known = self.features
        rows, values = [-1], [1.0]
        for name, value in features.items():
            if name in known:
                rows.append(known[name])
                values.append(value)
        logits: Vector = np.array(values, float).dot(self.weights.take(rows, 0).astype(float))
        return logits

    def probabilities(self, features: Features) -> Vector:
        """The multinomial posterior, in the order of ``labels``."""
        return softmax(self.logits(features))

    def best(self, features: Features) -> tuple[str, float]:
        """The likeliest label and its probability. With few labels, plain Python beats NumPy."""
        logits = self.logits(features).tolist()
        top = max(logits)
        return self.labels[logits.index(top)], 1 / sum([exp(logit - top) for logit in logits])

    def to_arrays(self) -> Arrays:
        """Plain arrays, which NumPy saves and loads without pickle."""
        return {
            "features": np.array(list(self.features), dtype=str),
            "labels": np.array(self.labels, dtype=str),
            "weights": self.weights,
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(arrays["features"].tolist(), arrays["labels"].tolist(), arrays["weights"])


def softmax(logits: Vector) -> Vector:
    odds = np.exp(logits - logits.max())
    probabilities: Vector = odds / odds.sum()
    return probabilities


def shares(logits: Sequence[float]) -> list[float]:
    """The softmax of a few numbers, for which NumPy is slower than Python."""
    top = max(logits)
    odds = [exp(logit - top if logit - top > -50 else -50) for logit in logits]
    total = sum(odds)
    return [value / total for value in odds]


class Ranker:
    """Multinomial logistic regression over candidates that have features of their own and share weights."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self.weights = dict(weights)

    def logits(self, candidates: Sequence[Features]) -> list[float]:
        weight = self.weights.get
        return [sum([weight(name, 0.0) * x for name, x in features.items()]) for features in candidates]

    def probabilities(self, candidates: Sequence[Features]) -> list[float]:
        return shares(self.logits(candidates))

    def to_arrays(self) -> Arrays:
        return {
            "features": np.array(list(self.weights), dtype=str),
            "weights": np.array([*self.weights.values()]),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(dict(zip(arrays["features"].tolist(), arrays["weights"].tolist(), strict=True)))


def fit_ranker(
    choices: Sequence[Sequence[Features]],
    right: Sequence[int],
    *,
    c: float = 1.0,
    l1: bool = False,
    prior: Ranker | None = None,
) -> Ranker:
    """By penalised maximum likelihood, which calibrates it. The penalty pulls toward ``prior``, or zero."""
    start = prior.weights if prior else {}
    names, matrix = _matrix([features for choice in choices for features in choice], 1)
    if not names:
        return Ranker(start)
    sizes = np.array([len(choice) for choice in choices], dtype=int)
    starts = np.cumsum(sizes) - sizes
    winners, transposed = starts + np.array(right, dtype=int), matrix.T.tocsr()

    def loss(weights: Vector) -> tuple[float, Vector]:
        logits = matrix @ weights
        totals = np.logaddexp.reduceat(logits, starts)
        errors = np.exp(logits - np.repeat(totals, sizes))
        errors[winners] -= 1
        return (totals - logits[winners]).sum(), transposed @ errors

    fitted = _minimise(loss, np.array([start.get(name, 0.0) for name in names]), c, l1=l1)
    return Ranker(
        {name: w for name, w in (start | dict(zip(names, fitted.tolist(), strict=True))).items() if w}
    )


def fit_multinomial(
    examples: Sequence[Features],
    labels: Sequence[str],
    *,
    c: float = 1.0,
    l1: bool = False,
    min_count: int = 1,
    iterations: int = 200,
    weights: Sequence[float] | None = None,
) -> MaxEnt:
    """Multinomial logistic regression. ``c`` is scikit-learn's inverse regularisation strength."""
    names, matrix = _matrix(examples, min_count)
    classes = sorted(set(labels))
    table = np.zeros((len(names) + 1, len(classes)))
    if len(classes) > 1 and names:
        options = {"solver": "saga", "l1_ratio": 1.0, "tol": 1e-3} if l1 else {}
        fitted = _fit(matrix, labels, weights, C=c, max_iter=iterations, **options)
        table[:, -fitted.shape[1] :] = fitted  # With two classes there is one column: the second's.
    return MaxEnt(names, classes, table)


def fit_one_versus_rest(
    examples: Sequence[Features],
    labels: Sequence[str],
    *,
    candidates: Sequence[Collection[str]] | None = None,
    c: float = 1.0,
    min_count: int = 1,
    weights: Sequence[float] | None = None,
) -> MaxEnt:
    """One binary classifier per label, each trained only on the examples where it was a candidate."""
    names, matrix = _matrix(examples, min_count)
    classes = sorted(set(labels))
    rows: dict[str, list[int]] = {label: [] for label in classes}
    for index, possible in enumerate(candidates or ()):
        for label in rows.keys() & {*possible, labels[index]}:
            rows[label].append(index)
    targets, weight = np.array(labels), np.ones(len(labels)) if weights is None else np.array(weights)
    table = np.zeros((len(names) + 1, len(classes)))
    for column, label in enumerate(classes):
        chosen = slice(None) if candidates is None else np.array(rows[label])
        positive = targets[chosen] == label
        if positive.all() or not names:
            table[-1, column] = np.log((positive.sum() + 1) / ((~positive).sum() + 1))
        else:
            table[:, [column]] = _fit(matrix[chosen], positive, weight[chosen], C=c, solver="liblinear")
    return MaxEnt(names, classes, table)


def adapt_one_versus_rest(
    prior: MaxEnt,
    examples: Sequence[Features],
    labels: Sequence[str],
    candidates: Sequence[Collection[str]],
    *,
    c: float = 1.0,
) -> MaxEnt:
    """Go on from a model. Its weights move only as far as the examples pay for, so a few are enough."""
    seen, matrix = _matrix([{**features, "": 1.0} for features in examples], 1)
    names = list(dict.fromkeys([*prior.features, *filter(None, seen)]))
    classes = list(dict.fromkeys([*prior.labels, *sorted({x for each in candidates for x in each})]))
    table = np.zeros((len(names) + 1, len(classes)))
    table[[*range(len(prior.features)), -1], : len(prior.labels)] = prior.weights
    row_of = {name: row for row, name in enumerate([*names, ""])}
    rows, targets = np.array([row_of[name] for name in seen], dtype=int), np.array(labels)
    for column, label in enumerate(classes):
        if chosen := [index for index, possible in enumerate(candidates) if label in possible]:
            used = np.unique(matrix[chosen].indices)
            loss = partial(_binary_loss, matrix[chosen][:, used], targets[chosen] == label)
            table[rows[used], column] = _minimise(loss, table[rows[used], column], c)
    return MaxEnt(names, classes, table)


def _binary_loss(matrix: "csr_array", positive: NDArray[np.bool], weights: Vector) -> tuple[float, Vector]:
    logits = matrix @ weights
    totals = np.logaddexp(0, logits)
    return float(np.sum(totals - logits * positive)), matrix.T @ (np.exp(logits - totals) - positive)


def _minimise(
    loss: Callable[[Vector], tuple[float, Vector]], start: Vector, c: float, *, l1: bool = False
) -> Vector:
    """The weights with the least loss plus penalty on their distance from ``start``."""
    from scipy.optimize import Bounds, minimize

    def ridge(shift: Vector) -> tuple[float, Vector]:
        value, gradient = loss(start + shift)
        return value + float(shift @ shift) / (2 * c), gradient + shift / c

    def lasso(parts: Vector) -> tuple[float, Vector]:
        """A shift is one positive number less another, which makes its size smooth."""
        value, gradient = loss(start + np.subtract(*parts.reshape(2, -1)))
        return value + parts.sum() / c, np.concatenate([gradient, -gradient]) + 1 / c

    objective, size, bounds = (lasso, 2 * len(start), Bounds(0)) if l1 else (ridge, len(start), None)
    with _one_thread():
        found = minimize(
            objective,
            np.zeros(size),
            jac=True,
            method="L-BFGS-B",
            bounds=bounds,
            options={"maxiter": 200, "ftol": 1e-6},
        ).x
    weights: Vector = start + (np.subtract(*found.reshape(2, -1)) if l1 else found)
    return weights


def _one_thread() -> AbstractContextManager[object]:
    """At these sizes more BLAS threads only wait for each other, and for long on a busy machine."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1)
    return limit


@cache
def _thread_pools() -> Any:
    import scipy.linalg  # noqa: F401 (SciPy has a BLAS of its own, which must be loaded to be found)
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def _fit(matrix: "csr_array", targets: Any, weights: Any, **options: Any) -> Vector:
    # Imported here because it takes most of a second, and only training needs it.
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression

    with warnings.catch_warnings(), _one_thread():
        warnings.simplefilter("ignore", ConvergenceWarning)  # The iteration limit is a time budget.
        model = LogisticRegression(random_state=0, **options).fit(matrix, targets, sample_weight=weights)
    return np.vstack([model.coef_.T, np.ravel(model.intercept_)])


def _matrix(examples: Sequence[Features], min_count: int) -> tuple[list[str], "csr_array"]:
    from scipy.sparse import csr_array

    counts: Counter[str] = Counter()
    for example in examples:
        counts.update(example.keys())
    names = sorted(counts)
    columns = {name: column for column, name in enumerate(names)}
    matrix = csr_array(
        (
            np.fromiter((value for example in examples for value in example.values()), np.float64),
            np.fromiter((columns[name] for example in examples for name in example), np.int32),
            np.cumsum([0, *map(len, examples)], dtype=np.int32),
        ),
        shape=(len(examples), len(names)),
    )
    kept = [column for column, name in enumerate(names) if counts[name] >= min_count]
    return [names[column] for column in kept], matrix[:, kept]
