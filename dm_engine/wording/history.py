"""What the system has said before, which decides how it says something again."""

from collections.abc import Sequence

from dm_engine.acts import Act, Acts, find
from dm_engine.dialog import Move

PROMPTS = ("request", "confirm", "offer", "anything_else")
OPEN = Act("request")


def prompt_of(acts: Acts) -> Act | None:
    """The question that a system turn ends with. A greeting on its own asks what the user wants."""
    for act in reversed(acts):
        if act.act in PROMPTS:
            return act
    return OPEN if len(acts) == 1 and acts[0].act == "greet" else None


def since_progress(moves: Sequence[Move], acts: Acts) -> list[Acts]:
    """The system's turns, latest first, back to the last delivery or restart that ``acts`` do not repeat."""
    turns: list[Acts] = []
    now = find(acts, "deliver", "restart")
    for move in reversed(moves):
        if move.speaker == "system":
            then = find(move.acts, "deliver", "restart")
            if then is None or now is None or then == now:
                turns.append(move.acts)
            if then is not None and then != now:
                break
    return turns


def attempts(turns: Sequence[Acts], prompt: Act) -> int:
    """How often this question was put in ``turns``."""
    return sum(prompt_of(acts) == prompt for acts in turns)


def times_said(turns: Sequence[Acts], kind: str) -> int:
    return sum(act.act == kind for acts in turns for act in acts)


def task_shown(turns: Sequence[Acts]) -> str | None:
    """The task that the system last spoke of."""
    for acts in turns:
        for act in acts:
            if act.task and act.act in (*PROMPTS, "deliver"):
                return act.task
    return None
