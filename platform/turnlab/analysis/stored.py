"""The results that the dashboard shows, and whether they still hold.

New data only make stored results incomplete, which their stamp reveals. An exclusion, a verdict, a correction
or a withdrawal makes them wrong, so it erases them in its own transaction.
"""

import hashlib
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

import msgspec
from django.db.models import Count, F, Sum
from django.db.models.functions import Extract, Now
from django.urls import reverse
from django.utils import timezone

import dm_engine
import turnlab_templates
from turnlab.analysis.loading import study_data
from turnlab.analysis.measuring import VERSION, WHILE_WAITING
from turnlab.analysis.models import StoredResults
from turnlab.analysis.reports.document import Link
from turnlab.analysis.reports.words import LANGUAGES
from turnlab.analysis.snapshot import study_snapshot
from turnlab.conversations.models import Dialog
from turnlab.jobs import services as jobs
from turnlab.jobs.models import Job
from turnlab.jobs.work import Work
from turnlab.studies.models import Study

PAUSE: Final = timedelta(minutes=1)
_SOURCES: Final = (
    Path(__file__).with_name("reports"),
    Path(dm_engine.__file__).with_name("statistics"),
    Path(turnlab_templates.__file__).with_name("report"),
)


class Shown(NamedTuple):
    results: StoredResults
    current: bool
    job: Job | None
    """One that is computing them, or has just failed to."""


def latest(study: Study, language: str) -> Shown:
    """A small study's are computed now. A large one's are left to a job, at most once a minute."""
    rows = StoredResults.objects.filter(study=study, language=language).defer("figures")
    now, dialogs = _stamp(study)
    row = rows.first() or StoredResults()
    if row.stamp != now and dialogs <= WHILE_WAITING:
        compute(study, language)
        row, (now, _) = rows.get(), _stamp(study)
    recently = timezone.now() - PAUSE
    if row.stamp == now or (row.made_at and row.made_at > recently):
        return Shown(row, row.stamp == now, None)
    attempts = study.jobs.filter(kind=f"{__name__}.{compute_job.__name__}", arguments__language=language)
    stopped = attempts.filter(status__in=(Job.Status.FAILED, Job.Status.CANCELLED), finished_at__gt=recently)
    return Shown(row, False, stopped.first() or start_computing(study.pk, language))


def version(study: Study, language: str) -> str:
    """What `StoredResults.version` would be if they were computed now."""
    row = (
        StoredResults.objects.filter(study=study, language=language).only("revision").first()
        or StoredResults()
    )
    row.stamp, _ = _stamp(study)
    return row.version


def _stamp(study: Study) -> tuple[str, int]:
    """A digest that any new dialog, answer or participant changes, and the number of dialogs."""
    dialogs, active = study.dialogs.count(), study.dialogs.filter(status=Dialog.Status.ACTIVE).count()
    # Every answer moves its participant's last step.
    steps = study.participants.values_list("status").annotate(
        n=Count("*"), at=Sum(Extract("last_step_at", "epoch"))
    )
    facts = (
        _code(),
        study.name,
        study.status,
        study.declined,
        study.configuration,
        dialogs - active,
        sorted(steps),
    )
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16], dialogs


def compute(study: Study, language: str) -> None:
    """Results that were retracted while they were being computed are not stored."""
    from turnlab.analysis.reports import building, planning
    from turnlab.analysis.reports.writers import html

    _provide(study.pk)
    row = StoredResults.objects.filter(study=study, language=language)
    with study_snapshot(study):
        revision, (current, _), data = (
            row.values_list("revision", flat=True).get(),
            _stamp(study),
            study_data(study),
        )
    sample = building.sample_of(data, language)
    report = building.report_of(sample)
    row.filter(revision=revision).update(
        stamp=current,
        html=html.body(report, _transcript, reverse("dashboard:results", args=[study.slug])),
        figures={key: figure.svg for key, figure in report.figures().items()},
        spreads=msgspec.to_builtins(planning.spreads(sample)),
        made_at=Now(),
    )


def compute_job(work: Work, study: int, language: str) -> None:
    work.progress(0.1, "Reading the dialogs and running the tests")
    compute(Study.objects.get(pk=study), language)


def start_computing(study_id: int, language: str) -> Job:
    arguments: dict[str, object] = {"study": study_id, "language": language}
    return jobs.start(compute_job, "Computing the results", arguments, study_id=study_id, for_viewers=True)


def retract(study_id: int) -> list[str]:
    """Erase a study's results, and return the languages in which there were any."""
    _provide(study_id)
    rows = StoredResults.objects.filter(study=study_id)
    languages = list(rows.exclude(made_at=None).values_list("language", flat=True))
    rows.update(revision=F("revision") + 1, stamp="", html="", figures={}, spreads={}, made_at=None)
    return languages


def _provide(study_id: int) -> None:
    """A retraction and a computation can only notice each other through a row."""
    rows = [StoredResults(study_id=study_id, language=language) for language in LANGUAGES]
    StoredResults.objects.bulk_create(rows, ignore_conflicts=True)


def _transcript(link: Link) -> str:
    return f"{reverse('dashboard:transcript', args=[link.dialog])}#turn-{link.turn}"


@cache
def _code() -> str:
    files = sorted(
        file for folder in _SOURCES for file in folder.rglob("*") if file.suffix in (".py", ".yaml", ".html")
    )
    return VERSION + hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()
