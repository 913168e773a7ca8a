import random

import pytest
from django.db import transaction

from dm_engine.metrics import summarise
from study_data import ACHIEVED, make_dialog, make_participant, make_study, small_study
from turnlab.analysis import tasks
from turnlab.analysis.loading import study_data
from turnlab.analysis.models import Measurement
from turnlab.analysis.reports.data import entry, is_reported
from turnlab.analysis.reviewed import study_records
from turnlab.conversations.models import Dialog
from turnlab.conversations.services import end_dialog
from turnlab.jobs.celery import app
from turnlab.review import judging


def summaries(study):
    dialogs = study_data(study).dialogs
    return {
        c.name: summarise(d.measures for d in dialogs if d.condition == c.name)
        for c in study.config.conditions
    }


def test_a_dialog_is_measured_by_a_job_that_is_queued_after_its_end_commits(run_jobs):
    dialog = make_dialog(make_participant(make_study()), "rule", status="active")
    with transaction.atomic():
        end_dialog(dialog, Dialog.EndReason.USER)
        assert run_jobs() == []
    assert not Measurement.objects.exists()
    assert run_jobs() == [tasks.measure_dialogs.name]
    tasks.measure_dialogs([str(dialog.pk)])
    measurement = Measurement.objects.get()
    assert (measurement.success, measurement.measures["turns"], measurement.measures["user_turns"]) == (
        True,
        3,
        1,
    )


def test_the_sweep_measures_what_was_missed_and_leaves_active_dialogs(db):
    small_study()
    tasks.sweep()
    assert set(Dialog.objects.filter(measurement=None).values_list("status", flat=True)) == {"active"}
    assert tasks.sweep.name in app.conf.beat_schedule


def test_results_are_right_without_a_worker(db):
    rule, hybrid, generic, task = summaries(small_study()).values()
    assert (rule["success_rate"], hybrid["dropout_rate"], hybrid["error_correction_rate"]) == (0.5, 0.5, 1)
    assert (generic["no_user_turn"], task["technical_failures"], task["success_rate"]) == (1, 1, None)


def test_measures_of_another_version_are_computed_again(db):
    study = small_study()
    right = summaries(study)
    tasks.sweep()
    Measurement.objects.update(version="older", measures={})
    assert summaries(study) == right


@pytest.mark.parametrize("seed", range(3))
def test_stored_measures_are_those_of_the_exported_log(db, seed):
    rng, study = random.Random(seed), make_study(questions={"after_dialog": [ACHIEVED]})
    small_study(slug="another")
    participant = make_participant(study)
    for number in range(30):
        cities = rng.choices(["Granada", "Paris", "Rome"], k=rng.randrange(4))
        status, answers = rng.choices(Dialog.Status.values, [1, 6, 2, 1])[0], {"achieved": rng.randrange(2)}
        make_dialog(participant, "rule", cities, status, answers, acts=rng.random() < 0.7)
        if number == 20:
            tasks.sweep()
    assert study_data(study).dialogs == [entry(r) for r in study_records(study) if is_reported(r)]


def test_without_acts_a_verdict_comes_before_the_participants_answer(db, django_user_model):
    study, judge = (
        make_study(questions={"after_dialog": [ACHIEVED]}),
        django_user_model.objects.create_user("ana"),
    )
    participant = make_participant(study)
    checked, judged, _, _ = (
        make_dialog(participant, "rule", answers=answers, acts=acts)
        for acts, answers in [
            (True, {"achieved": 0}),
            (False, {"achieved": 1}),
            (False, {"achieved": 1}),
            (False, None),
        ]
    )
    tasks.sweep()
    for dialog in (checked, judged):
        judging.give_verdict(dialog, judge, False)
    found = [(d.measures.success, d.measures.success_source) for d in study_data(study).dialogs]
    assert found == [(True, "acts"), (False, "verdict"), (True, "participant"), (None, None)]
