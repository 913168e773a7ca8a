"""Features for the next action and the subtask (Griol et al. 2021, section 3.1)."""

import re
from bisect import bisect_left
from functools import cache
from itertools import pairwise
from typing import Final

from dm_engine.dialog import Move, State

HISTORY = 3
"""The paper's k: how many turns back the n-grams reach."""
BACK = [f"act{back}:" for back in range(HISTORY)]
HIGH = 0.8
"""The confidence above which the dialog register counts a slot as reliably filled."""
LEVELS = (0.3, 0.5, 0.65, 0.75, 0.85, 0.92, 0.97)
WORD = re.compile(r"\w+|\?")
WORDS = 40
"""How many of a message's words count."""
BESIDE_ACTS, ALONE = 0.3, 4.0
"""The weight of a message's words. They add little to its acts, and must stand in where it has none."""
RESULTS = 2.0
"""The weight of what a wizard has looked up, which all but decides what they say."""
QUOTING: Final = ("word:", "earlier:", "row:")
"""Features that begin so hold text from the dialog. The others hold only the domain's names."""


def action_features(state: State) -> dict[str, float]:
    """Word, act and subtask n-grams of the last turns, and the dialog register."""
    recent = state.moves[: -HISTORY - 1 : -1]
    features = dict.fromkeys([*_act_ngrams(recent), *_register(state)], 1.0)
    features |= dict.fromkeys(_results(state), RESULTS)
    said = next((move for move in recent if move.speaker == "user"), None)
    if said and (words := _words(said)):
        understood = any(act.act != "not_understood" for act in said.acts)
        features |= _bag(
            "word", {*words, *map(" ".join, pairwise(words))}, BESIDE_ACTS if understood else ALONE
        )
        if not understood:
            earlier = {word for move in state.moves[state.believed.began :] for word in _words(move)}
            features |= _bag("earlier", earlier, ALONE)
    return features


def _words(move: Move) -> list[str]:
    return WORD.findall(move.words.lower())[:WORDS]


def _bag(kind: str, items: set[str], weight: float) -> dict[str, float]:
    names = [f"{kind}:{item}" for item in sorted(items)]
    return dict.fromkeys(names, weight * max(len(items), 1) ** -0.5)


@cache
def _above(name: str, levels: tuple[float, ...], passed: int) -> tuple[str, ...]:
    return tuple(f"{name}>{level}" for level in levels[:passed])


def _levels(name: str, levels: tuple[float, ...], value: float) -> tuple[str, ...]:
    """A feature for each level that the value exceeds."""
    return _above(name, levels, bisect_left(levels, value))


def _act_ngrams(recent: tuple[Move, ...]) -> list[str]:
    names, acts_so_far, subtasks_so_far = [], "acts:", "subtasks:"
    for prefix, move in zip(BACK, recent, strict=False):
        kinds, subtask = set(), None
        for act in move.acts:
            names.append(f"{prefix}{act.act}({act.slot or ''})")
            kinds.add(act.act)
            subtask = subtask or act.task
        acts_so_far += "<" + "+".join(sorted(kinds))
        subtasks_so_far += "<" + (subtask or "")
        names += acts_so_far, subtasks_so_far
    return names


def _register(state: State) -> list[str]:
    """Each slot is absent (empty), high or low, and each system act is done for this objective or not.

    The task and the request as a whole get finer levels.
    """
    frame = state.believed
    names = [f"slot:{name}:{'high' if e.belief > HIGH else 'low'}" for name, e in frame.slots.items()]
    for task, belief in frame.tasks.scores.items():
        names += _levels(f"task:{task}", (0.1, 0.5, HIGH), belief)
    for move in state.moves[frame.began :]:
        if move.speaker == "system":
            names += [f"done:{act.act}({act.slot or ''})" for act in move.acts]
    if frame.delivered:
        names.append("delivered")
    if frame.task in state.domain.tasks:
        form = state.form(frame.task or "")
        whole = frame.tasks.belief * form.belief()
        rest = whole / min(form.beliefs.values(), default=1.0)
        names += _levels("whole", LEVELS, whole)
        names += _levels("rest", LEVELS[2::2], rest)
        names += _levels("task", LEVELS[1::2], frame.tasks.belief)
        names.append(f"missing:{len(form.missing)}")
    return names


def _results(state: State) -> list[str]:
    """What a wizard has just looked up, and has yet to tell."""
    if state.results is None or state.moves[-1].speaker == "user":
        return []
    cells = [f"row:{column}={value}" for row in state.results.rows[:1] for column, value in row.items()]
    return [f"rows:{min(state.results.total, 2)}", *cells]
