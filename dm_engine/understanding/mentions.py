"""What numbers and the matches of a language's patterns may mean."""

from collections.abc import Callable

from dm_engine.understanding.sentence import DATE, LENGTH, MONTH, NUMBER, PARTY, PICK, TIME, Fields, Mention

Match = tuple[int, int, str, Fields]
BARE_DAYS = frozenset(("day", "day2", "weekday", "weekday2"))


def from_number(start: int, end: int, typed: str, number: int, ordinal: bool) -> Mention:
    """A number on its own, which only a question or a cue makes a day, an hour or a position."""
    if ordinal:
        mention = Mention(start, end, typed, {DATE: {"day": number}, PICK: number}, {PICK: "asked"})
        if typed[0].isdigit() or number > 3:
            mention.symbol = "{date}"
        else:
            mention.needs[DATE] = "asked"
        return mention
    readings = {NUMBER: number, DATE: {"day": number}, PICK: number, TIME: {"hour": number}}
    if number >= 100:
        readings[TIME] = {"hour": number // 100, "minute": number % 100, "padded": typed[0] == "0"}
    mention = Mention(start, end, typed, readings, {DATE: "asked", TIME: "asked", PICK: "asked"}, "{number}")
    if 0 < number <= 12:
        mention.needs[TIME] = "cue"  # "from 8"
    return mention


def from_patterns(matches: list[Match], typed: Callable[[int, int], str]) -> list[Mention]:
    matches.sort(key=lambda match: match[0])
    mentions = []
    party: Mention | None = None
    for start, end, kind, fields in matches:
        mention = Mention(start, end, typed(start, end), {})
        if kind in ("date", "time"):
            mention.readings[DATE if kind == "date" else TIME] = fields
            mention.symbol = f"{{{kind}}}"
            if len(fields) == 1 and (number := fields.get("day", fields.get("hour"))):
                mention.readings.update({NUMBER: number, PICK: number})  # "the 2 rooms", "at 12 High Street"
                mention.needs = {NUMBER: "unit", PICK: "asked"}
        elif kind == "range":  # "24-29" may be days, and "2-3 rooms" is not.
            mention.readings, mention.symbol = {DATE: fields, NUMBER: fields["day2"]}, "{number}"
            mention.needs = {DATE: "period", NUMBER: "unit"}
            if not 0 < fields["day2"] - fields["day"] < 3 or fields["day2"] > 9:
                del mention.readings[NUMBER]
        elif kind in ("length", "month"):
            mention.readings[LENGTH if kind == "length" else MONTH] = fields
        elif kind == "ahead":
            mention.readings[DATE], mention.symbol = {**fields, "ahead": 1}, "{date}"
        elif kind == "pick":
            mention.readings[PICK] = fields.get("from_end") or fields.get("day", fields.get("number", 1))
        elif party is None:
            party = mention
            mention.readings[PARTY] = _head_count(matches)
        mentions.append(mention)
    return _share_periods(mentions) if len(mentions) > 1 else mentions


def _share_periods(mentions: list[Mention]) -> list[Mention]:
    """A month or a week that is named once holds for the days beside it: "in on the 3rd, out on 7 March"."""
    dated = [mention for mention in mentions if DATE in mention.readings]
    dates: list[Fields] = [mention.readings[DATE] for mention in dated]
    month: Fields = next((mention.readings[MONTH] for mention in mentions if MONTH in mention.readings), {})
    for fields, following in zip(dates, [*dates[1:], {}], strict=False):
        if "day" in fields and fields.keys() <= BARE_DAYS:
            if "month" in following and "day" in following and "day2" not in fields:
                earlier = fields["day"] > following["day"]
                fields["month"] = (following["month"] - 1 - earlier) % 12 + 1
            elif fields is dates[0]:
                fields.update(month)
        elif fields.keys() == {"weekday"} and following.get("weekday", -1) > fields["weekday"]:
            fields.update({"week": following["week"]} if "week" in following else {})
    if len(dates) > 2 and dates[0].keys() == {"week"} and dates[1].keys() == {"weekday"}:
        dates[1].update(dates[0])  # "next week, from Tuesday to Friday"
        dated[0].readings = {}
    elif len(dates) > 2 and dates[-1].keys() == {"week"} and all(d.keys() == {"weekday"} for d in dates[:-1]):
        dates[0].update(dates[-1])  # "Monday and Tuesday night next week"
        dated[-1].readings = {}
    return mentions


def _head_count(matches: list[Match]) -> int:
    """A stated total wins. Otherwise groups add up, and whoever comes with somebody counts too."""
    counts: dict[str, list[int]] = {"party": [], "heads": [], "company": []}
    for _, _, kind, fields in matches:
        if kind in counts:
            count = fields.get("count", fields.get("number"))
            count = fields.get("company", fields.get("heads", 1)) if count is None else count
            counts[kind].append(count * fields.get("pairs", 1))
    if counts["party"]:
        return max(counts["party"])
    grown = any(kind == "heads" and fields.get("heads", 1) for _, _, kind, fields in matches)
    if grown:
        return sum(counts["heads"])
    return 1 + sum(counts["heads"]) + sum(counts["company"])
