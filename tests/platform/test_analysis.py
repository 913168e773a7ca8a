import random

import pytest
from django.db import transaction

from dm_engine.metrics import by_condition, summarise
from study_data import make_dialog, make_participant, make_study, small_study
from turnlab.analysis import tasks
from turnlab.analysis.models import Measurement
from turnlab.analysis.progress import study_progress
from turnlab.analysis.results import study_results
from turnlab.conversations.models import Dialog
from turnlab.conversations.records import iter_records
from turnlab.conversations.services import end_dialog
from turnlab.jobs.celery import app


def summaries(study, **options):
    return {condition.name: condition.summary for condition in study_results(study, **options).conditions}


def test_a_dialog_is_measured_by_a_job_that_is_queued_after_its_end_commits(run_jobs):
    dialog = make_dialog(make_participant(make_study()), "rule", status="active")
    with transaction.atomic():
        end_dialog(dialog, Dialog.EndReason.USER)
        assert run_jobs() == []
    assert not Measurement.objects.exists()
    assert run_jobs() == [tasks.measure_dialog.name]
    tasks.measure_dialog(str(dialog.pk))
    measurement = Measurement.objects.get()
    assert (measurement.success, measurement.turns, measurement.measures["user_turns"]) == (True, 3, 1)


def test_the_sweep_measures_what_was_missed_and_leaves_active_dialogs(db):
    small_study()
    tasks.sweep()
    assert set(Dialog.objects.filter(measurement=None).values_list("status", flat=True)) == {"active"}
    assert tasks.sweep.name in app.conf.beat_schedule


def test_results_are_right_without_a_worker(db):
    results = study_results(small_study())
    rule, hybrid, generic, task = results.conditions
    assert (results.pending, results.dialogs) == (0, 4)
    assert (rule.summary["success_rate"], rule.summary["active"]) == (0.5, 1)
    assert (hybrid.summary["dropout_rate"], hybrid.summary["error_correction_rate"]) == (0.5, 1)
    assert (generic.summary["no_user_turn"], task.summary["technical_failures"]) == (1, 1)
    assert task.summary["success_rate"] is None
    q1, q5 = rule.answers["Q1"], rule.answers["Q5"]
    assert (q1.counts, q1.mean, q1.sd) == ((0, 1, 0, 0, 1), 3.5, pytest.approx(4.5**0.5))
    assert (q5.n, q5.not_applicable, q5.mean, q5.sd) == (1, 1, 1, None)
    assert task.answers["Q1"].mean is None


def test_results_say_how_many_dialogs_they_lack(db):
    study = small_study()
    assert study_results(study, limit=2).pending == 4
    assert study_results(study).pending == 0


def test_measures_of_another_version_are_computed_again(db):
    study = small_study()
    right = summaries(study)
    Measurement.objects.update(version="older", successes=0, turns=99)
    assert summaries(study) == right


@pytest.mark.parametrize("seed", range(3))
def test_the_database_pools_as_the_engine_does(db, seed):
    rng, study = random.Random(seed), make_study()
    small_study(slug="another")
    participant = make_participant(study)
    for _ in range(40):
        cities = rng.choices(["Granada", "Paris", "Rome"], k=rng.randrange(4))
        status = rng.choices(Dialog.Status.values, [1, 6, 2, 1])[0]
        make_dialog(participant, rng.choice(["rule", "hybrid", "task"]), cities, status)
    expected = by_condition(iter_records(study.dialogs.all())) | {"generic": summarise([])}
    assert summaries(study) == expected


def test_progress_places_every_participant_and_dialog(db):
    study = small_study()
    make_dialog(make_participant(study), "rule")
    make_dialog(make_participant(study), "task", status="technical_failure")
    make_participant(study)
    progress = study_progress(study)
    assert progress.steps == {
        "instructions": 2,
        "chat": 1,
        "questionnaire": 1,
        "completed": 1,
        "timed_out": 1,
    }
    rule, hybrid = progress.conditions[:2]
    assert rule.statuses == {"active": 1, "completed": 3, "abandoned": 0, "technical_failure": 0}
    assert (rule.positions, hybrid.positions) == ([3, 0, 0, 0], [0, 1, 0, 0])
