"""Features for the goal estimator, in the settings of Watanabe et al. 2014, Table 1.

A goal is a task and the values of the slots that tell its goals apart: its facets. Each candidate value of
a facet gets its own features, under names that the values share, so that rare goals learn from common ones.
"""

from collections.abc import Sequence
from math import log
from typing import Final

from dm_engine.acts import GIVES_VALUE, Act, Value
from dm_engine.dialog import Frame, State
from dm_engine.dialog.frame import EMPTY, Entry
from dm_engine.features.focus import add_focus
from dm_engine.features.mentions import GoalSetting, mentions

TASK: Final = "(task)"
"""The facet whose values are tasks. Any other facet is a slot."""


def goal_features(
    state: State, setting: GoalSetting, facet: str, values: Sequence[Value]
) -> list[dict[str, float]]:
    """For each value, the evidence for it in the objective in hand.

    `1best` sees the best reading of each turn, `nbest` every reading, and `confidence` their scores
    too. `l1` has the features of `confidence`, and differs in how it is fitted.
    """
    frame = state.heard if setting == "1best" else state.believed
    kind = "task" if facet == TASK else "slot"
    features = {value: {f"prior:{facet}={value}": 1.0} for value in values}
    last, named = len(state.moves) - 1, dict[Value, int]()
    for index in range(frame.began, last + 1):
        for rank, hypothesis in enumerate(state.moves[index].nbest[: 1 if setting == "1best" else None]):
            for act in hypothesis.acts:
                if (value := _given(act, facet)) is not None and value in features:
                    when = "now" if index == last else "before"
                    features[value][f"{kind}:{'also' if rank else 'best'}:{when}"] = 1.0
                    if not rank:
                        named[value] = index
    heard = _entry(state.heard, facet)
    for value, score in heard.scores.items():
        if value in features:
            standing = "affirmed" if heard.confirmed else "heard" if score else "denied"
            features[value][f"{kind}:{standing}"] = 1.0
    if facet == TASK:
        _add_fit(features, state, frame, named)
    else:
        add_focus(features, facet, mentions(state, setting, facet))
        for value in () if heard.scores else values:
            features[value][f"unsaid:{state.heard.task}:{facet}={value}"] = 1.0
    if setting in ("confidence", "l1"):
        believed = _entry(state.believed, facet).scores
        unheard = max(1 - sum(believed.values()), 0.0) / len(values) + 0.001
        for value, score in believed.items():
            if value in features:
                features[value][f"{kind}:belief"] = score
                features[value][f"{kind}:log_odds"] = log(1 + score / unheard) if score else -1.0
    return list(features.values())


def _given(act: Act, facet: str) -> Value | None:
    if facet == TASK:
        return act.task if act.act == "start" else None
    return act.value if act.slot == facet and act.act in GIVES_VALUE else None


def _entry(frame: Frame, facet: str) -> Entry:
    return frame.tasks if facet == TASK else frame.slots.get(facet, EMPTY)


def _add_fit(
    features: dict[Value, dict[str, float]], state: State, frame: Frame, named: dict[Value, int]
) -> None:
    """A task is unlikely if the user has given slots that it does not have, and has not named it since."""
    given = [
        (name, e.turn) for name, e in frame.slots.items() if e.turn > frame.delivered_at and e.unsaid < 0.5
    ]
    for name, task in state.domain.tasks.items():
        since = named.get(name, 0)
        if name in features and (
            foreign := sum(at >= since and slot not in task.slots for slot, at in given)
        ):
            features[name]["task:foreign"] = foreign
            features[name]["task:any_foreign"] = 1.0
