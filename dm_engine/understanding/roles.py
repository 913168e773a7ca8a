"""Which slot each mention is for.

Each pairing of a mention with a slot has a gain: the log odds against leaving the mention out.
"""

from collections import Counter
from collections.abc import Mapping
from math import exp, log
from typing import NamedTuple

from dm_engine.domain import Slot
from dm_engine.understanding.context import Context
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.sentence import DATE, NUMBER, PARTY, PICK, STRANGE, TIME, Mention, Same, Sentence

PLAIN = 7.0
"""The gain of a name, a date or a time in the slot that comes first for it."""
OUT_OF_TURN = 4.0
NEAR, EARLIER, AFTER, ASKED, CORRECTS = 7.0, 5.5, 9.0, 4.5, 2.5
NEVER = -99.0
REACH = 9
"""How many words a cue such as `arrive ... _` carries."""
BEAM = 6


class Role(NamedTuple):
    mention: Mention
    slot: str
    key: str
    """Which of the mention's readings the slot takes."""


class Casting(NamedTuple):
    chance: float
    roles: tuple[Role, ...]


class Slots:
    """One task's slots or, for a message that comes before any task, those of all tasks."""

    def __init__(self, lexicon: Lexicon, task: str | None) -> None:
        domain, words = lexicon.domain, lexicon.words
        self.task, self._lexicon = task, lexicon
        everywhere = [item for spec in domain.tasks.values() for item in spec.slots.items()]
        uses = Counter(name for name, _ in everywhere)
        pooled = dict(sorted(everywhere, key=lambda item: -uses[item[0]]))
        self.slots: Mapping[str, Slot] = domain.tasks[task].slots if task else pooled
        self.types = {name: domain.types[slot.type] for name, slot in self.slots.items()}
        self.ends: dict[str, str] = {}
        """By the slot that starts a period, the slot that ends it."""
        self.takers: dict[str, list[str]] = {}
        """By reading, the slots that can take it, in the order that uncued values fill them."""
        for name, slot in self.slots.items():
            kind = self.types[name].kind
            keys = {"name": [], "number": [NUMBER], "date": [DATE], "time": [TIME]}[kind]
            keys += [slot.type] + [PARTY] * (name in words.party) + [STRANGE] * (kind == "name")
            for key in keys:
                self.takers.setdefault(key, []).append(name)
            first = slot.after or slot.not_before
            if first and kind == "date" and (slot.required or name in words.last_days):
                self.ends.setdefault(first, name)
        self._rivals = {
            name: [
                other for other, slot in pooled.items() if slot.type == own.type and other not in self.slots
            ]
            for name, own in self.slots.items()
        }

    def cast(
        self, sentence: Sentence, mentions: list[Mention], context: Context, hints: dict[int, str]
    ) -> list[Casting]:
        """The likeliest ways to give the mentions their slots. ``hints`` favour a slot, by position."""
        beam: list[tuple[float, tuple[Role, ...]]] = [(0.0, ())]
        turns: Counter[str] = Counter()
        for mention in mentions:
            options = self._options(sentence, mention, context, turns, hints.get(mention.start))
            if options:
                beam += [
                    (score + gain, (*roles, role))
                    for score, roles in beam
                    for gain, role in options
                    if all(role.slot != other.slot for other in roles)
                ]
                beam = sorted(beam, key=lambda entry: -entry[0])[:BEAM]
        odds = [exp(score - beam[0][0]) for score, _ in beam]
        total = sum(odds)
        return [Casting(p / total, roles) for p, (_, roles) in zip(odds, beam, strict=True) if p > 0.01]

    def _options(
        self, sentence: Sentence, mention: Mention, context: Context, turns: Counter[str], hint: str | None
    ) -> list[tuple[float, Role]]:
        keys = [key for key in mention.readings if key in self.takers]
        in_hand = self.task == context.task
        options = []
        if in_hand and PICK in mention.readings and context.choices and context.choice_slot:
            options.append(
                (self._pick_gain(sentence, mention, context), Role(mention, context.choice_slot, PICK))
            )
        cues = self._cues(sentence, mention, {s for key in keys for s in self.takers[key]}) if keys else {}
        for key in keys:
            takers, needs = self.takers[key], mention.needs.get(key)
            for order, slot in enumerate(takers):
                asked, cue = in_hand and slot == context.asked, cues.get(slot, 0.0)
                if key == STRANGE:
                    gain = self._strange_gain(sentence, mention, slot, asked, cue)
                elif not {None: True, "asked": asked, "cue": asked or cue > EARLIER, "unit": cue >= AFTER}[
                    needs
                ]:
                    continue
                else:
                    if cue or asked or slot == hint:
                        gain = PLAIN + cue + (ASKED if asked else 0.0) + (NEAR if slot == hint else 0.0)
                        gain -= 3.0 * (needs == "asked")
                    else:
                        gain = self._uncued_gain(mention, key, slot, order - turns[key], context)
                    gain += self._adjustment(sentence, mention, key, slot, cues, context)
                if gain > -3:
                    options.append((gain, Role(mention, slot, key)))
        if options:
            best = max(options, key=lambda option: option[0])[1]
            if best.key in self.takers and best.key != STRANGE:
                turns[best.key] = (self.takers[best.key].index(best.slot) + 1) % len(self.takers[best.key])
        return options

    def _uncued_gain(self, mention: Mention, key: str, slot: str, distance: int, context: Context) -> float:
        reading, spec = mention.readings[key], self.slots[slot]
        if key == NUMBER:
            today = context.state.today
            fitting = [name for name in self.takers[key] if self.types[name].holds(reading, today)]
            return 1.0 if fitting == [slot] and self.task and slot != context.choice_slot else NEVER
        if (spec.after or spec.not_before) and not spec.required and slot not in self.ends.values():
            return NEVER
        if key == TIME and slot != self.takers[key][0]:
            return NEVER
        if isinstance(reading, Same):
            settled = self.task == context.task and slot in context.values
            return NEVER if settled or slot != self.takers[key][0] else PLAIN - 2
        return PLAIN - (OUT_OF_TURN if distance else 0.0)

    def _adjustment(
        self,
        sentence: Sentence,
        mention: Mention,
        key: str,
        slot: str,
        cues: dict[str, float],
        context: Context,
    ) -> float:
        reading, own = mention.readings[key], cues.get(slot, 0.0)
        if cues.get(f"#{self.task}", 0.0) > own:
            return NEVER
        change = 0.0
        if key == NUMBER and own < AFTER:
            if any(cue >= AFTER for cue in cues.values()) or (
                mention.end in sentence.rest and mention.end not in sentence.pauses and own
            ):
                change -= (
                    PLAIN + own - 1 + 6 * any(cue >= AFTER for cue in cues.values())
                )  # It counts something else.
            if slot != context.asked and not self.types[slot].holds(reading, context.state.today):
                change -= PLAIN + own + 1 if own < NEAR + 1 else 0.0
        if any(cues.get(rival, 0.0) > own for rival in self._rivals[slot]):
            change -= own + 3  # In "I live in Madrid, what's the weather in Rome", Rome must win.
        if isinstance(reading, Same):
            change -= own / 2
        elif isinstance(reading, list) and reading[0][0] is None:
            change -= 3
        elif key == TIME and reading.keys() == {"part"}:
            change -= 1
        if self.task == context.task and not own and slot in context.last_given:
            corrects = any(act[2] == "negate" for act in sentence.acts) or "correction" in sentence.markers
            change += (
                CORRECTS + OUT_OF_TURN
                if corrects and slot != context.asked and len(context.last_given) == 1
                else 0.0
            )
        return change

    def _pick_gain(self, sentence: Sentence, mention: Mention, context: Context) -> float:
        offered = context.question == "offer"
        if PICK not in mention.needs:
            return PLAIN + NEAR
        if offered and not sentence.rest:
            return PLAIN + ASKED + 3
        if context.asked and not offered:
            return NEVER
        if mention.symbol == "{number}":
            return NEVER if sentence.rest or len(sentence.words) > 3 else PLAIN - 2
        if not 0 < mention.readings[PICK] <= len(context.choices) and DATE not in mention.needs:
            return NEVER
        definite = mention.start > 0 and sentence.words[mention.start - 1] in self._lexicon.articles
        if DATE not in mention.needs:
            return PLAIN + (-2 if len(sentence.words) > 2 else 1)
        return PLAIN if definite or len(sentence.words) <= 3 else NEVER

    def _strange_gain(
        self, sentence: Sentence, mention: Mention, slot: str, asked: bool, cue: float
    ) -> float:
        chance, words, start, end = mention.readings[STRANGE], sentence.words, mention.start, mention.end
        if asked and all(start <= at < end for at in sentence.rest) and not sentence.keywords:
            if len(words) - (end - start) <= (3 if chance > 0.5 else 1) and not sentence.acts[1:]:
                return 3.0 if chance > 0.5 else 0.5 if start in sentence.rest else NEVER
        if self.slots[slot].type not in self._lexicon.proper or cue < NEAR or chance < 0.5:
            return NEVER
        if cue < AFTER and start in sentence.pauses:
            return NEVER
        if not mention.typed[0].isupper() and cue < AFTER:
            follows = end < len(words) and end not in sentence.pauses and words[end] in self._lexicon.articles
            verb = any(last == start for _, last in sentence.markers.get("verb_follows", ()))
            if follows or verb or words[start - 1] in self._lexicon.articles:
                return NEVER
        return log(chance / (1 - chance)) + (cue - NEAR) / 4

    def _cues(self, sentence: Sentence, mention: Mention, takers: set[str]) -> dict[str, float]:
        """By slot, the strongest cue that points at this mention."""
        words, glue, start = sentence.words, self._lexicon.glue, mention.start
        near = start
        while near > max(start - 3, 0) and words[near - 1] in glue:
            near -= 1
        found: dict[str, float] = {}
        nearest, earlier = -1, []
        for first, last, cue in sentence.cues:
            if cue.side == "after":
                if first != mention.end or first in sentence.pauses:
                    continue
                weight = AFTER + (last - first - 1) / 2
            elif near <= last <= start:
                paused = cue.side != "name" and any(at in sentence.pauses for at in range(last, start + 1))
                weight = NEAR + 2 * (last - first - 1) - (start - last) / 4 - 2 * paused
                weight = min(weight + 1.5 * (cue.side != "before"), AFTER + 3)
                weight -= 0.0 if NUMBER not in mention.readings else max(weight - AFTER + 0.5, 0.0)
            else:
                if cue.side == "earlier" and start - REACH <= last <= start and last >= nearest:
                    if cue.slot in takers or cue.slot == f"#{self.task}":
                        earlier = [*earlier, cue.slot] if last == nearest else [cue.slot]
                        nearest = last
                continue
            found[cue.slot] = max(found.get(cue.slot, 0.0), weight)
        if DATE in mention.readings and self.ends:
            until = sentence.ending("until", start, glue) is not None
            for slot in (
                self.ends.values()
                if until
                else self.ends
                if sentence.ending("since", start, glue) is not None
                else ()
            ):
                found[slot] = max(found.get(slot, 0.0), NEAR - 1)
        if not any(weight > NEAR for slot, weight in found.items() if slot in takers):
            for slot in earlier:
                found[slot] = max(found.get(slot, 0.0), EARLIER)
        return found
