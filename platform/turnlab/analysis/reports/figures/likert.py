"""Diverging bars: the lower half of a scale runs left from its middle, and the upper half right."""

from collections.abc import Mapping, Sequence
from typing import Final

import numpy as np

from turnlab.analysis.reports.figures import canvas as c

ROW: Final = 15
RAMP: Final = np.array([(150, 68, 8), (245, 180, 100), (232, 232, 232), (130, 178, 218), (18, 63, 115)])
"""Orange to blue, which every common kind of colour blindness tells apart."""
COUNT: Final = 58


def draw(
    canvas: c.Canvas, labels: Sequence[str], questions: Mapping[str, Mapping[str, Sequence[int]]]
) -> float:
    """``questions`` has, by question and condition, how often each point was chosen."""
    places = np.linspace(0, 1, len(labels))
    fills = [_fill(place) for place in places]
    below = np.sign(0.5 - places.round(9)) / 2 + 0.5
    bars = [np.array(n) / sum(n) for rows in questions.values() for n in rows.values() if sum(n)]
    low, high = -max(bar @ below for bar in bars), max(bar @ (1 - below) for bar in bars)
    left = c.margin(name for rows in questions.values() for name in rows)
    x, y = c.scale(low, high, left, c.WIDTH - COUNT), canvas.legend(0, zip(labels, fills, strict=True))
    for question, rows in questions.items():
        for line in c.wrapped(question, c.WIDTH):
            canvas.text(0, y + 8, line, bold=True)
            y += 14
        canvas.line(x(0), y + 1, x(0), y + 7 + ROW * len(rows), c.INK)
        y += 4
        for name, counts in rows.items():
            canvas.text(left - 10, y + ROW / 2, c.shortened(name), "end")
            canvas.text(
                c.WIDTH - 2, y + ROW / 2, f"n = {canvas.words.number(sum(counts), 0)}", "end", c.MUTED, size=9
            )
            shares = np.array(counts) / max(sum(counts), 1)
            start = -float(shares @ below)
            for share, fill, place in zip(shares, fills, places, strict=True):
                if width := x(start + share) - x(start):
                    canvas.rect(x(start), y + 1, width, ROW - 2, fill, c.PAPER)
                if width > 16:
                    ink = c.PAPER if abs(place - 0.5) > 0.36 else c.INK
                    canvas.text(
                        x(start) + width / 2, y + ROW / 2, f"{100 * share:.0f}", "middle", ink, size=9
                    )
                start += share
            y += ROW
        y += 8
    return y


def _fill(place: float) -> str:
    return "#" + bytes(round(np.interp(place, np.linspace(0, 1, len(RAMP)), part)) for part in RAMP.T).hex()
