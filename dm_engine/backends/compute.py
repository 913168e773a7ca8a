"""The operations that computed columns may use. There is no expression language, so no code can run."""

import math
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, NamedTuple

from dm_engine.acts import Value

DAY = 24 * 60
LARGEST = 1e15


class Operation(NamedTuple):
    apply: Callable[..., Value]
    operands: tuple[str, ...]
    """The kind of each operand. With ``repeats``, the last may be given any number of times."""
    result: str
    repeats: bool = False

    def kinds(self, count: int) -> tuple[str, ...]:
        extra = max(count - len(self.operands), 0) if self.repeats else 0
        return self.operands + self.operands[-1:] * extra


def _minutes(time: str, *minutes: Any) -> int:
    return int(time[:2]) * 60 + int(time[3:]) + int(sum(minutes))


def _add_minutes(time: str, *minutes: float) -> str:
    hour, minute = divmod(_minutes(time, *minutes) % DAY, 60)
    return f"{hour:02}:{minute:02}"


def _days_between(first: str, last: str) -> int:
    return max((date.fromisoformat(last) - date.fromisoformat(first)).days, 1)


def _add_days(day: str, days: float) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def _rounded(number: float, digits: int | None = None) -> float:
    """Unbounded, a chain of products could grow until it filled the memory."""
    if not abs(number) < LARGEST:
        raise OverflowError
    return round(number, digits)


OPERATIONS = {
    "sum": Operation(lambda *terms: _rounded(sum(terms), 6), ("number", "number"), "number", True),
    "product": Operation(lambda *terms: _rounded(math.prod(terms), 6), ("number", "number"), "number", True),
    "rounded_product": Operation(
        lambda *terms: _rounded(math.prod(terms)), ("number", "number"), "number", True
    ),
    "days_between": Operation(_days_between, ("date", "date"), "number"),
    "add_days": Operation(_add_days, ("date", "number"), "date"),
    "add_minutes": Operation(_add_minutes, ("time", "number"), "time", True),
    "midnights_passed": Operation(lambda *terms: _minutes(*terms) // DAY, ("time", "number"), "number", True),
}
