"""Long jobs: their rows, leases, files and pages."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.db import OperationalError, connection
from django.utils import timezone

from dm_engine.errors import InputError
from harness import wait_for
from studying import enrol
from turnlab.access.models import AuditEntry, Member
from turnlab.jobs import running, services, tasks
from turnlab.jobs.models import FilePart, Job
from turnlab.runtime.home import private_folder
from turnlab.studies.erasure import delete_study, withdraw
from turnlab.studies.services import ensure_demo

gate = threading.Event()


def content(size):
    return random.Random(size).randbytes(size)


def write(work, size):
    work.progress(0.5, "Writing")
    (path := work.folder / "datos ñ.csv").write_bytes(content(size))
    work.attach(path)
    return {"size": size}


def fail(work, kind):
    write(work, 5)
    raise {"input": InputError, "fault": KeyError, "database": OperationalError}[kind]("what was said")


def wait(work, number):
    gate.wait(60)
    return write(work, number)


def fresh(job):
    return Job.objects.get(pk=job.pk)


def body(response):
    async def read():
        return b"".join([part async for part in response.streaming_content])

    return async_to_sync(read)()


@pytest.fixture
def study(transactional_db, travel_models):
    return ensure_demo()


@pytest.fixture
def in_thread(transactional_db):
    """Starts the next job in another thread. Those that `wait` go on when the test opens the gate."""

    def run():
        try:
            return running.run_one()
        finally:
            connection.close()

    def begin(job):
        future = threads.submit(run)
        wait_for(lambda: fresh(job).status == "running")
        return future

    gate.clear()
    with ThreadPoolExecutor(8) as threads:
        yield begin
        gate.set()


def test_a_job_stores_its_result_and_its_file(run_jobs, experimenter, django_assert_num_queries):
    job = services.start(write, "Export", {"size": 2_500_000})
    assert services.start(write, "Export", {"size": 2_500_000}) == job
    with django_assert_num_queries(3):
        assert "Waiting for its turn" in experimenter.get(f"/jobs/{job.pk}/progress/").text
    assert experimenter.get(f"/jobs/{job.pk}/file/").status_code == 404
    run_jobs()
    assert (fresh(job).status, fresh(job).result, fresh(job).attempts) == ("done", {"size": 2_500_000}, 1)
    assert experimenter.get(f"/jobs/{job.pk}/progress/")["HX-Refresh"] == "true"
    assert body(experimenter.get(f"/jobs/{job.pk}/file/")) == content(2_500_000)
    assert AuditEntry.objects.get().detail == "datos ñ.csv"
    assert services.start(write, "Export", {"size": 2_500_000}) != job

    services.expire_files()
    assert fresh(job).status == "done"
    Job.objects.filter(pk=job.pk).update(finished_at=timezone.now() - timedelta(days=8))
    services.expire_files()
    assert (fresh(job).status, FilePart.objects.count()) == ("expired", 0)


def test_a_failure_is_shown_and_leaves_no_file(run_jobs):
    mistake, fault = (services.start(fail, "Export", {"kind": kind}) for kind in ("input", "fault"))
    run_jobs()
    assert (fresh(mistake).status, fresh(mistake).error) == ("failed", "what was said")
    assert "KeyError" in fresh(fault).error
    assert "said" not in fresh(fault).error
    assert not FilePart.objects.exists()


def test_a_job_that_keeps_being_interrupted_fails(run_jobs):
    job = services.start(fail, "Export", {"kind": "database"})
    for _ in range(running.MAX_ATTEMPTS):
        with pytest.raises(OperationalError):
            running.run_one()
    running.run_one()
    assert "interrupted 3 times" in fresh(job).error


def test_a_job_is_taken_over_only_when_its_lease_has_ended(in_thread):
    job = services.start(wait, "Export", {"number": 1})
    first = in_thread(job)
    assert not running.run_one()
    Job.objects.update(lease_ends=timezone.now() - timedelta(seconds=1), status="queued")
    second = in_thread(job)
    gate.set()
    assert first.result() == second.result()
    assert (fresh(job).status, fresh(job).attempts, FilePart.objects.count()) == ("done", 2, 1)


def test_a_dead_workers_scratch_files_are_deleted_and_a_live_ones_kept(in_thread):
    (private_folder("jobs") / "left behind").mkdir()
    job = services.start(wait, "Export", {"number": 1})
    attempt = in_thread(job)
    wait_for((folder := private_folder("jobs") / str(fresh(job).lease)).exists)
    tasks.run_next()
    assert list(folder.parent.iterdir()) == [folder]
    gate.set()
    attempt.result()
    assert (fresh(job).status, folder.exists()) == ("done", False)


def test_a_cancelled_job_stores_nothing(in_thread, experimenter):
    job = services.start(wait, "Export", {"number": 1})
    attempt = in_thread(job)
    experimenter.post(f"/jobs/{job.pk}/cancel/")
    gate.set()
    attempt.result()
    assert (fresh(job).status, fresh(job).result, FilePart.objects.count()) == ("cancelled", None, 0)


def test_jobs_of_one_kind_hold_up_no_other(in_thread):
    jobs = [services.start(wait, "Simulation", {"number": number}) for number in range(3)]
    export = services.start(write, "Export", {"size": 1})
    in_thread(jobs[0])
    in_thread(jobs[1])
    assert running.run_one()
    assert [fresh(job).status for job in (*jobs, export)] == ["running", "running", "queued", "done"]


def test_a_withdrawal_erases_results_and_restarts_a_job_that_is_under_way(study, in_thread, caplog):
    done = services.start(write, "Export", {"size": 1}, study_id=study.pk)
    kept = services.start(write, "Rehearsal", {"size": 2}, study_id=study.pk, personal=False)
    running.run_one()
    running.run_one()
    busy = services.start(wait, "Report", {"number": 3}, study_id=study.pk)
    attempt = in_thread(busy)
    withdraw(enrol(study))
    gate.set()
    attempt.result()
    assert [(fresh(job).status, fresh(job).result) for job in (done, kept, busy)] == [
        ("expired", None),
        ("done", {"size": 2}),
        ("queued", None),
    ]
    assert FilePart.objects.get().job == kept
    enrol(study)
    delete_study(study)
    assert (Job.objects.count(), FilePart.objects.count(), caplog.text) == (0, 0, "")


@pytest.mark.parametrize(
    ("role", "expected"), [(None, [404] * 4), ("viewer", [200, 403, 200, 403]), ("experimenter", [200] * 4)]
)
def test_a_job_is_its_study_teams(study, run_jobs, client, django_user_model, role, expected):
    export = services.start(write, "Export", {"size": 1}, study_id=study.pk)
    report = services.start(write, "Report", {"size": 2}, study_id=study.pk, for_viewers=True)
    run_jobs()
    client.force_login(user := django_user_model.objects.create_user("eva"))
    if role:
        Member.objects.create(study=study, user=user, role=role)
    replies = [
        client.get(f"/jobs/{export.pk}/progress/"),
        client.get(f"/jobs/{export.pk}/file/"),
        client.get(f"/jobs/{report.pk}/file/"),
        client.post(f"/jobs/{export.pk}/cancel/"),
    ]
    assert [reply.status_code for reply in replies] == expected
