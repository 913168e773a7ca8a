"""Consent, the debrief, withdrawal, retention and the ethics pack."""

import re
from datetime import timedelta
from html import unescape
from pathlib import Path

import pytest
from django.db import connection, transaction
from django.db.models import F

import turnlab_templates
from studying import ANSWERS, ONE, Visitor, at_once, begin, complete, draft, enrol, open_study
from turnlab.bots.models import Bot
from turnlab.conversations import flow, store
from turnlab.conversations.models import Dialog
from turnlab.conversations.services import end_dialog
from turnlab.studies import consent, erasure, files, payments, services
from turnlab.studies.models import Participant, Recruit, Study
from turnlab.studies.signals import participant_withdrawn

pytestmark = pytest.mark.usefixtures("db", "travel_models")
MARK = "zqxmark"
PANEL = {"source": "panel"}
WIZARD = [{"name": "a", "manager": "wizard", "wizard": {"control": "on_call", "unsure_below": 0}}]
TEXT = {"en": "?", "es": "?"}
ASKING = {stage: [{"id": stage, "kind": "text", "text": TEXT}] for stage in ("before", "after_dialog", "end")}


def tables_holding(text):
    with connection.cursor() as cursor:
        found = []
        for table in connection.introspection.table_names():
            if not table.startswith("catalog_"):  # Models and domain files: large, and not trained here.
                cursor.execute(f'SELECT 1 FROM "{table}" t WHERE t::text ILIKE %s LIMIT 1', [f"%{text}%"])
                found += [table] * cursor.rowcount
        return found


def days_pass(days):
    past = timedelta(days=days)
    Participant.objects.update(consented_at=F("consented_at") - past, erased_at=F("erased_at") - past)
    Recruit.objects.update(paid_at=F("paid_at") - past)
    erasure.expire()


def test_consent_names_outside_services_and_its_version_follows_all_that_it_says():
    Bot.objects.create(name="llm", address="https://llm.example/v1", service="Example AI, in Ruritania")
    conditions = [*ONE, {"name": "b", "manager": "bot", "bot": "llm"}]
    study = open_study(
        conditions=conditions, design="between", retention_days=90, contact="<lab@uni.example>"
    )
    visitor = Visitor(study)
    for words in ("to: Example AI, in Ruritania.", "after 90 days", "&lt;lab@uni.example&gt;"):
        assert words in visitor.text
    assert "llm.example" not in visitor.text
    assert visitor.press("I agree", version="an-older-one").step == "consent"
    version = visitor.agree().participant.consent_version
    assert version == consent.version(study, "en") != consent.version(open_study("plain"), "en")
    assert "Ruritania" in visitor.go("data/").text


@pytest.mark.parametrize("steps", range(6))
def test_withdrawing_at_any_step_erases_all_and_leaves_a_count(steps):
    study = open_study(conditions=ONE, questions=ASKING)
    stays, visitor = Visitor(study).agree().answer(before="another's"), Visitor(study).agree()
    way = [
        lambda: visitor.answer(before=MARK),
        lambda: store.commit(draft(begin(visitor.participant), f"weather in {MARK}").change),
        lambda: visitor.go().press("Yes, finish"),
        lambda: visitor.answer(**ANSWERS, after_dialog=MARK),
        lambda: visitor.answer(end=MARK),
    ]
    for step in way[:steps]:
        step()
    assert bool(tables_holding(MARK)) == bool(steps)
    assert "/s/pilot/data/" in visitor.go().text
    assert visitor.go("data/").press("Withdraw").step == "data"  # The box was not ticked.
    assert visitor.press("Withdraw", sure="on").step == "withdrawn"

    assert (tables_holding(MARK), study.dialogs.count()) == ([], 0)
    assert sorted(study.participants.values_list("status", flat=True)) == ["active", "withdrawn"]
    visitor.client.post("/s/pilot/answers/", {"position": "before", "before": MARK})
    assert (visitor.go("data/").step, tables_holding(MARK)) == ("withdrawn", [])
    assert (stays.participant.responses.count(), enrol(study).slot) == (1, 1)


def test_the_personal_code_withdraws_later_from_anywhere_even_after_closing():
    study = open_study(conditions=ONE)
    code = Visitor(study).agree().complete().code
    assert Visitor(open_study("other"), "data/").press("Continue", code=code).step == "code"
    services.close_study(study)
    elsewhere = Visitor(study, "data/").press("Continue", code=code)
    assert elsewhere.press("Withdraw", sure="on").step == "withdrawn"
    assert (study.dialogs.count(), payments.due(study).count()) == (0, 1)
    assert "already been erased" in Visitor(study, "data/").press("Continue", code=code).text


def test_a_receiver_that_fails_undoes_the_whole_withdrawal():
    def fail(participant, **_):
        assert participant.dialogs.exists()
        raise OSError

    participant = complete(enrol(open_study(conditions=ONE)))
    participant_withdrawn.connect(fail)
    try:
        with pytest.raises(OSError):  # noqa: PT011
            erasure.withdraw(participant)
    finally:
        participant_withdrawn.disconnect(fail)
    assert (Participant.objects.get().status, Dialog.objects.count(), erasure.withdrawals()) == (
        "completed",
        1,
        [],
    )


@pytest.mark.django_db(transaction=True)
def test_a_message_that_arrives_during_a_withdrawal_is_not_left_behind():
    study = open_study()
    for _ in range(4):
        participant = enrol(study)
        change = draft(begin(participant), MARK).change
        both = iter([lambda: store.commit(change), lambda: erasure.withdraw(participant)])  # noqa: B023
        at_once(lambda: next(both)(), 2)  # noqa: B023
    assert tables_holding(MARK) == []


def test_withdrawals_are_applied_again_to_an_older_state():
    study = open_study(conditions=ONE)
    leaver, _ = complete(enrol(study)), complete(enrol(study))
    backup = transaction.savepoint()
    erasure.withdraw(leaver)
    erasure.delete_study(Study.objects.get(slug="pilot"))
    record = erasure.withdrawals()
    transaction.savepoint_rollback(backup)
    assert (erasure.reapply(record), erasure.reapply(record), erasure.withdrawals()) == (1, 0, record)
    assert list(study.dialogs.values_list("participant__pseudonym", flat=True)) == ["p002"]


@pytest.mark.parametrize("keep", [True, False])
def test_the_debrief_discloses_a_wizard_and_asks_again_and_the_answer_costs_no_pay(keep):
    study = open_study(conditions=WIZARD)
    visitor = Visitor(study).agree().complete()
    assert (visitor.step, "A person took" in visitor.text) == ("debrief", True)
    assert not any(re.search(r"\b(wizard|a person)\b", page, re.I) for page in visitor.seen[:-1])
    assert not any('id="completion-code"' in page for page in visitor.seen)
    visitor.press("Yes, use" if keep else "No, erase")
    assert (visitor.step, study.dialogs.count()) == (("done", 1) if keep else ("withdrawn", 0))
    assert bool(visitor.participant.debriefed_at) == keep
    assert visitor.find("completion-code") == payments.due(study).get().completion_code != ""


def test_someone_who_got_no_wizard_is_debriefed_and_paid_and_frees_the_slot():
    study = open_study(conditions=[{"name": "a", "manager": "wizard"}], dialogs_per_condition=2)
    visitor = Visitor(study).agree().press("Start")
    flow.time_out(visitor.participant, timedelta(microseconds=1))
    assert visitor.go().step == "dialog"  # Waiting is not idleness.
    end_dialog(Dialog.objects.get(), Dialog.EndReason.NO_WIZARD)
    assert visitor.go().press("Yes, use").step == "no_wizard"
    assert (len(visitor.find("completion-code")), payments.due(study).count(), enrol(study).slot) == (8, 1, 0)


@pytest.mark.parametrize("who", ["participant", "experimenter"])
def test_pay_that_was_earned_while_the_page_was_elsewhere_survives_a_withdrawal(experimenter, who):
    study = open_study(conditions=[{"name": "a", "manager": "wizard"}])
    visitor = Visitor(study).agree().press("Start").go("data/")
    end_dialog(Dialog.objects.get(), Dialog.EndReason.NO_WIZARD)
    if who == "participant":
        visitor.press("Withdraw", sure="on")
    else:
        experimenter.post("/studies/pilot/payments/people/p001/", {"withdraw": ""})
    assert [each.outcome for each in payments.due(study)] == ["no_wizard"]
    assert (visitor.go().step, len(visitor.find("completion-code"))) == ("withdrawn", 8)


def test_retention_erases_content_and_ids_and_keeps_the_count():
    study = open_study(conditions=ONE, retention_days=30, recruitment=PANEL)
    old = Visitor(study, f"?id={MARK}-id").agree().chat(MARK).answer(**ANSWERS)
    payments.make_batch(study)
    complete(enrol(open_study("kept", conditions=ONE)))
    days_pass(29)
    assert "studies_recruit" in tables_holding(MARK)
    complete(enrol(study, recruiter_id="new"))
    days_pass(2)
    assert (tables_holding(MARK), old.participant, Dialog.objects.count()) == ([], None, 2)
    assert study.participants.filter(status="completed").count() == 2
    assert [each.pseudonym for each in payments.due(study)] == ["p002"]


def test_after_a_withdrawal_the_id_stays_only_as_long_as_paying_needs_it(experimenter):
    study = open_study(conditions=ONE, recruitment=PANEL)
    complete(enrol(study, recruiter_id="owed")), enrol(study, recruiter_id="early")
    for pseudonym in ("p001", "p002"):
        experimenter.post(f"/studies/pilot/payments/people/{pseudonym}/", {"withdraw": ""})
    for days, ids in (29, {"owed", "early"}), (2, {"owed", ""}):
        days_pass(days)
        assert set(Recruit.objects.values_list("recruiter_id", flat=True)) == ids
    payments.make_batch(study)
    days_pass(31)
    assert set(Recruit.objects.values_list("recruiter_id", flat=True)) == {""}


def test_no_address_or_browser_detail_is_stored():
    visitor = Visitor(open_study(conditions=ONE))
    visitor.client.defaults |= {
        "REMOTE_ADDR": "203.0.113.77",
        "HTTP_X_FORWARDED_FOR": "203.0.113.77",
        "HTTP_USER_AGENT": MARK,
    }
    assert visitor.agree().complete().step == "done"
    assert tables_holding("203.0.113.77") + tables_holding(MARK) == []


def test_the_ethics_pack_of_a_draft_shows_every_screen_and_question(
    experimenter, django_assert_max_num_queries
):
    values = files.template("rule-vs-hybrid").model_dump(mode="json")
    recruitment = {"source": "prolific", "outcomes": {"completed": {"code": "C0DE"}}}
    config = files.validate(
        values | {"conditions": [*WIZARD, {"name": "b", "manager": "rule"}], "recruitment": recruitment}
    )
    services.create_study("pilot", config)
    with django_assert_max_num_queries(4):
        response = experimenter.get("/studies/pilot/ethics/?lang=es")
    folder = Path(turnlab_templates.__file__).parent
    screens = {
        str(path.relative_to(folder))
        for path in folder.glob("participant/*")
        if "{% extends" in path.read_text()
    }
    assert screens - {each.name for each in response.templates} == {
        "participant/layout.html",
        "participant/unknown.html",
    }
    for stage in ("before", "after_dialog", "end"):
        assert all(item.text["es"] in unescape(response.text) for item in config.items(stage))
    assert (response.text.count('class="scenario"'), "C0DE" in response.text) == (26, False)
    assert not Participant.objects.exists()
