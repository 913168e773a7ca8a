"""Which slot each mention is for.

Each pairing of a mention with a slot has a gain: the log odds against leaving the mention out.
"""

from math import exp, log
from operator import itemgetter
from typing import NamedTuple

from dm_engine.understanding.context import Context
from dm_engine.understanding.cues import AFTER, EARLIER, NEAR, weigh_cues
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.sentence import DATE, EACH, NUMBER, PICK, STRANGE, TIME, Mention, Same, Sentence
from dm_engine.understanding.slots import Slots

PLAIN = 7.0
"""The gain of a name, a date or a time in the slot that comes next for it. Its cue is added."""
OUT_OF_TURN = -4.0
ASKED = 4.5
CORRECTS = 6.5
"""Added for the slot that the user last gave, when they say no."""
SECOND_BEST = -3.0
"""Added for what should yield to any plain value: an unknown name, or a reference such as "there"."""
REQUESTED = 3.0
"""Added for a name within the request itself: "I usually take the bus, but is there a train?"."""
HOPELESS = 4.5
"""A casting that is this far behind the best is not listed."""
NEVER = -99.0
BEAM = 6
SCORE = itemgetter(0)


class Role(NamedTuple):
    mention: Mention
    slot: str
    key: str
    """Which of the mention's readings the slot takes."""


class Casting:
    """The roles of one sentence's mentions in one task. ``hints`` favour a slot, by a mention's position."""

    def __init__(
        self, lexicon: Lexicon, slots: Slots, sentence: Sentence, context: Context, hints: dict[int, str]
    ) -> None:
        self._lexicon, self._slots, self._sentence = lexicon, slots, sentence
        self._context, self._hints = context, hints
        self._in_hand = slots.task == context.task
        self._asked = context.asked if self._in_hand else None
        self._request = wants[-1][0] if (wants := sentence.markers.get("wants")) else len(sentence.words)
        self._turns: dict[str, int] = {}

    def likeliest(self, mentions: list[Mention]) -> list[tuple[float, tuple[Role, ...]]]:
        """Rival ways to give the mentions their slots, with their probabilities, best first."""
        beam: list[tuple[float, tuple[Role, ...]]] = [(0.0, ())]
        for mention in mentions:
            if options := self._options(mention):
                beam += [
                    (score + gain, (*roles, role))
                    for score, roles in beam
                    for gain, role in options
                    if not roles or role.slot not in [other.slot for other in roles]
                ]
                beam = sorted(beam, key=SCORE, reverse=True)[:BEAM]
        if len(beam) == 1 or beam[1][0] <= beam[0][0] - HOPELESS:
            return [(1.0, beam[0][1])]
        odds = [(exp(score - beam[0][0]), roles) for score, roles in beam if score > beam[0][0] - HOPELESS]
        total = sum(p for p, _ in odds)
        return [(p / total, roles) for p, roles in odds]

    def _options(self, mention: Mention) -> list[tuple[float, Role]]:
        slots, context = self._slots, self._context
        options = []
        if self._in_hand and PICK in mention.readings and context.choices and context.choice_slot:
            options.append((self._pick_gain(mention), Role(mention, context.choice_slot, PICK)))
        if roles := [
            Role(mention, slot, key) for key in mention.readings for slot in slots.takers.get(key, ())
        ]:
            takers = [slots.ignored, *[role.slot for role in roles]]
            cues = weigh_cues(self._sentence, mention, takers, slots.ends, self._lexicon.glue)
            options += [(self._gain(role, cues), role) for role in roles]
        options = [option for option in options if option[0] > -3]
        if options and (best := max(options, key=SCORE)[1]).key not in (PICK, STRANGE):
            order = slots.takers[best.key]
            self._turns[best.key] = (order.index(best.slot) + 1) % len(order)
        return options

    def _gain(self, role: Role, cues: dict[str, float]) -> float:
        mention, slot, key = role
        cue, asked, needs = cues.get(slot, 0.0), slot == self._asked, mention.needs.get(key)
        if cues.get(self._slots.ignored, 0.0) > cue:
            return NEVER
        if needs == "unit" and mention.symbol and self._slots.takers.keys().isdisjoint({DATE, TIME}):
            needs = "asked"  # With no slot for a day or an hour, "the 7" is a number.
        if needs == "asked" and key == DATE and cue > NEAR + 1 and TIME not in self._slots.takers:
            needs = None  # With no slot for an hour, "pickup 12" is a day.
        if key == STRANGE:
            return self._strange_gain(mention, slot, cue)
        if needs and not self._meets(needs, slot, cue):
            return NEVER
        hinted = slot == self._hints.get(mention.start)
        if cue or asked or hinted:
            gain = PLAIN + cue + ASKED * asked + NEAR * hinted + SECOND_BEST * (needs == "asked")
        else:
            gain = self._uncued_gain(role) + CORRECTS * self._corrected(slot)
        reading = mention.readings[key]
        if key == NUMBER and cue < AFTER:
            gain = min(gain, self._most_for_number(role, cues))
        elif (isinstance(reading, Same) and reading is not EACH) or (
            isinstance(reading, list) and reading[0][0] is None
        ):
            gain += SECOND_BEST - cue / 2
        elif isinstance(reading, list) and mention.start > self._request:
            gain += REQUESTED
        if cues and any(cues.get(other, 0.0) > cue for other in self._slots.elsewhere[slot]):
            gain = min(gain, PLAIN - 1 + ASKED * asked)  # "I live in Madrid, what's the weather in Rome?"
        return gain

    def _meets(self, needs: str, slot: str, cue: float) -> bool:
        met = {"cue": cue > EARLIER, "period": slot in self._slots.ends}.get(needs, cue >= AFTER)
        return met or (needs != "unit" and slot == self._asked)

    def _uncued_gain(self, role: Role) -> float:
        mention, slot, key = role
        slots, reading = self._slots, mention.readings[key]
        if slot in slots.cued_only:
            return NEVER
        if key == NUMBER:
            today = self._context.state.today
            fitting = [name for name in slots.takers[key] if slots.types[name].holds(reading, today)]
            return 2.0 if fitting == [slot] and slots.task and slot != self._context.choice_slot else NEVER
        if isinstance(reading, Same):
            settled = self._in_hand and slot in self._context.values and reading.entry is None
            return NEVER if settled or slot != slots.takers[key][0] else PLAIN + 1
        return PLAIN + OUT_OF_TURN * (slots.takers[key].index(slot) != self._turns.get(key, 0))

    def _corrected(self, slot: str) -> bool:
        sentence = self._sentence
        says_no = "correction" in sentence.markers or any(act[2] == "negate" for act in sentence.acts)
        return says_no and self._in_hand and not self._asked and self._context.last_given == {slot}

    def _most_for_number(self, role: Role, cues: dict[str, float]) -> float:
        """A number may count something else than its cue suggests: "for 2 rooms", "for 80 euros"."""
        mention, slot, _ = role
        if any(cue >= AFTER for cue in cues.values()):
            return NEVER
        if mention.end in self._sentence.rest and mention.end not in self._sentence.pauses:
            return 1.0 if slot == self._asked else -1.0
        fits = self._slots.types[slot].holds(mention.readings[NUMBER], self._context.state.today)
        return -NEVER if fits or slot == self._asked or cues.get(slot, 0.0) > NEAR else -1.0

    def _pick_gain(self, mention: Mention) -> float:
        sentence, context = self._sentence, self._context
        if PICK not in mention.needs:
            return PLAIN + NEAR
        if context.question == "offer":
            return NEVER if sentence.rest and mention.symbol == "{number}" else PLAIN + ASKED + 3
        listed = 0 < mention.readings[PICK] <= len(context.choices)
        if context.asked or (mention.symbol and not listed):
            return NEVER
        if mention.symbol == "{number}":
            return PLAIN - 2 if len(sentence.mentions) == 1 and len(sentence.words) < 4 else NEVER
        if DATE not in mention.needs:  # "The 2nd" may as well be a day.
            return PLAIN + (1 if len(sentence.words) < 3 else -2)
        definite = mention.start > 0 and sentence.words[mention.start - 1] in self._lexicon.articles
        return PLAIN if definite or len(sentence.words) < 4 else NEVER

    def _strange_gain(self, mention: Mention, slot: str, cue: float) -> float:
        """An unlisted word is a name if it is the whole answer to a question, or follows a name's cue."""
        sentence, articles = self._sentence, self._lexicon.articles
        chance, words, start, end = mention.readings[STRANGE], sentence.words, mention.start, mention.end
        alone = not sentence.keywords and all(start <= at < end for at in sentence.rest)
        if slot == self._asked and alone and start in sentence.rest:
            if chance > 0.5 and len(words) - (end - start) <= 4:
                return 3.0
            if len(words) - (end - start) <= 1:
                return 0.5
        if self._slots.specs[slot].type not in self._lexicon.proper or chance < 0.5 or cue < NEAR:
            return NEVER
        if (
            cue == AFTER and start == 0
        ):  # One word of cue is too little for a word that may open any sentence.
            return NEVER
        if cue < AFTER and start in sentence.pauses:
            return NEVER
        if not mention.typed[0].isupper():
            loose = any(last == start for _, last in sentence.markers.get("loose", ()))
            has_object = end < len(words) and end not in sentence.pauses and words[end] in articles
            if ((loose or has_object) and chance < 0.9) or (start and words[start - 1] in articles):
                return NEVER
        return log(chance / (1 - chance)) + (cue - NEAR) / 4
