"""The processes that do a simulation's arithmetic, so that the worker's threads stay free for other jobs.

They load this module, and not Django.
"""

import atexit
import gzip
from concurrent.futures import Executor
from functools import cache, lru_cache
from typing import Final, NamedTuple

import msgspec

from dm_engine.domain import Domain, DomainFiles
from dm_engine.experiments.simulate import run_batch
from dm_engine.metrics import DialogMeasures
from dm_engine.training import Models
from turnlab.analysis.simulations.spec import Batch, Findings, Spec, findings
from turnlab.sources import Connections

IDLE_SECONDS: Final = 10


class Held(NamedTuple):
    """The fields of a ``SimulationBatch``."""

    measures: bytes
    log: bytes
    size: int


def cores() -> int:
    from joblib import cpu_count

    return min(int(cpu_count()), 8)


@cache
def pool() -> Executor:
    """Not joblib's shared pool, in which one caller's failure kills the work of all."""
    from joblib.externals.loky import ProcessPoolExecutor

    one_thread = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    executor: Executor = ProcessPoolExecutor(cores(), timeout=IDLE_SECONDS, env=one_thread)
    atexit.register(pool.cache_clear)  # Any later, and its finaliser finds its own module gone.
    return executor


def discard_pool() -> None:
    pool().shutdown(wait=False, kill_workers=True)  # type: ignore[call-arg]
    pool.cache_clear()


def hold(files: tuple[tuple[str, bytes], ...], models: bytes, spec: Spec, batch: Batch) -> Held:
    measures, log = run_batch(_models(files, models), batch.trial, spec.setup(), batch.users, True)
    return Held(msgspec.msgpack.encode(measures), gzip.compress(log, 3), len(log))


def conclude(domain: Domain, spec: Spec, batches: list[tuple[str, bytes]]) -> Findings:
    measures: dict[str, list[DialogMeasures]] = {name: [] for name in spec.managers}
    for manager, measured in batches:
        measures[manager] += msgspec.msgpack.decode(measured, type=list[DialogMeasures])
    return findings(domain, spec, list(measures.values()))


@lru_cache(maxsize=2)
def _models(files: tuple[tuple[str, bytes], ...], data: bytes) -> Models:
    return Models.from_bytes(Domain(DomainFiles(dict(files))), data).connected(Connections())
