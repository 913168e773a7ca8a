from turnlab.conversations import deadlines, flow
from turnlab.jobs.queue import periodic


@periodic(60)
def time_out_idle() -> None:
    flow.time_out_idle()


@periodic(60)
def end_overdue() -> None:
    deadlines.end_overdue()
