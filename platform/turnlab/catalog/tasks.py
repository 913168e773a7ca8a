from turnlab.catalog import training
from turnlab.jobs.queue import periodic


@periodic(15)
def train_waiting() -> None:
    """Queued with each request for training. The period makes up for a lost message or a killed worker."""
    training.train_waiting()
