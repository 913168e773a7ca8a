"""Background jobs, on Celery.

An app declares short ones in its ``tasks.py`` with ``turnlab.jobs.queue``. A long one, which somebody waits
for, is a `Job` row started by ``turnlab.jobs.services``.
"""
