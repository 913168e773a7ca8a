"""The worker that has a simulation's job sees it through, and workers with no simulation assist it."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import Final

from django.db import transaction

from dm_engine.errors import InputError
from turnlab.analysis.simulations import processes
from turnlab.analysis.simulations.batches import PATIENCE_SECONDS, engine, hold_some
from turnlab.analysis.simulations.models import Simulation, SimulationBatch
from turnlab.analysis.simulations.spec import Findings
from turnlab.catalog import services as catalog
from turnlab.jobs.queue import enqueue
from turnlab.jobs.work import Interrupted, Work

CALLS_FOR_HELP: Final = 2
"""After each round of batches. The queue gives each to any worker, so in time all hear one."""

_simulating: set[int] = set()
"""The threads of this process that are at it."""


def simulate(work: Work, **_: object) -> Findings:
    run = Simulation.objects.get(job=work.job)
    try:
        with _busy():
            _plan(work, run)
            _hold_all(work, run)
            work.progress(1, "Working out the results")
            measured = [(name, bytes(data)) for name, data in run.batches.values_list("manager", "measures")]
            domain = catalog.get_domain(run.domain_id)
            return (
                processes.pool()
                .submit(processes.conclude, domain, run.spec, measured)
                .result(PATIENCE_SECONDS)
            )
    except (BrokenExecutor, TimeoutError) as error:
        raise Interrupted from error
    except catalog.CatalogError as error:
        raise InputError(str(error)) from error


def assist(pk: int) -> None:
    """A batch that fails here is left free, and the job's own worker reports the failure."""
    if not _simulating:
        with _busy():
            runs = Simulation.objects.select_related("job").filter(
                pk=pk, job__finished_at=None, engine=engine()
            )
            while (run := runs.first()) and hold_some(run):
                pass


@contextmanager
def _busy() -> Iterator[None]:
    _simulating.add(threading.get_ident())
    try:
        yield
    finally:
        _simulating.remove(threading.get_ident())


def _plan(work: Work, run: Simulation) -> None:
    if run.engine not in ("", engine()):
        raise InputError("turnlab was upgraded while it ran, and two versions must not be pooled.")
    if not run.bundle_id:
        work.progress(0, "Preparing the domain's models")
        run.bundle = catalog.ensure_bundled(run.domain.name)
    domain = catalog.get_models(run.bundle_id).domain
    if domain.digest != run.domain_id:
        raise InputError(f"{domain.name} was upgraded before the simulation began.")
    if not run.engine:
        with transaction.atomic():
            work.claim()
            run.engine = engine()
            run.save()
            SimulationBatch.objects.bulk_create(
                SimulationBatch(simulation=run, number=number, manager=trial.name, start=users.start)
                for number, (trial, users) in enumerate(run.spec.batches(domain))
            )


def _hold_all(work: Work, run: Simulation) -> None:
    total, batches = run.spec.total, run.spec.batches(catalog.get_domain(run.domain_id))
    while left := list(run.batches.filter(worker="").values_list("number", flat=True)):
        done = total - sum(len(batches[number].users) for number in left)
        work.progress(done / total, f"{done:,} of {total:,} dialogs")
        for _ in range(CALLS_FOR_HELP):
            enqueue("turnlab.analysis.simulations.tasks.assist", run.pk)
        if hold_some(run):
            work.checkpoint()
        else:
            time.sleep(0.2)  # Other workers have the last ones.
    work.claim()  # A cancelled simulation has no batches left either.
