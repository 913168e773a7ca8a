"""kombu's pgmq transport, connected to the database exactly as Django is."""

from typing import Any

from kombu.transport import pgmq
from pgmq import PGMQueue
from psycopg_pool import ConnectionPool

from turnlab.runtime.environment import conninfo


class Transport(pgmq.Transport):
    """pgmq rebuilds the address that it is given, dropping ``sslmode`` and breaking passwords with spaces."""

    _pool: ConnectionPool | None = None

    @property
    def default_connection_params(self) -> dict[str, Any]:
        """With a default host, kombu warns whenever it copies a connection that names none."""
        return {}

    def _create_pgmq_client(self) -> PGMQueue:
        self._pool = ConnectionPool(conninfo(), min_size=1, max_size=2, timeout=3, open=True)
        return PGMQueue(pool=self._pool, conn_string=None, init_extension=False)

    def drain_events(self, connection: Any, timeout: float | None = None, **_: Any) -> None:
        """Celery acknowledges finished jobs and notices a shutdown only between two of these waits."""
        super().drain_events(connection, timeout and min(timeout, 0.2))  # type: ignore[no-untyped-call]

    def close_connection(self, connection: Any) -> None:
        try:
            super().close_connection(connection)
        finally:
            if self._pool:
                self._pool.close()
