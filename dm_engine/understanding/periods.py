"""Dates as acts: single days, ranges, and last days worked out from a length."""

from datetime import date, timedelta

from dm_engine.acts import Act
from dm_engine.understanding.calendar import Period, days_in, periods
from dm_engine.understanding.context import Context
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.roles import Role
from dm_engine.understanding.sentence import DATE, Fields
from dm_engine.understanding.slots import Slots

FORTNIGHT = 14
Given = dict[str, Act]
"""The acts of one hypothesis so far, by slot."""


class Dates:
    def __init__(self, lexicon: Lexicon, slots: Slots) -> None:
        self._language, self._last_days, self._slots = lexicon.language, lexicon.words.last_days, slots

    def give(self, role: Role, given: Given, context: Context) -> list[tuple[float, Given]]:
        """Rival readings of a date. One that names a range also fills the slot that ends it."""
        fields: Fields = role.mention.readings[DATE]
        spec = self._slots.specs[role.slot]
        first_slot = spec.after or spec.not_before
        options = []
        for first, chance, last, loose in self._periods(role, given, context):
            slot, end_slot = role.slot, self._slots.ends.get(role.slot)
            if first is None:
                options.append((chance, {slot: Act("unknown", self._slots.task, slot, role.mention.typed)}))
                continue
            if first_slot and last:
                if loose or first_slot in given:
                    first = last  # "until the weekend"
                else:
                    slot, end_slot = first_slot, slot  # A whole range, whichever end was asked for.
            acts = self._inform(slot, first)
            if "week" in fields and last:
                # "Next week" is a period to report on, but no one's dates of arrival and departure.
                chance, last = (1.0, last) if end_slot in self._last_days else (chance, None)
            if last and end_slot:
                horizon = context.state.today + timedelta(self._slots.types[end_slot].maximum)
                if (last := min(last, horizon) if loose else last) > first or not loose:
                    acts |= self._inform(end_slot, last)
            options.append((chance, acts))
        return options or [(1.0, {})]

    def close(self, given: Given, said: set[str], length: Fields | None, context: Context) -> None:
        """Add a period's last day from its length, unless the message ``said`` that slot outright."""
        for first_slot, end_slot in self._slots.ends.items():
            if end_slot in said:
                return
            if not length and first_slot in given and end_slot not in given and self._in_hand(context):
                length = context.earlier_length(end_slot)
            if not length:
                continue
            inclusive = end_slot in self._last_days
            first = self._day(first_slot, given, context)
            if "more" in length and (last := self._day(end_slot, given, context)):
                given |= self._inform(end_slot, last + timedelta(length["more"] * days_in(length)))
                return
            if first is None and inclusive and first_slot not in given:  # "a three-day forecast"
                given |= self._inform(first_slot, first := context.state.today)
            if first:
                given |= self._inform(end_slot, first + timedelta(days_in(length) - inclusive))
            return

    def _periods(self, role: Role, given: Given, context: Context) -> list[Period]:
        fields: Fields = role.mention.readings[DATE]
        spec = self._slots.specs[role.slot]
        first_slot = spec.after or spec.not_before
        since = self._day(first_slot, given, context) if first_slot else None
        if "shift" in fields:
            base = since or self._day(role.slot, {}, context) or next(iter(context.same_dates()), None)
            return [Period(base + timedelta(fields["shift"] * days_in(fields)))] if base else []
        if "same_dates" in fields:
            days = [since] if since and fields["same_dates"] == 1 else context.same_dates()
            whole = fields["same_dates"] > 1 and len(days) > 1
            return [Period(days[0], 1.0, days[-1] if whole else None)] if days else []
        if since and role.mention.symbol == "{number}" and 0 < fields["day"] <= FORTNIGHT:
            # Asked until when, "3" is the 3rd if that is near, and otherwise more likely three days.
            [day] = periods(fields, context.state.today, self._language, since)
            if day.first and (day.first - since).days > FORTNIGHT:
                return [Period(since + timedelta(fields["day"]), 0.65), Period(day.first, 0.35)]
        if since and spec.not_before and not spec.required:
            since -= timedelta(1)  # It may well fall on the same day.
        return periods(fields, context.state.today, self._language, since)

    def _day(self, slot: str, given: Given, context: Context) -> date | None:
        """A slot's date: from this message, or else from the dialog."""
        if act := given.get(slot):
            return date.fromisoformat(str(act.value)) if act.act == "inform" else None
        return context.day(slot) if self._in_hand(context) else None

    def _in_hand(self, context: Context) -> bool:
        return self._slots.task == context.task

    def _inform(self, slot: str, day: date) -> Given:
        return {slot: Act("inform", self._slots.task, slot, day.isoformat())}
