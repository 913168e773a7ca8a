"""Which acts a wizard may perform in a domain."""

import re
from datetime import date
from typing import Final

from dm_engine.acts import ANY, Act, Acts
from dm_engine.domain import Domain
from turnlab.conversations.messages import Refusal, check_text

MAX_ACTS: Final = 10
SPELLING: Final = re.compile(r"\d{4}-\d\d-\d\d|\d\d:\d\d", re.ASCII)
BARE: Final = ("greet", "anything_else", "not_understood", "help", "restart", "thanks", "bye", "apology")
SHAPES: Final = {
    "request": ("", "task", "task, slots", "task, slot"),
    "confirm": ("task", "task, slot, value", "task, slots"),
    "offer": ("task, slot, slots",),
    "deliver": ("task, slots",),
    "reject": ("task, slot, value",),
    **dict.fromkeys(BARE, ("",)),
}
"""For each of the system's acts, the sets of fields that it may have."""


def check_acts(domain: Domain, acts: Acts, today: date) -> None:
    if len(acts) > MAX_ACTS:
        raise Refusal("invalid_acts", f"A turn may have {MAX_ACTS} acts; this has {len(acts)}.")
    if sum(act.act in ("deliver", "offer") for act in acts) > 1:
        raise Refusal(
            "invalid_acts", "A turn may have one deliver or offer. Send the other as a second turn."
        )
    for index, act in enumerate(acts):
        if mistake := _mistake(domain, act, today):
            raise Refusal("invalid_acts", f"acts[{index}]: {mistake}.")


def _mistake(domain: Domain, act: Act, today: date) -> str | None:
    if act.act not in SHAPES:
        return f"the system's acts are {', '.join(SHAPES)}"
    shape = ", ".join(
        field for field in ("task", "slot", "value", "slots") if getattr(act, field) is not None
    )
    if shape not in SHAPES[act.act]:
        return f"{act.act} takes {' or '.join(f'({fields})' for fields in SHAPES[act.act])}, not ({shape})"
    if act.task is None:
        return None
    if act.task not in domain.tasks:
        return f"the tasks are {', '.join(domain.tasks)}"
    task = domain.tasks[act.task]
    values = dict(act.slots or {})
    if act.slot is not None and act.value is not None:
        values[act.slot] = act.value
    if {*values, act.slot} - {*task.slots, None}:
        return f"the slots of {act.task} are {', '.join(task.slots)}"
    if act.act == "reject":
        check_text(str(act.value))
        return None
    for slot, value in values.items():
        if value == ANY and act.act == "confirm":
            continue
        kind = domain.type_of(act.task, slot)
        if not kind.holds(value, today):
            return f"{value!r} is not a value of {slot}"
        if kind.kind in ("date", "time") and not SPELLING.fullmatch(str(value)):
            return f"{slot}: write dates as YYYY-MM-DD and times as HH:MM"
    if act.act == "deliver":
        needed = [name for name in task.required if name not in values and task.slots[name].if_any != ANY]
        if needed:
            return f"{act.task} needs {', '.join(needed)}"
    clash = domain.clash(act.task, act.slots or {})
    return f"{clash[0]} does not go with this {clash[1]}" if clash else None
