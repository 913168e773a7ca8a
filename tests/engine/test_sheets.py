"""Workbooks as tables, scenario sheets, and rewriting scenarios.yaml."""

import csv
import io
import zipfile
from datetime import date, datetime, time

import msgspec
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring_tools import FILES, starter, workbook, zipped
from dm_engine.authoring.rewriting import rewritten
from dm_engine.authoring.scenario_sheets import read_scenarios, scenario_rows, written
from dm_engine.backends.tables import read_table
from dm_engine.domain import BUNDLED, Domain, DomainError, DomainFiles, Scenario, load_domain

COLUMNS = {
    "kind": "genre",
    "unit_price": "money",
    "at": "time",
    "on": "date",
    "days": "weekdays",
    "code": "text",
}
HEADER = ["Kind", "Unit price", "AT", "On", "Days", "Code"]
TYPED = ["Crime", 1.125, time(19, 30), datetime(2027, 3, 1), 135, 42]  # noqa: DTZ001
CLEAN = {"kind": "crime", "unit_price": 1.125, "at": "19:30", "on": "2027-03-01", "days": "135", "code": "42"}
LIBRARY = Domain(DomainFiles(FILES))


def table(content, ending="xlsx"):
    return read_table(Domain(DomainFiles(starter((f"tables/t.{ending}", None, content)))), "t", COLUMNS)


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def scenarios(domain, data, name="s.csv"):
    found = read_scenarios(domain, name, data).scenarios
    return {key: Scenario.model_validate(scenario) for key, scenario in found.items()}


@pytest.mark.parametrize(
    "sheets",
    [
        [[HEADER, TYPED]],
        [[["Our prices"], [], [None, *HEADER], [], [None, *TYPED, None, "a note"], [None] * 9 + ["more"]]],
        [[["Read me first"]], [HEADER, TYPED]],
        [[HEADER, [" crime ", "1,1250", "7:30 PM", date(2027, 3, 1), "135", 42.0]]],
    ],
)
def test_a_workbook_gives_the_clean_rows(sheets):
    assert table(workbook(*sheets)) == [CLEAN]


def test_numeric_cells_that_hold_text_or_weekdays_can_be_logged():
    assert msgspec.to_builtins(table(workbook([HEADER, TYPED]))) == [CLEAN]


def test_a_formula_gives_its_saved_result():
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEADER)
        for row in 1, 3:
            sheet.write_row(row, 0, ["crime", None, "19:30", "2027-03-01", 135, 42])
            sheet.write_formula(row, 1, "=9/8", None, 1.125)
    assert table(buffer.getvalue()) == [CLEAN, CLEAN]


def with_entity():
    with zipfile.ZipFile(io.BytesIO(workbook([HEADER, TYPED]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    return zipped(parts | {sheet: b'<!DOCTYPE w [<!ENTITY a "aaaa">]>' + parts[sheet].split(b"?>")[-1]})


@pytest.mark.parametrize(
    ("content", "ending", "cause"),
    [
        (workbook([HEADER, [*TYPED[:5], "=1+1"]]), "xlsx", "line 2, column code: .* without its result"),
        (workbook([HEADER, [*TYPED[:5], "#N/A"]]), "xlsx", "line 2, column code: .* error #N/A"),
        (workbook([HEADER, ["crime", "1.125", *TYPED[2:]]]), "xlsx", "may be thousands or a decimal"),
        (workbook([HEADER, [*TYPED[:3], 46447, 135, 1]]), "xlsx", "column on: '46447' is not a date"),
        (workbook([HEADER[1:], TYPED[1:]]), "xlsx", "line 1: the header has no column 'kind'"),
        (workbook([HEADER, *[{1: "crime", 16384: 1}] * 70]), "xlsx", "at most 1,000,000 cells"),
        (with_entity(), "xlsx", "damaged"),
        (zipped({"a.txt": b""}), "xlsx", "not an XLSX workbook"),
        (as_csv([HEADER]), "xlsx", "not an XLSX workbook"),
        (workbook([HEADER, TYPED]), "csv", "Name it .xlsx"),
        ("Kind\ncafé".encode("cp1252"), "csv", "line 2: .*CSV UTF-8"),
        (as_csv([HEADER, [*TYPED[:3], "01/03/2027", 1, 1]]), "csv", "Write it as YYYY-MM-DD"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_table_that_cannot_be_read_names_the_cause(content, ending, cause):
    with pytest.raises(DomainError, match=f"^tables/t.{ending}.*{cause}"):
        table(content, ending)


@pytest.mark.parametrize("name", BUNDLED)
def test_exported_scenarios_import_unchanged(name):
    domain = load_domain(name)
    rows = list(scenario_rows(domain))
    assert scenarios(domain, as_csv(rows)) == scenarios(domain, workbook(rows), "s.xlsx") == domain.scenarios


def test_a_scenario_sheet_as_excel_saves_it():
    header, *rows = scenario_rows(LIBRARY)
    header = [cell.replace("_", " ").title() for cell in header]
    rows[2][0] = ""
    typed = {"16:00": time(16), "4": 4, "crime": "Crime", "today+2": "Today+2", "find_book": "Find_Book"}
    rows = [[typed.get(cell, cell) for cell in row] for row in rows]
    sheet = [["Scenarios, second draft"], [], header, rows[0], [""] * 5, *rows[1:], [""] * len(header)]
    header.append("Remarks")
    rows[0].append("Too easy?")
    assert read_scenarios(LIBRARY, "s.csv", as_csv(sheet)).ignored == ["remarks"]
    assert scenarios(LIBRARY, as_csv(sheet, ";")) == LIBRARY.scenarios
    assert scenarios(LIBRARY, workbook(sheet), "s.xlsx") == LIBRARY.scenarios


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b",people", b",peple", "line 1: there is no column 'peple'. Did you mean 'people'"),
        (b",people", b",genre", "line 1, column genre: .*twice"),
        (b"find_book", b"find_buk", "line 2, column task: .*Did you mean 'find_book'"),
        (b"Hillside,,,", b"Hillside,,,3", "line 2, column people: find_book has no such slot"),
        (b"group_project", b"rainy_weekend", "line 3, column title_en: rainy_weekend has another on line 2"),
        (b"rainy_weekend", b"", "line 2, column scenario: name the scenario"),
    ],
)
def test_a_mistake_in_a_scenario_sheet_names_its_cell(old, new, cause):
    with pytest.raises(DomainError, match=f"^s.csv, {cause}"):
        scenarios(LIBRARY, as_csv(scenario_rows(LIBRARY)).replace(old, new, 1))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(["rainy_weekend", "group_project", "no"]),
    st.one_of(
        st.sampled_from(["no", "10:30", "{a}, b", "# c\n\nd: e", "\x85"]),
        st.text(st.characters(min_codepoint=32, codec="utf-8")),
    ).map("{}.".format),
    st.sampled_from([b"\n", b"\r\n"]),
)
def test_rewriting_a_scenario_keeps_its_text_and_the_rest_of_the_file(key, title, newline):
    files = DomainFiles(FILES | {"scenarios.yaml": FILES["scenarios.yaml"].replace(b"\n", newline)})
    scenario = LIBRARY.scenarios["group_project"].model_copy(update={"title": {"en": title}})
    edited = rewritten(files, "scenarios.yaml", {key: written(scenario)})
    assert list(Domain(edited).scenarios.items()) == list((LIBRARY.scenarios | {key: scenario}).items())
    assert edited.text("scenarios.yaml").startswith("# yaml-language-server")
    assert key == "group_project" or "people: 4}" in edited.text("scenarios.yaml")


def test_scenarios_that_share_an_anchor_survive_an_edit_and_all_can_be_deleted():
    text = FILES["scenarios.yaml"].decode().replace("rainy_weekend:", "rainy_weekend: &it") + "twin: *it\n"
    files = rewritten(
        DomainFiles(starter(("scenarios.yaml", None, text))), "scenarios.yaml", {"rainy_weekend": None}
    )
    assert Domain(files).scenarios["twin"] == LIBRARY.scenarios["rainy_weekend"]
    assert Domain(rewritten(files, "scenarios.yaml", {"twin": None, "group_project": None})).scenarios == {}
