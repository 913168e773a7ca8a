"""Differences with their intervals: a row for each pair of conditions, and a panel for each measure."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from turnlab.analysis.reports.figures import canvas as c

ROW: Final = 17
GAP: Final = 22


class Point(NamedTuple):
    value: float
    low: float
    high: float


class Panel(NamedTuple):
    title: str
    points: list[Point | None]


def draw(canvas: c.Canvas, labels: Sequence[str], panels: Sequence[Panel]) -> float:
    left = c.margin(labels)
    columns = min(len(panels), 3 if left < 200 else 2)
    width, top = (c.WIDTH - left) / columns, 0.0
    for start in range(0, len(panels), columns):
        band = panels[start : start + columns]
        titles = [c.wrapped(panel.title, width - GAP) for panel in band]
        top += 8 + 13 * max(map(len, titles))
        for at, label in enumerate(labels):
            canvas.text(left - 10, top + ROW * (at + 0.5), c.shortened(label), "end")
        for column, (panel, title) in enumerate(zip(band, titles, strict=True)):
            x = left + column * width
            for above, line in enumerate(reversed(title)):
                canvas.text(x + (width - GAP) / 2, top - 11 - 13 * above, line, "middle", bold=True)
            _panel(canvas, panel, x, x + width - GAP, top)
        top += ROW * len(labels) + 26
    return top - 6


def _panel(canvas: c.Canvas, panel: Panel, left: float, right: float, top: float) -> None:
    reach = 1.05 * max((abs(end) for point in panel.points if point for end in point), default=0) or 1
    x, bottom = c.scale(-reach, reach, left, right), top + ROW * len(panel.points)
    for tick in c.ticks(-reach, reach, min(int((right - left) / 30), 10)):
        canvas.line(x(tick), top, x(tick), bottom, c.RULE if tick else c.INK)
        canvas.text(x(tick), bottom + 9, canvas.words.plain(tick), "middle", c.MUTED, size=10)
    for at, point in enumerate(panel.points):
        if point:
            y = top + ROW * (at + 0.5)
            canvas.line(x(point.low), y, x(point.high), y, c.DARK_BLUE, 1.6)
            canvas.add("circle", cx=x(point.value), cy=y, r=3.4, fill=c.DARK_BLUE)
