"""Error injection: a real user's turn, as it would have come through a noisy recogniser."""

from random import Random

from msgspec.structs import replace

from dm_engine.acts import Act, Acts, Hypothesis, NBest, find
from dm_engine.dialog import State, Turn
from dm_engine.simulation.errors import ErrorModel, under_heard_task


def inject(turn: Turn, state: State, errors: ErrorModel, seed: str) -> Turn:
    """The turn with errors. ``state`` is the one before it, so a retry gets the same ones.

    Every turn is marked, corrupted or not: otherwise the mere presence of words would vouch for the acts.
    """
    if not errors.rate:
        return turn
    best, *rivals = turn.nbest or (Hypothesis(1.0, turn.acts),)
    heard = errors.corrupt(state.domain, best.acts, state.today, Random(f"{seed}/{len(state.moves)}"))
    readings = [(best.score * reading.score, reading.acts) for reading in heard]
    readings += [
        (rival.score * heard[0].score, _same_errors(rival.acts, best.acts, heard[0].acts)) for rival in rivals
    ]
    if find(best.acts, "start"):
        readings = [(score, under_heard_task(acts, state.task)) for score, acts in readings]
    nbest = _ranked(readings)[: errors.size]
    return replace(turn, acts=nbest[0].acts, nbest=nbest, truth=turn.acts, injected=True)


def _same_errors(rival: Acts, meant: Acts, heard: Acts) -> Acts:
    """A rival reading, misheard wherever it agrees with the best one, so that it cannot undo an error."""
    if find(rival, "not_understood"):
        return rival
    agreed = {_content(act) for act in meant} & {_content(act) for act in rival}
    own = [act for act in rival if _content(act) not in agreed]
    disputed = {_subject(act) for act in (*meant, *rival) if _content(act) not in agreed}
    kept = [act for act in heard if _subject(act) not in disputed and act.act != "not_understood"]
    return tuple(sorted([*kept, *own], key=lambda act: act.slot is not None)) or (Act("not_understood"),)


def _content(act: Act) -> tuple[object, ...]:
    """A value says the same under any task."""
    return (act.slot, act.value) if act.slot else (act.act, act.task)


def _subject(act: Act) -> tuple[str, str]:
    return ("slot", act.slot) if act.slot else ("act", "affirm" if act.act == "negate" else act.act)


def _ranked(readings: list[tuple[float, Acts]]) -> NBest:
    scores: dict[frozenset[object], tuple[float, Acts]] = {}
    for score, acts in readings:
        key: frozenset[object] = frozenset(map(_content, acts))
        before, first = scores.get(key, (0.0, acts))
        scores[key] = before + score, first
    ranked = sorted(scores.values(), key=lambda reading: -reading[0])
    return tuple(Hypothesis(int(score * 1e5) / 1e5 or 1e-6, acts) for score, acts in ranked)
