"""Drawing in SVG with attributes alone, which the dashboard's security policy and Typst both accept."""

import math
import textwrap
from collections.abc import Callable, Iterable
from typing import Concatenate, Final, ParamSpec
from xml.etree.ElementTree import Element, SubElement, tostring

from turnlab.analysis.reports.document import Figure
from turnlab.analysis.reports.words import Words

P = ParamSpec("P")
WIDTH: Final = 680
SIZE: Final = 11
LETTER: Final = 6.2
"""The mean width of a letter at that size."""
INK, MUTED, RULE, PAPER = "#181b25", "#585f72", "#d5d9e2", "#ffffff"
BLUE, DARK_BLUE = "#4f8fc6", "#123f73"
FONT: Final = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"
LONGEST_LABEL: Final = 42


class Canvas:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.root = Element(
            "svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": FONT, "role": "img"}
        )
        self.add("rect", width="100%", height="100%", fill=PAPER)

    def add(self, tag: str, **attributes: str | float) -> Element:
        shown = {k.replace("_", "-"): v if isinstance(v, str) else f"{v:.1f}" for k, v in attributes.items()}
        return SubElement(self.root, tag, shown)

    def text(
        self, x: float, y: float, text: str, anchor: str = "start", fill: str = INK, bold: bool = False,
        size: float = SIZE,
    ) -> None:  # fmt: skip
        """``y`` is the middle of the line."""
        weight = "bold" if bold else "normal"
        place: dict[str, str | float] = {"x": x, "y": y + size * 0.35, "text_anchor": anchor}
        self.add("text", **place, fill=fill, font_size=size, font_weight=weight).text = _printable(text)

    def rect(self, x: float, y: float, width: float, height: float, fill: str, stroke: str = "none") -> None:
        self.add("rect", x=x, y=y, width=width, height=height, fill=fill, stroke=stroke)

    def line(self, x1: float, y1: float, x2: float, y2: float, stroke: str = RULE, width: float = 1) -> None:
        self.add("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=stroke, stroke_width=width)

    def legend(self, y: float, entries: Iterable[tuple[str, str]]) -> float:
        """Labels with their fills, in as many lines as they need. Returns where it ends."""
        x = 0.0
        for label, fill in entries:
            if x and x + 16 + LETTER * len(label) > WIDTH:
                x, y = 0, y + 16
            self.rect(x + 1, y + 2, 10, 10, fill, MUTED)
            self.text(x + 15, y + 7, label, size=10)
            x += 26 + 0.88 * LETTER * len(label)
        return y + 22

    def finish(self, height: float, title: str) -> str:
        if mark := self.words.mark:
            self.text(WIDTH - 2, height + 6, mark, "end", MUTED, size=10)
        height = math.ceil(height + (16 if mark else 2))
        size = {"viewBox": f"0 0 {WIDTH} {height}", "width": str(WIDTH), "height": str(height)}
        self.root.attrib |= {**size, "aria-label": _printable(title)}
        return tostring(self.root, "unicode")


def figure(
    key: str,
    caption: str,
    words: Words,
    draw: Callable[Concatenate[Canvas, P], float],
    *data: P.args,
    **named: P.kwargs,
) -> Figure:
    """``draw`` returns the height that it used."""
    canvas = Canvas(words)
    return Figure(key, caption, canvas.finish(draw(canvas, *data, **named), caption))


def shortened(label: str) -> str:
    """Cut in the middle, since the names of conditions often differ only at the end."""
    half = LONGEST_LABEL // 2
    return label if len(label) <= LONGEST_LABEL else f"{label[: half - 1]}…{label[-half:]}"


def margin(labels: Iterable[str]) -> float:
    """The room that labels need at the left of a plot."""
    return 12 + LETTER * max((len(shortened(label)) for label in labels), default=0)


def wrapped(text: str, width: float) -> list[str]:
    return textwrap.wrap(text, int(width / LETTER))


def scale(low: float, high: float, left: float, right: float) -> Callable[[float], float]:
    return lambda value: left + (value - low) / (high - low) * (right - left)


def ticks(low: float, high: float, most: int) -> list[float]:
    """Round values between the two."""
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(m * power for m in (1, 2, 5, 10) if (high - low) / (m * power) <= most)
    return [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _printable(text: str) -> str:
    """XML has no way to write a control character."""
    return "".join(c if c.isprintable() else " " for c in text)
