"""Mentions that the user does not mean: "not Paris, Rome", "Friday, I mean Saturday", "Paris, France"."""

from msgspec.structs import replace

from dm_engine.understanding.calendar import periods
from dm_engine.understanding.context import Context
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.roles import Slots
from dm_engine.understanding.sentence import DATE, NUMBER, PARTY, STRANGE, TIME, Mention, Same, Sentence


def repair(
    sentence: Sentence, context: Context, lexicon: Lexicon, slots: Slots
) -> tuple[list[Mention], dict[int, str], list[Mention]]:
    """The mentions that stand; by position, the slot that a replaced one hands on; and those denied."""
    kept: list[Mention] = []
    denied: list[Mention] = []
    skip = lexicon.glue | {
        w
        for start, end, cue in sentence.cues
        if end - start == 1 and cue.side == "before"
        for w in sentence.words[start:end]
    }
    for index, mention in enumerate(sentence.mentions):
        last = kept[-1] if kept else None
        if not mention.readings:
            continue
        if STRANGE not in mention.readings and _is_denied(sentence, index, skip):
            denied.append(mention)
        elif last and last.end == mention.start and _adds_nothing(last, mention, context, lexicon):
            if DATE in mention.readings and "day" in mention.readings[DATE]:
                kept[-1] = replace(mention, start=last.start)
        elif last and _alike(last, mention) and _corrects(sentence, last, mention, lexicon):
            kept[-1] = replace(mention, start=last.start)  # It inherits the cue.
        else:
            kept.append(mention)
    if sum(TIME in m.readings and TIME not in m.needs for m in kept) > 1:
        timed = [m for m in kept if TIME not in m.readings or m.readings[TIME].keys() != {"part"}]
        kept = timed if any(TIME in m.readings and TIME not in m.needs for m in timed) else kept
    hints = {}
    for old in denied:
        for slot, value in context.values.items():
            if slot in slots.slots and value in _values(old, slots.slots[slot].type, context, lexicon):
                hints.update({mention.start: slot for mention in kept if _alike(old, mention)})
    return kept, hints, denied


def _is_denied(sentence: Sentence, index: int, skip: frozenset[str]) -> bool:
    mention, words = sentence.mentions[index], sentence.words
    start = sentence.ending("not", mention.start, skip)
    if start is not None:
        return not any(at in sentence.pauses for at in range(start + 1, mention.start + 1))
    # The word for "no" denies only in a contrast: "no Paris, Rome" and "París no, Roma", but not "no Paris".
    others = [other for other in sentence.mentions if other is not mention and _alike(mention, other)]
    for first, last, act in sentence.acts if others else ():
        if act == "negate" and last - first == 1:
            if first == mention.end and first not in sentence.pauses:
                return last in sentence.pauses or last == len(words)
            if 0 <= mention.start - last <= 2 and skip.issuperset(words[last : mention.start]):
                ends = mention.end in sentence.pauses or mention.end == len(words)
                if last not in sentence.pauses and (ends or words[mention.end] not in skip):
                    return (first in sentence.pauses and others[0].start < first) or (
                        first == 0
                        and words[last : mention.start]
                        == words[others[0].start - (mention.start - last) : others[0].start]
                    )
    return False


def _kinds(mention: Mention) -> set[str]:
    kinds = {NUMBER if key == PARTY else key for key in mention.readings if key not in mention.needs}
    return kinds - {STRANGE}


def _alike(one: Mention, other: Mention) -> bool:
    return not _kinds(one).isdisjoint(_kinds(other))


def _corrects(sentence: Sentence, old: Mention, new: Mention, lexicon: Lexicon) -> bool:
    marked = {at for span in sentence.markers.get("correction", ()) for at in range(*span)}
    between = range(old.end, new.start)
    if marked.isdisjoint(between):
        return False
    marked.update(at for start, end, _ in sentence.acts for at in range(start, end))
    before = sentence.words[max(old.start - 2, 0) : old.start]
    return all(
        at in marked or sentence.words[at] in lexicon.glue or sentence.words[at] in before for at in between
    )


def _adds_nothing(last: Mention, mention: Mention, context: Context, lexicon: Lexicon) -> bool:
    """Whether a mention only spells out the one before it: "Paris, France" or "tomorrow, 5 March"."""
    if DATE in _kinds(last) & _kinds(mention):
        return _values(last, "", context, lexicon)[:1] == _values(mention, "", context, lexicon)[:1]
    if STRANGE in mention.readings:
        return bool(last.symbol) and last.symbol[1:-1] in lexicon.proper
    for key in _kinds(last) & _kinds(mention) - {NUMBER}:
        reading, earlier = mention.readings[key], last.readings[key]
        if isinstance(reading, Same) or (
            isinstance(reading, list) and (reading[0][0] is None or reading == earlier)
        ):
            return not isinstance(earlier, Same)
    return False


def _values(mention: Mention, type_name: str, context: Context, lexicon: Lexicon) -> list[object]:
    readings = mention.readings
    if isinstance(guesses := readings.get(type_name), list):
        return [value for value, _ in guesses]
    if DATE in _kinds(mention):
        found = periods(readings[DATE], context.state.today, lexicon.language)
        return [period.first.isoformat() for period in found if period.first]
    return [readings.get(NUMBER, readings.get(PARTY))]
