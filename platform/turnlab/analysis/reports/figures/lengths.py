"""The distribution of turns per dialog, with the same bins and scale for every condition."""

import math
from collections.abc import Mapping, Sequence
from typing import Final

import numpy as np

from turnlab.analysis.reports.figures import canvas as c

ROW: Final = 50
MOST_BINS: Final = 40


def draw(canvas: c.Canvas, turns: Mapping[str, Sequence[int]]) -> float:
    longest = max(map(max, turns.values()))
    size = math.ceil(longest / MOST_BINS)
    edges = np.arange(0.5, longest + size, size)
    shares = {name: np.histogram(values, edges)[0] / len(values) for name, values in turns.items()}
    tallest, left = max(map(max, shares.values())), c.margin(turns)
    x, y = c.scale(edges[0], edges[-1], left, c.WIDTH - 50), 0.0
    for name, heights in shares.items():
        y += ROW
        canvas.text(left - 10, y - ROW / 3, c.shortened(name), "end")
        canvas.line(left, y - ROW + 10, x(edges[-1]), y - ROW + 10)
        canvas.text(
            x(edges[-1]) + 4, y - ROW + 10, canvas.words.value(tallest, "share"), fill=c.MUTED, size=9
        )
        for edge, share in zip(edges, heights, strict=False):
            height = share / tallest * (ROW - 10)
            canvas.rect(x(edge) + 0.5, y - height, x(edge + size) - x(edge) - 1, height, c.BLUE)
        canvas.line(left, y, x(edges[-1]), y, c.MUTED)
        canvas.add("circle", cx=x(float(np.median(turns[name]))), cy=y, r=3.6, fill=c.INK, stroke=c.PAPER)
    for tick in c.ticks(edges[0], edges[-1], min(14, longest)):
        canvas.text(x(tick), y + 12, canvas.words.plain(tick), "middle", c.MUTED, size=10)
    canvas.text((left + x(edges[-1])) / 2, y + 28, canvas.words("name.mean_user_turns"), "middle")
    return y + 36
