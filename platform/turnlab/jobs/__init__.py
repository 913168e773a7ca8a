"""Background jobs, on Celery. An app declares its own in ``tasks.py`` with ``turnlab.jobs.queue``."""
