"""Uploading, editing and training domains, on PostgreSQL and the real queue."""

import io
import json
import re
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest
from click.testing import CliRunner
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from authoring_tools import FILES, starter, zipped
from dm_engine.authoring import read_archive
from dm_engine.authoring.scenario_sheets import written
from dm_engine.domain import DomainError
from dm_engine.errors import InputError
from dm_engine.managers import MANAGERS
from turnlab.access.models import Member, Role
from turnlab.accounts.services import create_token
from turnlab.catalog import editing, training
from turnlab.catalog.library import current_domain, revisions
from turnlab.catalog.models import DomainVersion, Training
from turnlab.cli import main
from turnlab.conversations.models import Dialog
from turnlab.conversations.services import scenario_card
from turnlab.jobs.models import Job
from turnlab.studies.config import BUNDLED, StudyConfig, read_file
from turnlab.studies.services import create_study, open_study
from turnlab.web.dashboard.domains.scenario_form import flattened

MARKUP = "<script>alert(1)</script>"
SCENARIOS = "/domains/library/scenarios/"


@pytest.fixture
def user(transactional_db, django_user_model):
    return django_user_model.objects.create_user("ana")


@pytest.fixture
def experimenter(client, user):
    client.force_login(user)
    return client


@pytest.fixture
def library(user):
    editing.upload("library.zip", zipped(FILES), user)
    return current_domain("library")


@pytest.fixture
def shared_models(monkeypatch, model_cache):
    monkeypatch.setattr(training, "models_folder", lambda: model_cache)


def send(client, path, name, content, **fields):
    return client.post(path, {"file": SimpleUploadedFile(name, content), **fields})


def retitled(domain, key, title):
    return written(domain.scenarios[key]) | {"title": {"en": title}}


def titles():
    return {key: scenario.title["en"] for key, scenario in current_domain("library").scenarios.items()}


def save(client, domain, key, seen=1, **changes):
    data = flattened(domain.scenarios[key]) | {"seen": seen, "action": "save"} | changes
    return client.post(f"{SCENARIOS}{key}/", data)


def test_the_commands(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(main, ["domain", *map(str, arguments)])

    assert run("new", tmp_path / "shop").exit_code == 0
    assert "not an empty folder" in run("new", tmp_path / "shop").stderr
    passed = run("check", tmp_path / "shop", "--json")
    assert json.loads(passed.stdout) == {"ok": True, "name": "shop", "errors": [], "warnings": []}
    (tmp_path / "d.zip").write_bytes(zipped(starter(("domain.yaml", "type: day,", "type: dya,"))))
    failed = run("check", tmp_path / "d.zip", "--json")
    [error] = json.loads(failed.stdout)["errors"]
    assert (failed.exit_code, error["file"], error["line"]) == (1, "domain.yaml", 27)
    assert "no such folder" in run("check", tmp_path / "nowhere").stderr
    assert json.loads(run("schema", "wording").stdout)["required"] == ["tasks"]
    assert run("schema", "--into", tmp_path).exit_code == 0
    assert (tmp_path / "schemas" / "domain.json").read_text() == run("schema").stdout


def test_a_folder_with_a_bundled_name_is_what_every_command_reads(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(main, ["domain", "new", "travel"]).exit_code == 0
    assert "my_travel is ready" in CliRunner().invoke(main, ["domain", "check", "travel"]).stdout
    refused = CliRunner().invoke(main, ["chat", "--domain", "travel", "--language", "fr"])
    assert "my_travel speaks en" in refused.stderr


def test_an_upload_is_trained_and_serves_the_api_while_a_study_stays_pinned(
    experimenter, user, run_jobs, shared_models
):
    assert send(experimenter, "/domains/", "l.zip", zipped(FILES, "x/")).url == "/domains/library/"
    assert "Waiting for a worker" in experimenter.get("/domains/library/status/").text
    assert "turnlab.jobs.tasks.run_next" in run_jobs()
    assert "All four managers are ready" in experimenter.get("/domains/library/status/").text
    first = current_domain("library")
    changes = {"domain": "library", "languages": ("en",), "scenarios": (), "dialogs_per_participant": 2}
    demo = read_file(BUNDLED / "demo.yaml", StudyConfig)
    config = demo.model_copy(update=changes | {"conditions": demo.conditions[:2]})
    study = open_study(create_study("reading", config), training.await_models(first))

    save(experimenter, first, "rainy_weekend", **{"title-en": "A dry weekend"})
    run_jobs()
    headers = {"Authorization": f"Bearer {create_token(user)}"}
    for manager in MANAGERS:
        body = {"domain": "library", "manager": manager, "scenario": "rainy_weekend"}
        reply = experimenter.post("/api/v1/dialogs", body, "application/json", headers=headers)
        assert scenario_card(Dialog.objects.get(pk=reply.json()["id"])).title == "A dry weekend"
    study.refresh_from_db()
    assert study.bundle.domain_id == first.digest != current_domain("library").digest
    assert "reading" not in experimenter.get("/domains/library/").text.partition("Versions")[2]
    Member.objects.create(study=study, user=user, role=Role.VIEWER)
    assert re.search(r"Version 1.*pinned by.*reading", experimenter.get("/domains/library/").text, re.S)

    asked = {"sentences": f"any poems?\n{MARKUP}", "language": "en"}
    page = experimenter.post("/domains/library/sentences/", asked).text
    assert ("inform(find_book, genre=poetry)" in page, MARKUP in page) == (True, False)
    asked = {"sentences": "4", "language": "en", "question": "reserve_room/people"}
    assert "inform(reserve_room, people=4)" in experimenter.post("/domains/library/sentences/", asked).text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (zipped(starter(("domain.yaml", "name: library", "name: travel"))), "travel is a bundled domain"),
        (zipped(starter(("domain.yaml", "type: day,", "type: dya,"))), "domain.yaml, line 27"),
        (zipped(starter(("tables/books.csv", "crime", MARKUP))), "&lt;script&gt;"),
        (zipped(FILES | {"../x": b""}), "reaches outside"),
        (bytes(11 * 2**20), "limit of 10 MB"),
        (b"", "not a zip file"),
    ],
    ids=range(6),
)
def test_a_refused_upload_stores_nothing(experimenter, content, message):
    response = send(experimenter, "/domains/", "d.zip", content)
    assert (response.status_code, message in response.text, MARKUP in response.text) == (400, True, False)
    assert not DomainVersion.objects.exists()


def test_versions_can_be_downloaded_and_restored(experimenter, library):
    send(experimenter, "/domains/", "same.zip", experimenter.get("/domains/library/download/").content)
    assert revisions("library").count() == 1
    send(experimenter, "/domains/", "new.zip", zipped(starter(("scenarios.yaml", None, None))))
    assert revisions("library").first().note == "Uploaded new.zip, with changes in scenarios.yaml"
    old = experimenter.get("/domains/library/versions/1/download/")
    assert read_archive("old.zip", old.content).contents == FILES
    experimenter.post("/domains/library/versions/1/restore/")
    assert (revisions("library").count(), current_domain("library").digest) == (3, library.digest)
    assert list(Training.objects.values_list("version", flat=True)) == [library.digest]
    for path in (
        "library/versions/9/download/",
        "library/scenarios/none/",
        "nothing/",
        "library/scenarios.pdf",
    ):
        assert experimenter.get(f"/domains/{path}").status_code == 404


def test_a_bundled_domain_is_edited_only_as_a_copy(experimenter, user):
    with pytest.raises(InputError, match="Make a copy"):
        editing.set_scenarios("travel", 1, {"s01": None}, "", user)
    for name in "navigation", "Bad name", "\0":
        assert experimenter.post("/domains/travel/", {"copy": name}).status_code == 400
    assert experimenter.post("/domains/travel/", {"copy": "trips"}).url == "/domains/trips/"
    assert current_domain("trips").scenarios == current_domain("travel").scenarios


def test_simultaneous_edits_lose_nothing(library, user):
    def edit(key, title):
        try:
            return editing.set_scenarios(
                "library", 1, {key: retitled(library, "group_project", title)}, "", user
            )
        except editing.ConflictError:
            return None
        finally:
            connection.close()

    keys = ["a", "b", "c", "d", "group_project", "group_project"]
    with ThreadPoolExecutor(len(keys)) as pool:
        saved = list(pool.map(edit, keys, "ABCDEF"))
    assert sorted(s.revision.number for s in saved if s) == [2, 3, 4, 5, 6]
    winner = "E" if saved[4] else "F"
    assert titles() == {
        "rainy_weekend": "A rainy weekend",
        "group_project": winner,
        **dict(zip("abcd", "ABCD", strict=True)),
    }


def test_a_stale_or_faulty_form_keeps_what_was_typed(experimenter, library):
    assert save(experimenter, library, "group_project", **{"title-en": "Theirs"}).status_code == 302
    stale = save(experimenter, library, "group_project", **{"title-en": "Mine"})
    assert (stale.status_code, 'value="Mine"' in stale.text, stale.context["seen"]) == (409, True, 2)
    faulty = save(experimenter, library, "group_project", 2, **{"objectives-1-slots-people": "40"})
    assert "from 1 to 8" in faulty.context["form"].errors["objectives-1-slots-people"][0]
    assert titles()["group_project"] == "Theirs"
    assert save(experimenter, library, "group_project", 2, **{"title-en": MARKUP}).status_code == 302
    for path in "", "scenarios/", "scenarios/group_project/", "scenarios/new-scenario/", "sentences/", "../":
        page = experimenter.get(f"/domains/library/{path}".replace("library/../", "")).text
        assert not re.search(r"<style| style=|<script(?![^>]* src=)", page)
    save(experimenter, library, "group_project", 3, action="delete")
    assert list(titles()) == ["rainy_weekend"]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_sheet_goes_out_and_comes_back_with_its_texts_as_text(experimenter, library, user, kind):
    editing.set_scenarios("library", 1, {"sum": retitled(library, "rainy_weekend", '=1+1; "ñ"')}, "", user)
    sheet = experimenter.get(f"/domains/library/scenarios.{kind}").content
    if kind == "csv":
        assert b"'=1+1" in sheet
    else:
        assert openpyxl.load_workbook(io.BytesIO(sheet)).active["B5"].data_type == "s"
    editing.set_scenarios("library", 2, {"sum": None, "x": retitled(library, "rainy_weekend", "X")}, "", user)
    send(experimenter, SCENARIOS, f"s.{kind}", sheet, seen=3)
    assert (titles()["sum"], "x" in titles()) == ('=1+1; "ñ"', True)
    send(experimenter, SCENARIOS, f"s.{kind}", sheet, seen=4, replace="on")
    assert list(titles()) == ["rainy_weekend", "group_project", "sum"]


def test_an_import_with_mistakes_names_their_cells_and_changes_nothing(experimenter, library, user):
    sheet = experimenter.get("/domains/library/scenarios.csv").content
    sheet = sheet.replace(b",crime,", b",krimi,").replace(b"16:00,4", b"16:00,40")
    with pytest.raises(DomainError) as refusal:
        editing.import_scenarios("library", 1, "s.csv", sheet, user)
    places = [mistake.where for mistake in refusal.value.mistakes]
    assert places == ["s.csv, line 2, column genre", "s.csv, line 4, column people"]
    assert revisions("library").count() == 1


def test_a_failed_training_is_shown_and_can_be_tried_again(
    experimenter, run_jobs, library, shared_models, monkeypatch
):
    def fail(domain, folder, progress):
        progress(0.5, "Half way")
        assert 'value="0.500"' in experimenter.get("/domains/library/status/").text
        raise MemoryError("no room")

    with monkeypatch.context() as patch:
        patch.setattr(training, "cached_models", fail)
        run_jobs()
    assert re.search("Training failed.*MemoryError", experimenter.get("/domains/library/").text)
    with pytest.raises(InputError, match="could not be trained"):
        training.await_models(library)
    experimenter.post("/domains/library/train/")
    run_jobs()
    assert training.await_models(library).domain_id == library.digest


def test_a_training_that_is_asked_for_again_starts_afresh(library, run_jobs, shared_models):
    Job.objects.update(status="running")
    training.start_training(library)
    run_jobs()
    assert sorted(Job.objects.values_list("status", flat=True)) == ["cancelled", "done"]
    assert Training.objects.get().status == "done"
