"""Mentions that the user does not mean: "not Paris, Rome", "Friday, I mean Saturday", "Paris, France"."""

from typing import NamedTuple

from msgspec.structs import replace

from dm_engine.acts import Value
from dm_engine.understanding.calendar import periods, times
from dm_engine.understanding.context import Context
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.runs import as_period
from dm_engine.understanding.schema import USUAL_TIME
from dm_engine.understanding.sentence import DATE, NUMBER, PARTY, STRANGE, TIME, Mention, Same, Sentence
from dm_engine.understanding.slots import Slots
from dm_engine.understanding.text import words_of


class Repaired(NamedTuple):
    mentions: list[Mention]
    """Those that stand."""
    hints: dict[int, str]
    """By a mention's position, the slot that a denied one hands on to it."""
    denied: list[Mention]
    dropped: list[str]
    """Optional slots whose value was denied after a delivery."""


def repair(sentence: Sentence, context: Context, lexicon: Lexicon, slots: Slots) -> Repaired:
    if len(sentence.mentions) < 2 and "not" not in sentence.markers:  # All else takes two mentions.
        return Repaired(sentence.mentions, {}, [], [])
    kept: list[Mention] = []
    denied: list[Mention] = []
    may_deny = "not" in sentence.markers or any(act[2] == "negate" for act in sentence.acts)
    for mention in _restated(sentence):
        last = kept[-1] if kept else None
        if may_deny and STRANGE not in mention.readings and _is_denied(sentence, mention, lexicon):
            denied.append(mention)
        elif last and "than" in sentence.markers and _is_outdone(sentence, last, mention, lexicon):
            continue
        elif last and (place := _located(sentence, last, mention, lexicon)):
            kept[-1] = place
        elif last and last.end == mention.start and _spells_out(last, mention, context, lexicon):
            if DATE in mention.readings and "day" in mention.readings[DATE]:
                kept[-1] = replace(mention, start=last.start)
        elif last and (day := _numbered_weekday(sentence, last, mention, context, lexicon, slots)):
            kept[-1] = day
        elif last and _names_that_day(sentence, last, mention, lexicon):
            kept[-1] = replace(mention, start=last.start)
        elif last and "correction" in sentence.markers and _corrects(sentence, last, mention, lexicon):
            kept[-1] = replace(mention, start=last.start)  # It inherits the cue.
        else:
            kept.append(mention)
    if any(TIME not in m.needs and "hour" in m.readings.get(TIME, ()) for m in kept):
        kept = [m for m in kept if m.readings.get(TIME, {}).keys() != {"part"}]  # "at 8, in the evening"
    kept = _resolve_within(sentence, kept, slots)
    if slots.ends and "also" in sentence.markers:
        kept = as_period(sentence, kept, context, lexicon)
    if not denied:
        return Repaired(kept, {}, [], [])
    held = [
        (old, slot)
        for old in denied
        for slot, value in context.values.items()
        if slot in slots.specs and value in _values(old, slots.specs[slot].type, context, lexicon)
    ]
    hints = {
        mention.start: slot
        for old, slot in held
        for mention in kept
        if _alike(old, mention) and slot not in slots.cued_only
    }
    delivered = slots.task == context.task and context.state.believed.delivered
    optional = [slot for _, slot in held if not (slots.specs[slot].required or slots.specs[slot].differs)]
    return Repaired(kept, hints, denied, optional if delivered else [])


def _restated(sentence: Sentence) -> list[Mention]:
    """Without a pair that is said again: "from Lyon to Paris, I mean from Paris to Lyon"."""
    mentions = sentence.mentions
    for at, _ in sentence.markers.get("correction", ())[:3]:
        cut = sum(mention.start < at for mention in mentions)
        pairs = mentions[max(cut - 2, 0) : cut + 2]
        if len(pairs) == 4 and pairs[0].symbol and len({mention.symbol for mention in pairs}) == 1:
            return mentions[: cut - 2] + mentions[cut:]
    return mentions


def _located(sentence: Sentence, last: Mention, mention: Mention, lexicon: Lexicon) -> Mention | None:
    """A name with its region as one mention: "Paris, France" is Paris, and "Paris, Texas" is unknown."""
    kind = last.symbol[1:-1]
    if kind not in lexicon.regions or mention.readings.get(kind) != [(None, 1.0)]:
        return None
    beside = last.end == mention.start
    if not (beside or (last.end, mention.start) in sentence.markers.get("inside", ())):
        return None
    held = lexicon.regions[kind].get(lexicon.in_full(words_of(mention.typed)))
    if held is None or not isinstance(last.readings[kind], list):
        return None
    if any(value in held for value, _ in last.readings[kind]):
        return last
    typed = f"{last.typed}, {mention.typed}"
    return replace(last, end=mention.end, typed=typed, readings={kind: [(None, 1.0)]})


def _names_that_day(sentence: Sentence, last: Mention, mention: Mention, lexicon: Lexicon) -> bool:
    """Whether a date says which day is meant: "when I arrive on Friday"."""
    return (
        "same_dates" in last.readings.get(DATE, ())
        and DATE in _kinds(mention)
        and lexicon.glue.issuperset(sentence.words[last.end : mention.start])
        and sentence.ending("until", mention.start, lexicon.glue) is None
    )


def _is_denied(sentence: Sentence, mention: Mention, lexicon: Lexicon) -> bool:
    words, pauses = sentence.words, sentence.pauses
    skip = (
        lexicon.glue
        | lexicon.articles
        | {
            words[start]
            for start, end, cue in sentence.cues
            if end == start + 1
            and (end == mention.start or (cue.side != "name" and 0 < mention.start - end < 3))
        }
    )
    if (start := sentence.ending("not", mention.start, skip)) is not None:
        return pauses.isdisjoint(range(start + 1, mention.start + 1))
    # The word for "no" denies only in a contrast, for "no Paris" usually means "no, Paris".
    other = next((m for m in sentence.mentions if m is not mention and _alike(mention, m)), None)
    for first, last, act in sentence.acts:
        if other is None or act != "negate" or last - first > 1:
            continue
        if first == mention.end and first not in pauses:  # "París no, Roma"
            return last in pauses or last == len(words)
        lead = words[last : mention.start]
        ends = mention.end in pauses or mention.end == len(words)
        if last <= mention.start and last not in pauses and len(lead) < 3 and skip.issuperset(lead) and ends:
            if other.start < first:  # "a Roma, no a París"
                return first in pauses and "correction" not in sentence.markers
            return lead == words[other.start - len(lead) : other.start]  # "no a París, a Roma"
    return False


def _is_outdone(sentence: Sentence, last: Mention, mention: Mention, lexicon: Lexicon) -> bool:
    """Whether it is the second of two that are compared: "by car than by train"."""
    again = lexicon.articles.union(sentence.words[max(last.start - 2, 0) : last.start])
    return _alike(last, mention) and any(
        start == last.end and end <= mention.start and again.issuperset(sentence.words[end : mention.start])
        for start, end in sentence.markers["than"]
    )


def _numbered_weekday(
    sentence: Sentence, last: Mention, mention: Mention, context: Context, lexicon: Lexicon, slots: Slots
) -> Mention | None:
    """Reads "Saturday 16" as one date, if the 16th is a Saturday and the number counts nothing."""
    if last.end != mention.start or mention.symbol != "{number}" or DATE not in mention.readings:
        return None
    if "weekday" not in last.readings.get(DATE, ()) or "day" in last.readings[DATE]:
        return None
    counts = slots.takers.get(NUMBER, ())
    if any(at == mention.end and cue.side == "after" and cue.slot in counts for at, _, cue in sentence.cues):
        return None
    fields = last.readings[DATE] | mention.readings[DATE]
    [period] = periods(fields, context.state.today, lexicon.language)
    return (
        replace(last, end=mention.end, readings={DATE: fields})
        if period.first and period.chance == 1
        else None
    )


def _resolve_within(sentence: Sentence, mentions: list[Mention], slots: Slots) -> list[Mention]:
    """A "there" refers to a name earlier in its own message, if no cue gives that name another role."""
    for reference in mentions:
        for key, reading in reference.readings.items():
            if not isinstance(reading, Same) or reading.entry:
                continue
            takers = slots.takers.get(key, ())
            cued = {end for _, end, cue in sentence.cues if cue.side == "before" and cue.slot in takers}
            at = mentions.index(reference)
            # "A lift to Malaga, and from there to Prague."
            leads_on = reference.start in cued and any(key in m.readings for m in mentions[at + 1 :])
            for name in reversed(mentions[:at]) if leads_on else mentions[:at]:
                if isinstance(name.readings.get(key), list) and (name.start not in cued or leads_on):
                    others = [m for m in mentions if m is not reference]
                    if reference.start not in cued:
                        return others
                    moved = replace(name, start=reference.start, end=reference.end)
                    return sorted([moved, *(m for m in others if m is not name)], key=lambda m: m.start)
    return mentions


def _kinds(mention: Mention) -> set[str]:
    kinds = {NUMBER if key == PARTY else key for key in mention.readings if key not in mention.needs}
    return kinds - {STRANGE}


def _alike(one: Mention, other: Mention) -> bool:
    return not _kinds(one).isdisjoint(_kinds(other))


def _corrects(sentence: Sentence, old: Mention, new: Mention, lexicon: Lexicon) -> bool:
    """Whether only a "sorry" or an "I mean", and perhaps the cue again, lies between two of a kind."""
    marked = {at for span in sentence.markers["correction"] for at in range(*span)}
    between = range(old.end, new.start)
    if marked.isdisjoint(between) or not _alike(old, new):
        return False
    marked.update(at for start, end, _ in sentence.acts for at in range(start, end))
    allowed = lexicon.glue.union(sentence.words[max(old.start - 2, 0) : old.start])
    return all(at in marked or sentence.words[at] in allowed for at in between)


def _spells_out(last: Mention, mention: Mention, context: Context, lexicon: Lexicon) -> bool:
    """Whether a mention only adds detail to the one before it: "Paris, France" or "tomorrow, 5 March"."""
    if STRANGE in mention.readings:
        return last.symbol[1:-1] in lexicon.proper
    shared = _kinds(last) & _kinds(mention)
    if DATE in shared:
        if "same_dates" in mention.readings[DATE]:  # "Saturday, the same day"
            return True
        today, language = context.state.today, lexicon.language
        earlier, later = (periods(m.readings[DATE], today, language) for m in (last, mention))
        if not (earlier and later and earlier[0].first and later[0].first):
            return False
        apart = (later[0].first - earlier[0].first).days
        return apart == 0 or (apart % 7 == 0 and last.readings[DATE].keys() <= {"weekday", "next"})
    for key in shared - {NUMBER}:
        reading, before = mention.readings[key], last.readings[key]
        unknown = isinstance(reading, list) and reading[0][0] is None
        if unknown or isinstance(reading, Same) or reading == before:
            return not isinstance(before, Same)
    return False


def _values(mention: Mention, type_name: str, context: Context, lexicon: Lexicon) -> list[Value | None]:
    readings = mention.readings
    if isinstance(guesses := readings.get(type_name), list):
        return [value for value, _ in guesses]
    if DATE in _kinds(mention):
        found = periods(readings[DATE], context.state.today, lexicon.language)
        return [period.first.isoformat() for period in found if period.first]
    if TIME in _kinds(mention):
        return [value for value, _ in times(readings[TIME], USUAL_TIME, None)]
    return [readings.get(NUMBER, readings.get(PARTY))]
