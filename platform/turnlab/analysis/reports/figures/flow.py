"""The flow of participants, laid out as in CONSORT: stages go down, and those who left go aside."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from turnlab.analysis.reports.figures import canvas as c

LINE: Final = 14
SPINE: Final = 200
BOX: Final = 250
ASIDE: Final = 350
ARMS_ABREAST: Final = 6


class Stage(NamedTuple):
    text: str
    left: list[str]
    """Who did not reach the next stage."""


def draw(canvas: c.Canvas, stages: Sequence[Stage], arms: Sequence[Sequence[str]]) -> float:
    y = 1.0
    for stage in stages:
        y = top = _box(canvas, SPINE - BOX / 2, y, BOX, [stage.text])
        if stage.left:
            y = _box(canvas, ASIDE, y + 2, c.WIDTH - ASIDE - 1, stage.left, aside=True)
            canvas.line(SPINE, (top + y) / 2, ASIDE, (top + y) / 2, c.MUTED)
        y += 4 if stage.left else 16
        canvas.line(SPINE, top, SPINE, y, c.MUTED)
    for start in range(0, len(arms), ARMS_ABREAST):
        band = arms[start : start + ARMS_ABREAST]
        width = min(c.WIDTH / len(band), 2 * SPINE)
        canvas.line(min(width / 2, SPINE), y, max(width * (len(band) - 0.5), SPINE), y, c.MUTED)
        for at in range(len(band)):
            canvas.line(width * (at + 0.5), y, width * (at + 0.5), y + 12, c.MUTED)
        y = 10 + max(_box(canvas, width * at + 3, y + 12, width - 6, arm) for at, arm in enumerate(band))
    return y - 6


def _box(
    canvas: c.Canvas, x: float, y: float, width: float, texts: Sequence[str], aside: bool = False
) -> float:
    """Returns where it ends."""
    lines = [(line, at == 0) for at, text in enumerate(texts) for line in c.wrapped(text, width)]
    height = 12 + LINE * len(lines)
    canvas.rect(x, y, width, height, c.PAPER if aside else "#eef3f9", c.MUTED)
    for at, (line, first) in enumerate(lines):
        middle = y + 6 + LINE * (at + 0.5)
        if aside:
            canvas.text(x + 8, middle, line)
        else:
            canvas.text(x + width / 2, middle, line, "middle", bold=first)
    return y + height
