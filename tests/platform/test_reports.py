"""The report and its formats, which need no database."""

import json
import re
import shutil
import subprocess
import sys
import zipfile
from string import Formatter
from xml.etree import ElementTree

import docx
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from dm_engine.dialog import Turn, write_log
from dm_engine.metrics import by_condition
from report_data import make_log
from turnlab.analysis.reports import writers
from turnlab.analysis.reports.building import build
from turnlab.analysis.reports.data import Option, Question, of_log
from turnlab.analysis.reports.document import Paragraph
from turnlab.analysis.reports.words import Words, phrases
from turnlab.cli import main

AWKWARD = ('<b>"ñ"</b>', r"\input{x} 50%_&#$^~", "[東京 🌧️]\x07\x81", "#panic() *a*")
LABELS = {"en": ["1", "2", "3", "4", "5"]}


def study_of(log, **changes):
    data = of_log("Pilot", log)
    questions = [
        Question(f"Q{n}", "likert", {"en": f"Question {n}?"}, standard=True, labels=LABELS) for n in (1, 2, 3)
    ]
    return replace(
        data, protocol=replace(data.protocol, **{"questions": questions, "primary": "success_rate"} | changes)
    )


def table(report, key):
    found = next(table for table in report.tables() if table.key == key)
    return {cells[0].text: [cell.text.replace("\u00a0", " ") for cell in cells[1:]] for cells in found.rows}


def prose(report):
    return " ".join(block.text for block in report.blocks() if isinstance(block, Paragraph))


def needs(program):
    return shutil.which(program) or pytest.skip(f"{program} is not installed.")


@pytest.fixture(scope="module")
def awkward():
    return build(study_of(make_log(AWKWARD), name=AWKWARD[1]), "es")


def test_every_phrase_is_in_both_languages_with_the_same_blanks():
    for key, texts in phrases().items():
        en, es = (
            {field for _, field, _, _ in Formatter().parse(texts[code]) if field} for code in ("en", "es")
        )
        assert (en, set(texts)) == (es, {"en", "es"}), key


def test_numbers_follow_the_language():
    en, es = Words("en"), Words("es")
    assert (en.number(-1234.5), es.number(-1234.5), en.number(-0.001)) == (
        "−1,234.50",
        "−1\u00a0234,50",
        "0.00",
    )
    assert [en.p(p) for p in (0.00004, 0.0498, 0.2, None)] == ["< 0.001", "0.0498", "0.200", "–"]


def test_the_primary_outcome_comes_first_and_every_part_is_there():
    report = build(study_of(make_log(participants=20)), "en")
    assert report.sections[0].key == "primary"
    assert list(report.figures()) == [
        "primary-differences",
        "participants",
        "differences",
        "answers-Q1",
        "lengths",
        "paths-1",
    ]
    keys = "adjusted order griol-1 griol-2 griol-3 reliability perceived paradise"
    keys += " troubles wizards by-position by-task by-scenario"
    assert set(keys.split()) <= {table.key for table in report.tables()}


def test_participants_weigh_equally_except_in_the_papers_tables():
    one = make_log(["a"], 1)[0]
    log = [
        replace(one, id=at, participant=who, status="completed", answers={"Q1": answer})
        for at, (who, answer) in enumerate([("x", 5), ("x", 5), ("x", 5), ("y", 1)])
    ]
    report = build(study_of(log), "en")
    assert (table(report, "means")["Q1"], table(report, "griol-3")["Q1"]) == (["3.00 (2)"], ["4.00 (4)"])


def test_practice_and_excluded_dialogs_count_nowhere_but_the_exclusion_is_shown():
    log = make_log()
    extra = [replace(log[0], id="x", practice=True, condition="practice")]
    extra += [
        replace(record, participant="out", excluded="Too fast", status="abandoned") for record in log[:2]
    ]
    clean, mixed = build(study_of(log), "en"), build(study_of(log + extra), "en")
    assert by_condition(log + extra) == by_condition(log)
    for key in ("primary-means", "primary-differences", "means", "griol-1", "by-task"):
        assert table(mixed, key) == table(clean, key)
    assert table(mixed, "exclusions") == {"Too fast": ["by the experimenter", "1"]}
    assert [cells[0] for cells in table(mixed, "with-excluded").values()] == ["13"]


def test_it_warns_where_success_is_judged_in_different_ways():
    typed = (Turn("user", "Hi"), Turn("system", "Hello"))
    log = [replace(record, turns=typed) if record.condition == "hybrid" else record for record in make_log()]
    assert "not judged in the same way" in prose(build(study_of(log), "en"))
    assert "by the participant's own answer" in prose(build(study_of(log), "en"))
    unjudged = build(study_of([replace(record, perceived_success=None) for record in log]), "en")
    assert table(unjudged, "primary-means")["hybrid"][2] == "n/a"


def test_a_reversed_item_is_turned_round_in_its_scale():
    log = [replace(r, answers={"A": 1 + at % 5, "B": 5 - at % 5}) for at, r in enumerate(make_log(["a"], 10))]
    items = [
        Question(name, "likert", {"en": name}, labels=LABELS, scale="ease", reversed=name == "B")
        for name in "AB"
    ]
    report = build(study_of(log, questions=items), "en")
    assert table(report, "reliability")["ease"] == ["A, B", "1.00"]


def test_choices_are_counted_and_a_question_may_have_a_measures_name():
    log = [replace(r, answers={"tone": "warm", "coincidence": 2}) for r in make_log(["a"], 3)]
    tone = Question(
        "tone", "choice", {"en": "Tone?"}, options=[Option(v, {"en": v}) for v in ("warm", "cold")]
    )
    named = Question("coincidence", "likert", {"en": "By chance?"}, labels=LABELS)
    report = build(study_of(log, questions=[tone, named], primary="coincidence"), "en")
    assert table(report, "choices") == {"tone. Tone?": [], "warm": ["3"], "cold": ["0"]}
    assert table(report, "primary-means")["a"][2] == "2.00"


def test_dialogs_with_no_participant_are_independent_and_the_report_says_so():
    report = build(study_of([replace(record, participant=None) for record in make_log()]), "en")
    assert "names no participant for 24 dialogs" in prose(report)
    assert "Welch's t-tests" in prose(report)


def test_between_subjects_the_final_answers_are_compared_too():
    log = [r for r in make_log("abc", 12) if "abc".index(r.condition) == int(r.participant[1:]) % 3]
    study = study_of(log, design="between", questions=[Question("trust", "number", {"en": "Trust?"}, "end")])
    people = [replace(person, answers={"trust": at}) for at, person in enumerate(study.people)]
    report = build(replace(study, people=people), "en")
    assert table(report, "means")["trust"] == ["4.50 (4)", "5.50 (4)", "6.50 (4)"]
    assert table(report, "answers-end")["Mean (SD)"] == ["12", "5.50 (3.61)"]
    assert "Welch's ANOVA" in prose(report)


def test_trouble_is_counted_at_the_action_that_it_followed():
    log = make_log(["a"], 30)
    unheard = sum(record.turns[1].text == "Hmm" for record in log)
    assert table(build(study_of(log), "en"), "troubles")["greet"][:2] == ["30", str(unheard)]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("conditions", "participants"), [("a", 1), ("ab", 1), ("abc", 2), ("ab", 0)])
def test_a_tiny_study_has_no_p_value_and_no_nan(conditions, participants, tmp_path):
    report = build(study_of(make_log(conditions, participants), conditions=[*conditions, "empty"]), "en")
    for format in ("pdf", "latex", "html"):
        writers.write(report, format, tmp_path / "out")
    assert not re.search(
        r"\b(nan|inf|None)\b|p\u00a0[=<]", (tmp_path / "out").read_text().partition("<body>")[2]
    )


def test_a_missing_omnibus_test_is_explained_and_exact_tests_are_named():
    log = [replace(record, status="abandoned") for record in make_log(["a", "b", "c"])]
    text = prose(build(study_of(log), "en"))
    assert "There is no test over all conditions" in text
    assert "the sign test" in text


def test_latex_makes_no_dash_of_two_hyphens(tmp_path):
    writers.write(build(study_of(make_log(["a--b", "c"])), "en"), "latex", tmp_path / "r.tex", [])
    assert "a-{}-b" in (tmp_path / "r.tex").read_text()


@pytest.mark.parametrize(("second", "status"), [("09:00", 1), ("10:00", 0)])
def test_metrics_refuses_a_dialog_that_is_there_twice(tmp_path, second, status):
    one = make_log(["a"], 1)[0]
    log = [replace(one, turns=(Turn("user", time=f"2027-01-04T{at}Z"),)) for at in ("09:00", second)]
    with (tmp_path / "log.jsonl").open("wb") as file:
        write_log(log, file)
    result = CliRunner().invoke(main, ["metrics", str(tmp_path / "log.jsonl")])
    assert (result.exit_code, "is there twice" in result.stderr) == (status, bool(status))


def test_simulated_data_is_marked_on_every_table_and_figure():
    report = build(study_of(make_log(), simulated=True), "en")
    assert all("Simulated data" in part.caption for part in (*report.tables(), *report.figures().values()))
    assert all(">Simulated data" in figure.svg for figure in report.figures().values())


def test_html_is_self_contained_and_its_links_lead_to_transcripts(awkward, tmp_path):
    writers.write(awkward, "html", tmp_path / "r.html", make_log(AWKWARD))
    page = (tmp_path / "r.html").read_text()
    assert not re.search(r"<(b|script|img|link)\b", page)
    assert "&lt;b&gt;" in page
    links = set(re.findall(r'href="#(d-[^"]+)"', page))
    assert links
    assert links <= set(re.findall(r' id="([^"]+)"', page))
    assert all(ElementTree.fromstring(figure.svg) is not None for figure in awkward.figures().values())


def test_the_pdf_keeps_markup_as_text(awkward, tmp_path):
    writers.write(awkward, "pdf", tmp_path / "r.pdf")
    text = subprocess.check_output([needs("pdftotext"), tmp_path / "r.pdf", "-"], text=True)
    assert [
        part for part in (r"\input{x}", "#panic()", '<b>"ñ"</b>', "Tasa de éxito") if part not in text
    ] == []


def test_the_latex_compiles_with_its_figures(awkward, tmp_path):
    writers.write(awkward, "latex", tmp_path / "r.zip")
    zipfile.ZipFile(tmp_path / "r.zip").extractall(tmp_path)
    command = [needs("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "-draftmode", "report.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    assert not re.search(r"Overfull \\vbox|too large", done.stdout)
    assert r"\toprule" in (tmp_path / "report.tex").read_text()


def test_word_has_every_table_as_a_table(tmp_path):
    report = build(study_of(make_log(AWKWARD[1:3], 4)), "en")
    writers.write(report, "docx", tmp_path / "r.docx")
    made = docx.Document(tmp_path / "r.docx")
    assert (len(made.tables), len(made.inline_shapes)) == (len(report.tables()), len(report.figures()))
    row = next(row for row in made.tables[0].rows if row.cells[0].text == AWKWARD[1])
    assert [cell.text.replace("\u00a0", " ") for cell in row.cells[1:]] == table(report, "primary-means")[
        AWKWARD[1]
    ]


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

    def test_it_compares_the_conditions_of_an_outside_log(self, tmp_path):
        with (tmp_path / "log").open("wb") as file:
            write_log(make_log(), file)
        command = ["metrics", str(tmp_path / "log"), "--compare"]
        [pair] = json.loads(CliRunner().invoke(main, [*command, "--json"]).stdout)["mean_turns"]["pairs"]
        shown = CliRunner().invoke(main, [*command, "--out", str(tmp_path / "r.html")]).stdout
        assert (pair["n"], pair["test"]) == (12, "paired t")
        assert all(Words("en").p(pair["p"]) in text for text in (shown, (tmp_path / "r.html").read_text()))
