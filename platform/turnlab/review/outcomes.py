"""What the review means for results: who is left out, and which dialogs the judges call a success."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import TypeVar
from uuid import UUID

from django.contrib.postgres.aggregates import BoolAnd, BoolOr
from django.db.models import Count, Exists, F, Model, OuterRef, Q, QuerySet

from turnlab.review.models import Exclusion, Verdict
from turnlab.studies.models import Study

RowT = TypeVar("RowT", bound=Model)


def included(rows: QuerySet[RowT], participant: str = "participant") -> QuerySet[RowT]:
    """Dialogs, or any rows that reach a participant by that lookup, without those of the excluded."""
    return rows.filter(~Exists(Exclusion.objects.filter(participant=OuterRef(participant))))


def settled(verdicts: QuerySet[Verdict]) -> dict[UUID, bool]:
    """By dialog, the final verdict or else the judges' unanimous one. An open disagreement has none."""
    rows = verdicts.values_list("dialog").annotate(
        last_word=BoolOr("success", filter=Q(final=True)), every=BoolAnd("success"), some=BoolOr("success")
    )
    return {
        dialog: every if last_word is None else last_word
        for dialog, last_word, every, some in rows
        if last_word is not None or every == some
    }


@dataclass(frozen=True)
class Agreement:
    """Between two judges, over the dialogs in the results that both judged."""

    judges: tuple[str, str]
    table: Counter[tuple[bool, bool]]

    @property
    def dialogs(self) -> int:
        return self.table.total()

    @property
    def share(self) -> float:
        return (self.table[True, True] + self.table[False, False]) / self.dialogs

    @property
    def kappa(self) -> float | None:
        """Cohen's. There is none if both judges gave one and the same verdict throughout."""
        first = (self.table[True, True] + self.table[True, False]) / self.dialogs
        second = (self.table[True, True] + self.table[False, True]) / self.dialogs
        chance = first * second + (1 - first) * (1 - second)
        return (self.share - chance) / (1 - chance) if chance < 1 else None


def agreements(study: Study) -> list[Agreement]:
    """For each pair of judges, from their own verdicts: settling a disagreement does not raise it."""
    other = "dialog__verdicts__"
    counted = included(study.verdicts.all(), "dialog__participant")
    pairs = counted.filter(
        final=False, **{f"{other}final": False, f"{other}judge__gt": F("judge")}
    ).values_list("judge__username", f"{other}judge__username", "success", f"{other}success")
    tables: defaultdict[tuple[str, str], Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for first, second, one, another, n in pairs.annotate(n=Count("*")):
        tables[first, second][one, another] = n
    return [Agreement(judges, table) for judges, table in sorted(tables.items())]
