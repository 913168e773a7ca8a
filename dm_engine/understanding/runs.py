"""Days that are listed one by one: "Wednesday, Thursday and Friday", "Friday and Saturday night"."""

from datetime import timedelta

from msgspec.structs import replace

from dm_engine.understanding.calendar import periods
from dm_engine.understanding.context import Context
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.sentence import DATE, LENGTH, TIME, Mention, Sentence


def as_period(
    sentence: Sentence, mentions: list[Mention], context: Context, lexicon: Lexicon
) -> list[Mention]:
    """A run of days keeps its first and its last. A run of nights keeps its first, and their count."""
    nights = next((m for m in mentions if m.readings.get(LENGTH) == {"unit": 1}), None)
    dated = [m for m in mentions if DATE in m.readings]
    sure = [m for m in dated if DATE not in m.needs]
    if not sure:
        return mentions
    # Among nights, a bare number is a day too: "the nights of the 14th, 15 and 16".
    days = _consecutive([m for m in dated if m.start >= sure[0].start] if nights else sure, context, lexicon)
    if len(days) < 2 or days[-1].start < sure[-1].start or not _listed(sentence, days, lexicon):
        return mentions
    spare = {m.start for m in (days[1:] if nights else days[1:-1])}
    return [
        replace(m, readings={LENGTH: {"unit": 1, "count": len(days)}}) if m is nights else m
        for m in mentions
        if m.start not in spare
    ]


def _listed(sentence: Sentence, days: list[Mention], lexicon: Lexicon) -> bool:
    """Whether an "and" joins them, and nothing of weight lies between."""
    between = range(days[0].end, days[-1].start)
    joins = {at for at, _ in sentence.markers.get("also", ()) if at in between}
    own = [m for m in sentence.mentions if not m.readings.keys().isdisjoint((DATE, TIME, LENGTH))]
    allowed = joins.union(*(range(m.start, m.end) for m in own))
    return bool(joins) and all(at in allowed or sentence.words[at] in lexicon.glue for at in between)


def _consecutive(days: list[Mention], context: Context, lexicon: Lexicon) -> list[Mention]:
    """The first of them, and those that follow it day by day."""
    last = None
    for count, mention in enumerate(days):
        found = periods(mention.readings[DATE], context.state.today, lexicon.language, last)
        if not (found and found[0].first) or (last and found[0].first != last + timedelta(1)):
            return days[:count]
        last = found[0].first
    return days
