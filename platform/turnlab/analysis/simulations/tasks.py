from turnlab.analysis.simulations import running
from turnlab.analysis.simulations.models import SimulationBatch
from turnlab.jobs.models import Job
from turnlab.jobs.queue import job, periodic


@job
def assist(simulation: int) -> None:
    running.assist(simulation)


@periodic(300)
def discard_unfinished() -> None:
    given_up = (Job.Status.FAILED, Job.Status.CANCELLED)
    SimulationBatch.objects.filter(simulation__job__status__in=given_up).delete()
