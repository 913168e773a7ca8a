import csv
import json
import re
import subprocess
import sys
import threading
import zipfile

import openpyxl
import pytest
from click.testing import CliRunner
from django.db import connection

from dm_engine.dialog import read_log
from dm_engine.errors import InputError
from dm_engine.metrics import by_condition
from study_data import MARKUP, make_dialog, make_participant, make_study, small_study
from turnlab.analysis import report
from turnlab.analysis.exports import export, spreadsheets, tables
from turnlab.analysis.results import study_results
from turnlab.cli import main
from turnlab.conversations.models import Turn

TEXTS = ['¿Qué tal, "señor"?\nsegunda línea', "東京の天気 🌧️", "-0.5", "<r><t>x</t></r>", "007", "a;b\r\nc"]
FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1", " =1", "{=1}"]
FILES = ["answers.csv", "dialogs.csv", "participants.csv", "turns.csv"]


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


def test_the_log_gives_the_dashboards_measures(study, tmp_path):
    export(study, "jsonl", tmp_path / "log.jsonl")
    records = list(read_log(tmp_path / "log.jsonl"))
    assert by_condition(records) == {c.name: c.summary for c in study_results(study).conditions}
    assert (records[0].turns[1].text, records[0].answers["Q5"]) == (MARKUP, None)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_tables_hold_every_row_and_their_keys_join(study, tmp_path, format):
    files = export(study, format, tmp_path / ("out" if format == "csv" else "out.xlsx"))
    data = {file.stem: read_csv(file) for file in files} if format == "csv" else read_xlsx(files[0])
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
    column = tables.TABLES["turns"].index("text")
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
    beside = ["data-answers.csv", "data-participants.csv", "data-turns.csv", "data.csv"]
    assert names(tmp_path / "beside") == beside
    assert (tmp_path / "beside/data.csv").read_bytes() == (tmp_path / "folder/dialogs.csv").read_bytes()


def test_no_file_holds_a_secret(study, tmp_path):
    files = export(study, "csv", tmp_path) + export(study, "jsonl", tmp_path / "log")
    assert not any(b"SECRET" in file.read_bytes() for file in files)
    assert "SECRET" not in report.render_report(study)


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


class TestReport:
    def test_it_is_self_contained_and_keeps_markup_as_text(self, study):
        html = report.render_report(study)
        assert "&lt;script&gt;" in html
        assert not re.search(r"<(script|img|link)\b", html)
        assert all(str(dialog.pk) in html for dialog in study.dialogs.all())
        assert study.digest in html
        assert "Simulated data" not in html

    def test_simulated_data_is_marked(self, db):
        assert "Simulated data" in report.render_report(small_study(simulated=True))

    def test_a_long_list_of_dialogs_is_cut_but_the_figures_are_not(self, study, monkeypatch):
        monkeypatch.setattr(report, "LISTED_DIALOGS", 2)
        html = report.render_report(study)
        assert "the first 2 of 7 dialogs" in html
        assert "4 dialogs: rule 2, hybrid 2" in html

    def test_a_draft_with_no_data_has_one(self, db):
        assert "No results yet" in report.render_report(make_study(bundle=None, opened_at=None))

    def test_other_formats_are_refused(self, study, tmp_path):
        with pytest.raises(InputError, match="Use --format html"):
            report.write_report(study, "pdf", tmp_path / "report.pdf")
        assert names(tmp_path) == []


class TestMetricsCommand:
    LINE = '{"format": 1, "id": 1, "condition": "a", "turns": [{"speaker": "user", "text": "Hi"}]}\n'

    def test_it_prints_json_without_django(self, tmp_path):
        (tmp_path / "log").write_text(self.LINE)
        code = "import sys; sys.modules['django'] = None; from turnlab.cli import main; main()"
        output = subprocess.check_output([sys.executable, "-c", code, "metrics", tmp_path / "log", "--json"])
        summary = json.loads(output)["a"]
        assert (summary["dialogs"], summary["mean_turns"], summary["success_rate"]) == (1, 1, None)

    def test_a_bad_line_is_named(self, tmp_path):
        (tmp_path / "log").write_text(self.LINE + self.LINE[:30])
        result = CliRunner().invoke(main, ["metrics", str(tmp_path / "log")])
        assert (result.exit_code, result.stdout) == (1, "")
        assert "line 2" in result.stderr
