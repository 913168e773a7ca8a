"""Holding a simulation's batches. Any number of workers can at once, since a user's seed is their number."""

import hashlib
import os
import socket
from concurrent.futures import BrokenExecutor
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

from django.db import connection, transaction

import dm_engine
from turnlab.analysis.simulations import processes
from turnlab.analysis.simulations.models import Simulation
from turnlab.catalog import services as catalog

BATCHES_PER_CORE: Final = 4
PATIENCE_SECONDS: Final = 600


@transaction.atomic
def hold_some(run: Simulation) -> bool:
    """False if none was free. Row locks keep other workers off these batches, and end with a dead worker."""
    assert run.bundle_id
    with connection.cursor() as cursor:  # For a machine that vanishes without closing its connection.
        cursor.execute(f"SET LOCAL idle_in_transaction_session_timeout = '{PATIENCE_SECONDS}s'")
    free = run.batches.filter(worker="").select_for_update(skip_locked=True)
    numbers = list(free.values_list("number", flat=True)[: BATCHES_PER_CORE * processes.cores()])
    domain = catalog.get_domain(run.domain_id)
    given = tuple(domain.files.contents.items()), _packed(run.bundle_id), run.spec
    batches, worker = run.spec.batches(domain), f"{socket.gethostname()}:{os.getpid()}"
    futures = {}
    try:
        futures = {n: processes.pool().submit(processes.hold, *given, batches[n]) for n in numbers}
        for number, future in futures.items():
            held = future.result(PATIENCE_SECONDS)
            run.batches.filter(number=number).update(worker=worker, **held._asdict())
    except (BrokenExecutor, TimeoutError):
        processes.discard_pool()
        raise
    finally:
        for future in futures.values():
            future.cancel()
    return bool(numbers)


@lru_cache(maxsize=2)
def _packed(bundle: str) -> bytes:
    return catalog.get_models(bundle).to_bytes()


@cache
def engine() -> str:
    sources = sorted(Path(dm_engine.__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
