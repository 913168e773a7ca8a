from turnlab.conversations import flow
from turnlab.jobs.queue import periodic


@periodic(60)
def time_out_idle() -> None:
    flow.time_out_idle()
