"""The sets of dialogs that can be trained on: a study's condition, one's own dialogs, or an imported log."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

import msgspec
from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Count, OuterRef, Q, QuerySet

from dm_engine.acts import Acts
from dm_engine.dialog import Record
from turnlab.access import rights
from turnlab.accounts.models import User
from turnlab.conversations.models import Dialog, Turn
from turnlab.conversations.records import iter_records
from turnlab.learning.models import Import, ImportedDialog, Label
from turnlab.review.outcomes import included
from turnlab.studies.models import Study

MOST: Final = 2000
"""Of each source, this many of the newest dialogs are used."""
WITH_ACTS: Final = '{"speaker":"system","acts"'
"""How the payload of a system's turn begins unless it is free text."""


class Offer(NamedTuple):
    """A source as a form lists it."""

    key: str
    title: str
    dialogs: int
    wizard: bool = False


class Entry(NamedTuple):
    id: str
    record: Record
    labels: dict[int, Acts]


def usable() -> QuerySet[Dialog]:
    """Those that have ended and have acts to learn from, without the excluded participants'."""
    return included(Dialog.objects.filter(ended_at__isnull=False, user_turns__gt=0, bot=""))


def imports_of(user: User) -> QuerySet[Import]:
    mine = Import.objects.filter(Q() if user.is_superuser else Q(owner=user))
    return mine.annotate(size=Count("dialogs")).order_by("-pk")


def study_offers(studies: Sequence[Study]) -> list[Offer]:
    """Nothing is learned from a rehearsal, a preview, a practice dialog or an outside bot."""
    rows = usable().filter(study__in=studies).values_list("study", "condition").annotate(n=Count("*"))
    counts = {(study, condition): n for study, condition, n in rows}
    return [
        Offer(
            f"study/{study.pk}/{each.name}", f"{study.name} ({study.slug}): {each.name}", n, bool(each.wizard)
        )
        for study in studies
        for each in study.config.conditions
        if not study.simulated and (n := counts.get((study.pk, each.name)))
    ]


def offers(user: User, domain: str) -> list[Offer]:
    """All that this account may train on."""
    studies = rights.studies(user, rights.Right.RUN).filter(simulated=False, configuration__domain=domain)
    found = study_offers(list(studies.order_by("-pk")))
    own = usable().filter(study=None, opened_by=user, domain=domain)
    for name, n in own.values_list("condition").annotate(n=Count("*")).order_by("condition"):
        found.append(
            Offer(f"own/{user.pk}/{name}", f"Your dialogs outside studies: {name}", n, name == "wizard")
        )
    logs = imports_of(user).filter(domain=domain).values_list("pk", "name", "size")  # type: ignore[misc]
    return found + [Offer(f"import/{pk}/", f"Imported: {name}", size) for pk, name, size in logs if size]


@dataclass(frozen=True)
class Source:
    """The dialogs behind an offer's key."""

    key: str
    domain: str

    @property
    def origin(self) -> str:
        """The study, account or log. A study's conditions share their participants."""
        return "/".join(self.key.split("/")[:2])

    @property
    def imported(self) -> bool:
        return self.key.startswith("import/")

    @property
    def column(self) -> str:
        """The field by which a label names its dialog."""
        return "imported_id" if self.imported else "dialog_id"

    def rows(self) -> QuerySet[Any]:
        """Newest first."""
        kind, pk, condition = self.key.split("/", 2)
        if kind == "import":
            return ImportedDialog.objects.filter(log=int(pk)).order_by("-pk")
        owner = Q(study=pk) if kind == "study" else Q(study=None, opened_by=pk)
        return usable().filter(owner, domain=self.domain, condition=condition).order_by("-started_at")

    def entries(self, ids: Collection[str] | None = None) -> Iterator[Entry]:
        rows = self.rows()[:MOST] if ids is None else self.rows().filter(pk__in=ids)
        labels: dict[str, dict[int, Acts]] = defaultdict(dict)
        for pk, seq, acts in self._labels(rows).values_list(self.column, "seq", "acts"):
            labels[str(pk)][seq] = msgspec.convert(acts, Acts)
        if rows.model is Dialog:
            return (Entry(str(record.id), record, labels[str(record.id)]) for record in iter_records(rows))
        stored = rows.values_list("pk", "record").iterator()
        return (
            Entry(str(pk), msgspec.json.decode(data, type=Record), labels[str(pk)]) for pk, data in stored
        )

    def participants(self, ids: Collection[str]) -> QuerySet[Any]:
        """Ours among the users of these entries. An imported dialog may be an export of theirs."""
        originals = ImportedDialog.objects.filter(pk__in=ids).values("original") if self.imported else ids
        return Dialog.objects.filter(pk__in=originals).values_list("participant", flat=True)

    def free_text(self) -> list[tuple[str, int, bool]]:
        """The dialog and number of each free-text answer, and whether it has a label."""
        rows = self.rows()
        if rows.model is Dialog:  # Dialog by dialog, since a join would read every turn of every study.
            answers = Turn.objects.filter(dialog=OuterRef("pk"), speaker="system")
            typed = answers.exclude(payload__startswith=WITH_ACTS).values("seq")
            rows = rows.annotate(free_text=ArraySubquery(typed))
        found = [(pk, seq) for pk, numbers in rows.values_list("pk", "free_text")[:MOST] for seq in numbers]
        done = set(self._labels(self.rows()[:MOST]).values_list(self.column, "seq")) if found else set()
        return [(str(pk), seq, (pk, seq) in done) for pk, seq in sorted(found)]

    def _labels(self, rows: QuerySet[Any]) -> QuerySet[Label]:
        return Label.objects.filter(**{f"{self.column}__in": rows.values("pk")})
