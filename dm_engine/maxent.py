"""Maximum-entropy classifiers over named features: trained with scikit-learn, run with NumPy."""

import warnings
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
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
            if (row := known.get(name)) is not None:
                rows.append(row)
                values.append(value)
        logits: Vector = np.dot(values, self.weights.take(rows, 0))
        return logits

    def probabilities(self, features: Features) -> Vector:
        """The multinomial posterior, in the order of ``labels``."""
        return softmax(self.logits(features))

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


class Ranker:
    """Multinomial logistic regression over candidates that have features of their own and share weights."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self.weights = dict(weights)

    def logits(self, candidates: Sequence[Features]) -> list[float]:
        weight = self.weights.get
        return [sum([weight(name, 0.0) * x for name, x in features.items()]) for features in candidates]

    def probabilities(self, candidates: Sequence[Features]) -> list[float]:
        logits = self.logits(candidates)
        top = max(logits)
        odds = [exp(max(logit - top, -50)) for logit in logits]
        total = sum(odds)
        return [value / total for value in odds]

    def to_arrays(self) -> Arrays:
        return {
            "features": np.array(list(self.weights), dtype=str),
            "weights": np.array([*self.weights.values()]),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(dict(zip(arrays["features"].tolist(), arrays["weights"].tolist(), strict=True)))


def fit_ranker(
    choices: Sequence[Sequence[Features]], right: Sequence[int], *, c: float = 1.0, l1: bool = False
) -> Ranker:
    """Fitted on the differences between each right candidate and its rivals, by binary regression.

    The last seventh of the choices is held out to set the temperature, so the probabilities are calibrated.
    """
    from scipy.optimize import minimize_scalar

    names, matrix = _matrix([features for choice in choices for features in choice], 1)
    sizes = np.array([len(choice) for choice in choices], dtype=int)
    starts = np.cumsum(sizes) - sizes
    winners = np.repeat(starts + np.array(right, dtype=int), sizes)
    cut = len(choices) - len(choices) // 7
    rivals = np.flatnonzero(winners != np.arange(len(winners)))
    rivals = rivals[rivals < sizes[:cut].sum()]
    if len(rivals) < 2:
        return Ranker({})
    signs = np.resize([1.0, -1.0], len(rivals))
    differences = (matrix[winners[rivals]] - matrix[rivals]).multiply(signs[:, None]).tocsr()
    options = {"C": c, "solver": "liblinear", "fit_intercept": False, "l1_ratio": float(l1), "tol": 1e-3}
    weights = _fit(differences, signs, None, **options)[:-1, 0]
    margins = matrix @ weights
    margins -= margins[winners]
    if cut < len(choices):
        weights *= minimize_scalar(
            lambda scale: np.logaddexp.reduceat(margins * scale, starts[cut:]).mean(), bounds=(0.25, 2)
        ).x
    return Ranker({name: weight for name, weight in zip(names, weights.tolist(), strict=True) if weight})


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


def _fit(matrix: "csr_array", targets: Any, weights: Any, **options: Any) -> Vector:
    # Imported here because it takes most of a second, and only training needs it.
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression

    with warnings.catch_warnings():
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
