"""Training in a worker, one domain at a time, with its progress and its failures on record."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.training import cached_models, recipe_key, train
from turnlab.catalog.models import Bundle, Training
from turnlab.catalog.services import NotTrainedError, get_domain, store_domain, store_models
from turnlab.jobs.queue import enqueue
from turnlab.runtime.home import models_folder

WAIT: Final = 180
"""The seconds that a request waits for a domain's models."""
ATTEMPTS: Final = 3
"""A training that has outlived its worker this often may be what kills it."""
UNFINISHED: Final = (Training.Status.WAITING, Training.Status.RUNNING)

logger = logging.getLogger(__name__)
lessons_wanted = Signal()
"""Sent with ``domain`` (its name). A receiver returns corrected messages, as the ``lessons`` of `train`."""


def current_bundle(domain: Domain) -> Bundle | None:
    """The models that new dialogs and studies get: a worker's latest, or else those made at start-up."""
    recipe = recipe_key(domain)
    trainings = Training.objects.exclude(bundle=None).select_related("bundle")
    if training := trainings.filter(version=domain.digest).first():
        return training.bundle if training.recipe == recipe else None
    return Bundle.objects.filter(recipes__key=recipe).first()


@transaction.atomic
def start_training(domain: Domain) -> Training:
    """Queue a domain, also one that is trained. The models that it has serve until the new ones exist."""
    fresh = {"status": Training.Status.WAITING, "attempts": 0, "error": "", "requested_at": timezone.now()}
    training, _ = Training.objects.update_or_create(version=store_domain(domain), defaults=fresh)
    enqueue("turnlab.catalog.tasks.train_waiting")
    return training


def await_models(domain: Domain) -> Bundle:
    """This very version's models. An earlier version's never stand in, even if this one fails."""
    deadline = time.monotonic() + WAIT
    while not (bundle := current_bundle(domain)):
        training = Training.objects.filter(version=domain.digest).first()
        if training and training.status == Training.Status.FAILED:
            raise InputError(f"{domain.name} could not be trained. {training.error}")
        if not (training and (training.status in UNFINISHED or training.recipe == recipe_key(domain))):
            start_training(domain)
        if time.monotonic() >= deadline:
            raise NotTrainedError(
                f"The models of {domain.name} are still being trained. Try again in a minute."
            )
        connection.close()  # Waiting requests must not use up the pool.
        time.sleep(0.25)
    return bundle


def train_waiting() -> None:
    """Train all that waits, unless another job is doing so. What this one finds running, a dead one left."""
    waiting = Training.objects.filter(status__in=UNFINISHED).order_by("requested_at")
    with _only_trainer() as alone:
        while alone and (training := waiting.first()):
            _train(training)


def _train(training: Training) -> None:
    row = Training.objects.filter(pk=training.pk)
    running = row.filter(
        status=Training.Status.RUNNING
    )  # One that is asked for again meanwhile stays queued.

    def progress(fraction: float, label: str) -> None:
        running.update(progress=fraction, label=label)

    row.update(status=Training.Status.RUNNING, attempts=F("attempts") + 1, progress=0, label="Starting")
    try:
        if training.attempts >= ATTEMPTS:
            raise InputError(f"The worker stopped {ATTEMPTS} times while at it. It may lack the memory.")
        domain = get_domain(training.version_id)
        models = cached_models(domain, models_folder(), progress)
        replies: list[tuple[object, Any]] = list(lessons_wanted.send(Training, domain=domain.name))
        for _, lessons in replies:
            if lessons:  # What they teach stays in the database, and out of the folder of cached models.
                models = train(domain, progress, managers=models, lessons=lessons)
        with transaction.atomic():
            row.update(bundle=store_models(models), recipe=recipe_key(domain))
            running.update(status=Training.Status.DONE, progress=1)
    except (OperationalError, InterfaceError):
        raise
    except InputError as error:
        running.update(status=Training.Status.FAILED, error=str(error))
    except Exception as error:
        logger.exception("Training the domain version %s failed.", training.pk)
        message = f"turnlab ran into a fault of its own: {error!r:.500}"
        running.update(status=Training.Status.FAILED, error=message)


@contextmanager
def _only_trainer() -> Iterator[bool]:
    """The lock is the session's, so it outlasts commits and ends with a worker that is killed."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(hashtext('trainer'))")
        [alone] = cursor.fetchone()
        try:
            yield alone
        finally:
            if alone:
                cursor.execute("SELECT pg_advisory_unlock(hashtext('trainer'))")
