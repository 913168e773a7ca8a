"""Jobs are queued on the real queue, and only once their transaction has committed."""

from django.db import transaction

from turnlab.jobs.queue import job

ran = []


@job
def note(value):
    ran.append(value)


def test_a_job_is_queued_only_when_its_transaction_commits(run_jobs):
    with transaction.atomic():
        note.delay("kept")
        assert run_jobs() == []
    with transaction.atomic():
        note.delay("rolled back")
        transaction.set_rollback(True)
    assert run_jobs() == [note.name]
    assert ran == ["kept"]
