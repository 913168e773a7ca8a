"""The days and times that the parts of an expression may mean."""

from collections.abc import Iterator
from datetime import date, timedelta
from math import exp
from typing import NamedTuple

from dm_engine.understanding.schema import Language
from dm_engine.understanding.sentence import Fields, Guesses

SATURDAY = 5
MONTH = 30
CENTURY = 100
LONGEST = 999
NOT_TOMORROW = 0.7
"""The chance that "next Friday", said on a Thursday, skips a day that people would call tomorrow."""
VAGUE = 0.7
"""The confidence that someone who names a whole week means its first day."""


class Period(NamedTuple):
    first: date | None
    """None if the calendar has no such day."""
    chance: float = 1.0
    last: date | None = None
    loose: bool = False
    """The last day was only implied, as by "this week"."""


def days_in(fields: Fields) -> int:
    return min(fields.get("count", 1) * fields.get("unit", 1), LONGEST)


def periods(fields: Fields, today: date, language: Language, since: date | None = None) -> list[Period]:
    """Rival readings, best first. A day that ends a period is the next such day after ``since``."""
    if "first" in fields:
        return _numeric(fields, today, language.month_first)
    if "month_end" in fields or "rank" in fields or "from_end" in fields:
        return [_within_month(fields, today)]
    if "day" in fields:
        written = _written(fields, today, since)
        if "weekend" in fields and written.first:  # "the weekend of the 16th"
            return [written._replace(last=_weekday({"weekday": SATURDAY + 1}, written.first), loose=True)]
        return [written]
    if "ahead" in fields:
        return [Period(today, 1.0, today + timedelta(days_in(fields) - 1), True)]
    if "shift" in fields:
        return []  # It counts from a day of the dialog.
    if "unit" in fields:
        return [Period(_weekday(fields, today) + timedelta(fields.get("relative", 0) + days_in(fields)))]
    if "relative" in fields or "part" in fields:
        return [Period(today + timedelta(fields.get("relative", 0)))]
    monday = today - timedelta(today.weekday())
    if "weekend" in fields:
        if "weekday" in fields:
            return [Period(_weekday(fields, today))]
        saturday = monday + timedelta(SATURDAY)
        skips = fields["weekend"] * (1.0 if today >= saturday else 0.6)
        options = (saturday, 1 - skips), (saturday + timedelta(7), skips)
        return _ranked([Period(max(day, today), p, day + timedelta(1), True) for day, p in options])
    if "week" in fields:
        monday += timedelta(7 * fields["week"])
        if "weekday" not in fields:
            return [Period(max(monday, today), VAGUE, monday + timedelta(6), True)]
        day = monday + timedelta(fields["weekday"])
        return [Period(day if day >= today else day + timedelta(7))]
    if "weekday" not in fields:
        return []
    if since:
        return [Period(_weekday(fields, since + timedelta(1)))]
    day = _weekday(fields, today)
    if fields.get("next", 0) > 1:  # "the Friday after next"
        return [Period(day + timedelta(14 if day == today else 7))]
    if day == today:
        skips = {None: 0.6, 0: 0.1, 1: 1.0}.get(fields.get("next"), 1.0)
    elif fields.get("next") and day == today + timedelta(1):
        skips = NOT_TOMORROW
    else:
        skips = language.next_skips if fields.get("next") and day < monday + timedelta(7) else 0.0
    return _ranked([Period(day, 1 - skips), Period(day + timedelta(7), skips)])


def times(fields: Fields, usual: str, part: int | None) -> Guesses:
    """``part`` is the hour at which a part of the day named elsewhere in the message begins."""
    if "hour" not in fields and "named_hour" not in fields:
        return [(f"{fields['part']:02}:00", 1.0)] if "part" in fields else []
    hour = fields.get("hour", fields.get("named_hour", 0))
    past = fields.get("minute", fields.get("fraction", 0))
    if hour > 24 or past > 59:
        return [(None, 1.0)]
    past *= fields.get("less", 1)
    part = fields.get("part", part)
    morning, evening = (hour % 12 * 60 + past, (hour % 12 + 12) * 60 + past)
    if hour > 12 or hour == 0 or (fields.get("padded") and "half" not in fields):
        options = [(hour * 60 + past, 1.0)]
    elif "half" in fields:
        crosses = hour % 12 > fields.get("hour2", hour) % 12  # "from 11 to 1 pm"
        options = [(morning + (fields["half"] + 12 * crosses) * 60, 1.0)]
    else:
        hours, minutes = usual.split(":")
        centre = int(hours) * 60 + int(minutes) if part is None else (part + 2) * 60
        nearer = (_apart(morning, centre) - _apart(evening, centre)) / 75
        late = 1 / (1 + exp(-nearer)) if part is None else float(nearer > 0)
        if part is None and hour == 12:
            late = 1.0
        elif part is None and "padded" in fields and (late < 0.5 or hour > 9):
            late /= 12  # Those who write 10:30 mostly use the 24-hour clock.
        options = sorted([(morning, 1 - late), (evening, late)], key=lambda option: -option[1])
    return [(f"{minute // 60 % 24:02}:{minute % 60:02}", p) for minute, p in options if p > 0.01]


def _apart(one: int, other: int) -> int:
    return min((one - other) % 1440, (other - one) % 1440)


def _ranked(options: list[Period]) -> list[Period]:
    return sorted((period for period in options if period.chance > 0), key=lambda period: -period.chance)


def _weekday(fields: Fields, start: date) -> date:
    return start + timedelta((fields.get("weekday", start.weekday()) - start.weekday()) % 7)


def _within_month(fields: Fields, today: date) -> Period:
    """A month's last day, or a day such as its second Monday or its last weekend."""
    month = fields.get("month", (today.month - 1 + fields.get("this_month", 0)) % 12 + 1)
    first = date(today.year + (month < today.month), month, 1)
    last = (first + timedelta(31)).replace(day=1) - timedelta(1)
    if "month_end" in fields:
        return Period(last, 1.0 if fields["month_end"] else VAGUE)
    weeks = fields["rank"] - 1 if "rank" in fields else fields["from_end"]
    counted_from = first if "rank" in fields else last + timedelta(1)
    day = _weekday({"weekday": SATURDAY} | fields, counted_from) + timedelta(7 * weeks)
    if day.month != month:
        return Period(None)
    return Period(day, 1.0, day + timedelta(1), True) if "weekend" in fields else Period(day)


def _written(fields: Fields, today: date, since: date | None) -> Period:
    day, month, year = fields["day"], fields.get("month"), fields.get("year")
    if "this_month" in fields:
        ahead, month = divmod(today.month - 1 + fields["this_month"], 12)
        month, year = month + 1, today.year + ahead
    if "day2" not in fields:
        start = since + timedelta(1) if since and month is None else today
        first = _next(day, month, year, start)
        clashes = first is not None and first.weekday() != fields.get("weekday", first.weekday())
        return Period(first, VAGUE if clashes else 1.0)
    if month is None and "month2" in fields:  # "from the 28th to the 3rd of March"
        month = fields["month2"] if day <= fields["day2"] else (fields["month2"] - 2) % 12 + 1
    first = _next(day, month, year, today)
    last = _next(fields["day2"], fields.get("month2"), None, first) if first else None
    return Period(first, 1.0, last) if last else Period(None)


def _next(day: int, month: int | None, year: int | None, start: date) -> date | None:
    """The first such day from ``start`` on, or None if there is none within a year."""

    def months() -> Iterator[tuple[int, int]]:
        if month is not None:
            yield from ((y, month) for y in ([year] if year else [start.year, start.year + 1]))
        else:
            yield from ((start.year + m // 12, m % 12 + 1) for m in range(start.month - 1, start.month + 2))

    for y, m in months():
        try:
            found = date(y, m, day)
        except ValueError:
            continue
        if year and abs(year - start.year) > CENTURY:
            return None
        if year or 0 <= (found - start).days <= 366:
            return found
    return None


def _numeric(fields: Fields, today: date, month_first: float) -> list[Period]:
    first, second, third = fields["first"], fields["second"], fields.get("third")
    if first > 99 and third is not None:
        return [Period(_next(third, second, first, today))]
    year = None if third is None else third + 2000 * (third < 100)
    chances: dict[date, float] = {}
    for day, month, chance in (first, second, 1 - month_first), (second, first, month_first):
        if found := _next(day, month, year, today):
            soon = 0 <= (found - today).days <= 2 * MONTH
            chances[found] = chances.get(found, 0) + (chance + 0.001) * (2 if soon else 1)
    total = sum(chances.values())
    return _ranked([Period(day, chance / total) for day, chance in chances.items()]) or [Period(None)]
