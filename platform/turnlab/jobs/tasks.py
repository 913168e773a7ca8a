from turnlab.jobs import pulse
from turnlab.jobs.queue import periodic


@periodic(pulse.INTERVAL_SECONDS)
def heartbeat() -> None:
    """Goes through the queue like any job, so it shows that the whole path works."""
    pulse.beat()
