"""The reproducibility bundle, and the masking of contact details in it."""

import os
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from dm_engine.acts import Act
from dm_engine.dialog import Record, Turn
from dm_engine.domain import Objective
from dm_engine.metrics import measure_dialog
from study_data import make_dialog, make_participant, small_study
from turnlab.accounts.models import User
from turnlab.analysis.exports import export
from turnlab.analysis.report import write_report
from turnlab.analysis.reports.masking import masked
from turnlab.cli import main
from turnlab.review import screening

CONTACT = "I am ana.ruiz+x@example.org, or +34 600 12 34 56"


def said(text):
    return masked(Record(format=1, id=1, condition="a", turns=(Turn("user", text),))).turns[0].text


@pytest.fixture
def study(db):
    study = small_study()
    make_dialog(make_participant(study), "task", text=CONTACT, answers=[1, 2, 3, 4, 5, 1])
    screening.exclude(study.participants.get(pseudonym="p002"), "A test", User.objects.create_user("ana"))
    return study


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CONTACT, "I am [email 1], or [phone 2]"),
        ("call (555) 010-0199 or 555.010.0199.", "call [phone 1] or [phone 2]."),
        ("tlf600123456, 06.12.34.56.78", "tlf[phone 1], [phone 2]"),
        ("josé@correo.example.es y ana (at) example.org", "[email 1] y [email 2]"),
    ],
)
def test_contact_details_are_masked(text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    "text",
    ["2027-01-03 - 2027-01-05", "03/01/2027 10:30", "2 rooms, 4 people, 120.50 €", "09:30-10:45", "meet @ 5"],
)
def test_dates_times_and_amounts_stay(text):
    assert said(text) == text


def test_masking_reaches_the_acts_and_changes_no_measure():
    def exchange(phone):
        heard, done = Act("inform", "book", "phone", phone), Act("deliver", "book", slots={"phone": phone})
        return Turn("user", f"it is {phone}", (heard,)), Turn("system", "Done.", (done,))

    turns, goal = (*exchange("600123457"), *exchange(600123456)), Objective("book", {"phone": "600123456"})
    record = Record(
        format=1, id=1, condition="a", objectives=(goal,), turns=turns, answers={"why": CONTACT, "n": 1234567}
    )
    assert "6001234" not in repr(hidden := masked(replace(record, notes="600123456")))
    assert (measure_dialog(hidden), hidden.answers["n"]) == (measure_dialog(record), 1234567)
    assert "example.org" not in hidden.answers["why"]


def test_one_command_rebuilds_the_same_report_with_no_database(study, tmp_path):
    [bundle] = export(study, "bundle", tmp_path / "bundle.zip", language="es")
    write_report(study, "latex", tmp_path / "first.tex", "es")
    code = "import sys; sys.modules['psycopg'] = None; from turnlab.cli import main; main()"
    command = [sys.executable, "-c", code, "rebuild", bundle, "--out"]
    for name in ("again.tex", "again.html"):
        subprocess.run(
            [*command, tmp_path / name], check=True, env=os.environ | {"TURNLAB_HOME": str(tmp_path / "none")}
        )
    first, again = (
        (tmp_path / name).read_text().partition(r"\maketitle")[2] for name in ("first.tex", "again.tex")
    )
    assert again == first
    assert "I am [email 1], or [phone 2]" in (tmp_path / "again.html").read_text()
    assert b"example.org" not in zipfile.ZipFile(bundle).read("dialogs.jsonl")
    export(study, "bundle", bundle, mask=False)
    assert CONTACT.encode() in zipfile.ZipFile(bundle).read("dialogs.jsonl")


def test_changed_data_or_another_file_is_refused(study, tmp_path):
    [bundle] = export(study, "bundle", tmp_path / "bundle.zip")
    with zipfile.ZipFile(bundle) as source, zipfile.ZipFile(tmp_path / "changed.zip", "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b'"Q1":5', b'"Q1":1'))
    (tmp_path / "other.zip").write_text("Not a zip")
    for name, message in (
        ("changed.zip", "These differ from the bundle's own: Table"),
        ("other.zip", "not a turnlab bundle"),
    ):
        result = CliRunner().invoke(main, ["rebuild", str(tmp_path / name), "--out", str(tmp_path / "r.tex")])
        assert (result.exit_code, message in result.stderr) == (1, True)
