"""What one turn's N-best list says about each concept."""

from msgspec import Struct

from dm_engine.acts import Hypothesis, NBest, Value
from dm_engine.dialog.frame import Scores


class Evidence(Struct, gc=False):
    """Each concept's share of the listed readings."""

    best: Hypothesis
    tasks: Scores
    slots: dict[str, Scores]
    yes: float = 0.0
    no: float = 0.0
    trust: float = 1.0
    """The chance that a concept is among the listed readings at all."""
    content: float = 0.0
    """The share of the readings that name a task or give a value."""


def weigh(nbest: NBest) -> Evidence:
    total = sum([hypothesis.score for hypothesis in nbest])
    if total <= 0:
        return Evidence(nbest[0], {}, {})
    # A list's total score falls with the number of concepts in it, so they share the doubt.
    evidence = Evidence(nbest[0], {}, {}, trust=min(total, 1.0) ** (1 / max(len(nbest[0].acts), 1)))
    for hypothesis in nbest:
        share = hypothesis.score / total
        given: dict[str, Value] = {}
        task = None
        for act in hypothesis.acts:
            kind = act.act
            if kind in ("inform", "select", "unknown", "carry"):
                if act.slot and act.value is not None:
                    given[act.slot] = act.value
            elif kind == "start":
                task = task or act.task
            elif kind == "affirm":
                evidence.yes += share * evidence.trust
            elif kind == "negate":
                evidence.no += share * evidence.trust
        if task or given:
            evidence.content += share
        if task:
            evidence.tasks[task] = evidence.tasks.get(task, 0) + share
        for slot, value in given.items():
            scores = evidence.slots.setdefault(slot, {})
            scores[value] = scores.get(value, 0) + share
    return evidence
