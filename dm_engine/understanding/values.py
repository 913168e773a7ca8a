"""The acts that give one task's slots their values."""

from typing import NamedTuple

from msgspec.structs import replace

from dm_engine.acts import ANY, Act, Acts
from dm_engine.understanding.calendar import times
from dm_engine.understanding.context import Context
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.periods import Dates, Given
from dm_engine.understanding.repairs import repair
from dm_engine.understanding.revisions import MARKERS, objection, swapped, waive
from dm_engine.understanding.roles import Casting, Role
from dm_engine.understanding.schema import USUAL_TIME
from dm_engine.understanding.sentence import (
    DATE,
    EACH,
    LENGTH,
    PARTY,
    PICK,
    STRANGE,
    TIME,
    Guesses,
    Mention,
    Same,
    Sentence,
)
from dm_engine.understanding.slots import Slots
from dm_engine.understanding.text import fold

KEPT = 5
SWAPPED = 0.8
"""The chance that a real word in a name's place, such as "Pairs", is the name with two letters swapped."""


class Filling(NamedTuple):
    options: list[tuple[float, Acts]]
    """Rival sets of acts, best first."""
    used: list[Mention]
    """The mentions that the best of them accounts for."""
    denies: bool
    """The user turned a value down, as in "not Paris"."""
    waits: bool
    """The user gave a length of stay, which yields a value only once the first day is known."""


class Filler:
    """Reads sentences for one task."""

    def __init__(self, lexicon: Lexicon, task: str | None) -> None:
        self._lexicon, self._slots, self._task = lexicon, Slots(lexicon, task), task
        self._dates = Dates(lexicon, self._slots)
        self._usual_time = lexicon.words.tasks[task].usual_time if task else USUAL_TIME

    def fill(self, sentence: Sentence, context: Context) -> Filling:
        if not sentence.mentions and sentence.markers.keys().isdisjoint(MARKERS):
            return Filling([(1.0, ())], [], False, False)
        slots = self._slots
        mentions, hints, denied, dropped = repair(sentence, context, self._lexicon, slots)
        unsaid = {slot: Act("inform", self._task, slot, ANY) for slot in dropped}
        if swap := swapped(sentence, context, slots):
            sentence = replace(sentence, cues=[cue for cue in sentence.cues if cue[2].slot != slots.ignored])
        castings = Casting(self._lexicon, slots, sentence, context, hints).likeliest(mentions)
        lengths = [mention for mention in mentions if LENGTH in mention.readings and slots.ends][:1]
        length = lengths[0].readings[LENGTH] if lengths else None
        options: list[tuple[float, Acts]] = []
        for chance, roles in castings:
            partial: list[tuple[float, Given]] = [(chance, {})]
            for role in sorted(roles, key=self._depends) if len(roles) > 1 else roles:
                partial = [
                    (score * p, given | more)
                    for score, given in partial
                    for p, more in self._give(role, given, sentence, context)
                ]
                if len(partial) > KEPT:
                    partial = sorted(partial, key=lambda option: -option[0])[:KEPT]
            for score, given in partial:
                if slots.ends:
                    self._dates.close(given, {role.slot for role in roles}, length, context)
                waive(given, sentence, context, slots)
                if unsaid or swap:
                    given = unsaid | (swap if swap.keys().isdisjoint(given) else {}) | given
                acts = tuple([given[slot] for slot in slots.specs if slot in given])
                options.append((score, acts or (() if lengths else objection(sentence, context, slots))))
        options.sort(key=lambda option: -option[0])
        used = [role.mention for role in castings[0][1]] + denied + lengths
        return Filling(options, used, bool(denied), bool(lengths))

    def _depends(self, role: Role) -> bool:
        """Whether its value may follow from another's, so that it is read last."""
        return role.slot in self._slots.ends.values() or role.mention.readings[role.key] is EACH

    def _give(
        self, role: Role, given: Given, sentence: Sentence, context: Context
    ) -> list[tuple[float, Given]]:
        if role.key == DATE:
            return self._dates.give(role, given, context)
        slot, options = role.slot, []
        offered = context.question == "offer" and slot == context.choice_slot and self._task == context.task
        for value, chance in self._guesses(role, given, sentence, context):
            if value is None:
                act = Act("unknown", self._task, slot, role.mention.typed)
            else:
                picked = role.key == PICK or (offered and value in context.choices)
                act = Act("select" if picked else "inform", self._task, slot, value)
            options.append((chance, {slot: act}))
        return options or [(1.0, {})]

    def _guesses(self, role: Role, given: Given, sentence: Sentence, context: Context) -> Guesses:
        reading = role.mention.readings[role.key]
        if role.key == PICK:
            choices = context.choices
            return [(choices[reading - (reading > 0)] if 0 < abs(reading) <= len(choices) else None, 1.0)]
        if role.key == TIME:
            return times(reading, self._usual_time, sentence.part_of_day())
        if role.key == STRANGE:
            name = self._lexicon.unswapped(fold(role.mention.typed), self._slots.specs[role.slot].type)
            return [(name, SWAPPED), (None, 1 - SWAPPED)] if name else [(None, 1.0)]
        if reading is EACH:
            known = context.values if self._task == context.task else {}
            heads = [
                given[s].value if s in given else known.get(s) for s in self._slots.takers.get(PARTY, ())
            ]
            return [(count, 1.0) for count in heads[:1] if isinstance(count, int)]
        if isinstance(reading, Same):
            value = context.same(role.key, reading)
            return [] if value is None else [(value, 1.0)]
        return reading if isinstance(reading, list) else [(reading, 1.0)]
