from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from turnlab.review.screening import screen
from turnlab.studies.models import Study


@contextmanager
def study_snapshot(study: Study) -> Iterator[None]:
    """Apply the exclusion rules, then let all queries see one moment, so that counts agree and keys join."""
    screen(study.participants.all())
    outermost = not connection.in_atomic_block
    with transaction.atomic():
        with connection.cursor() as cursor:
            if outermost:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            cursor.execute("SET LOCAL cursor_tuple_fraction = 1")  # Every cursor is read to its end.
        study.refresh_from_db(fields=["status", "declined"])
        yield
