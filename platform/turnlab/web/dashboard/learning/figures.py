"""A training's findings as tables and a chart."""

from collections.abc import Sequence
from math import floor
from typing import Any, Final

from dm_engine.experiments.assessment import MANAGERS, USERS, Change, Point
from dm_engine.experiments.scoring import Score
from turnlab.learning.runs import Findings

MODELS: Final = {"generic": "Next action, generic", "task": "Next action, task", "goals": "Goal, hybrid"}
MEASURES: Final = {"success": "Success rate", "user_turns": "User turns", "wrong_goal": "Wrong-goal rate"}
HARM: Final = {"success": -1, "wrong_goal": 1}
"""The direction in which a change is for the worse."""


def figures(findings: Findings) -> dict[str, Any]:
    curve, changes = findings.curve, findings.changes
    scored = [name for name in MODELS if curve and name in curve[0].scores]
    return {
        "findings": findings,
        "scored": [(MODELS[name], curve[0].scores[name].turns) for name in scored],
        "scores": [
            (round(point.dialogs), [_score(point.scores[name]) for name in scored]) for point in curve
        ],
        "chart": _chart(curve, scored) if scored else None,
        "users": USERS,
        "changes": [
            (manager, [_change(key, changes[manager][key]) for key in MEASURES]) for manager in MANAGERS
        ],
        "measures": MEASURES.values(),
        "worse": [
            (manager, MEASURES[key].lower())
            for manager, row in changes.items()
            for key, sign in HARM.items()
            if all(end is not None and sign * end > 0 for end in row[key].gap)
        ],
    }


def _score(score: Score) -> tuple[str, str]:
    return f"{score.accuracy:.1%}", "{:.1%}–{:.1%}".format(*score.ci) if score.ci else ""


def _change(key: str, change: Change) -> tuple[str, str]:
    shown, scale, digits = ("{:.2f}", 1, 2) if key == "user_turns" else ("{:.1%}", 100, 1)
    gap, *span = (f"{scale * x:+z.{digits}f}".replace("-", "−") for x in change.gap if x is not None)
    values = f"{shown.format(change.before)} → {shown.format(change.after)}"
    return values, f"{gap} ({' to '.join(span)})" if span else ""


def _chart(curve: Sequence[Point], names: Sequence[str]) -> dict[str, Any]:
    """In percentages of the plot. The scale ends at 100%, and begins at a tenth below the lowest score."""
    lowest = min(floor(10 * min(p.scores[name].accuracy for p in curve for name in names)), 9) * 10
    most = curve[-1].dialogs or 1

    def y(percent: float) -> float:
        return round(100 * (100 - percent) / (100 - lowest), 2)

    lines = []
    for name in names:
        points = [(round(100 * p.dialogs / most, 2), y(100 * p.scores[name].accuracy)) for p in curve]
        lines.append((name, MODELS[name], points, " ".join(f"{across},{down}" for across, down in points)))
    return {
        "lines": lines,
        "levels": [(level, y(level)) for level in range(100, lowest - 1, -10 if lowest >= 50 else -20)],
        "ticks": [(round(p.dialogs), round(100 * p.dialogs / most, 2)) for p in curve],
    }
