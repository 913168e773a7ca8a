"""The acts that give one task's slots their values."""

from datetime import date, timedelta
from typing import NamedTuple

from dm_engine.acts import ANY, Act, Acts, Value
from dm_engine.understanding.calendar import Period, days_in, periods, times
from dm_engine.understanding.context import Context
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.repairs import repair
from dm_engine.understanding.roles import Role, Slots
from dm_engine.understanding.sentence import (
    DATE,
    LENGTH,
    NUMBER,
    PARTY,
    PICK,
    STRANGE,
    TIME,
    Fields,
    Guesses,
    Mention,
    Same,
    Sentence,
)

KEPT = 5
LONGEST_ECHO = 60
Option = tuple[float, dict[str, Act]]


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
    """Reads a sentence for one task."""

    def __init__(self, lexicon: Lexicon, task: str | None) -> None:
        self._lexicon, self._slots, self._task = lexicon, Slots(lexicon, task), task
        self._usual_time = lexicon.words.tasks[task].usual_time if task else "12:30"

    def fill(self, sentence: Sentence, context: Context) -> Filling:
        mentions, hints, denied = repair(sentence, context, self._lexicon, self._slots)
        castings = self._slots.cast(sentence, mentions, context, hints)
        length = next((m for m in mentions if LENGTH in m.readings and self._slots.ends), None)
        options: list[tuple[float, Acts]] = []
        for chance, roles in castings:
            partial: list[Option] = [(chance, {})]
            for role in sorted(roles, key=lambda role: role.slot in self._slots.ends.values()):
                partial = [
                    (score * p, {**acts, **more})
                    for score, acts in partial
                    for p, more in self._give(role, acts, sentence, context)
                ]
                partial = sorted(partial, key=lambda option: -option[0])[:KEPT]
            for score, acts in partial:
                self._close_period(acts, roles, length, context)
                self._add_any(acts, sentence, context)
                options.append((score, tuple(acts[slot] for slot in self._slots.slots if slot in acts)))
        options.sort(key=lambda option: -option[0])
        used = [role.mention for role in castings[0].roles] + denied + ([length] if length else [])
        return Filling(options or [(1.0, ())], used, bool(denied), length is not None)

    def _give(self, role: Role, given: dict[str, Act], sentence: Sentence, context: Context) -> list[Option]:
        mention, slot, key = role
        reading, kind = mention.readings[key], "inform"
        if key == DATE:
            return self._give_date(role, given, context)
        guesses: Guesses = reading
        if key == PICK:
            at = reading - 1 if reading > 0 else len(context.choices) + reading
            kind, guesses = (
                "select",
                [(context.choices[at] if 0 <= at < len(context.choices) and reading else None, 1.0)],
            )
        elif key == TIME:
            guesses = times(reading, self._usual_time, self._part_of_day(sentence))
        elif key in (NUMBER, PARTY):
            guesses = [(reading, 1.0)]
        elif key == STRANGE:
            guesses = [(None, 1.0)]
        elif isinstance(reading, Same):
            value = context.same(key, reading)
            return [(1.0, {} if value is None else {slot: Act(kind, self._task, slot, value)})]
        offered = context.question == "offer" and slot == context.choice_slot and self._task == context.task
        return [
            (p, {slot: self._act("select" if offered and v in context.choices else kind, slot, v, mention)})
            for v, p in guesses
        ]

    def _give_date(self, role: Role, given: dict[str, Act], context: Context) -> list[Option]:
        mention, slot, _ = role
        fields: Fields = mention.readings[DATE]
        spec, today = self._slots.slots[slot], context.state.today
        first_slot = spec.after or spec.not_before
        if "same_dates" in fields:
            days = context.same_dates()
            if not days:
                return [(1.0, {})]
            found = [Period(days[0], 1.0, days[-1] if fields["same_dates"] > 1 and days[1:] else None)]
            if (
                first_slot
                and fields["same_dates"] == 1
                and (since := self._first_day(first_slot, given, context))
            ):
                found = [Period(since)]
        else:
            since = self._first_day(first_slot, given, context) if first_slot else None
            if since and spec.not_before and not spec.required:
                since -= timedelta(1)
            found = periods(fields, today, self._lexicon.language, since)
        options: list[Option] = []
        for period in found:
            end_slot, last = self._slots.ends.get(slot), period.last
            if (
                first_slot and last and not period.loose and first_slot not in given
            ):  # A range, whatever was asked.
                slot, end_slot = first_slot, role.slot
            day = last if last and first_slot and slot == role.slot else period.first
            acts, chance = {slot: self._act("inform", slot, day and day.isoformat(), mention)}, period.chance
            if last and end_slot and period.first:
                if period.loose:
                    last = min(last, today + timedelta(self._slots.types[end_slot].maximum))
                if end_slot in self._lexicon.words.last_days and "week" in fields:
                    chance = 1.0
                if last > period.first or not period.loose:
                    if "week" not in fields or end_slot in self._lexicon.words.last_days:
                        acts[end_slot] = Act("inform", self._task, end_slot, last.isoformat())
            options.append((chance, acts))
        return options or [(1.0, {})]

    def _first_day(self, slot: str, given: dict[str, Act], context: Context) -> date | None:
        if slot in given:
            return date.fromisoformat(str(given[slot].value)) if given[slot].act == "inform" else None
        return context.day(slot) if self._task == context.task else None

    def _close_period(
        self, acts: dict[str, Act], roles: tuple[Role, ...], length: Mention | None, context: Context
    ) -> None:
        """Work out a period's last day from its length."""
        for first_slot, end_slot in self._slots.ends.items():
            if any(role.slot == end_slot for role in roles):
                continue
            inclusive = end_slot in self._lexicon.words.last_days
            fields = length.readings[LENGTH] if length else None
            if not fields and first_slot in acts and end_slot not in acts and self._task == context.task:
                fields = context.earlier_length(end_slot)
            if not fields:
                continue
            first = self._first_day(first_slot, acts, context)
            if first is None and inclusive and first_slot not in acts:  # "a three-day forecast"
                first = context.state.today
                acts[first_slot] = Act("inform", self._task, first_slot, first.isoformat())
            if first and first.year < 9000:
                last = first + timedelta(days_in(fields) - inclusive)
                acts[end_slot] = Act("inform", self._task, end_slot, last.isoformat())
            return

    def _add_any(self, acts: dict[str, Act], sentence: Sentence, context: Context) -> None:
        """ "Any time" and "I don't mind the class" name their slot; a bare "whatever" is for the one asked."""
        phrases, determiners = sentence.markers.get("any", []), sentence.markers.get("any_of", [])
        if not phrases and not determiners:
            return
        in_hand = self._task == context.task
        asked = context.asked if in_hand and context.asked in self._slots.slots else None
        keywords = {at for start, end, _ in sentence.keywords for at in range(start, end)}
        valued = {at for m in sentence.mentions if m.symbol for at in range(m.start - 2, m.start + 1)}
        named: dict[int, str] = {}
        for start, end, cue in sentence.cues:
            if cue.side != "name" or cue.slot not in self._slots.slots or end - 1 in valued:
                continue
            follows = any(last == start for _, last in determiners)
            if start in keywords and not (
                in_hand and (cue.slot == asked or (follows and len(sentence.words) < 6))
            ):
                continue
            if follows or any(start - 5 < last and first < end + 3 for first, last in phrases):
                if end not in named or cue.slot == asked:
                    named[end] = cue.slot
        slots = list(named.values())
        if asked and not slots and (phrases or not (sentence.rest or keywords or acts)):
            slots = [asked]
        for slot in slots:
            if slot not in acts or (acts[slot].act == "unknown" and phrases):
                acts[slot] = Act("inform", self._task, slot, ANY)

    def _part_of_day(self, sentence: Sentence) -> int | None:
        for mention in sentence.mentions:
            if (fields := mention.readings.get(TIME)) and fields.keys() == {"part"}:
                return int(fields["part"])
            if (fields := mention.readings.get(DATE)) and "part" in fields:
                return int(fields["part"])
        return None

    def _act(self, kind: str, slot: str, value: Value | None, mention: Mention) -> Act:
        if value is None:
            return Act("unknown", self._task, slot, mention.typed[:LONGEST_ECHO])
        return Act(kind, self._task, slot, value)
