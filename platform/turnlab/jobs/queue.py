"""Declaring and queueing jobs.

A job runs at least once, so it must be idempotent. It takes identifiers, never content, and reloads its
rows. If the queue is down when a transaction commits, the failure is logged and the request goes on: work
that must not be lost also needs a periodic sweep that finds it in the database.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, ParamSpec

from django.db import InterfaceError, OperationalError, transaction

from turnlab.jobs.celery import app

P = ParamSpec("P")


def enqueue(name: str, *args: object, **kwargs: object) -> None:
    """Queue a job once the current transaction commits. By name, for callers that may not import it."""

    def send() -> None:
        app.send_task(name, args, kwargs, ignore_result=True)

    transaction.on_commit(send, robust=True)


@dataclass(frozen=True)
class Task(Generic[P]):
    """Call it to run it here and now, or ``delay`` it to have a worker run it."""

    name: str
    run: Callable[P, object]

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        self.run(*args, **kwargs)

    def delay(self, *args: P.args, **kwargs: P.kwargs) -> None:
        enqueue(self.name, *args, **kwargs)


def job(function: Callable[P, object]) -> Task[P]:
    """Declare a job, named by the function's dotted path. It is retried if the database is away."""
    name = f"{function.__module__}.{function.__name__}"
    retry_on = (OperationalError, InterfaceError)
    app.task(name=name, autoretry_for=retry_on, retry_backoff=True, max_retries=8)(function)
    return Task(name, function)


def periodic(seconds: float) -> Callable[[Callable[[], object]], Task[[]]]:
    """Declare a job that every worker queues at this interval."""

    def declare(function: Callable[[], object]) -> Task[[]]:
        declared = job(function)
        # A run that has waited until the next is due is dropped, so that runs never pile up.
        entry = {"task": declared.name, "schedule": seconds, "options": {"expires": seconds}}
        app.conf.beat_schedule[declared.name] = entry
        return declared

    return declare
