"""Training a domain's start-up models, as a job."""

import threading
import time
from typing import Any, Final

from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.training import Models, Progress, cached_models, recipe_key, train
from turnlab.catalog.models import Bundle, Training
from turnlab.catalog.services import NotTrainedError, get_domain, store_domain, store_models
from turnlab.jobs import services as jobs
from turnlab.jobs.models import Job
from turnlab.jobs.work import Work
from turnlab.runtime.home import models_folder

WAIT: Final = 180
"""The seconds that a request waits for a domain's models."""
UNFINISHED: Final = (Training.Status.WAITING, Training.Status.RUNNING)

lessons_wanted = Signal()
"""Sent with ``domain`` (its name). A receiver returns corrected messages, as the ``lessons`` of `train`."""
_training = threading.RLock()
"""Trainings share one pool of processes, which a cancelled one takes down."""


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
    version = store_domain(domain)
    for earlier in Job.objects.filter(training__version=version, status=Job.Status.RUNNING):
        jobs.cancel(earlier)  # It has missed the latest corrections.
    job = jobs.start(train_version, f"Training {domain.name}", {"digest": version.pk})
    fresh = {"job": job, "requested_at": timezone.now()}
    return Training.objects.update_or_create(version=version, defaults=fresh)[0]


def drop_waiting(name: str) -> None:
    """Forget the versions of a domain whose first training has not begun."""
    waiting = Training.objects.filter(version__name=name, job__status=Job.Status.QUEUED, bundle=None)
    for training in waiting.select_related("job"):
        training.delete()
        if training.job:
            jobs.cancel(training.job)


def await_models(domain: Domain) -> Bundle:
    """This very version's models. An earlier version's never stand in, even if this one fails."""
    deadline = time.monotonic() + WAIT
    while not (bundle := current_bundle(domain)):
        training = Training.objects.select_related("job").filter(version=domain.digest).first()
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


def train_version(work: Work, digest: str) -> None:
    models = _trained(get_domain(digest), work.progress)
    with transaction.atomic():
        work.claim()
        _store(models)


def train_here(domain: Domain, progress: Progress | None = None) -> Bundle:
    """For a command, since no worker may be running."""
    return _store(_trained(domain, progress))


def with_lessons(models: Models, progress: Progress | None = None) -> Models:
    """With an understanding that has learned the domain's corrections, if it has any."""
    replies: list[tuple[object, Any]] = list(lessons_wanted.send(Training, domain=models.domain.name))
    for _, lessons in replies:
        if lessons:
            with _training:
                taught = train(models.domain, progress, managers=models.connected(None), lessons=lessons)
            models = taught.connected(models.connections)
    return models


def _trained(domain: Domain, progress: Progress | None) -> Models:
    """What corrections teach stays in the database, and out of the folder of cached models."""
    with _training:
        return with_lessons(cached_models(domain, models_folder(), progress), progress)


@transaction.atomic
def _store(models: Models) -> Bundle:
    made = {"bundle": (bundle := store_models(models)), "recipe": recipe_key(models.domain)}
    Training.objects.update_or_create(version=bundle.domain, defaults=made)
    return bundle
