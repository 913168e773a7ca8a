import csv
import json
import threading
import zipfile

import openpyxl
import pytest
from django.db import connection
from django.utils import timezone

from dm_engine.acts import Act
from dm_engine.corpora import read_corpus
from dm_engine.dialog import Choice, read_log
from dm_engine.dialog import Turn as LogTurn
from dm_engine.errors import InputError
from study_data import ACHIEVED, MARKUP, make_dialog, make_participant, make_study, small_study
from turnlab.accounts.models import User
from turnlab.analysis.exports import export, spreadsheets, tables
from turnlab.analysis.loading import study_data
from turnlab.analysis.report import write_report
from turnlab.analysis.reports.building import sample_of
from turnlab.analysis.reports.ratings import Columns, read_ratings
from turnlab.conversations.models import Turn
from turnlab.conversations.store import pack
from turnlab.review import judging, screening
from turnlab.studies import erasure

TEXTS = ['¿Qué tal, "señor"?\nsegunda línea', "東京の天気 🌧️", "-0.5", "<r><t>x</t></r>", "007", "a;b\r\nc"]
FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1", " =1", "{=1}"]
FILES = ["answers.csv", "codebook.csv", "dialogs.csv", "participants.csv", "turns.csv"]


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def read_xlsx(path):
    sheets = {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(path)}
    return {name: [dict(zip(rows[0], row, strict=True)) for row in rows[1:]] for name, rows in sheets.items()}


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def study(db):
    return small_study()


@pytest.fixture
def awkward(db):
    participant = make_participant(make_study())
    for text in TEXTS + FORMULAS:
        make_dialog(participant, "rule", text=text)
    return participant.study


def test_the_log_holds_every_dialog(study, tmp_path):
    export(study, "jsonl", tmp_path / "log.jsonl")
    records = list(read_log(tmp_path / "log.jsonl"))
    assert (len(records), sum(len(record.turns) for record in records)) == (7, Turn.objects.count())
    assert (records[0].turns[1].text, records[0].answers["Q5"]) == (MARKUP, None)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_tables_hold_every_row_and_their_keys_join(study, tmp_path, format):
    files = export(study, format, tmp_path / ("out" if format == "csv" else "out.xlsx"))
    data = {file.stem: read_csv(file) for file in files} if format == "csv" else read_xlsx(files[0])
    del data["codebook"]
    sizes = {"participants": 3, "dialogs": 7, "turns": Turn.objects.count(), "answers": 18}
    assert {name: len(rows) for name, rows in data.items()} == sizes
    dialogs = {row["dialog"]: row for row in data["dialogs"]}
    assert {row["participant"] for row in dialogs.values()} == {
        r["participant"] for r in data["participants"]
    }
    assert {row["dialog"] for row in data["turns"]} == dialogs.keys()
    assert all(dialogs[row["dialog"]][row["question"]] == row["value"] for row in data["answers"])
    shown = [[str(row[c]).replace("None", "") for c in ("success", "Q1", "Q5")] for row in data["dialogs"]]
    assert shown[:5] == [["1", "5", ""], ["1", "3", "2"], ["0", "2", "1"], ["0", "", ""], ["", "", ""]]


def test_csv_keeps_text_and_disarms_formulas(awkward, tmp_path):
    [path] = export(awkward, "csv", tmp_path / "turns.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    texts = [row["text"] for row in read_csv(path) if row["speaker"] == "user"]
    assert texts == [*TEXTS, *(f"'{formula}" for formula in FORMULAS[:-1]), "{=1}"]


def test_xlsx_keeps_all_text_as_text(awkward, tmp_path):
    export(awkward, "xlsx", tmp_path / "data.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "data.xlsx")["turns"]
    column = list(tables.TABLES["turns"]).index("text")
    cells = [row[column] for row in sheet.iter_rows(min_row=2)][1::3]
    assert [openpyxl.utils.escape.unescape(cell.value) for cell in cells] == TEXTS + FORMULAS
    assert {cell.data_type for cell in cells} == {"s"}


def test_a_table_too_long_for_a_sheet_goes_on_in_the_next(study, tmp_path, monkeypatch):
    monkeypatch.setattr(spreadsheets, "SHEET_ROWS", 20)
    sheets = read_xlsx(export(study, "xlsx", tmp_path / "data.xlsx")[0])
    assert (len(sheets["turns"]), len(sheets["turns 2"])) == (19, Turn.objects.count() - 19)


def test_out_may_be_a_folder_a_zip_or_a_csv(study, tmp_path):
    for out in ("folder", "data.zip", "beside/data.csv"):
        export(study, "csv", tmp_path / out)
    assert names(tmp_path) == ["beside", "data.zip", "folder"]
    assert names(tmp_path / "folder") == sorted(zipfile.ZipFile(tmp_path / "data.zip").namelist()) == FILES
    beside = ["data-answers.csv", "data-codebook.csv", "data-participants.csv", "data-turns.csv", "data.csv"]
    assert names(tmp_path / "beside") == beside
    assert (tmp_path / "beside/data.csv").read_bytes() == (tmp_path / "folder/dialogs.csv").read_bytes()


def test_no_file_holds_a_secret(study, tmp_path):
    study.configuration["recruitment"]["outcomes"] = {"completed": {"code": "SECRET"}}
    export(study, "csv", tmp_path)
    export(study, "jsonl", tmp_path / "log")
    write_report(study, "html", tmp_path / "report")
    zipfile.ZipFile(export(study, "bundle", tmp_path / "zipped/bundle.zip")[0]).extractall(tmp_path)
    assert len(files := [file for file in tmp_path.iterdir() if file.is_file()]) == 12
    assert not any(b"SECRET" in file.read_bytes() for file in files)


@pytest.mark.parametrize(("format", "out"), [("csv", "a.zip"), ("csv", "a.csv"), ("xlsx", "a.xlsx")])
def test_a_failed_export_leaves_the_earlier_file(study, tmp_path, monkeypatch, format, out):
    def disk_full(record):
        raise OSError(28, "No space left on device")

    (tmp_path / out).write_text("earlier")
    monkeypatch.setattr(tables, "measure_dialog", disk_full)
    with pytest.raises(InputError, match="No space left"):
        export(study, format, tmp_path / out)
    assert (names(tmp_path), (tmp_path / out).read_text()) == ([out], "earlier")


def test_a_wrong_destination_is_named(study, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="is a folder"):
        export(study, "jsonl", tmp_path)
    with pytest.raises(InputError, match="a folder is needed"):
        export(study, "csv", tmp_path / "file")


def test_an_export_is_of_one_moment_while_the_study_runs(transactional_db, tmp_path, monkeypatch):
    study, ordered = small_study(), tables.ordered_dialogs

    def arrive():
        make_dialog(make_participant(study), "rule")
        connection.close()

    def after_an_arrival(study):
        thread = threading.Thread(target=arrive)
        thread.start()
        thread.join()
        return ordered(study)

    monkeypatch.setattr(tables, "ordered_dialogs", after_an_arrival)
    export(study, "csv", tmp_path)
    assert (len(read_csv(tmp_path / "dialogs.csv")), study.dialogs.count()) == (7, 8)


def test_further_answers_reviews_and_wizards_work_reach_the_tables(db, tmp_path):
    age = {"id": "language", "kind": "number", "text": {"en": "Age?", "es": "¿Edad?"}}
    study = make_study(questions={"before": [age], "after_dialog": [ACHIEVED]})
    person = make_participant(study)
    person.responses.create(stage="before", answers={"language": -0.5})
    practice, dialog = (make_dialog(person, "rule", answers={"achieved": 1}, acts=False) for _ in range(2))
    study.dialogs.filter(pk=practice.pk).update(position=0, condition="practice")
    choice = Choice("w1", "text", shown=((Act("bye"),),), ms=900)
    dialog.turns.filter(seq=3).update(payload=pack(LogTurn("system", choice=choice)), latency_ms=950)
    data = read_xlsx(export(study, "xlsx", tmp_path / "data.xlsx")[0])
    assert [data["participants"][0][c] for c in ("language", "answer:language")] == ["en", -0.5]
    assert [(row["counted"], row["success_source"]) for row in data["dialogs"]] == [
        (0, "participant"),
        (1, "participant"),
    ]
    assert [data["turns"][-1][c] for c in ("wizard", "suggestions", "wizard_ms", "latency_ms")] == [
        "w1",
        "bye",
        900,
        950,
    ]
    assert [row["stage"] for row in data["answers"]] == ["before", "after_dialog", "after_dialog"]
    described = {(row["table"], row["column"]) for row in data["codebook"]}
    assert described == {(name, column) for name, rows in data.items() for column in rows[0]}

    screening.exclude(person, "=A reason", User.objects.create_user("ana"))
    data = read_xlsx(export(study, "xlsx", tmp_path / "data.xlsx")[0])
    assert {(row["counted"], row["excluded"]) for row in data["dialogs"]} == {(0, "=A reason")}


def test_compare_on_the_dialogs_table_leaves_out_what_the_report_does(study, tmp_path):
    [path] = export(study, "csv", tmp_path / "dialogs.csv")
    given = read_ratings(path.name, path.read_bytes(), Columns("participant", "condition", "turns"))
    reported = sample_of(study_data(study), "en").outcomes["mean_turns"].comparison
    assert given.outcome.comparison.conditions["rule"].mean == reported.conditions["rule"].mean == 3
    assert (given.uncounted, list(given.outcome.comparison.conditions)) == (3, ["rule", "hybrid"])


def test_convlab_is_read_back_and_its_ontology_covers_it(awkward, tmp_path):
    [path] = export(awkward, "convlab", tmp_path / "data.zip")
    zipfile.ZipFile(path).extractall(tmp_path)
    records = list(read_corpus("convlab", tmp_path / "data/dialogues.json"))
    assert [record.turns[1].text for record in records] == TEXTS + FORMULAS
    ontology, dialogues = (
        json.loads((tmp_path / f"data/{name}.json").read_text()) for name in ("ontology", "dialogues")
    )
    assert [dialogue["dialogue_id"] for dialogue in dialogues[:2]] == ["pilot-train-0", "pilot-train-1"]
    assert (
        dialogues[0]["turns"][1]["state"]
        == dialogues[0]["goal"]["inform"]
        == {"weather_forecast": {"city": "Granada"}}
    )
    assert (ontology["state"], list(ontology["intents"])) == (
        {"weather_forecast": {"city": ""}},
        ["deliver", "greet", "inform", "start"],
    )


def test_the_exclusion_rules_are_applied_before_a_report_and_named_in_its_language(study, tmp_path):
    study.config = study.config.model_copy(update={"exclusions": ("incomplete",)})
    type(study).objects.update(configuration=study.config.model_dump(mode="json"))
    study.participants.filter(status="timed_out").update(finished_at=timezone.now())
    study.dialogs.update(scenario="")  # Screening would load the models to word a scenario's card.
    write_report(study, "latex", tmp_path / "report.tex", "es")
    text = (tmp_path / "report.tex").read_text()
    assert "No terminó & por una regla fijada de antemano & 1" in text
    assert "Analizamos 2 diálogos (0 abandonados) de 1 participante" in text


def test_the_methods_tell_the_studys_own_settings_and_counts(study, tmp_path):
    erasure.withdraw(make_participant(study))
    write_report(study, "latex", tmp_path / "report.tex")
    text = (tmp_path / "report.tex").read_text()
    facts = [
        "within-subjects study on turnlab with 4 conditions",
        "2 scenarios",
        "Consent was given by 4 participants",
    ]
    facts += [
        "withdrew their data (1)",
        "4 dialogs (1 abandoned) by 2 participants",
        "left out 2 dialogs",
        study.digest,
    ]
    assert [fact for fact in facts if fact not in text] == []


@pytest.mark.parametrize("table", ["participants", "answers"])
def test_the_counted_rows_are_those_of_the_people_whom_the_report_describes(db, tmp_path, table):
    age = {"id": "age", "kind": "number", "text": {"en": "Age?", "es": "¿Edad?"}}
    study = make_study(questions={"before": [age]})
    people = [make_participant(study) for _ in range(7)]
    for number, person in enumerate(people):
        person.responses.create(stage="before", answers={"age": 20 + number})
    for person, status in zip(
        people, ("completed", "abandoned", "active", "technical_failure"), strict=False
    ):
        make_dialog(person, "rule", status=status)
    make_dialog(people[4], "rule", ())
    study.dialogs.filter(pk=make_dialog(people[5], "practice").pk).update(position=0)
    make_dialog(people[6], "rule")
    screening.exclude(people[6], "A test", User.objects.create_user("ana"))
    [path] = export(study, "csv", tmp_path / f"{table}.csv")
    described = [person.pseudonym for person in sample_of(study_data(study), "en").people]
    assert [row["participant"] for row in read_csv(path) if row["counted"] == "1"] == described
    assert described == ["p001", "p002"]


def test_the_reports_transcripts_follow_the_review(study, tmp_path):
    ana = User.objects.create_user("ana")
    judging.give_verdict(make_dialog(make_participant(study), "rule", acts=False), ana, True)
    screening.exclude(study.participants.get(pseudonym="p002"), "A test", ana)
    write_report(study, "html", tmp_path / "report.html")
    text = (tmp_path / "report.html").read_text()
    assert "p004\u00a0#1 · rule · s01 · success" in text
    assert "p002" not in text


def test_a_closed_study_is_interim_while_anybody_is_still_in_it(study):
    type(study).objects.update(status="closed")
    study.refresh_from_db()
    assert study_data(study).protocol.running
    study.participants.filter(status="active").update(status="timed_out")
    assert not study_data(study).protocol.running


def test_compare_on_the_dialogs_table_makes_no_rate_of_abandoned_dialogs_alone(study, tmp_path):
    for status in ("completed", "abandoned"):
        make_dialog(make_participant(study), "task", status=status, acts=False)
    [path] = export(study, "csv", tmp_path / "dialogs.csv")
    given = read_ratings(path.name, path.read_bytes(), Columns("participant", "condition", "success"))
    means = {name: mean.mean for name, mean in given.outcome.comparison.conditions.items()}
    assert means == {"rule": 0.5, "hybrid": 0.5, "task": None}
