"""Prolific, SONA and invitations: entering, coming back, leaving with a code, and being paid."""

import csv
import io
import re
from datetime import timedelta
from decimal import Decimal
from zipfile import ZipFile

import pytest
from django.db.models import F

from studying import ONE, Visitor, at_once, begin, complete, enrol, open_study
from turnlab.analysis.exports import export
from turnlab.conversations import flow
from turnlab.conversations.models import Dialog
from turnlab.conversations.services import end_dialog
from turnlab.studies import enrolment, erasure, invitations, payments, services
from turnlab.studies.models import Recruit

pytestmark = pytest.mark.usefixtures("db", "travel_models")
OUTCOMES = ("completed", "no_consent", "no_wizard", "timed_out", "technical_failure", "withdrawn")
PROLIFIC = {"source": "prolific", "bonus": "0.5", "outcomes": {o: {"code": f"CC-{o}"} for o in OUTCOMES}}
CREDIT = "https://school.example/webstudy_credit.aspx?experiment_id=1&credit_token=T0KEN&survey_code={id}"
SONA = {"source": "sona", "outcomes": {"completed": {"url": CREDIT}}}
PAYMENTS = "/studies/pilot/payments/"


@pytest.fixture
def prolific():
    return open_study(conditions=ONE, recruitment=PROLIFIC)


def link(name="5f0a"):
    return f"?PROLIFIC_PID={name}&STUDY_ID=1&SESSION_ID=2"


def table(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))[1:]


@pytest.mark.parametrize("outcome", OUTCOMES)
def test_a_code_reaches_the_browser_only_with_its_outcome(prolific, outcome):
    visitor = Visitor(prolific, link())
    if outcome == "no_consent":
        visitor.press("No, thank you")
        prolific.refresh_from_db()
        assert (prolific.declined, prolific.participants.count(), Recruit.objects.count()) == (1, 0, 0)
    elif outcome == "completed":
        visitor.agree().complete()
    elif outcome == "withdrawn":
        visitor.agree().go("data/").press("Withdraw", sure="on")
    else:
        participant = visitor.agree().participant
        dialog = begin(participant)
        reasons = {
            "no_wizard": Dialog.EndReason.NO_WIZARD,
            "technical_failure": Dialog.EndReason.ENGINE_ERROR,
        }
        end_dialog(dialog, reasons[outcome]) if outcome in reasons else flow.time_out(participant)
        visitor.go()
    assert set(re.findall(r"CC-(\w+)", visitor.text)) == {outcome}
    assert not any("CC-" in page for page in visitor.seen[:-1])
    assert f'href="https://app.prolific.com/submissions/complete?cc=CC-{outcome}"' in visitor.text
    assert payments.due(prolific).count() == (outcome in ("completed", "no_wizard", "technical_failure"))


@pytest.mark.parametrize(
    "query", ["", link(""), link("{{%PROLIFIC_PID%}}"), link("=1+1"), link("a%00"), link("a" * 101)]
)
def test_a_link_without_a_usable_id_admits_nobody(prolific, query):
    visitor = Visitor(prolific, query)
    assert "This link is not complete" in visitor.text
    visitor.client.post(f"/s/pilot/consent/{query}")
    assert not prolific.participants.exists()


def test_the_same_id_gets_no_new_slot_and_without_the_cookie_needs_the_personal_code(prolific):
    first = Visitor(prolific, link()).agree().complete()
    assert first.go(link()).step == "done"
    other = Visitor(prolific, link())
    for action in ("consent", "withdraw", "resume"):
        other.client.post(f"/s/pilot/{action}/{link()}", {"sure": "on", "released": ""})
    assert other.go(link()).step == "code"
    assert "No data is kept" in other.press("Continue", code="AAAA-AAAA-AAAA").text
    assert not any("CC-" in page or first.code in page for page in other.seen)
    assert other.press("Continue", code=f" {first.code.lower().replace('-', ' ')}").step == "done"
    assert (first.go(link()).step, prolific.participants.get().status) == ("code", "completed")


@pytest.mark.django_db(transaction=True)
def test_one_id_in_many_browsers_at_once_enters_once(prolific):
    def enter():
        try:
            return enrol(prolific, recruiter_id="5f0a").pseudonym
        except enrolment.NotOpenError as refusal:
            return refusal.obstacle

    assert sorted(at_once(enter, 6)) == ["known"] * 5 + ["p001"]


def test_a_release_lets_the_id_alone_resume_once_and_only_by_a_click(prolific, experimenter):
    Visitor(prolific, link()).agree().press("Start")
    experimenter.post(f"{PAYMENTS}people/p001/", {"release": ""})
    Recruit.objects.update(released_until=F("released_until") - timedelta(hours=25))
    assert "has let you continue" not in Visitor(prolific, link()).text
    assert "Released until" in experimenter.post(f"{PAYMENTS}people/p001/", {"release": ""}, follow=True).text
    preview, person = Visitor(prolific, link()), Visitor(prolific, link())
    assert (person.press("Continue").step, preview.press("Continue").step) == ("dialog", "code")


def test_on_a_labs_computer_each_sona_link_is_its_own_person_with_their_own_credit(experimenter):
    study = open_study(conditions=ONE, recruitment=SONA)
    computer = Visitor(study, "?id=1234").agree().complete()
    assert "survey_code=1234" in computer.text
    assert (computer.go("?id=5678").step, "T0KEN" in computer.text) == ("consent", False)
    assert "survey_code=5678" in computer.agree().complete().text
    assert computer.go("?id=1234").step == "code"
    assert "T0KEN" not in str(study.config.shareable()) + experimenter.get("/studies/pilot/ethics/").text
    assert "/s/pilot/?id=%SURVEY_CODE%" in experimenter.get("/studies/pilot/recruitment/").text


@pytest.mark.django_db(transaction=True)
def test_exports_hold_every_answer_and_no_id_code_or_token(tmp_path):
    asked = {"before": [{"id": "language", "kind": "text", "text": {"en": "?", "es": "?"}}]}
    study = open_study(conditions=ONE, recruitment=SONA, questions=asked)
    participant = Visitor(study, "?id=RECRUITED").agree().answer(language="Tagalog").complete().participant
    hidden = (
        "RECRUITED",
        "T0KEN",
        participant.personal_code,
        participant.completion_code,
        participant.secret_hash,
    )
    for kind in ("csv", "xlsx", "bundle"):
        with ZipFile(export(study, kind, tmp_path / f"{kind}.zip")[0]) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
        assert [text for text in hidden if text.encode() in content] == []
        assert b"p001" in content
        assert b"Tagalog" in content or kind == "bundle"  # Which masks what people wrote.


def test_the_language_switch_and_a_change_of_mind_keep_the_id(prolific):
    visitor = Visitor(prolific, link())
    assert "?PROLIFIC_PID=5f0a&amp;STUDY_ID=1&amp;SESSION_ID=2&amp;lang=es" in visitor.text
    assert 'href="/s/pilot/?PROLIFIC_PID=5f0a&amp;lang=en"' in visitor.press("No, thank you").text


def test_an_invitation_admits_one_person_and_can_be_revoked(experimenter):
    study, page = open_study(recruitment={"source": "invitations"}), "/studies/pilot/recruitment/"
    assert "from 1 to 5,000" in experimenter.post(page, {"names": "\n"}).text
    experimenter.post(page, {"names": "=1+1\r\n\r\n Peña, <b>J.</b> ", "number": 1})
    rows = table(experimenter.get(f"{page}invitations/"))
    assert [name for name, _ in rows] == ["'=1+1", "Peña, <b>J.</b>", ""]
    used, revoked, _ = (address.partition("/s/pilot/")[2] for _, address in rows)

    link_preview, holder = Visitor(study, used), Visitor(study, used).agree()
    assert (holder.step, link_preview.press("I agree").step) == ("instructions", "code")
    late = Visitor(study, revoked)
    for recruit in Recruit.objects.order_by("pk")[:2]:
        experimenter.post(f"{page}invitations/{recruit.pk}/revoke/")
    assert "not complete" in late.press("I agree").text
    assert "not complete" in Visitor(study, "?invite=GUESSED").text
    assert (study.participants.count(), len(table(experimenter.get(f"{page}invitations/")))) == (1, 1)
    assert "Used by p001" in experimenter.get(page).text


def test_closing_with_three_active_lets_all_finish_and_be_paid_once(prolific, experimenter):
    people = [enrol(prolific, recruiter_id=name) for name in ("a", "b", "c")]
    services.close_study(prolific)
    complete(people[0])
    experimenter.post(f"{PAYMENTS}batches/")
    complete(people[1]), complete(people[2])
    for _ in range(2):
        page = experimenter.post(f"{PAYMENTS}batches/", follow=True).text
    assert "Nobody is waiting" in page
    files = [experimenter.get(f"{PAYMENTS}batches/{n}/files/approve/").text for n in (1, 2)]
    assert files == ["a\n", "b\nc\n"]
    experimenter.post(f"{PAYMENTS}batches/2/undo/")
    assert (
        payments.due(prolific).count(),
        experimenter.get(f"{PAYMENTS}batches/2/files/list/").status_code,
    ) == (2, 404)


def test_paid_completed_and_included_are_separate(prolific, experimenter):
    usual, refused, withdrew = (complete(enrol(prolific, recruiter_id=name)) for name in ("a", "b", "c"))
    partial, gone = (enrol(prolific, recruiter_id=name) for name in ("d", "e"))
    flow.time_out(partial), flow.time_out(gone), erasure.withdraw(withdrew)
    experimenter.post(f"{PAYMENTS}people/{refused}/", {"approved": "false"})
    assert "errorlist" in experimenter.post(f"{PAYMENTS}people/{partial}/", {"bonus": "-1"}).text
    experimenter.post(f"{PAYMENTS}people/{partial}/", {"approved": "true", "bonus": "1.2"})
    prolific.exclusions.create(participant=usual, reason="Low effort", by_rule=False)
    payments.make_batch(prolific)

    assert experimenter.get(f"{PAYMENTS}batches/1/files/bonus/").text == "a,0.50\nc,0.50\nd,1.20\n"
    listed = experimenter.get(f"{PAYMENTS}batches/1/files/list/")
    assert [row[3] for row in table(listed)] == ["completed", "completed", "timed_out"]
    assert b"p00" not in listed.content
    shown = prolific.config.recruitment.outcomes["completed"].code
    assert [row[2] for row in table(listed)[:2]] == [shown, shown]
    assert usual.completion_code not in experimenter.get(PAYMENTS).text, "They never saw their own code."
    assert [prolific.participants.get(pk=each.pk).status for each in (refused, partial)] == [
        "completed",
        "timed_out",
    ]
    assert (
        "Undo that batch" in experimenter.post(f"{PAYMENTS}people/{usual}/", {"bonus": 9}, follow=True).text
    )
    assert Recruit.objects.get(participant=usual).bonus == Decimal("0.5")
    assert prolific.audit_entries.filter(action="exported").count() == 2


def test_with_an_open_link_a_persons_own_code_finds_them_and_pays_them(experimenter):
    study = open_study(conditions=ONE)
    enrol(study)
    code = Visitor(study).agree().complete().find("completion-code")
    assert re.findall(r">(p\d+)<", experimenter.get(PAYMENTS, {"q": code.lower()}).text) == ["p002"]
    payments.make_batch(study)
    assert [row[2] for row in table(experimenter.get(f"{PAYMENTS}batches/1/files/list/"))] == [code]
    assert experimenter.get("/studies/pilot/recruitment/qr/").content.startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("page", "queries"), [("recruitment/", 6), ("payments/", 8), ("payments/people/p001/", 4)]
)
def test_the_pages_query_counts(experimenter, django_assert_max_num_queries, page, queries):
    study = open_study(recruitment={"source": "invitations"})
    for invitation in invitations.invite(study, ["x"] * 8):
        enrol(study, recruiter_id=invitation.recruiter_id)
    with django_assert_max_num_queries(queries):
        assert experimenter.get(f"/studies/pilot/{page}").status_code == 200
