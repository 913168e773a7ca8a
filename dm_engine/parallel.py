"""Independent jobs on all cores."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

Job: TypeAlias = tuple[Any, ...]
"""A module-level function, then its arguments."""


def run_jobs(jobs: Sequence[Job]) -> Iterator[Any]:
    """Each job's result, in order. The processes exit soon after the last, and with their parent."""
    if len(jobs) == 1:
        yield jobs[0][0](*jobs[0][1:])
        return
    from joblib import Parallel, cpu_count, delayed, parallel_config

    with parallel_config("loky", inner_max_num_threads=1, idle_worker_timeout=5):
        parallel = Parallel(min(cpu_count(), 8), batch_size=1, return_as="generator", max_nbytes=None)
        yield from parallel(delayed(function)(*arguments) for function, *arguments in jobs)
