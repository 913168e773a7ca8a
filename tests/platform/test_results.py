"""The results page never goes stale silently; downloads are jobs; the sample size comes from a pilot."""

import io
import re
import threading
import zipfile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from study_data import make_dialog, make_participant, make_study, small_study
from turnlab.access.models import Member
from turnlab.accounts.models import User
from turnlab.analysis import measuring, stored
from turnlab.analysis.models import StoredResults
from turnlab.conversations.models import Correction
from turnlab.conversations.signals import dialog_corrected
from turnlab.jobs.services import read_file
from turnlab.review import judging, screening
from turnlab.studies import erasure

RESULTS, DOWNLOADS = "/studies/pilot/results/", "/studies/pilot/downloads/"


def success_rate(page):
    """Of the condition `rule`, over dialogs."""
    return re.search(r'M1 Success rate</th><td class="number">([^<]+)', page.text)[1]


def check_url(page):
    return re.search(r'hx-get="([^"]+check/[^"]+)"', page.text)[1].replace("&amp;", "&")


@pytest.fixture
def study(db):
    return small_study()


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(stored, "WHILE_WAITING", 0)


@pytest.mark.parametrize(
    ("address", "count"), [(RESULTS, 7), (DOWNLOADS, 4), ("/studies/pilot/sample-size/", 4)]
)
def test_a_page_takes_a_fixed_number_of_queries(experimenter, study, address, count):
    experimenter.get(address)
    with CaptureQueriesContext(connection) as queries:
        page = experimenter.get(address).text
    assert len(queries) == count
    assert not re.search(r"<img|<style| style=|<script(?![^>]* src=)|SECRET", page)


def test_a_study_with_no_data_says_so(experimenter):
    study = make_study(bundle=None, opened_at=None, status="draft")
    type(study).objects.update(configuration=study.configuration | {"scenarios": []})
    page = experimenter.get(RESULTS).text
    assert "No results yet" in page
    assert "goals from the scenarios of the travel domain" in page
    assert "Aún no hay resultados" in experimenter.get(RESULTS, {"language": "es"}).text


def exclude(study):
    screening.exclude(study.participants.get(pseudonym="p002"), "A test", User.objects.get())


def withdraw(study):
    erasure.withdraw(study.participants.get(pseudonym="p002"))


def arrive(study):
    make_dialog(make_participant(study), "rule")


def judge(study):
    judging.give_verdict(study.dialogs.get(participant__pseudonym="p004"), User.objects.get(), True)


@pytest.mark.parametrize(
    ("change", "rate"), [(exclude, "100.0%"), (withdraw, "100.0%"), (arrive, "66.7%"), (judge, "66.7%")]
)
def test_a_change_shows_at_once_and_an_open_page_learns_of_it(experimenter, study, change, rate):
    make_dialog(make_participant(study), "rule", acts=False)
    before = experimenter.get(RESULTS)
    assert (success_rate(before), experimenter.get(check_url(before)).status_code) == ("50.0%", 204)
    change(study)
    assert "out of date" in experimenter.get(check_url(before)).text
    assert success_rate(experimenter.get(RESULTS)) == rate


def test_a_correction_retracts_the_results(experimenter, study):
    errors = re.compile(r'M10 Error correction rate</th><td class="number">([^<]+)')
    assert errors.search(experimenter.get(RESULTS).text)[1] == "0.0%"
    turn = study.dialogs.get(participant__pseudonym="p002", condition="rule").turns.get(seq=2)
    Correction.objects.create(turn=turn, acts=[{"act": "inform", "slot": "city", "value": "Paris"}])
    dialog_corrected.send(Correction, dialog_id=turn.dialog_id)
    assert errors.search(experimenter.get(RESULTS).text)[1] == "n/a"


def test_a_large_study_is_left_to_the_worker(run_jobs, experimenter, large):
    study = small_study()
    assert "Computing the results" in experimenter.get(RESULTS).text
    run_jobs()
    assert success_rate(experimenter.get(RESULTS)) == "50.0%"
    arrive(study)
    behind = experimenter.get(RESULTS)
    assert (success_rate(behind), "out of date" in behind.text) == ("50.0%", True)
    withdraw(study)
    assert not StoredResults.objects.exclude(html="", figures={}, spreads={}).exists()
    run_jobs()
    current = experimenter.get(RESULTS)
    assert (success_rate(current), "out of date" in current.text) == ("100.0%", False)


def test_results_that_are_retracted_while_being_computed_are_not_stored(transactional_db, monkeypatch):
    study, load = small_study(), stored.study_data

    def meanwhile():
        withdraw(study)
        connection.close()

    def load_and_lose(study):
        thread = threading.Thread(target=meanwhile)
        thread.start()
        thread.join()
        return load(study)

    monkeypatch.setattr(stored, "study_data", load_and_lose)
    stored.compute(study, "en")
    assert not StoredResults.objects.exclude(html="").exists()


def test_a_figure_downloads_as_svg_and_pdf(experimenter, study):
    links = re.findall(r'href="([^"]+figures/lengths/[^"]+)"', experimenter.get(RESULTS).text)
    files = [experimenter.get(link.replace("&amp;", "&")) for link in links]
    assert [file.content[:4] for file in files] == [b"<svg", b"%PDF"]
    assert experimenter.get(f"{RESULTS}figures/none/").status_code == 404


def test_a_download_is_made_by_a_job_and_erased_by_a_withdrawal(run_jobs, experimenter):
    study = small_study()
    for format in ("csv", "pdf"):
        experimenter.post(DOWNLOADS, {"format": format})
    run_jobs()
    job = study.jobs.get(arguments__format="csv")
    assert "codebook.csv" in zipfile.ZipFile(io.BytesIO(b"".join(read_file(job)))).namelist()
    assert "Download pilot-report.pdf" in experimenter.get(DOWNLOADS).text
    withdraw(study)
    assert "Download pilot" not in experimenter.get(DOWNLOADS).text


@pytest.mark.parametrize("change", [exclude, arrive])
def test_a_download_says_when_the_study_has_changed_since(run_jobs, experimenter, change):
    study = small_study()
    experimenter.post(DOWNLOADS, {"format": "jsonl"})
    run_jobs()
    assert "out of date" not in experimenter.get(DOWNLOADS).text
    change(study)
    assert "out of date" in experimenter.get(DOWNLOADS).text


def test_a_download_asked_for_after_an_exclusion_is_not_the_one_under_way(experimenter, study):
    for step in (None, None, exclude):
        if step:
            step(study)
        experimenter.post(DOWNLOADS, {"format": "pdf"})
    assert study.jobs.filter(arguments__format="pdf").count() == 2


def test_a_viewer_gets_the_report_but_not_the_data(client, study):
    client.force_login(viewer := User.objects.create_user("vi"))
    Member.objects.create(study=study, user=viewer, role="viewer")
    assert [client.post(DOWNLOADS, {"format": format}).status_code for format in ("pdf", "csv")] == [302, 403]


class TestSampleSize:
    FORM = {"size-difference": 0.5, "size-sd": 1, "size-power": 0.8, "size-dropout": 20}
    TWO = {"conditions.0.name": "a", "conditions.1.name": "b"}

    def ask(self, client, **fields):
        return client.post("/studies/pilot/sample-size/", self.FORM | fields).text

    def test_it_follows_the_editor_saved_or_not(self, experimenter, study):
        assert "You need 52 completers, so expect to recruit about 65." in self.ask(experimenter)
        assert "You need 128 completers in all" in self.ask(experimenter, design="between", **self.TWO)

    def test_a_pilot_gives_a_cautious_standard_deviation(self, experimenter, study):
        pilot = make_study("earlier")
        for gap in (0, 1, 2, 1):
            participant = make_participant(pilot)
            make_dialog(participant, "rule", answers=[2 + gap])
            make_dialog(participant, "hybrid", answers=[2])
        fields = {"size-pilot": pilot.pk, **self.TWO}
        # The differences' SD is 0.816, and sqrt(3 / 1.005) is the factor for 3 degrees of freedom.
        assert "taken as 1.41" in self.ask(experimenter, primary_outcome="Q1", **fields)
        assert "shows no spread" in self.ask(experimenter, **fields)


def test_a_withdrawal_while_dialogs_are_being_measured_is_no_error(transactional_db, monkeypatch):
    study, read = small_study(), measuring.judged_records

    def meanwhile():
        withdraw(study)
        connection.close()

    def read_and_lose(dialogs):
        records, thread = list(read(dialogs)), threading.Thread(target=meanwhile)
        thread.start()
        thread.join()
        return records

    monkeypatch.setattr(measuring, "judged_records", read_and_lose)
    for _ in range(2):
        measuring.catch_up(study.dialogs.all())
    assert measuring.current().count() == 4
