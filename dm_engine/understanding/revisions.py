"""Changes that name no new value: "any time", "not by bus", "the other way round" and "wrong date"."""

from dm_engine.acts import ANY, Act, Acts, find
from dm_engine.understanding.context import Context
from dm_engine.understanding.periods import Given
from dm_engine.understanding.sentence import Sentence
from dm_engine.understanding.slots import Slots

MARKERS = ("any", "any_of", "swap", "complaint", "change")
"""Without one of these, a message revises nothing."""


def waive(given: Given, sentence: Sentence, context: Context, slots: Slots) -> None:
    """Add ANY for the slot that "any time" names, or for the one asked after a bare "whatever"."""
    phrases, determiners = sentence.markers.get("any", []), sentence.markers.get("any_of", [])
    if not phrases and not determiners:
        return
    in_hand = slots.task == context.task
    asked = context.asked if in_hand and context.asked in slots.specs else None
    keywords = {at for start, end, _ in sentence.keywords for at in range(start, end)}
    values = [m for m in sentence.mentions if m.symbol and m.start not in sentence.pauses]
    valued = {at for m in values for at in range(m.start - 2, m.start + 1)}
    named: dict[int, str] = {}
    for start, end, cue in sentence.cues:
        if cue.side != "name" or cue.slot not in slots.specs or end - 1 in valued:
            continue
        follows = any(last == start for _, last in determiners)
        beside = any(start - 5 < last and first < end + 3 for first, last in phrases)
        # "Are there any hotels?" asks for the task, and waives no choice of hotel.
        asks = start in keywords and not (in_hand and (beside or len(sentence.words) < 5))
        compares = any(first == start for first, _ in sentence.markers.get("change", ()))
        if (follows or beside) and not asks and not compares and (end not in named or cue.slot == asked):
            named[end] = cue.slot
    waived = list(named.values())
    if asked and not waived and (phrases or not (sentence.rest or keywords or given)):
        waived = [asked]
    for slot in waived:
        if slot not in given or (given[slot].act == "unknown" and phrases):
            given[slot] = Act("inform", slots.task, slot, ANY)


def swapped(sentence: Sentence, context: Context, slots: Slots) -> Given:
    """For "the other way round" or "and back", two slots that must differ with each other's values."""
    spans = sentence.markers.get("swap")
    if (
        not spans
        or slots.task != context.task
        or any(m.symbol and m.start < spans[0][0] for m in sentence.mentions)
    ):
        return {}
    values = context.values
    for name, slot in slots.specs.items():
        if name in values and (other := slot.differs) and other in values:
            return {a: Act("inform", slots.task, a, values[b]) for a, b in ((name, other), (other, name))}
    return {}


def objection(sentence: Sentence, context: Context, slots: Slots) -> Acts:
    """A `negate` of the slot that "wrong date" or "later" names, or of a whole delivery."""
    spans = [*sentence.markers.get("complaint", ()), *sentence.markers.get("change", ())]
    if not spans or slots.task != context.task or any(act[2] in ("bye", "restart") for act in sentence.acts):
        return ()
    names = [
        (start - end, cue.slot)
        for start, end, cue in sentence.cues
        if cue.side == "name" and any(start - 3 < last and first < end + 3 for first, last in spans)
    ]
    own = [slot for _, slot in sorted(names, key=lambda name: name[0]) if slot in slots.specs]
    # "Wrong city" names a slot of other tasks, where this one has a destination.
    own += [slot for _, name in names for slot, others in slots.elsewhere.items() if name in others]
    if own:
        return (Act("negate", slots.task, own[0]),)
    if "complaint" in sentence.markers and len(sentence.rest) < 2 and find(context.state.asked, "deliver"):
        return (Act("negate", slots.task),)
    return ()
