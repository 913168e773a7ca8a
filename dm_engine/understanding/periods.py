"""Dates as acts: single days, ranges, and last days worked out from a length."""

from datetime import date, timedelta

from dm_engine.acts import Act
from dm_engine.understanding.calendar import Period, days_in, periods
from dm_engine.understanding.context import Context
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.roles import Role
from dm_engine.understanding.sentence import DATE, MONTH, Fields
from dm_engine.understanding.slots import Slots

FORTNIGHT = 14
FAR = 20
"""Days this far apart are unlikely to belong to one plan."""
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
                last = self._day(end_slot, given, context)
                if length and last and first_slot not in said and not self._day(first_slot, {}, context):
                    days = days_in(length) - (end_slot in self._last_days)
                    given |= self._inform(first_slot, last - timedelta(days))  # "3 nights until the 20th"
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
        today, held = context.state.today, self._day(role.slot, {}, context)
        if "shift" in fields:
            base = since or held or next(iter(self._earlier_days(context)), None)
            if "weekday" in fields:  # "the Saturday after that"
                return periods({"weekday": fields["weekday"]}, today, self._language, base or today)
            return [Period(base + timedelta(fields["shift"] * days_in(fields)))] if base else []
        if fields.keys() == {"week"} and held and not since and role.slot not in self._slots.ends:
            return periods(fields | {"weekday": held.weekday()}, today, self._language)  # "No, next week."
        if not since and "day" in fields and fields.keys() <= {"day", "day2"}:
            return self._bare_day(fields, role.slot, held, context)
        if "same_dates" in fields:
            days = [since] if since and fields["same_dates"] == 1 else self._earlier_days(context)
            whole = fields["same_dates"] > 1 and len(days) > 1
            return [Period(days[0], 1.0, days[-1] if whole else None)] if days else []
        if since and role.mention.symbol == "{number}" and 0 < fields["day"] <= FORTNIGHT:
            # Asked until when, "3" is the 3rd if that is near, and otherwise more likely three days.
            [day] = periods(fields, today, self._language, since)
            if day.first and (day.first - since).days > FORTNIGHT:
                return [Period(since + timedelta(fields["day"]), 0.65), Period(day.first, 0.35)]
        if since and spec.not_before and not spec.required:
            since -= timedelta(1)  # It may well fall on the same day.
        return periods(fields, today, self._language, since)

    def _bare_day(self, fields: Fields, slot: str, held: date | None, context: Context) -> list[Period]:
        """With no month, "the 4th" is the next one, unless the talk is of a later month."""
        today = context.state.today
        anchor = held or next(iter(context.same_dates()), None)
        month: Fields = {} if anchor else next(context.recalled(MONTH), {})
        [soonest] = periods(fields | month, today, self._language)
        if not (anchor and soonest.first and (anchor - soonest.first).days > FAR):
            return [soonest]
        [near] = periods(fields, anchor - timedelta(FORTNIGHT), self._language)
        if not (near.first and self._slots.types[slot].holds(near.first.isoformat(), today)):
            return [soonest]
        return [near._replace(chance=0.9), soonest._replace(chance=0.1)]

    def _earlier_days(self, context: Context) -> list[date]:
        """What "that day" refers to: a slot's date, or else one that was only mentioned."""
        today = context.state.today
        mentioned = (periods(fields, today, self._language) for fields in context.recalled(DATE))
        return context.same_dates() or [p.first for found in mentioned for p in found[:1] if p.first][:1]

    def _day(self, slot: str, given: Given, context: Context) -> date | None:
        """A slot's date: from this message, or else from the dialog."""
        if act := given.get(slot):
            return date.fromisoformat(str(act.value)) if act.act == "inform" else None
        return context.day(slot) if self._in_hand(context) else None

    def _in_hand(self, context: Context) -> bool:
        return self._slots.task == context.task

    def _inform(self, slot: str, day: date) -> Given:
        return {slot: Act("inform", self._slots.task, slot, day.isoformat())}
