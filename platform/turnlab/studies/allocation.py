"""The state of a study's allocation, and an audit of it against the design."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, F

from turnlab.studies import design
from turnlab.studies.models import Participant, Study


class Order(NamedTuple):
    conditions: list[str]
    completed: int
    active: int
    left: int


class Arrival(NamedTuple):
    participant: str
    consented_at: datetime
    slot: int
    replaces: str | None
    status: str
    plan: str
    as_designed: bool
    """The plan is the one that the seed gives the slot, which was the next new one or had been left."""


def orders(study: Study) -> list[Order]:
    """Each order of conditions, with the people who were given it."""
    sequences = design.sequences(study.config)
    rows = study.participants.values_list(F("slot") % len(sequences), "status").annotate(n=Count("*"))
    counts: Counter[tuple[int, str]] = Counter()
    for order, status, n in rows:
        counts[order, status if status in Participant.HOLDS_SLOT else "left"] += n
    return [
        Order(names, *(counts[n, kind] for kind in Order._fields[1:])) for n, names in enumerate(sequences)
    ]


def audit(study: Study) -> Iterator[Arrival]:
    """Each arrival in turn, checked anew against the design."""
    holders: dict[int, Any] = {}
    fields = ("pseudonym", "slot", "plan", "status", "consented_at", "finished_at")
    for row in study.participants.order_by("number").values_list(*fields, named=True).iterator():
        before = holders.get(row.slot)
        if before:
            free = before.status not in Participant.HOLDS_SLOT and before.finished_at <= row.consented_at
        else:
            free = row.slot == len(holders)
        holders[row.slot] = row
        planned = [tuple(dialog) for dialog in row.plan] == design.plan(study.config, row.slot)
        plan = " ".join(f"{condition}:{scenario}" for condition, scenario in row.plan)
        replaces = before and before.pseudonym
        yield Arrival(row.pseudonym, row.consented_at, row.slot, replaces, row.status, plan, free and planned)
