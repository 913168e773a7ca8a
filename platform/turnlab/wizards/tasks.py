from turnlab.jobs.queue import periodic
from turnlab.wizards import seats


@periodic(120)
def clear_ended() -> None:
    seats.clear_ended()
