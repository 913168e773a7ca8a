"""A worker, with the clock for periodic jobs."""

import os
import warnings
from typing import Any

from celery.apps.worker import install_worker_term_handler  # type: ignore[attr-defined]
from celery.beat import EmbeddedService
from celery.exceptions import CPendingDeprecationWarning, SecurityWarning
from celery.signals import setup_logging, worker_ready

from turnlab.jobs.celery import app
from turnlab.jobs.running import AT_ONCE
from turnlab.jobs.tasks import heartbeat

THREADS = AT_ONCE + 4


@setup_logging.connect
def keep_django_logging(**_: object) -> None:
    """Celery leaves logging alone if this signal has a receiver."""


@worker_ready.connect
def begin(sender: Any, **_: object) -> None:
    install_worker_term_handler(sender, verbose=False)  # Its own prints a line, even when quiet.
    warnings.simplefilter("ignore", CPendingDeprecationWarning)  # Celery turns them on as it starts.
    heartbeat.delay()


def work() -> None:
    """Run jobs in threads. Celery's usual pool makes daemon processes, in which joblib uses one core."""
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # Django's checks would import every view.
    warnings.simplefilter("ignore", SecurityWarning)  # About root and pickles; the queue takes only JSON.
    worker = app.Worker(
        pool="threads",
        concurrency=THREADS,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    EmbeddedService(app, thread=True, scheduler_cls="celery.beat:Scheduler").start()  # type: ignore[union-attr]
    worker.start()
