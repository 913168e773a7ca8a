"""Made-up answers. They fill the report's tables, and say nothing about any manager."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final

from turnlab.studies.questions import NOT_APPLICABLE, Item

ATTENTIVE: Final = 0.95
INAPPLICABLE: Final = 0.3
TEXT: Final = "A made-up answer from a rehearsal."


def make_up(
    items: Sequence[Item], choices: Mapping[str, list[str]], satisfied: bool, mood: float, rng: Random
) -> dict[str, str]:
    """``choices`` are those on the page. ``mood`` moves a person's ratings, as a share of the scale."""
    answers = {}
    for item in items:
        offered = [value for value in choices[item.id] if value != NOT_APPLICABLE or not item.not_applicable]
        if item.expect and rng.random() < ATTENTIVE:
            answer = item.expect
        elif item.success:
            answer = "yes" if satisfied else "no"
        elif item.not_applicable and rng.random() < INAPPLICABLE:
            answer = NOT_APPLICABLE
        elif item.kind == "likert":
            level = min(max(rng.gauss((0.75 if satisfied else 0.4) + mood, 0.17), 0), 1)
            answer = offered[round((1 - level if item.reversed else level) * (len(offered) - 1))]
        elif item.kind == "number":
            answer = str(_number(item, rng))
        else:
            answer = rng.choice(offered) if offered else TEXT
        answers[item.id] = answer
    return answers


def _number(item: Item, rng: Random) -> float:
    """Whole where the limits allow it."""
    lowest = min(0, item.max or 0) if item.min is None else item.min
    highest = lowest + 50 if item.max is None else item.max
    return min(max(round(rng.triangular(lowest, highest, lowest)), lowest), highest)
