"""The starter domain, the check and the schemas."""

import json
import re
from random import Random

import jsonschema
import pytest
import yaml

from authoring_tools import FILES, TODAY, checked, starter
from dm_engine.authoring import check, check_source, write_starter
from dm_engine.authoring.layout import KINDS, kind_of_file
from dm_engine.authoring.schemas import schema
from dm_engine.dialog import State
from dm_engine.domain import BUNDLED, DomainFiles, load_domain
from dm_engine.errors import InputError
from dm_engine.understanding import Understander

DOMAIN, WORDING, SCENARIOS, BOOKS = "domain.yaml", "wording/en.yaml", "scenarios.yaml", "tables/books.csv"
GRAPH = """genre:
  do: request(find_book, genre)
  on: {inform(genre): found}
found: {do: deliver(find_book)}
"""
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30)
)


def line_of(files, mistake):
    return files[mistake.file].decode().split("\n")[mistake.line - 1]


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_domain_has_no_error(name):
    assert check_source(name, TODAY).errors == ()


def test_a_new_domain_is_named_after_its_folder_and_is_sound(tmp_path):
    for folder, name in ("Café Menú", "cafe_menu"), ("travel", "my_travel"), ("2nd", "my_2nd"):
        write_starter(tmp_path / folder)
        report = check_source(str(tmp_path / folder), TODAY)
        assert (report.domain.name, report.warnings) == (name, ())
    for path in (tmp_path / "travel").rglob("*.yaml"):
        reference = re.match(r"# yaml-language-server: \$schema=(\S+)", path.read_text())[1]
        kind = kind_of_file(path.relative_to(tmp_path / "travel").as_posix())
        assert json.loads((path.parent / reference).read_text()) == schema(kind)


def test_a_new_domain_overwrites_nothing(tmp_path):
    (tmp_path / "domain.yaml").write_text("mine")
    for target in tmp_path, tmp_path / "domain.yaml", tmp_path / "domain.yaml" / "inner":
        with pytest.raises(InputError, match=r"not an empty folder|cannot be written"):
            write_starter(target)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("domain.yaml", "mine")]


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "fix"),
    [
        (DOMAIN, "required: true}", "requierd: true}", "requierd", "Did you mean 'required'"),
        (DOMAIN, "{type: day,", "{type: days,", "type: days", "Did you mean 'day'"),
        (DOMAIN, "  hour:", "  day: {kind: date}\n  hour:", "day: {kind: date}", "also on line 12"),
        (DOMAIN, "  hour:", "\thour:", "\thour", "spaces, not tabs"),
        (DOMAIN, "  find_book:", "  Find Book:", "Find Book", "is not a name"),
        (DOMAIN, "minimum: 1,", "minimum: 9,", "minimum: 9", "Raise `maximum`"),
        (DOMAIN, "maximum: 14", "maximum: 99999999", "99999999", "at most 3650 days"),
        (DOMAIN, "poetry]", "poetry, Crime]", "Crime", "listed twice"),
        (DOMAIN, "carry: [branch]", "carry: [brnch]", "brnch", "Did you mean 'branch'"),
        (DOMAIN, "{type: hour,", "{type: hour, after: date,", "after: date", "cannot be compared"),
        (DOMAIN, "name: library", "name: !!python/object/apply:os.getcwd []", "python", "tags are not read"),
        (DOMAIN, "name: library", "name: library\x07", "name: library", "control character"),
        (WORDING, "        ask: For how many people?\n", "", "people:", "add the question"),
        (WORDING, "{author}, has", "{writer}, has", "{writer}", "no placeholder"),
        (WORDING, '"{date:when}"', "{date:when}", "{date:when}", "quotes"),
        ("names/en.yaml", "  Harbour:", "  Harbor:", "Harbor:", "Did you mean 'Harbour'"),
        ("understanding/en.yaml", "(reserve|book)", "(reserve|book", "examples", r"lacks a \)"),
        ("understanding/en.yaml", "party: people", "party: folks", "folks", "has no 'folks'"),
        (
            "backends.yaml",
            "  books:",
            "  shelf: {a: text}\n  books:",
            "shelf",
            "add the file tables/shelf.csv",
        ),
        (BOOKS, "fantasy,Harbour", "fantasi,Harbour", "fantasi", "Did you mean 'fantasy'"),
        (SCENARIOS, "{en: A group project}", "{en: A group, at last}", "at last", "holds a comma"),
        (SCENARIOS, "A group project", '"A group\\0"', "A group", "control character"),
        (SCENARIOS, "today+2", "today+20", "today+20", "0 to 14 days ahead"),
        (SCENARIOS, "Find a {genre} novel", "Find a {genra} novel", "genra", "no placeholder"),
        ("managers.yaml", None, "rule:\n  threshold: high\n", "high", "write a number"),
        ("graph.yaml", None, GRAPH + "lost: {do: deliver(find_book)}", "lost", "no arc leads here"),
        (
            "graph.yaml",
            None,
            GRAPH.replace(": found", ": genre").split("found")[0],
            "genre:",
            "no path leads",
        ),
        (SCENARIOS, None, BOMB, "a5|a6", "aliases make this file larger"),
        (SCENARIOS, None, "a: &a [*a]", "a:", "nothing above is marked"),
        (SCENARIOS, None, "a: " + "[" * 500_000, "a:", "nested more than 20"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_is_named_once_with_its_file_line_and_fix(file, old, new, line, fix):
    [mistake] = checked((file, old, new)).errors
    assert mistake.file == file
    assert re.search(line.replace("+", r"\+"), line_of(starter((file, old, new)), mistake))
    assert re.search(fix, mistake.message)


def test_mistakes_in_many_files_are_reported_together():
    report = checked(
        (WORDING, "        ask: For how many people?\n", ""),
        (WORDING, "        ask: From what time?\n", ""),
        (WORDING, "        ask: What kind of book would you like?\n", ""),
        (BOOKS, "Harbour,3", "Harbour,three"),
        (BOOKS, "poetry,Harbour", "poetry,Dock"),
        (SCENARIOS, "genre: crime", "genre: krimi"),
        (SCENARIOS, "people: 4", "people: 40"),
        ("names/en.yaml", "genre:", "genres:"),
        ("understanding/en.yaml", "  reserve_room:", "  room:"),
    )
    folders = [error.file.split("/")[0].removesuffix(".yaml") for error in report.errors]
    assert folders == ["names", *["scenarios"] * 2, *["tables"] * 2, *["understanding"] * 2, *["wording"] * 3]


def test_a_goal_that_no_user_can_reach():
    never = (
        "      later: {type: one, required: true, after: first}\n      first: {type: one, required: true}\n"
    )
    [mistake] = checked(
        (DOMAIN, "      branch: {type: branch}\n", "      branch: {type: branch}\n" + never),
        (DOMAIN, "  hour:", "  one: {kind: number, minimum: 1, maximum: 1}\n  hour:"),
        (WORDING, "slots:\n  branch:", "slots:\n  first: {ask: A}\n  later: {ask: B}\n  branch:"),
    ).errors
    assert (mistake.place, "cannot be reached" in mistake.message) == (("tasks", "find_book"), True)


def test_a_scenario_that_the_rules_or_the_tables_cannot_serve():
    only_crime = GRAPH.replace("inform(genre)", "inform(genre=crime)")
    [mistake] = checked(("graph.yaml", None, only_crime)).errors
    assert mistake.place == ("group_project", "objectives", 0)
    no_crime = re.sub(".*,crime,.*\n", "", FILES[BOOKS].decode())
    [mistake] = checked((BOOKS, None, no_crime)).errors
    assert "cannot be solved: no row matches find_book(genre=crime, branch=Hillside)" in mistake.message
    assert line_of(FILES, mistake).strip() == "- task: find_book"


def test_a_scenario_with_no_results_on_some_days_is_a_warning():
    report = checked(
        (BOOKS, None, "title,author,genre,branch,copies,open\nA,B,crime,Hillside,1,12345\n"),
        ("backends.yaml", "copies: number", "copies: number, open: weekdays"),
        ("backends.yaml", "branch: branch}  #", "branch: branch, open: {weekday_of: date}}  #"),
        (DOMAIN, "branch: {type: branch}", "branch: {type: branch}\n      date: {type: day, required: true}"),
        (WORDING, "slots:\n  branch:", "slots:\n  date: {ask: When}\n  branch:"),
        (SCENARIOS, None, FILES[SCENARIOS].decode().split("group_project")[0]),
        (SCENARIOS, "genre: crime,", "genre: crime, date: today+1,"),
    )
    assert (report.errors, len(report.warnings)) == ((), 1)
    assert "when the dialog is on a Friday or Saturday" in report.warnings[0].message


@pytest.mark.parametrize(
    ("edit", "warning"),
    [
        ((BOOKS, "crime,Hillside", "crime,Harbour"), "only if branch is ignored"),
        ((SCENARIOS, " for {people} people", ""), "success needs people to be 4"),
        (("wording/fr.yaml", None, "tasks: {}"), "Add 'fr' to `languages`"),
        (("tables/old.csv", None, "a\n1\n"), "Declare it"),
    ],
)
def test_warnings(edit, warning):
    report = checked(edit)
    assert report.domain
    assert [warning in found.message for found in report.warnings] == [True]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (SCENARIOS, "scenarios.yml"),
        (SCENARIOS, "scenario.yaml"),
        (SCENARIOS, "Scenarios.YAML"),
        (SCENARIOS, "scenarios.yaml.txt"),
        (SCENARIOS, "data/scenarios.yaml"),
        (DOMAIN, "domain.yml"),
        (WORDING, "wordings/en.yaml"),
        (WORDING, "wording.yaml"),
        ("names/en.yaml", "names/en.yml"),
        (BOOKS, "tables/Books.csv"),
        (BOOKS, "books.csv"),
    ],
)
def test_a_file_that_is_nearly_named_right(right, wrong):
    [mistake] = checked((right, None, None), (wrong, None, FILES[right])).errors
    assert (mistake.file, mistake.message.endswith(f"Rename it to {right}.")) == (wrong, True)


def test_a_keyword_can_stand_for_every_value_of_a_type():
    domain = checked().domain
    state = State(domain, TODAY, {})
    best = Understander.train(domain, "en").understand("honestly I fancy a thriller", state)[0]
    assert [str(act) for act in best.acts] == ["start(find_book)", "inform(find_book, genre=crime)"]


def test_other_files_are_left_alone():
    notes = [(name, None, "x") for name in ("README.md", "LICENSE", "graph.png", "schemas/graph.json")]
    report = checked(*notes, ("tables/books.ods", None, "x"))
    assert (report.domain.files.contents, report.warnings) == (FILES, ())


def test_results_that_would_fill_the_memory_are_refused():
    squares = "".join(f"      c{n + 1}: {{product: [c{n}, c{n}, c{n}]}}\n" for n in range(18))
    compute = f"    compute:\n      c0: {{sum: [copies, copies]}}\n{squares}    order:"
    errors = checked(("backends.yaml", "    order:", compute)).errors
    assert any("out of range" in error.message and error.file == "backends.yaml" for error in errors)
    numbers = "".join(f"{n}\n" for n in range(2000))
    errors = checked(
        ("backends.yaml", "  books:", "  a: {a: number}\n  b: {b: number}\n  books:"),
        ("backends.yaml", "[books]", "[books, a, b]"),
        *((f"tables/{name}.csv", None, f"{name}\n{numbers}") for name in "ab"),
    ).errors
    assert any("over 100,000 rows" in error.message for error in errors)
    phrases = ", ".join([f"x{n} " + "(a|b|c|d|e|f|g|h|i|j) " * 3 for n in range(200)])
    [error] = checked(("understanding/en.yaml", "people: people,", f"people: {phrases},")).errors
    assert "over 100,000 phrases" in error.message


@pytest.mark.parametrize("seed", range(4))
def test_any_damage_gives_a_report_and_never_a_crash(seed):
    rng = Random(seed)
    junk = ["", "[]", "{}", "any", "-1", "0", "{x}", "'", "today", "date", "genre", "branch", "é", "*", "&a"]
    for _ in range(15):
        name = rng.choice(list(FILES))
        text = re.sub(r"#.*", "", FILES[name].decode())
        word = rng.choice(list(re.finditer(r"[\w+]+|\{.*?\}|\[.*?\]|\n.*", text)))
        report = checked((name, None, text[: word.start()] + rng.choice(junk) + text[word.end() :]))
        assert bool(report.domain) != bool(report.errors)
        assert all(error.file for error in report.errors)


class EditorLoader(yaml.SafeLoader):
    """YAML as an editor reads it: numbers and truth values are typed, and keys are text."""

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


@pytest.mark.parametrize("name", [*BUNDLED, "starter"])
def test_the_schemas_accept_real_files(name):
    files = FILES if name == "starter" else load_domain(name).files.contents
    for file, content in files.items():
        if kind := kind_of_file(file):
            jsonschema.validate(yaml.load(content, EditorLoader), schema(kind))


def test_the_schemas_agree_with_the_check_on_typed_scalars_and_misspelt_keys():
    for kind in KINDS:
        jsonschema.Draft202012Validator.check_schema(schema(kind))
    valid = jsonschema.Draft202012Validator(schema("domain")).is_valid
    for old, new, expected in [
        ("  hour:", "  size: {values: [1, 2.5, yes, no, true, 10:30]}\n  hour:", True),
        ("{type: group, required: true}", "{type: group, required: 'yes', default: 2}", True),
        ("maximum: 8", "maximum: '8'", True),
        ("maximum: 8", "maximum: many", False),
        ("required: true}", "requierd: true}", False),
        ("  hour:", "  Bad Name: {kind: time}\n  hour:", False),
        ("format: 1", "format: 2", False),
    ]:
        files = starter((DOMAIN, old, new))
        assert valid(yaml.load(files[DOMAIN], EditorLoader)) == expected, new
        assert bool(check(DomainFiles(files), TODAY).domain) == expected, new
