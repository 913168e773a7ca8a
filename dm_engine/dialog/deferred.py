"""Requests that wait their turn, because one message asked for several tasks."""

from collections.abc import Sequence

from dm_engine.dialog.state import Move


def deferred(moves: Sequence[Move]) -> dict[str, Move]:
    """By task, in the order asked for, the message that named it. Taking a task up ends its wait."""
    waiting: dict[str, Move] = {}
    for move in moves:
        for act in move.acts:
            if act.act == "defer" and act.task:
                waiting[act.task] = move
            elif waiting and move.speaker == "system":
                if act.act in ("restart", "bye"):
                    waiting.clear()
                waiting.pop(act.task or "", None)
    return waiting
