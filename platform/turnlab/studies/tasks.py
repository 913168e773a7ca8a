from turnlab.jobs.queue import periodic
from turnlab.studies import erasure


@periodic(600)
def expire() -> None:
    erasure.expire()
