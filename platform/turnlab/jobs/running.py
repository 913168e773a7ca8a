"""The worker's side of long jobs: leasing one, running it, and recording how it ended."""

import logging
import shutil
import threading
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Final

import msgspec
from django.db import DatabaseError, InterfaceError, OperationalError, connection, transaction
from django.db.models import Q
from django.db.models.functions import Now
from django.utils.module_loading import import_string

from dm_engine.errors import InputError
from turnlab.jobs.models import Job
from turnlab.jobs.work import Interrupted, Stopped, Work
from turnlab.runtime.home import home_path, private_folder

LEASE: Final = timedelta(seconds=20)
AT_ONCE: Final = 5
"""In one worker, whose other threads stay free for short jobs."""
OF_A_KIND: Final = 2
"""So that a row of simulations holds up no export."""
MAX_ATTEMPTS: Final = 3
"""A job that has outlived its worker this often may be what kills it."""

logger = logging.getLogger(__name__)
_running: Counter[str] = Counter()
_claiming = threading.Lock()


def run_one() -> bool:
    """Run the job that has waited longest, if this worker has room. False if it ran none."""
    with _claiming:
        if _running.total() >= AT_ONCE or not (job := _claim()):
            return False
        _running[job.kind] += 1
    folder = home_path() / "jobs" / str(job.lease)
    try:
        with _leased(Work(job, folder)) as work:
            _attempt(work)
    finally:
        with _claiming:
            _running[job.kind] -= 1
        shutil.rmtree(folder, ignore_errors=True)
    return True


def clear_scratch() -> None:
    """Delete the folders of attempts that are over. A killed worker's may hold half an export."""
    if folders := list(private_folder("jobs").iterdir()):
        leases = Job.objects.filter(lease_ends__gt=Now()).values_list("lease", flat=True)
        live = set(map(str, leases))
        for folder in folders:
            if folder.name not in live:
                shutil.rmtree(folder, ignore_errors=True)


@transaction.atomic
def _claim() -> Job | None:
    full = [kind for kind, count in _running.items() if count >= OF_A_KIND]
    free = Job.objects.filter(Q(lease=None) | Q(lease_ends__lt=Now()), finished_at=None)
    job = (
        free.exclude(kind__in=full)
        .select_for_update(skip_locked=True, no_key=True)
        .order_by("created_at")
        .first()
    )
    if job:
        job.lease, job.status, job.attempts = uuid.uuid4(), Job.Status.RUNNING, job.attempts + 1
        job.lease_ends = Now() + LEASE
        job.save(update_fields=["lease", "lease_ends", "status", "attempts"])
    return job


@contextmanager
def _leased(work: Work) -> Iterator[Work]:
    """Renew the lease while the block lasts, and then give it up."""
    over = threading.Event()

    def renew() -> None:
        while not over.wait(LEASE.total_seconds() / 4):
            with suppress(DatabaseError, InterfaceError):
                work.row.update(lease_ends=Now() + LEASE)
            connection.close()

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield work
    finally:
        over.set()
        work.row.update(lease=None, lease_ends=Now())


def _attempt(work: Work) -> None:
    job = work.job
    try:
        if job.attempts > MAX_ATTEMPTS:
            raise InputError(
                f"It was interrupted {MAX_ATTEMPTS} times. Check the worker's log, its memory and the disk."
            )
        private_folder("jobs").joinpath(work.folder.name).mkdir()
        result = msgspec.json.decode(msgspec.json.encode(import_string(job.kind)(work, **job.arguments)))
        work.row.update(status=Job.Status.DONE, progress=1, label="", result=result, finished_at=Now())
    except Stopped:
        pass
    except Interrupted:
        logger.exception("Job %s was interrupted.", job.pk)
    except (OperationalError, InterfaceError):
        raise
    except InputError as error:
        _fail(work, str(error))
    except OSError as error:
        logger.exception("Job %s failed.", job.pk)
        _fail(work, f"{error.strerror or type(error).__name__}. The server's log has the traceback.")
    except Exception as error:  # Its own text may quote a participant.
        logger.exception("Job %s failed.", job.pk)
        _fail(work, f"turnlab ran into a {type(error).__name__}. The server's log has the traceback.")


@transaction.atomic
def _fail(work: Work, error: str) -> None:
    if work.row.update(status=Job.Status.FAILED, error=error, finished_at=Now(), file_name="", file_size=0):
        work.job.parts.all().delete()
