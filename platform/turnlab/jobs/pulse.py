"""The workers' sign of life: a row that a periodic job touches. Checking it needs no Django."""

from typing import Final

import psycopg

from dm_engine.errors import InputError

INTERVAL_SECONDS: Final = 20
SILENCE_SECONDS: Final = 120


def check(database: psycopg.Connection) -> None:
    recent = "SELECT FROM jobs_pulse WHERE seen_at > now() - make_interval(secs => %s)"
    if not database.execute(recent, [SILENCE_SECONDS]).rowcount:
        raise InputError(f"No worker has run a job in the last {SILENCE_SECONDS} seconds.")
