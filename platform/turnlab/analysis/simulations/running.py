"""The worker's side: a few batches of one simulation at a time, each committed with its progress."""

import hashlib
import logging
from concurrent.futures import BrokenExecutor
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

import msgspec
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F
from django.db.models.functions import Now

import dm_engine
from dm_engine.errors import InputError
from turnlab.analysis.models import Simulation
from turnlab.analysis.simulations import processes
from turnlab.analysis.simulations.leases import claim, holding, leased, unfinished
from turnlab.analysis.simulations.spec import Batch
from turnlab.catalog import services as catalog

logger = logging.getLogger(__name__)

BATCHES_PER_CORE: Final = 4
MAX_ATTEMPTS: Final = 3
"""Turns in a row that may end with nothing stored, as when a process is killed."""
PATIENCE_SECONDS: Final = 600


def take_turn() -> bool:
    """Move one simulation on, and say whether the caller should come back for more."""
    if (run := claim()) is None:
        return False
    with holding(run):
        try:
            _advance(run)
        except (OperationalError, InterfaceError):
            raise
        except (BrokenExecutor, TimeoutError):
            logger.warning("A process of simulation %s died or hung.", run.pk)
            processes.discard_pool()
        except (InputError, catalog.CatalogError) as error:
            _fail(run, str(error))
        except Exception as error:
            logger.exception("Simulation %s failed.", run.pk)
            _fail(run, f"{type(error).__name__}: {error}. The server's log has the traceback.")
    return unfinished().exists()


def _advance(run: Simulation) -> None:
    if run.attempts > MAX_ATTEMPTS:
        raise InputError(
            f"It was interrupted {MAX_ATTEMPTS} times in a row. Check the worker's log and its memory."
        )
    if run.done and run.engine != _engine():
        raise InputError("turnlab was upgraded while it ran, and two versions must not be pooled.")
    bundle = run.bundle_id or catalog.ensure_bundled(run.domain.name).pk
    domain = catalog.get_models(bundle).domain
    if domain.digest != run.domain_id:
        raise InputError(f"{domain.name} was upgraded before the simulation began.")
    leased(run).update(bundle=bundle, engine=_engine())
    batches, stored = run.spec.batches(domain), run.batches.count()
    todo = batches[stored : stored + BATCHES_PER_CORE * processes.cores()]
    given = tuple(domain.files.contents.items()), _packed(bundle), run.spec
    futures = [processes.pool().submit(processes.hold, *given, batch) for batch in todo]
    try:
        for batch, future in zip(todo, futures, strict=True):
            if not _store(run, batch, future.result(PATIENCE_SECONDS)):
                return
    finally:
        for future in futures:
            future.cancel()
    if stored + len(todo) == len(batches):
        rows = run.batches.order_by("pk").values_list("manager", "measures")
        measured = [(manager, bytes(measures)) for manager, measures in rows]
        found = processes.pool().submit(processes.conclude, domain, run.spec, measured)
        results = msgspec.json.decode(msgspec.json.encode(found.result(PATIENCE_SECONDS)))
        leased(run).update(status=Simulation.Status.DONE, results=results, finished_at=Now())


@transaction.atomic
def _store(run: Simulation, batch: Batch, held: processes.Held) -> bool:
    if ours := leased(run).update(done=F("done") + len(batch.users), attempts=0):
        run.batches.create(manager=batch.trial.name, start=batch.users.start, **held._asdict())
    return bool(ours)


@transaction.atomic
def _fail(run: Simulation, error: str) -> None:
    if leased(run).update(status=Simulation.Status.FAILED, error=error, finished_at=Now()):
        run.batches.all().delete()


@lru_cache(maxsize=2)
def _packed(bundle: str) -> bytes:
    return catalog.get_models(bundle).to_bytes()


@cache
def _engine() -> str:
    sources = sorted(Path(dm_engine.__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
