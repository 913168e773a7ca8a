from django.db.models.functions import Now

from turnlab.jobs import pulse, running, services
from turnlab.jobs.models import Pulse
from turnlab.jobs.queue import periodic


@periodic(pulse.INTERVAL_SECONDS)
def heartbeat() -> None:
    """Goes through the queue like any job, so it shows that the whole path works."""
    Pulse.objects.update_or_create(pk=1, defaults={"seen_at": Now()})


@periodic(5)
def run_next() -> None:
    """Queued with each long job. The period makes up for a lost message, or a dead or busy worker."""
    if running.run_one():
        run_next.delay()
    else:
        running.clear_scratch()


@periodic(3600)
def expire_files() -> None:
    services.expire_files()
