"""Who may work on a simulation. One lease is live at a time, so they all share one worker thread."""

import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Final

from django.db import DatabaseError, connection, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Now

from turnlab.analysis.models import Simulation

LEASE: Final = timedelta(seconds=30)


def unfinished() -> QuerySet[Simulation]:
    return Simulation.objects.filter(finished_at=None)


@transaction.atomic
def claim() -> Simulation | None:
    """Lease the simulation that has waited longest for its turn, unless a lease is live."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('claim a simulation'))")
    if unfinished().exclude(lease=None).filter(lease_ends__gt=Now()).exists():
        return None
    run = unfinished().select_for_update().order_by(F("lease_ends").asc(nulls_first=True), "pk").first()
    if run:
        run.lease, run.status, run.attempts = uuid.uuid4(), Simulation.Status.RUNNING, run.attempts + 1
        run.lease_ends = Now() + LEASE
        run.save(update_fields=["lease", "lease_ends", "status", "attempts"])
    return run


def leased(run: Simulation) -> QuerySet[Simulation]:
    """The run's row, or nothing once it is cancelled, deleted or taken over. Every write goes through it."""
    return unfinished().filter(pk=run.pk, lease=run.lease)


@contextmanager
def holding(run: Simulation) -> Iterator[None]:
    """Renew the lease while the block lasts, and then give it up."""
    over = threading.Event()

    def renew() -> None:
        while not over.wait(LEASE.total_seconds() / 4):
            with suppress(DatabaseError):
                leased(run).update(lease_ends=Now() + LEASE)
            connection.close()

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield
    finally:
        over.set()
        leased(run).update(lease=None, lease_ends=Now())
