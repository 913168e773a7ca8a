"""How strongly the words around a mention point to each slot, in log odds."""

from collections.abc import Container, Mapping

from dm_engine.understanding.sentence import DATE, NUMBER, Mention, Sentence

EARLIER = 5.5
"""`arrive ... _`: the nearest such cue counts, if none stands right before the mention."""
NEAR = 7.0
"""`from _`. Each further word of a cue adds to it."""
AFTER = 9.0
"""`_ rooms`. For a number it outweighs any cue before it."""
REACH = 9
"""How many words an EARLIER cue carries."""


def weigh_cues(
    sentence: Sentence,
    mention: Mention,
    takers: Container[str],
    ends: Mapping[str, str],
    glue: frozenset[str],
) -> dict[str, float]:
    """By slot, its strongest cue. ``takers`` could take the mention; ``ends`` pairs a period's slots."""
    if not sentence.cues and not ends:
        return {}
    start = near = mention.start
    while near > max(start - 3, 0) and sentence.words[near - 1] in glue:
        near -= 1
    strongest = AFTER - 0.5 if NUMBER in mention.readings else AFTER + 3
    found: dict[str, float] = {}
    earlier: list[str] = []
    nearest = start - REACH
    covered = dict.fromkeys(range(near, start + 1), start)
    for first, last, cue in sentence.cues:
        if first > mention.end:
            break
        if cue.side == "before" and cue.slot in takers and last in covered:
            if covered[last] < first:
                continue  # The "before" of "not before" is no cue of its own.
            covered[last] = first
        weight = 0.0
        if cue.side == "after":
            if first == mention.end and first not in sentence.pauses:
                weight = AFTER + (last - first - 1) / 2
        elif near <= last <= start:
            weight = NEAR + 2 * (last - first - 1) - (start - last) / 4 + 1.5 * (cue.side != "before")
            if cue.side != "name" and not sentence.pauses.isdisjoint(range(last, start + 1)):
                weight -= 2
            weight = min(weight, strongest)
        elif cue.side == "earlier" and nearest <= last <= start and cue.slot in takers:
            earlier = [*earlier, cue.slot] if last == nearest else [cue.slot]
            nearest = last
        if weight > found.get(cue.slot, 0.0):
            found[cue.slot] = weight
    if earlier and not any(w > NEAR for slot, w in found.items() if slot in takers):
        found = dict.fromkeys(earlier, EARLIER) | found
    if ends and DATE in mention.readings:
        for marker, slots in ("until", ends.values()), ("since", ends.keys()):
            if sentence.ending(marker, start, glue) is not None:
                found.update({slot: max(found.get(slot, 0.0), NEAR - 1) for slot in slots})
    return found
