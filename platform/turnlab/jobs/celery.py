"""The Celery application. Its queue is in PostgreSQL, or in Redis when REDIS_URL is set."""

from celery import Celery

from turnlab.runtime.environment import redis_url

# A job that a dead worker had taken is handed out again after this long, and so is one that still runs.
VISIBILITY_SECONDS = 300
REDIS_OPTIONS = {"socket_connect_timeout": 2, "socket_timeout": 5}  # A request must not hang on a lost Redis.
PGMQ_OPTIONS = {"polling_interval": 0.1, "wait_time_seconds": 0}

app = Celery("turnlab")
app.conf.update(
    broker_url=redis_url() or "pgmq://database",  # Only a label: the transport has the address.
    broker_transport=None if redis_url() else "turnlab.jobs.transport:Transport",
    broker_transport_options={"visibility_timeout": VISIBILITY_SECONDS}
    | (REDIS_OPTIONS if redis_url() else PGMQ_OPTIONS),
    broker_pool_limit=2,
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    task_default_queue="turnlab",
    task_acks_late=True,
    task_ignore_result=True,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
)
app.set_default()
app.autodiscover_tasks()
