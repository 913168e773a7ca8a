"""Jobs on the real queues."""

import os
import subprocess
import sys
from contextlib import nullcontext

import pytest
from django.db import transaction

from harness import redis_server
from turnlab.jobs.models import Job
from turnlab.jobs.queue import job

WORKER = """
import os, time
from turnlab.runtime.database import load_django
load_django()
from django.db import OperationalError
from turnlab.accounts.models import User
from turnlab.jobs.queue import job, periodic
from turnlab.jobs.services import start
from turnlab.jobs.worker import work

def say(*words):
    os.write(1, f"{' '.join(map(str, words))}\\n".encode())

attempts = []

@job
def count(label):
    attempts.append(label)
    if len(attempts) == 1:
        raise OperationalError("the database is away")
    say(label, User.objects.count())

@job
def fan_out():
    from joblib import Parallel, delayed
    say("subprocesses", os.getpid() not in Parallel(2)(delayed(os.getpid)() for _ in range(2)))

@periodic(0.5)
def tick():
    say("tick")

def endless(work, number):
    while True:
        work.progress(0)
        time.sleep(0.1)

def also_endless(work, number): endless(work, number)
def endless_too(work, number): endless(work, number)

for number in range(12):  # More than the worker has threads.
    start((endless, also_endless, endless_too)[number % 3], "A long job", {"number": number})
count.delay("users")
fan_out.delay()
work()
"""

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


@pytest.mark.parametrize("broker", ["pgmq", "redis"])
def test_a_worker_full_of_long_jobs_runs_retries_and_schedules_short_ones_on_all_cores(
    broker, run_jobs, admin_user, tmp_path
):
    with redis_server(tmp_path) if broker == "redis" else nullcontext("") as url:
        env = {**os.environ, "REDIS_URL": url}
        with subprocess.Popen(
            [sys.executable, "-c", WORKER], env=env, stdout=subprocess.PIPE, text=True
        ) as worker:
            awaited = {"users 1", "subprocesses True", "tick"}
            for _ in range(120):  # The ticks keep lines coming.
                awaited.discard(worker.stdout.readline().strip())
                if not awaited:
                    break
            running = Job.objects.filter(status="running").count()
            Job.objects.all().delete()
            worker.terminate()
            worker.communicate()
    assert (awaited, running) == (set(), 5)
