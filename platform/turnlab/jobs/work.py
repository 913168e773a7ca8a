"""What a long job's function is handed."""

import time
from pathlib import Path
from typing import Final

from django.db import transaction
from django.db.models import QuerySet

from turnlab.jobs.models import Job

PART_BYTES: Final = 2**20
REPORT_SECONDS: Final = 0.25


class Stopped(BaseException):
    """The job was cancelled, deleted or taken over. Like a cancelled coroutine, it must only unwind."""


class Interrupted(Exception):  # noqa: N818
    """A job raises it to be tried again, as if its worker had died."""


class Work:
    """One attempt at a job. A worker can die at any point, and the function is then called afresh."""

    def __init__(self, job: Job, folder: Path) -> None:
        self.job = job
        self.folder = folder
        """For scratch files. It is deleted when the attempt ends."""
        self._reported_at = -REPORT_SECONDS

    @property
    def row(self) -> QuerySet[Job]:
        """The job's row, or nothing once this attempt has lost it. Every write goes through it."""
        return Job.objects.filter(pk=self.job.pk, lease=self.job.lease, finished_at=None)

    def progress(self, fraction: float, label: str = "") -> None:
        """Cheap enough to call in a loop. Raises `Stopped` if the job is no longer wanted."""
        if time.monotonic() - self._reported_at >= REPORT_SECONDS:
            self._reported_at = time.monotonic()
            self._update(progress=min(fraction, 1), label=label)

    def checkpoint(self) -> None:
        """Say that a later attempt will go on from here, so that earlier interruptions no longer count."""
        self._update(attempts=1)

    def claim(self) -> None:
        """Call it in a transaction that stores an outcome: it commits only if the job is still wanted."""
        self._update(lease=self.job.lease)

    @transaction.atomic
    def attach(self, path: Path) -> None:
        """Store a file as the job's download, under its own name."""
        self._update(file_name=path.name, file_size=path.stat().st_size)
        self.job.parts.all().delete()
        with path.open("rb") as file:
            while part := file.read(PART_BYTES):
                self.job.parts.create(content=part)

    def _update(self, **fields: object) -> None:
        if not self.row.update(**fields):
            raise Stopped
