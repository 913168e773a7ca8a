from turnlab.catalog.services import ensure_bundled
from turnlab.jobs.queue import job


@job
def train_bundled(name: str) -> None:
    ensure_bundled(name)
