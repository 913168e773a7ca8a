"""Why a value cannot be used, and what would work instead."""

from datetime import date, timedelta

from dm_engine.acts import ANY, Act, Value
from dm_engine.domain import ValueType
from dm_engine.wording.tasks import Texts
from dm_engine.wording.values import as_date, as_typed

LISTED = 8
"""A type with more values than this gets a few examples instead of the whole list."""
EXAMPLES = 3


def examples(texts: Texts, task: str, slot: str, today: date, count: int = EXAMPLES) -> list[str]:
    """Values that a slot accepts, as they are shown."""
    kind = texts.domain.type_of(task, slot)
    low, high = kind.minimum, kind.maximum
    values: dict[str, tuple[Value, ...]] = {
        "name": kind.values[:count],
        "number": (min(max(low, 2), high),),
        "time": ("18:30",),
        "date": ((today + timedelta(min(max(low, 3), high))).isoformat(),),
    }
    show = texts.tasks[task].values.on(today)
    return [show(slot, "", value) for value in values[kind.kind]]


def rejection(texts: Texts, act: Act, today: date) -> str:
    language, task, slot = texts.language, texts.task(act.task), act.slot or ""
    words, kind = task.slot(slot), texts.domain.type_of(task.task, slot)
    value, show = ANY if act.value is None else act.value, task.values.on(today)
    if value == ANY:
        return (
            f"{language.say('reject_any', slot=words.name)} {_options(texts, task.task, slot, kind, today)}"
        )
    shown = show(slot, "the" if kind.kind == "date" else "", value)
    for other, theirs in (act.slots or {}).items():
        reason = language.say(
            _clash(texts, task.task, slot, other),
            slot=words.name,
            value=show(slot, "", value),
            other=task.slot(other).name,
            other_value=show(other, "", theirs),
        )
        return f"{reason} {language.say('options_either')}"
    day = as_date(value)
    if kind.holds(value, today):
        return language.say("reject", slot=words.name, value=shown)
    if kind.kind == "name" and words.unknown:
        some = language.listing(examples(texts, task.task, slot, today), "one_of")
        return words.unknown.fill({"value": shown, "examples": some, "count": len(kind.values)})
    if kind.kind == "date" and day:
        ahead = (day - today).days
        why = "reject_past" if ahead < 0 else "reject_soon" if ahead < kind.minimum else "reject_far"
    else:
        why = f"reject_{kind.kind}"
        if kind.kind == "time":
            shown = language.say("quoted", text=as_typed(value))
    reason = language.say(why, slot=words.name, value=shown)
    return f"{reason} {_options(texts, task.task, slot, kind, today)}"


def _options(texts: Texts, task: str, slot: str, kind: ValueType, today: date) -> str:
    language = texts.language
    if kind.kind == "number":
        return language.say("options_number", first=kind.minimum, last=kind.maximum)
    if kind.kind == "date":
        first, last = (language.day(today + timedelta(n), "the", today) for n in (kind.minimum, kind.maximum))
        return language.say("options_date", first=first, last=last)
    whole = 0 < len(kind.values) <= LISTED
    names = examples(texts, task, slot, today, LISTED if whole else EXAMPLES)
    return language.say("options_all" if whole else "options_some", options=language.listing(names, "one_of"))


def _clash(texts: Texts, task: str, slot: str, other: str) -> str:
    rule = texts.domain.tasks[task].slots[slot]
    counts = texts.domain.type_of(task, slot).kind == "number"
    phrases = {
        rule.after: "clash_greater" if counts else "clash_after",
        rule.not_before: "clash_not_less" if counts else "clash_not_before",
        rule.differs: "clash_differs",
    }
    return phrases.get(other, "clash")
