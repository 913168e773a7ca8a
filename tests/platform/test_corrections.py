"""The correction loop's services and pages, on PostgreSQL."""

from datetime import timedelta

import pytest

from dm_engine.acts import ANY, Act
from studying import begin, draft, enrol
from turnlab.accounts.services import first_experimenter
from turnlab.analysis.exports.tables import TABLES, rows
from turnlab.analysis.models import Measurement
from turnlab.analysis.reviewed import study_records
from turnlab.catalog.services import bundled_domain
from turnlab.catalog.training import current_bundle
from turnlab.conversations import corrections, lessons, services, store
from turnlab.conversations.models import Correction, Dialog, Turn
from turnlab.conversations.records import to_record
from turnlab.review import screening
from turnlab.studies import enrolment, erasure, files
from turnlab.studies import services as studies

HOTEL = "hotel_booking"
KIP = "I'm after a kip"


@pytest.fixture
def demo(db, travel_models):
    return studies.ensure_demo()


@pytest.fixture
def signed_in(client, demo):
    client.force_login(first_experimenter())
    return client


def say(dialog, text):
    store.commit(draft(dialog, text).change)
    return dialog.turns.filter(speaker="user").latest("seq")


def tried(text, language="en", **options):
    return say(services.open_dialog("travel", "rule", language, **options), text)


def url(turn):
    return f"/dialogs/{turn.dialog_id}/turns/{turn.seq}/correct/"


def listed(client, **filters):
    return [each.row.text for each in client.get("/corrections/", filters).context["utterances"]]


def test_the_list_holds_doubtful_turns_and_judges_injected_ones_by_their_truth(signed_in, demo):
    first = say(begin(enrol(demo)), "<b>who</b> won the cup")
    tried("el tiempo en Narnia", "es")
    tried("weather in Granada tomorrow")
    noisy = [tried("weather in Granada tomorrow", error_rate=1, seed=seed) for seed in range(3)]
    assert all(to_record(turn.dialog).turns[1].nbest[0].score < 0.6 for turn in noisy)
    assert listed(signed_in) == ["el tiempo en Narnia", first.text]
    assert listed(signed_in, language="es") == listed(signed_in, study="(none)") == ["el tiempo en Narnia"]
    assert listed(signed_in, study="demo", domain="travel") == [first.text]
    assert listed(signed_in, domain="\0") == []
    assert b"<b>who" not in signed_in.get("/corrections/").content + signed_in.get(url(first)).content
    assert signed_in.post(f"{url(first)}?next=//example.invalid/", {"action": "right"}).url.startswith(
        "/dialogs/"
    )
    assert (listed(signed_in, study="demo"), listed(signed_in, show="corrected")) == ([], [first.text])
    assert signed_in.get(url(first).replace("turns/2", "turns/1")).status_code == 404


def test_a_correction_reaches_records_exports_and_measures_and_leaves_the_log_alone(
    signed_in, demo, run_jobs
):
    turn = say(begin(enrol(demo)), "a hotel in Paris")
    services.end_dialog(turn.dialog, Dialog.EndReason.API)
    run_jobs()
    log = list(Turn.objects.order_by("pk").values())
    for city, errors in ("Paris", 0), ("Rome", 1):
        signed_in.post(url(turn), {"action": "save", "task": HOTEL, "start": "on", "value-city": city})
        assert not Measurement.objects.exists()
        run_jobs()
        assert Measurement.objects.get().errors == errors
    assert to_record(turn.dialog).turns[1].correction == (
        Act("start", HOTEL),
        Act("inform", HOTEL, "city", "Rome"),
    )
    exported = [
        dict(zip(TABLES[table], row, strict=True))
        for table, row in rows(demo, study_records(demo))
        if table == "turns"
    ]
    assert "city=Rome" in exported[2]["correction"]
    assert list(Turn.objects.order_by("pk").values()) == log
    signed_in.post(url(turn), {"action": "remove"})
    assert (to_record(turn.dialog).turns[1].correction, Measurement.objects.count()) == (None, 0)
    corrections.correct(turn, corrections.NOTHING)
    turn.dialog.delete()
    assert not Correction.objects.exists()


def test_the_form_refuses_what_the_domain_lacks_and_keeps_what_it_is_given(signed_in):
    turn = tried("somewhere in Gotham")
    day = turn.dialog.today + timedelta(2)
    for fields, message in [
        ({}, "Choose a task"),
        ({"task": "nothing"}, "valid choice"),
        ({"task": HOTEL, "value-city": "Gotham"}, "valid choice"),
        ({"task": HOTEL, "value-rooms": "50"}, "from 1 to 9"),
        ({"task": HOTEL, "value-check_in": "1999-01-01"}, "days ahead"),
        ({"task": HOTEL, "way-city": "unknown"}, "Give the words"),
        ({"task": HOTEL, "value-city": "Rome", "words-city": "Goth"}, "does not hold"),
        ({"plain": ["affirm", "negate"]}, "not both"),
    ]:
        assert message in signed_in.post(url(turn), {"action": "save", **fields}).content.decode(), fields
    assert not Correction.objects.exists()
    flight = {"task": "flight_schedules", "value-date": day, "value-time": "09:30", "way-ticket_class": ANY}
    flight |= {"value-origin": "New York", "words-origin": "gotham", "way-destination": "unknown"}
    signed_in.post(url(turn), {"action": "save", "words-destination": "somewhere", **flight})
    saved = Correction.objects.get()
    assert [act["value"] for act in saved.acts] == ["somewhere", "New York", day.isoformat(), "09:30", ANY]
    shown = {field.name: field.value() or "" for field in signed_in.get(url(turn)).context["form"]}
    assert signed_in.post(url(turn), {**shown, "plain": [], "action": "save"}).status_code == 302
    assert list(Correction.objects.values_list("acts", "wordings")) == [(saved.acts, {"origin": "gotham"})]


def test_one_person_counts_once_in_any_number_of_studies(demo):
    secret = enrolment.new_secret()
    other = studies.open_study(studies.create_study("other", demo.config), demo.bundle)
    people = [enrolment.enrol(demo, secret, "en"), enrolment.enrol(other, secret, "en"), enrol(demo)]
    turns = [say(begin(person), KIP) for person in people]
    for turn in [*turns, tried(KIP, origin="api"), tried(KIP, origin="api"), tried(KIP)]:
        corrections.correct(turn, (Act("start", HOTEL),))
    a, b, c, d, e, mine = (lesson.speaker for lesson in lessons.lessons_of("travel")["en"])
    assert (a == b != c != d == e, mine, None in (a, c, d)) == (True, None, False)


def test_an_excluded_participant_teaches_nothing(demo):
    participant = enrol(demo)
    for turn in (say(begin(participant), KIP), tried("somewhere to doss")):
        corrections.correct(turn, (Act("start", HOTEL),))
    assert len(lessons.lessons_of("travel")["en"]) == 2
    screening.exclude(participant, "A colleague.", first_experimenter())
    assert [lesson.text for lesson in lessons.lessons_of("travel")["en"]] == ["somewhere to doss"]


def test_new_dialogs_and_studies_get_the_new_version_and_open_ones_keep_theirs(
    signed_in, demo, run_jobs, tmp_path
):
    for _ in range(3):
        corrections.correct(say(begin(enrol(demo)), KIP), (Act("start", HOTEL),))
    signed_in.post("/corrections/train/travel/")
    assert "turnlab.jobs.tasks.run_next" in run_jobs()
    new = current_bundle(bundled_domain("travel"))
    assert corrections.understood(tried(KIP)) == (Act("start", HOTEL),)
    assert signed_in.get("/corrections/?show=corrected").content.count(b"Understood now") == 3
    (tmp_path / "next.yaml").write_text(files.dump("demo"), encoding="utf-8")
    assert files.open_from_file("next", tmp_path / "next.yaml").bundle == new != demo.bundle
    restarted = studies.ensure_demo()
    assert (restarted, restarted.bundle) == (demo, demo.bundle)
    assert corrections.understood(say(begin(enrol(restarted)), KIP)) == corrections.NOTHING
    assert "was erased since" not in signed_in.get("/corrections/").text
    erasure.withdraw(enrol(demo))
    assert "1 participant was erased since" in signed_in.get("/corrections/").text


def test_the_top_bar_puts_the_form_under_corrections(signed_in):
    assert 'aria-current="true">Corrections<' in signed_in.get(url(tried("blorp"))).text
