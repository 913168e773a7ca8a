from django.core.management import call_command

from turnlab.jobs.queue import periodic


@periodic(3600)
def clear_sessions() -> None:
    call_command("clearsessions")
