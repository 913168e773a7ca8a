"""Starting, cancelling and erasing long jobs."""

from collections.abc import Callable, Iterator, Mapping
from datetime import timedelta
from typing import TYPE_CHECKING, Concatenate, Final

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now

from turnlab.jobs.models import FilePart, Job
from turnlab.jobs.queue import enqueue
from turnlab.jobs.work import Work

if TYPE_CHECKING:
    from turnlab.accounts.models import User
    from turnlab.studies.models import Study

FILES_LAST: Final = timedelta(days=7)


def start(
    function: Callable[Concatenate[Work, ...], object],
    title: str,
    arguments: Mapping[str, object],
    *,
    study_id: int | None = None,
    user: "User | None" = None,
    personal: bool | None = None,
    for_viewers: bool = False,
) -> Job:
    """Have a worker call ``function(work, **arguments)``, and store what it returns as JSON.

    If the same call is under way, as after a double click, that job is returned. A study's job is
    ``personal`` unless it says otherwise.
    """
    job, _ = Job.objects.get_or_create(
        kind=f"{function.__module__}.{function.__name__}",
        arguments=dict(arguments),
        finished_at=None,
        defaults={
            "title": title,
            "study_id": study_id,
            "started_by": user,
            "for_viewers": for_viewers,
            "personal": study_id is not None if personal is None else personal,
        },
    )
    enqueue("turnlab.jobs.tasks.run_next")
    return job


@transaction.atomic
def cancel(job: Job) -> bool:
    """False if it had finished. A running job stops when it next reports progress."""
    row = Job.objects.filter(pk=job.pk, finished_at=None)
    if cancelled := row.update(status=Job.Status.CANCELLED, finished_at=Now()):
        job.parts.all().delete()
    return bool(cancelled)


def read_file(job: Job) -> Iterator[bytes]:
    """The job's file, fetched a part at a time."""
    contents = job.parts.values_list("content", flat=True)
    return (bytes(contents.get(pk=pk)) for pk in list(job.parts.order_by("pk").values_list("pk", flat=True)))


def erase_results(study: "Study") -> None:
    """Erase every result that may hold this study's content, and start again the jobs that have read some."""
    within = Q(study=study.pk) if study.simulated else Q(study=study.pk) | Q(study=None)
    jobs = Job.objects.filter(within, personal=True)

    def erase() -> None:
        if jobs.exclude(status__in=(Job.Status.EXPIRED, Job.Status.CANCELLED)).exists():
            with transaction.atomic():
                running = jobs.filter(status=Job.Status.RUNNING)
                running.update(status=Job.Status.QUEUED, lease=None, attempts=0, progress=0, label="")
                _expire(jobs)

    erase()
    transaction.on_commit(erase, robust=True)  # A job that began meanwhile could still read what was erased.


@transaction.atomic
def expire_files() -> None:
    _expire(Job.objects.exclude(file_name="").filter(finished_at__lt=Now() - FILES_LAST))


def _expire(jobs: QuerySet[Job]) -> None:
    FilePart.objects.filter(job__in=jobs).delete()
    finished = jobs.filter(status__in=(Job.Status.DONE, Job.Status.FAILED))
    finished.update(status=Job.Status.EXPIRED, result=None, error="", label="", file_name="", file_size=0)
