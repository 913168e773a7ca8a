"""The paths of dialogs, as bands that flow from each of the system's actions to its next."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import Final

from turnlab.analysis.reports.figures import canvas as c

STEPS: Final = 7
FILLS: Final = {
    "request": "#56b4e9",
    "confirm": "#f0e442",
    "offer": "#cc79a7",
    "deliver": "#009e73",
    "other": "#bbbbbb",
    "succeeded": "#123f73",
    "failed": "#964408",
    "abandoned": "#000000",
    "ended": "#666666",
}
"""Okabe and Ito's colours for actions and dark ones for endings, in the order in which they are stacked."""
ENDINGS: Final = tuple(FILLS)[5:]
HEIGHT, NODE, GAP = 84, 52, 2


def draw(canvas: c.Canvas, paths: Mapping[str, Counter[tuple[str, ...]]]) -> float:
    """A path is an action or an ending for each of the steps, and then its ending."""
    used = {step for counts in paths.values() for path in counts for step in path}
    y = canvas.legend(
        0, [(canvas.words(f"step.{step}"), fill) for step, fill in FILLS.items() if step in used]
    )
    x = c.scale(0, STEPS, 1, c.WIDTH - NODE - 1)
    for column, title in enumerate([*map(str, range(1, STEPS + 1)), canvas.words("step.end")]):
        canvas.text(x(column) + NODE / 2, y + 4, title, "middle", c.MUTED)
    y += 10
    for name, counts in paths.items():
        canvas.text(1, y + 8, c.shortened(name), bold=True)
        unit = HEIGHT / counts.total()
        columns = [_nodes(canvas, counts, at, x(at), y + 18, unit) for at in range(STEPS + 1)]
        for at, (sources, targets) in enumerate(pairwise(columns)):
            _bands(canvas, _tally(counts, at, 2), dict(sources), dict(targets), x(at) + NODE, x(at + 1), unit)
        y += HEIGHT + 36
    return y


def _tally(counts: Counter[tuple[str, ...]], at: int, length: int) -> list[tuple[tuple[str, ...], int]]:
    """How often each run of steps starts at a column, in the order of stacking."""
    runs: Counter[tuple[str, ...]] = Counter()
    for path, n in counts.items():
        runs[path[at : at + length]] += n
    return sorted(runs.items(), key=lambda run: [list(FILLS).index(step) for step in run[0]])


def _nodes(
    canvas: c.Canvas, counts: Counter[tuple[str, ...]], at: int, x: float, y: float, unit: float
) -> dict[str, float]:
    tops = {}
    for (step,), n in _tally(counts, at, 1):
        canvas.rect(x, y, NODE, n * unit, FILLS[step])
        if n * unit >= 8:
            ink = c.PAPER if step in ENDINGS else c.INK
            canvas.text(x + NODE / 2, y + n * unit / 2, canvas.words(f"step.{step}"), "middle", ink, size=8.5)
        tops[step], y = y, y + n * unit + GAP
    return tops


def _bands(
    canvas: c.Canvas,
    runs: list[tuple[tuple[str, ...], int]],
    sources: dict[str, float],
    targets: dict[str, float],
    left: float,
    right: float,
    unit: float,
) -> None:
    middle = (left + right) / 2
    for (source, target), n in runs:
        a, b, thick = sources[source], targets[target], n * unit
        there = f"M{left:.1f} {a:.1f}C{middle:.1f} {a:.1f} {middle:.1f} {b:.1f} {right:.1f} {b:.1f}"
        a, b = sources[source], targets[target] = a + thick, b + thick
        back = f"V{b:.1f}C{middle:.1f} {b:.1f} {middle:.1f} {a:.1f} {left:.1f} {a:.1f}Z"
        canvas.add("path", d=there + back, fill=FILLS[source], fill_opacity=0.4)
