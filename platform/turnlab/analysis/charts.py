"""The geometry of the tables and charts on a simulation's page.

Positions are percentages, so the SVG stretches to any width while its labels keep their size. No chart
depends on hue: bars are labelled directly, and stacked parts differ in lightness.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, Final, NamedTuple

from dm_engine.experiments.intervals import Estimate
from dm_engine.metrics import COUNTS, MEASURES, Measure
from turnlab.analysis.simulations.spec import PAIRED, ManagerFindings

BY_KEY: Final = {measure.key: measure for measure in MEASURES}
HEADLINE: Final = (
    "success_rate",
    "mean_user_turns",
    "wrong_goal_rate",
    "confirmation_rate",
    "error_correction_rate",
    "dropout_rate",
)
SHARES: Final = ("goal_directed", "grounding", "other_actions")
LIGHTEST, DARKEST = (222, 229, 250), (38, 54, 150)
MOST_BINS: Final = 12


class Part(NamedTuple):
    x: float
    width: float
    fill: str
    ink: str
    text: str
    title: str

    @property
    def middle(self) -> float:
        return self.x + self.width / 2


def figures(conditions: Sequence[ManagerFindings]) -> dict[str, Any]:
    """The context of the template ``results/all.html``."""
    share_labels = [BY_KEY[key].label for key in SHARES]
    counts = [m for m in COUNTS if any(c.summary[m.key] for c in conditions)]
    return {
        "conditions": conditions,
        "measured": sum(condition.summary["dialogs"] or 0 for condition in conditions),
        "headline": [_bars(BY_KEY[key], conditions) for key in HEADLINE],
        "tables": [
            ("The measures of Griol et al.", _rows((m for m in MEASURES if m.paper), conditions)),
            ("Further measures", _rows((m for m in MEASURES if not m.paper), conditions)),
            ("Counts", _rows(counts, conditions)),
        ],
        "share_legend": _legend(share_labels[::-1])[::-1],
        "shares": [
            (
                c.name,
                _stack(
                    [c.summary[key] or 0 for key in SHARES],
                    share_labels,
                ),
            )
            for c in conditions
        ],
        "histograms": _histograms(conditions),
    }


def _rows(measures: Iterable[Measure], conditions: Sequence[ManagerFindings]) -> list[Any]:
    def cell(measure: Measure, condition: ManagerFindings) -> tuple[str, str]:
        span = _span(measure, condition)
        return measure.show(condition.summary[measure.key]), "–".join(map(measure.show, span))

    return [(measure, [cell(measure, condition) for condition in conditions]) for measure in measures]


def _span(measure: Measure, condition: ManagerFindings) -> tuple[float, ...]:
    """The ends of the 95% interval, if there is one. One with no width would claim a certainty."""
    _, low, high = condition.intervals.get(measure.key, (0, None, None))
    if low is None or high is None or low == high:
        return ()
    return low, min(high, 1) if measure.kind == "share" else high


def _bars(measure: Measure, conditions: Sequence[ManagerFindings]) -> dict[str, Any]:
    """Bars start at zero, and those of a rate end at 100%, so that no difference is exaggerated."""
    values = [condition.summary[measure.key] for condition in conditions]
    spans = [_span(measure, condition) for condition in conditions]
    full = 1 if measure.kind == "share" else max(end or 1 for end in chain(values, *spans))
    return {
        "measure": measure,
        "bars": [
            (c.name, 100 * (value or 0) / full, measure.show(value), [100 * end / full for end in span])
            for c, value, span in zip(conditions, values, spans, strict=True)
        ],
    }


def paired_gaps(managers: Sequence[ManagerFindings]) -> list[tuple[Measure, list[tuple[str, str]]]]:
    """Each later manager's difference from the first, with its interval. Rates differ in points."""

    def cell(measure: Measure, gap: Estimate) -> tuple[str, str]:
        scale, digits = (100, 1) if measure.kind == "share" else (1, 2)
        value, *span = (f"{scale * x:+z.{digits}f}".replace("-", "−") for x in gap if x is not None)
        return value, " to ".join(span) if gap.low != gap.high else ""

    return [(BY_KEY[key], [cell(BY_KEY[key], m.gaps[key]) for m in managers[1:]]) for key in PAIRED]


def _shade(index: int, count: int) -> tuple[str, str]:
    """The fill of one of ``count`` ordered parts, and a colour for text on it."""
    depth = index / (count - 1)
    mixed = (round(light + (dark - light) * depth) for light, dark in zip(LIGHTEST, DARKEST, strict=True))
    return "#" + bytes(mixed).hex(), "#fff" if depth > 0.62 else "#000"


def _legend(labels: Sequence[str]) -> list[tuple[str, str]]:
    return [(label, _shade(index, len(labels))[0]) for index, label in enumerate(labels)]


def _stack(amounts: Sequence[float], labels: Sequence[str]) -> list[Part]:
    parts, x, total = [], 0.0, sum(amounts)
    for index, (amount, label) in enumerate(zip(amounts, labels, strict=True)):
        if amount:
            width, text = 100 * amount / total, f"{amount:.0%}"
            fill, ink = _shade(len(labels) - 1 - index, len(labels))
            fits = width >= 2 + 3.5 * len(text)
            parts.append(Part(x, width, fill, ink, text if fits else "", f"{label}: {text}"))
            x += width
    return parts


def _histograms(conditions: Sequence[ManagerFindings]) -> dict[str, Any]:
    """User turns per dialog, with the same bins and the same scale for every condition."""
    longest = max((length for c in conditions for length in c.lengths), default=1)
    size = math.ceil(longest / MOST_BINS)
    bins = [range(start, start + size) for start in range(1, longest + 1, size)]
    counts = [[sum(c.lengths.get(length, 0) for length in lengths) for lengths in bins] for c in conditions]
    tallest, step = max(map(max, counts)) or 1, 100 / len(bins)
    columns = [
        {
            "x": (index + 0.08) * step,
            "middle": (index + 0.5) * step,
            "tick": lengths[-1],
            "label": f"{lengths[0]}–{lengths[-1]}" if size > 1 else str(lengths[0]),
        }
        for index, lengths in enumerate(bins)
    ]
    rows = [
        (
            condition.name,
            [
                {**column, "count": n, "y": 100 - 100 * n / tallest, "height": 100 * n / tallest}
                for column, n in zip(columns, row, strict=True)
            ],
        )
        for condition, row in zip(conditions, counts, strict=True)
    ]
    return {"columns": columns, "rows": rows, "width": 0.84 * step, "size": size, "tallest": tallest}
