"""Features for the next action and the subtask (Griol et al. 2021, section 3.1)."""

import re
from itertools import pairwise

from dm_engine.dialog import Move, State

HISTORY = 3
"""The paper's k: how many turns back the n-grams reach."""
HIGH = 0.8
"""The confidence above which the dialog register counts a slot as reliably filled."""
LEVELS = (0.3, 0.5, 0.65, 0.75, 0.85, 0.92, 0.97)
WORD = re.compile(r"\w+|\?")
WORDS = 40
"""How many of a message's words count."""


def action_features(state: State) -> dict[str, float]:
    """Word, act and subtask n-grams of the last turns, and the dialog register."""
    recent = state.moves[: -HISTORY - 1 : -1]
    names = [*_act_ngrams(recent), *_register(state)]
    features = dict.fromkeys(names, 1.0)
    if recent and (words := WORD.findall(recent[0].words.lower())[:WORDS]):
        ngrams = {*words, *map(" ".join, pairwise(words))}
        features.update(dict.fromkeys([f"word:{ngram}" for ngram in sorted(ngrams)], len(ngrams) ** -0.5))
    return features


def _act_ngrams(recent: tuple[Move, ...]) -> list[str]:
    names, acts_so_far, subtasks_so_far = [], "", ""
    for back, move in enumerate(recent):
        acts_so_far += "<" + "+".join(sorted({act.act for act in move.acts}))
        subtasks_so_far += "<" + next((act.task for act in move.acts if act.task), "")
        names += [f"act{back}:{act.act}({act.slot or ''})" for act in move.acts]
        names += [f"acts:{acts_so_far}", f"subtasks:{subtasks_so_far}"]
    return names


def _register(state: State) -> list[str]:
    """Each slot is absent (empty), high or low. The task and the request as a whole get finer levels."""
    frame = state.believed
    names = [f"slot:{name}:{'high' if e.belief > HIGH else 'low'}" for name, e in frame.slots.items()]
    for task, belief in frame.tasks.scores.items():
        names += [f"task:{task}>{level}" for level in (0.1, 0.5, HIGH) if belief > level]
    if frame.delivered:
        names.append("delivered")
    if frame.task in state.domain.tasks:
        form = state.form(frame.task or "")
        whole = frame.tasks.belief * form.belief()
        rest = whole / min(form.beliefs.values(), default=1.0)
        names += [f"whole>{level}" for level in LEVELS if whole > level]
        names += [f"rest>{level}" for level in LEVELS[2::2] if rest > level]
        names += [f"task>{level}" for level in LEVELS[1::2] if frame.tasks.belief > level]
        names.append(f"missing:{len(form.missing)}")
    return names
