"""Django's pool of connections, through an outage of the database."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
from django.db import connection
from psycopg_pool.base import AttemptWithBackoff

from harness import wait_for
from turnlab.accounts.models import User
from turnlab.runtime.database import disconnect
from turnlab.runtime.environment import conninfo


def query():
    try:
        return User.objects.count()
    finally:
        connection.close()


def test_a_waiting_query_goes_on_soon_after_an_outage_however_long(transactional_db, monkeypatch):
    monkeypatch.setattr(AttemptWithBackoff, "INITIAL_DELAY", 600)  # As if it had been doubling for minutes.
    disconnect()
    with (
        psycopg.connect(conninfo(), dbname="postgres", autocommit=True) as admin,
        ThreadPoolExecutor() as run,
    ):
        admin.execute("ALTER DATABASE turnlab ALLOW_CONNECTIONS false")
        try:
            pool, waiting = connection.pool, run.submit(query)
            wait_for(lambda: pool.get_stats().get("connections_errors", 0) >= 3, 20)
        finally:
            admin.execute("ALTER DATABASE turnlab ALLOW_CONNECTIONS true")
        assert waiting.result() == 0
