"""Slots on PostgreSQL: balance under drop-out and crowds, the audit, limits on intake, and copies."""

import random
from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from dm_engine.errors import InputError
from studying import ONE, Visitor, at_once, complete, enrol, open_study
from turnlab.conversations import flow
from turnlab.conversations.models import Dialog
from turnlab.studies import allocation, enrolment, erasure, files, services
from turnlab.studies.models import Participant, Study

pytestmark = pytest.mark.usefixtures("db", "travel_models")


def arrive(study):
    try:
        return enrol(study)
    except enrolment.NotOpenError:
        return None


def finish(participant):
    enrolment.finish(participant, Participant.Status.COMPLETED)


def completers(study):
    return study.participants.filter(status="completed").values_list("plan", flat=True)


def test_griols_25_completers_meet_each_scenario_three_times_under_each_system_despite_drop_out():
    study, rng = open_study(template="griol"), random.Random(0)
    while participant := arrive(study):
        flow.time_out(participant) if rng.random() < 0.3 else finish(participant)
    dialogs = Counter(tuple(dialog) for plan in completers(study) for dialog in plan)
    assert (dialogs.total(), len(dialogs), set(dialogs.values())) == (150, 2 * 25, {3})
    assert study.participants.count() > 25


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("design", ["within", "between"])
def test_48_completers_balance_with_drop_out_by_condition_and_simultaneous_arrivals(design):
    study, rng = open_study(design=design, target_size=48), random.Random(1)

    def take_part():
        """People leave while others arrive. Those who begin with `rule` leave three times as often."""
        if participant := arrive(study):
            if rng.random() < (0.6 if participant.plan[0][0] == "rule" else 0.2):
                rng.choice([flow.time_out, erasure.withdraw])(participant)
            else:
                finish(participant)

    while completers(study).count() < 48:
        at_once(take_part, 16)
    cells = Counter((position, name) for plan in completers(study) for position, (name, _) in enumerate(plan))
    assert (len(completers(study)), set(cells.values())) == (48, {12})
    orders = allocation.orders(study)
    assert [order.completed for order in orders] == [12] * 4
    assert sum(order.left for order in orders) == study.participants.count() - 48 > 8
    assert all(arrival.as_designed for arrival in allocation.audit(study))


@pytest.mark.parametrize("seed", range(3))
def test_a_newcomer_always_gets_an_order_that_the_fewest_hold(seed):
    rng = random.Random(seed)
    study = open_study(conditions=[{"name": f"c{n}", "manager": "rule"} for n in range(seed + 2)])
    size, holders = len(allocation.orders(study)), []
    for _ in range(50):
        if holders and rng.random() < 0.4:
            enrolment.finish(holders.pop(rng.randrange(len(holders))), Participant.Status.TIMED_OUT)
            continue
        held = Counter(each.slot % size for each in holders)
        holders.append(enrol(study))
        assert held[holders[-1].slot % size] == min(held[order] for order in range(size))
    assert all(arrival.as_designed for arrival in allocation.audit(study))


def test_the_audit_names_replacements_and_finds_tampering(experimenter):
    study = open_study()
    first, second, _ = (enrol(study) for _ in range(3))
    flow.time_out(first)
    enrol(study)
    Participant.objects.filter(pk=second.pk).update(plan=second.plan[::-1])
    lines = experimenter.get("/studies/pilot/recruitment/allocation/").content.decode().splitlines()
    assert lines[4].split(",")[2:4] == ["0", "p001"]
    assert [arrival.as_designed for arrival in allocation.audit(study)] == [True, False, True, True]


def test_enrolment_reads_no_more_in_a_large_study():
    study = open_study(target_size=100_000)
    first = enrol(study)
    same = {field: getattr(first, field) for field in ("study", "plan", "consented_at", "last_step_at")}
    Participant.objects.bulk_create(
        Participant(number=n + 1, slot=n, pseudonym=f"x{n}", secret_hash=n, status="completed", **same)
        for n in range(1, 3000)
    )
    Participant.objects.update(consented_at=F("consented_at") - timedelta(hours=1))
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE studies_participant")
        with CaptureQueriesContext(connection) as queries:
            assert enrol(study).slot == 3000
        for sql in [query["sql"] for query in queries if query["sql"].startswith("SELECT")]:
            cursor.execute(f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) {sql}")
            assert cursor.fetchone()[0][0]["Plan"]["Shared Hit Blocks"] < 20, sql


def test_a_full_study_takes_someone_again_when_a_place_comes_free():
    study = open_study(target_size=1)
    late, holder = Visitor(study), enrol(study)
    assert "All places are taken" in late.press("I agree").text
    flow.time_out(holder)
    assert late.go().agree().participant.slot == holder.slot


def test_a_flood_is_held_back_for_a_minute_and_those_inside_go_on():
    study = open_study(recruitment={"arrivals_per_minute": 3})
    inside = [Visitor(study).agree() for _ in range(3)]
    late = Visitor(study).press("I agree")
    assert (late.status, late.step, study.participants.count()) == (429, "closed", 3)
    assert inside[0].press("Start").step == "dialog"
    Participant.objects.filter(number=1).update(consented_at=F("consented_at") - timedelta(seconds=61))
    assert late.go().agree().step == "instructions"
    assert arrive(study) is None


def test_only_so_many_are_active_at_once():
    study = open_study(conditions=ONE, recruitment={"at_once": 1})
    first, second = enrol(study), Visitor(study)
    assert "Many people" in second.text
    complete(first)
    assert second.go().step == "consent"


def test_a_draft_is_edited_then_pinned_paused_and_closed(client):
    bundle = services.ensure_demo().bundle
    study = services.create_study("pilot", files.template("griol"))
    assert client.get("/s/pilot/").status_code == 404
    with pytest.raises(InputError, match="Open it first"):
        services.pause_study(study)
    services.save_draft(study, study.config.model_copy(update={"seed": 5}))
    study = services.open_study(study, bundle)
    with pytest.raises(InputError, match="pinned"):
        services.save_draft(study, study.config.model_copy(update={"seed": 6}))
    assert Study.objects.get(slug="pilot").config.seed == 5

    inside = Visitor(study).agree()
    services.pause_study(study)
    assert ("is paused" in Visitor(study).text, inside.press("Start").step) == (True, "dialog")
    services.resume_study(study)
    assert Visitor(study).step == "consent"
    services.close_study(study)
    with pytest.raises(InputError, match="closed for good"):
        services.resume_study(study)


def test_previews_and_rehearsals_change_neither_allocation_nor_data_and_give_away_no_code():
    recruitment = {"source": "prolific", "outcomes": {"completed": {"code": "C0DE"}}}
    study = open_study(recruitment=recruitment)
    preview = services.preview_copy(study, study.bundle, "hybrid")
    rehearsal = services.simulated_copy(study, study.bundle, 1)
    for copy, dialogs in (preview, 1), (rehearsal, 4):
        visitor = Visitor(copy).agree().complete()
        assert (visitor.step, copy.dialogs.count(), copy.simulated) == ("done", dialogs, True)
        assert all("not counted" in page and "C0DE" not in page for page in visitor.seen)
    assert (arrive(rehearsal), preview.dialogs.get().manager) == (None, "hybrid")
    assert (study.participants.count(), study.dialogs.count()) == (0, 0)
    assert enrol(study, recruiter_id="a1").slot == 0
    assert [each["study"] for each in services.summaries()] == ["demo", "pilot", "pilot-rehearsal-1"]

    Study.objects.update(created_at=F("created_at") - timedelta(hours=25))
    erasure.expire()
    assert set(Dialog.objects.values_list("study", flat=True)) == {rehearsal.pk}
    erasure.delete_study(study)
    assert (Study.objects.get().slug, Participant.objects.count()) == ("demo", 0)
