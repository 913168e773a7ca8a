"""What each exchange says about one slot: in the readings, in the recogniser's words and by the system."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from dm_engine.acts import ANY, GIVES_VALUE, Act, Acts, Value, find
from dm_engine.dialog import Move, State
from dm_engine.dialog.frame import Scores
from dm_engine.domain import Domain

GoalSetting: TypeAlias = Literal["1best", "nbest", "confidence", "l1"]
GOAL_SETTINGS: tuple[GoalSetting, ...] = get_args(GoalSetting)
UNSAID: Final = ""
"""The candidate for a slot that the user has not given."""
STEM = 7
"""Words that begin with this many equal letters count as one: "moderate" and "moderately"."""
LONGEST = 5
"""The most words of a name that are looked for."""


class Mention(NamedTuple):
    context: str
    """What the system had just done."""
    shown: list[Act]
    """Those of its acts that name the slot."""
    read: Scores
    """Each value's share of the readings. A yes to a confirmation gives its value."""
    denied: float
    """The share of the readings that say no to a confirmation."""
    spoken: list[tuple[float, frozenset[str]]]
    """Each transcript's share, and the values of any slot that it names."""


def mentions(state: State, setting: GoalSetting, slot: str) -> list[Mention]:
    """One for each of the user's turns in the objective in hand, latest first."""
    found = []
    asked: Acts = ()
    for move in state.moves[max(state.believed.began - 1, 0) :]:
        if move.speaker == "system":
            asked = move.acts
        else:
            found.append(_mention(state.domain, setting, slot, asked, move))
    return found[::-1]


def heard_values(state: State, setting: GoalSetting, slot: str, known: Sequence[str]) -> list[Value]:
    """The candidates for a slot that may have any value or none. Transcripts are searched for ``known``."""
    values: list[Value] = [UNSAID, ANY]
    for mention in mentions(state, setting, slot):
        values += mention.read
        values += [act.value for act in mention.shown if act.value is not None]
        values += sorted({name for _, names in mention.spoken for name in names if name in known})
    return list(dict.fromkeys(values))


def _mention(domain: Domain, setting: GoalSetting, slot: str, asked: Acts, move: Move) -> Mention:
    shown = [act for act in asked if act.slot == slot]
    question = find(shown, "request", "confirm", "select", "reject") or find(asked, "offer", "greet")
    checked = question.value if question and question.act == "confirm" else None
    read: Scores = {}
    denied = 0.0
    for reading, share in zip(move.nbest, _shares([h.score for h in move.nbest], setting), strict=False):
        given = None
        for act in reading.acts:
            if act.slot == slot and act.act in GIVES_VALUE:
                given = act.value
            elif checked is not None and act.act == "affirm" and given is None:
                given = checked
            elif checked is not None and act.act == "negate":
                denied += share
        if given is not None:
            read[given] = read.get(given, 0.0) + share
    shares = _shares([score for _, score in move.alternatives], setting) if move.alternatives else ()
    spoken = [(p, _named(domain, text)) for (text, _), p in zip(move.alternatives, shares, strict=False)]
    return Mention(question.act if question else "other", shown, read, denied, spoken)


def _shares(scores: list[float], setting: GoalSetting) -> list[float]:
    """The settings that may not see scores go by rank."""
    if setting == "1best":
        return [1.0]
    return [0.5**rank for rank in range(1, len(scores) + 1)] if setting == "nbest" else scores


@lru_cache(maxsize=512)
def _named(domain: Domain, text: str) -> frozenset[str]:
    """The longest name wins: "north american" is no mention of "north"."""
    words, names, at = _stems(text), _names(domain), 0
    found: set[str] = set()
    while at < len(words):
        size = next((n for n in range(LONGEST, 1, -1) if words[at : at + n] in names), 1)
        found.update(names.get(words[at : at + size], ()))
        at += size
    return frozenset(found)


@lru_cache(maxsize=8)
def _names(domain: Domain) -> dict[tuple[str, ...], set[str]]:
    names: dict[tuple[str, ...], set[str]] = {}
    for type_name, kind in domain.types.items():
        for value in kind.values:
            aliases = [name for code in domain.languages for name in domain.names(code, type_name, value)]
            for name in (value, *aliases):
                names.setdefault(_stems(name), set()).add(value)
    return names


def _stems(text: str) -> tuple[str, ...]:
    return tuple(word[:STEM] for word in text.lower().split())
