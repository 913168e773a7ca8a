"""How long participants have been able to reach the server. Nobody is idle while they cannot.

The worker that times people out may be up while the web server is down, so the web server keeps the record.
"""

import threading
import time
from contextlib import suppress
from datetime import timedelta
from typing import Final

from django.db import Error, connection
from django.utils import timezone

from turnlab.conversations.models import Uptime

INTERVAL: Final = timedelta(seconds=15)
SILENCE: Final = 4 * INTERVAL
"""A longer gap is an outage: of the web server, of the database, or of a laptop that slept."""


def beat(*, starting: bool = False) -> None:
    now = timezone.now()
    if starting or not Uptime.objects.filter(seen_at__gt=now - SILENCE).update(seen_at=now):
        Uptime.objects.update_or_create(pk=1, defaults={"since": now, "seen_at": now})


def uptime() -> timedelta:
    now = timezone.now()
    row = Uptime.objects.filter(seen_at__gt=now - SILENCE).first()
    return now - row.since if row else timedelta(0)


def keep_record() -> None:
    """Beat in the background for as long as this process lives."""

    def run() -> None:
        starting = True
        while True:
            with suppress(Error):
                beat(starting=starting)
                starting = False
            with suppress(Error):
                connection.close()
            time.sleep(INTERVAL.total_seconds())

    threading.Thread(target=run, name="uptime", daemon=True).start()
