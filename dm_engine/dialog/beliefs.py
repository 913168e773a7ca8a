"""How a turn changes the belief in one slot: by Bayes' rule, or by letting the latest value win."""

from dm_engine.acts import Value
from dm_engine.dialog.frame import Entry, Scores

RIVALS = 12
"""How many values a misheard one is drawn from; the larger, the more two hearings that agree prove."""
CHANGE = 0.4
"""The chance that a user who gives a slot again has a new value in mind."""
OBJECTS = 0.95
"""The chance that a user is heard to object to a wrong value that is shown, and lets a right one pass."""


def overwrite(entry: Entry, said: Scores, trust: float, shown: Value | None, at: int) -> Entry:
    """The latest value replaces the old. One heard twice, or shown and let pass, is doubted less."""
    for value in said:
        before = entry.scores.get(value, 0.0)
        return Entry({value: 1 - (1 - trust) * (1 - before)}, entry.confirmed and before > 0, at)
    if shown is not None and 0 < (before := entry.scores.get(shown, 0.0)) < 1:
        return Entry({shown: 1 - (1 - before) * (1 - OBJECTS)}, entry.confirmed, entry.turn)
    return entry


def accumulate(entry: Entry, said: Scores, trust: float, shown: Value | None, at: int) -> Entry:
    """The posterior over a slot's value, given whether and how this turn mentions the slot.

    ``shown`` is what the system has just presented for it; a value never heard stands for leaving it out.
    """
    prior = entry.scores
    if not said and (shown is None or entry.confirmed or not prior):
        return entry
    mentioned = sum(said.values())
    # How likely the user is to mention the slot, if the value on screen is wrong and if it is right.
    wrong, right = (0.5, 0.5) if shown is None else (OBJECTS, 1 - OBJECTS)
    silent, unheard = max(1 - mentioned, 0.0), max(1 - entry.unsaid - sum(prior.values()), 0.0)
    weights = {value: silent * p * (1 - (right if value == shown else wrong)) for value, p in prior.items()}
    unsaid = silent * entry.unsaid * (1 - (wrong if shown in prior else right))
    novel = CHANGE + (1 - CHANGE) * (entry.unsaid + unheard)
    other = silent * unheard * (1 - wrong) + mentioned * (1 - trust) * novel * wrong
    for value, share in said.items():
        expected = novel + (1 - CHANGE) * RIVALS * prior.get(value, 0.0)
        weights[value] = weights.get(value, 0.0) + share * trust * expected * (
            right if value == shown else wrong
        )
    total = sum(weights.values()) + unsaid + other
    scores = {value: weight / total for value, weight in weights.items()}
    confirmed = entry.confirmed and scores.get(entry.value or "", 0.0) > 0.95
    return Entry(scores, confirmed, at if mentioned > 0.2 else entry.turn, unsaid / total)


def without(entry: Entry, value: Value) -> Entry:
    """The belief once the user has turned ``value`` down. Its zero records that."""
    rest = max(1 - entry.scores.get(value, 0.0), 1e-9)
    scores = {other: min(p / rest, 0.99) for other, p in entry.scores.items()}
    return Entry({**scores, value: 0.0}, False, entry.turn, min(entry.unsaid / rest, 1.0))
