"""Ratings from elsewhere: the command and the upload page."""

import json

import pytest
import xlsxwriter
from click.testing import CliRunner
from django.core.files.uploadedfile import SimpleUploadedFile
from scipy import stats

from turnlab.cli import main

A, B = [4.5, 3, 5, 4, 2], [3, 2.5, 5, 1, 1.5]
ROWS = [["Rater ID", "system", "score"], ["r9", "Niño", "NA"]]
ROWS += [
    [f"r{who}", name, score] for name, scores in (("Niño", A), ("B", B)) for who, score in enumerate(scores)
]
CLEAN = "".join(",".join(map(str, row)) + "\n" for row in ROWS)
COLUMNS = {"participant": "Rater ID", "condition": "system", "measure": "score"}


def run(path, *more, **columns):
    options = [part for key, value in (COLUMNS | columns).items() for part in (f"--{key}", value)]
    return CliRunner().invoke(main, ["compare", str(path), *options, *more])


@pytest.fixture
def clean(tmp_path):
    (tmp_path / "clean.csv").write_text(CLEAN)
    return tmp_path / "clean.csv"


def test_json_has_the_means_and_the_paired_test(clean):
    result, test = json.loads(run(clean, "--json").stdout), stats.ttest_rel(A, B)
    [pair], first = result["pairs"], result["conditions"]["Niño"]
    assert (first["participants"], first["mean"]) == (5, 3.7)
    assert (pair["a"], pair["b"], pair["n"], pair["test"]) == ("Niño", "B", 5, "paired t")
    figures = (pair["difference"], pair["p"], pair["p_holm"], *pair["ci"])
    assert figures == pytest.approx((1.1, test.pvalue, test.pvalue, *test.confidence_interval()))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        "Ratings,,\n\n" + CLEAN.replace("\n", "\n,,\n"),
        CLEAN.replace(",", "\t").replace("r3\tB", " R3 \tb ").replace("NA", ""),
        CLEAN.replace("r3,Niño", "r3,Nin\u0303o."),
        CLEAN.replace(",", ";").replace(".", ",").replace("4,5", "4,500"),
        CLEAN.replace("Rater ID,system", "RATER_ID, System"),
    ],
)
def test_a_csv_as_spreadsheets_save_it_gives_the_same(clean, tmp_path, text):
    (tmp_path / "saved.csv").write_bytes(text.encode())
    assert run(tmp_path / "saved.csv", "--json").stdout == run(clean, "--json").stdout


def test_a_workbook_gives_the_same(clean, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "saved.xlsx") as book:
        book.add_worksheet("Notes").write(0, 0, "See the next sheet.")
        sheet = book.add_worksheet()
        for number, row in enumerate(ROWS, 2):
            sheet.write_row(number, 1, row)
    assert run(tmp_path / "saved.xlsx", "--json").stdout == run(clean, "--json").stdout


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        (CLEAN, {"measure": "rating"}, "Its columns are rater_id, system, score."),
        (
            "Title\n" + CLEAN.replace(",", ";"),
            dict(zip(COLUMNS, "xyz", strict=True)),
            "are rater_id, system, score.",
        ),
        (CLEAN.replace("4.5", "good"), {}, "line 3, column score: 'good' is not a number"),
        (CLEAN.replace("r2,B", ",B"), {}, "line 10, column rater_id: this cell is empty"),
        (CLEAN.replace("4.5", '"4,500"'), {}, "may be thousands or a decimal"),
        (CLEAN, {"measure": "system"}, "a different column"),
        ("", {}, "no column"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, columns, message):
    (tmp_path / "bad.csv").write_text(text)
    result = run(tmp_path / "bad.csv", **columns)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_the_text_says_who_and_what_was_left_out(tmp_path):
    (tmp_path / "some.csv").write_text(CLEAN + "r7,b,2\n")
    shown = " ".join(run(tmp_path / "some.csv").stdout.split())
    assert "for lacking one of the two: r7." in shown
    assert "no value: 1 row. Read as the same name: b = B." in shown


def test_groups_that_number_their_people_alike_can_be_declared_independent(clean):
    [pair] = json.loads(run(clean, "--json", "--design", "between").stdout)["pairs"]
    assert (pair["n"], pair["p"]) == (10, pytest.approx(stats.ttest_ind(A, B, equal_var=False).pvalue))


def test_the_page_gives_the_same_and_its_files(experimenter, django_assert_num_queries):
    def post(query="", **fields):
        file = SimpleUploadedFile("<b>.csv", CLEAN.replace("Niño", "<i>").encode())
        return experimenter.post(f"/compare/{query}", {"file": file, "language": "en"} | COLUMNS | fields)

    with django_assert_num_queries(2):
        page = post().text
    assert f"{stats.ttest_rel(A, B).pvalue:.3f}" in page
    assert "<i>" not in page
    assert "Its columns are rater_id, system, score" in post(measure="nope").text
    assert '<option value="rater_id">' in post("?columns").text
    assert post(format="pdf").content.startswith(b"%PDF")
