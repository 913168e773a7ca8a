"""Pinning, enrolment and the participant's steps, on PostgreSQL."""

import dataclasses
from collections import Counter
from datetime import timedelta
from unittest.mock import ANY

import pytest
from django.db.models import F

from dm_engine.errors import InputError
from studying import ANSWERS, at_once, begin, draft, enrol, talk
from turnlab.catalog import services as catalog
from turnlab.catalog.models import Bundle, BundleData, DomainFile, Recipe
from turnlab.conversations import flow, services, store, uptime
from turnlab.conversations.messages import Refusal
from turnlab.conversations.models import Dialog, Rating, Turn, Uptime
from turnlab.conversations.records import iter_records, to_record
from turnlab.conversations.steps import Step
from turnlab.studies import consent, enrolment
from turnlab.studies import services as studies
from turnlab.studies.conditions import Condition
from turnlab.studies.models import Participant, Study


@pytest.fixture
def demo(db, travel_models):
    return studies.ensure_demo()


def age(minutes):
    """Let time pass with the server up."""
    past = timedelta(minutes=minutes)
    uptime.beat()
    Uptime.objects.update(since=F("since") - past)
    Participant.objects.update(last_step_at=F("last_step_at") - past)
    Dialog.objects.update(updated_at=F("updated_at") - past)


def test_a_participant_goes_through_the_demo(demo, django_assert_num_queries):
    participant = enrol(demo, "es")
    assert participant.consent_version == consent.version(demo, "es") != consent.version(demo, "en")
    for position in (1, 2, 3, 4):
        assert flow.current_step(participant) == Step("instructions", position, 4, ANY)
        talk(participant)
        assert (flow.current_step(participant).kind, participant.completion_code) == ("questionnaire", "")
        flow.rate(participant, position, ANSWERS)
    stored = Participant.objects.get()
    assert (stored.status, len(stored.completion_code)) == ("completed", 8)
    assert flow.current_step(stored) == Step("done", 4, 4)

    services.open_dialog("travel", "rule", "en", scenario="s01")
    with django_assert_num_queries(3):
        records = list(iter_records(demo.dialogs.all()))
    assert [[record.condition, record.scenario] for record in records] == participant.plan
    assert {record.condition for record in records} == {"rule", "hybrid", "generic", "task"}
    domain = catalog.bundled_domain("travel")
    for record in records:
        assert (record.participant, record.language, record.status) == ("p001", "es", "completed")
        assert record.objectives == domain.objectives(record.scenario, record.today)
        assert record.profile == domain.profile(record.scenario)
        assert record.answers == {"Q1": 5, "Q2": 4, "Q3": 3, "Q4": 2, "Q5": None, "Q6": 1}
        assert [turn.seq for turn in record.turns] == [1, 2, 3]
    assert set(Turn.objects.filter(latency_ms__gt=0).values_list("seq", flat=True)) == {3}


def test_a_dialog_with_no_user_turn_can_be_neither_finished_nor_rated(demo):
    participant = enrol(demo)
    begin(participant)
    with pytest.raises(Refusal, match="at least one message"):
        flow.finish_dialog(participant, 1)
    flow.rate(participant, 1, ANSWERS)
    assert (flow.current_step(participant).kind, Rating.objects.count()) == ("chat", 0)


def test_a_technical_failure_is_not_rated_and_the_participant_goes_on(demo):
    participant = enrol(demo)
    for position in (1, 2, 3, 4):
        assert flow.current_step(participant).after_failure == (position > 1)
        dialog = begin(participant)
        store.commit(draft(dialog).change)
        services.end_dialog(dialog, Dialog.EndReason.ENGINE_ERROR)
    age(31)
    flow.time_out_idle()
    assert (flow.current_step(participant).kind, participant.status) == ("left", "technical_failure")
    assert participant.completion_code
    assert enrol(demo).slot == participant.slot  # Not one dialog worked, so the slot is still to fill.


@pytest.mark.django_db(transaction=True)
def test_100_simultaneous_arrivals_get_one_slot_each(demo):
    at_once(lambda: enrol(demo), 100)
    assert sorted(demo.participants.values_list("slot", flat=True)) == list(range(100))
    plans = demo.participants.values_list("plan", flat=True)
    cells = Counter((position, name) for plan in plans for position, (name, _) in enumerate(plan))
    assert list(cells.values()) == [25] * 16


@pytest.mark.django_db(transaction=True)
def test_each_step_taken_in_several_tabs_at_once_happens_once(demo):
    secret = enrolment.new_secret()
    assert len(set(at_once(lambda: enrolment.enrol(demo, secret, "en"), 6))) == 1
    at_once(lambda: flow.begin_dialog(enrolment.find_participant(demo, secret), 1), 6)
    assert (Dialog.objects.count(), Turn.objects.count()) == (1, 1)
    participant = enrolment.find_participant(demo, secret)
    talk(participant)
    at_once(lambda: flow.rate(enrolment.find_participant(demo, secret), 1, ANSWERS), 6)
    flow.rate(participant, 1, ANSWERS | {"Q1": "1"})
    assert Rating.objects.get().answers["Q1"] == 5
    assert flow.current_step(participant) == Step("instructions", 2, 4, ANY)


def test_an_idle_participant_times_out_and_the_slot_is_reissued(demo):
    gone, never_began, unrated, talking = (enrol(demo) for _ in range(4))
    left, ended, live = begin(gone), talk(unrated), begin(talking)
    store.commit(draft(left).change)
    tried = services.open_dialog("travel", "rule", "en")
    age(31)
    store.commit(draft(live).change)
    flow.time_out_idle()

    kinds = [flow.current_step(each).kind for each in (gone, never_began, unrated, talking)]
    assert kinds == ["left", "left", "left", "chat"]
    record = to_record(left)
    assert (record.status, record.end_reason, len(record.turns)) == ("abandoned", "timeout", 3)
    assert (to_record(ended).status, to_record(tried).status) == ("completed", "active")
    assert enrol(demo).plan == gone.plan

    flow.begin_dialog(never_began, 1)
    flow.rate(unrated, 1, ANSWERS)
    assert not store.commit(draft(left).change)
    assert (never_began.dialogs.count(), Rating.objects.count()) == (0, 0)
    age(24 * 60)
    flow.time_out_idle()
    assert to_record(tried).status == "abandoned"


@pytest.mark.parametrize("back", [None, {"starting": True}, {}], ids=["still down", "restarted", "woke up"])
def test_an_outage_is_not_idle_time(demo, back):
    participant = enrol(demo)
    begin(participant)
    age(90)
    Uptime.objects.update(seen_at=F("seen_at") - timedelta(minutes=85))
    if back is not None:
        uptime.beat(**back)
    for minutes, kind in (29, "chat"), (2, "chat"), (0, "left"):
        flow.time_out_idle()
        assert flow.current_step(participant).kind == kind
        age(minutes)


def test_the_demo_is_replaced_when_its_models_change_and_old_data_stays_apart(demo, travel_models):
    assert studies.ensure_demo() == demo
    participant = enrol(demo)
    before = to_record(talk(participant))
    for count in (1, 2):
        retrained = catalog.store_models(dataclasses.replace(travel_models, transitions={("a", "b"): count}))
        Recipe.objects.update(bundle=retrained)
        fresh = studies.ensure_demo()
        assert (fresh.bundle, fresh.status, fresh.dialogs.count()) == (retrained, "open", 0)
    [old] = Study.objects.exclude(slug="demo")  # The version that nobody entered has left nothing behind.
    assert (old.slug, old.status, old.bundle, old.digest) == ("demo-v1", "closed", demo.bundle, demo.digest)
    assert list(iter_records(old.dialogs.all())) == [before]
    with pytest.raises(enrolment.NotOpenError):
        enrol(old)
    flow.rate(participant, 1, ANSWERS)
    assert begin(participant).bundle == demo.bundle


def test_opening_checks_a_study_against_its_domain_and_happens_once(demo):
    for index, (change, message) in enumerate(
        [
            ({"scenarios": ("s01", "s02")}, "at least 4"),
            ({"scenarios": ("nowhere",)}, "no 'nowhere'"),
            ({"conditions": (Condition(name="a", manager="oracle"),)}, "no manager 'oracle'"),
            ({"conditions": (Condition(name="a", manager="rule", settings={"speed": 1}),)}, "speed"),
        ]
    ):
        study = studies.create_study(f"study-{index}", demo.config.model_copy(update=change))
        with pytest.raises(InputError, match=message):
            studies.open_study(study, demo.bundle)
    with pytest.raises(InputError, match="pinned"):
        studies.open_study(demo, demo.bundle)


def test_damaged_models_and_domains_fail_loudly(demo, travel_models):
    bundle = catalog.store_models(dataclasses.replace(travel_models, transitions={}))
    BundleData.objects.filter(bundle=bundle).update(content=demo.bundle.data.content)
    with pytest.raises(catalog.CatalogError, match="damaged"):
        catalog.get_agent(bundle.digest, "rule", "en", {})
    DomainFile.objects.filter(path="scenarios.yaml").delete()
    with pytest.raises(catalog.CatalogError, match="damaged"):
        catalog.get_domain.__wrapped__(bundle.domain_id)


def test_a_worker_trains_a_bundled_domain_when_it_is_first_needed(travel_models, run_jobs, monkeypatch):
    monkeypatch.setattr("turnlab.catalog.training.WAIT", 0)
    with pytest.raises(catalog.NotTrainedError):
        services.open_dialog("travel", "rule", "en")
    assert "turnlab.jobs.tasks.run_next" in run_jobs()
    assert services.open_dialog("travel", "rule", "en").bundle == Bundle.objects.get()
