"""Features of a slot's values over time: what is said later pushes out what was said before."""

from collections.abc import Mapping, Sequence
from math import log1p, sqrt

from dm_engine.acts import ANY, Value, find
from dm_engine.dialog.frame import Scores
from dm_engine.features.mentions import UNSAID, Mention

LEVELS = (0.03, 0.15, 0.5, 0.85)
Candidates = Mapping[Value, dict[str, float]]


def add_focus(candidates: Candidates, slot: str, mentions: Sequence[Mention]) -> None:
    """``mentions`` come latest first."""
    if UNSAID not in candidates and not any(m.read or m.spoken for m in mentions):
        return
    supports, left = [], 1.0
    for age, mention in enumerate(mentions):
        spoken = _add_transcripts(candidates, mention)
        support = _support(mention, spoken)
        supports.append(support)
        for value in support.keys() & candidates.keys():
            features, kind = candidates[value], "any" if value == ANY else "value"
            read = mention.read.get(value, 0.0)
            for source, p in (("read", read), ("spoken", spoken.get(value, 0.0))):
                if p:
                    _add(features, f"{kind}:{source}", left * p)
                    _add(features, f"{kind}:{source}:ever", sqrt(p) / 2)
                    for detail in ("root", f"after:{mention.context}", f"of:{slot}"):
                        _add(features, f"{kind}:{source}:{detail}", left * sqrt(p))
            _add(features, f"age:{min(age, 3)}", max(read, spoken.get(value, 0.0)))
            _add(features, "read:log", log1p(100 * read) / 4)
        _add_shown(candidates, slot, mention, left, supports)
        left *= max(1 - sum(support.values()), 0.0)
    _add_standing(candidates, "focus", supports)
    _add_standing(candidates, "bold", [{v: sqrt(p) for v, p in support.items()} for support in supports])
    for value, features in candidates.items():
        if value != UNSAID:
            features[f"times:{min(sum(value in support for support in supports), 3)}"] = 1.0
    if (unsaid := candidates.get(UNSAID)) is not None:
        unsaid[f"turns:{slot}:{min(len(mentions), 4)}"] = 1.0
        for mention in mentions:
            if mention.context == "offer":
                unsaid[f"offered:{slot}"] = 1.0
            elif mention.context in ("request", "confirm", "select"):
                _add(unsaid, f"asked:{mention.context}", 1.0)


def _add(features: dict[str, float], name: str, amount: float) -> None:
    if amount > 0.001:
        features[name] = features.get(name, 0.0) + amount


def _add_transcripts(candidates: Candidates, mention: Mention) -> Scores:
    """Returns each candidate's share of the transcripts."""
    spoken: Scores = {}
    for rank, (share, names) in enumerate(mention.spoken):
        for name in names & candidates.keys():
            spoken[name] = spoken.get(name, 0.0) + share
            candidates[name]["spoken:also" if rank else "spoken:best"] = 1.0
    for value in spoken:
        breadth = sum(value in names for _, names in mention.spoken) / len(mention.spoken)
        candidates[value]["spoken:breadth"] = max(breadth, candidates[value].get("spoken:breadth", 0.0))
    return spoken


def _support(mention: Mention, spoken: Scores) -> Scores:
    """The mean of both sources, but for what needs no naming: a yes, and "it doesn't matter"."""
    if not mention.spoken:
        return mention.read
    checked = find(mention.shown, "confirm")
    return {
        value: read
        if value == ANY or (checked and checked.value == value)
        else (read + spoken.get(value, 0)) / 2
        for value, read in (dict.fromkeys(spoken, 0.0) | mention.read).items()
    }


def _add_shown(candidates: Candidates, slot: str, mention: Mention, left: float, since: list[Scores]) -> None:
    for act in mention.shown:
        if act.value is not None and (features := candidates.get(act.value)) is not None:
            _add(features, f"shown:{act.act}", left)
            features[f"shown:{act.act}:{slot}"] = 1.0
            if act.act == "confirm":
                _add(features, "shown:denied", left * mention.denied)
            elif act.act == "reject":
                others = sum(p for support in since for value, p in support.items() if value != act.value)
                features["shown:replaced"] = min(2 * others, 1.0)


def _add_standing(candidates: Candidates, name: str, supports: Sequence[Scores]) -> None:
    """The focus tracker of Henderson et al. (2014): a turn's support displaces as much older belief."""
    beliefs: Scores = {}
    left = 1.0
    for support in supports:
        total = sum(support.values())
        for value, p in support.items():
            beliefs[value] = beliefs.get(value, 0.0) + left * p / max(total, 1.0)
        left *= max(1 - total, 0.0)
    beliefs[UNSAID] = left
    top = max(beliefs.values())
    for value, belief in beliefs.items():
        if belief > 0.001 and (features := candidates.get(value)) is not None:
            kind = f"{name}:{'unsaid' if value == UNSAID else 'any' if value == ANY else 'value'}"
            features |= {kind: belief, f"{kind}:log": log1p(100 * belief) / 3}
            features |= {f"{kind}>{level}": 1.0 for level in LEVELS if belief > level}
            if belief == top:
                features[f"{name}:top"] = 1.0
