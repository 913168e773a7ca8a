"""The editor, driven through the form that it draws."""

import random
import re
from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from studying import enrol, talk
from turnlab.access.models import AuditEntry
from turnlab.catalog.services import ensure_bundled
from turnlab.conversations.models import Dialog
from turnlab.jobs.running import run_one
from turnlab.studies import files, services
from turnlab.studies.conditions import Condition, WizardSettings
from turnlab.studies.config import StudyConfig
from turnlab.studies.models import Study
from turnlab.studies.questions import Item
from turnlab.studies.recruitment import Recruitment
from turnlab.web.dashboard.editor.form import StudyForm, values_of

EDITOR = "/studies/pilot/set-up/"
pytestmark = pytest.mark.django_db


class Form(HTMLParser):
    """What a browser would send for the editor's form, and its buttons that change the form's shape."""

    def __init__(self, response):
        super().__init__()
        self.values, self.actions, self.name, self.area = {}, [], None, False
        self.feed(response.text[response.text.index('<form id="editor"') :])

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.actions += [given["data-action"]] if "data-action" in given else []
        if tag in ("select", "textarea"):
            self.name, self.area = given["name"], tag == "textarea"
        elif tag == "option" and "selected" in given:
            self.values[self.name] = [given["value"]]
        elif tag == "input" and (given.get("type") != "checkbox" or "checked" in given):
            value = given["value"] if "type" in given else given["value"].replace("\n", "")
            self.values.setdefault(given["name"], []).append(value)

    def handle_data(self, data):
        if self.area:
            self.values[self.name], self.area = [data.removeprefix("\n").replace("\n", "\r\n")], False


def send(client, response, action, **changes):
    values = Form(response).values | {name.replace("__", "."): value for name, value in changes.items()}
    return client.post(EDITOR, values | {"action": action})


def stored():
    return Study.objects.get(slug="pilot").config


@pytest.fixture
def page(experimenter):
    services.create_study("pilot", files.template("griol"))
    return experimenter.get(EDITOR)


def everything():
    """A study that uses each field that no template does."""
    values = files.template("rule-vs-hybrid").model_dump(mode="json")
    hybrid = {"name": "h", "manager": "hybrid", "settings": {"theta_w": "5", "distance": "shortest"}}
    wizard = {"control": "on_call", "assistant": "task", "free_text": False, "unsure_below": 0.4}
    both = {"en": "A <b>", "es": "Un «b»"}
    choice = {
        "id": "c",
        "kind": "choice",
        "text": both,
        "options": [{"value": v, "text": both} for v in "ab"],
    }
    scale = {"kind": "likert", "text": both, "labels": {"en": ["1", "2"], "es": ["1", "2"]}, "scale": "s"}
    exits = {"completed": {"code": "C1"}, "timed_out": {"code": "T", "url": "https://example.org/{code}"}}
    return files.validate(
        values
        | {
            "languages": ["es", "en"],
            "conditions": [
                hybrid | {"error_rate": 0.125, "reply_delay": "wizard"},
                {"name": "w", "manager": "wizard", "wizard": wizard, "reply_delay": 2.5},
            ],
            "scenarios": ["s09", "s02", "s04", "s05", "s06", "s07"],
            "practice": {"manager": "hybrid", "scenario": "s01"},
            "limits": {"minutes": 10, "user_turns": 40},
            "retention_days": 90,
            "contact": "lab@example.org",
            "outside_services": ["A translation service"],
            "primary_outcome": "s",
            "recruitment": {"source": "prolific", "outcomes": exits, "bonus": "1.50", "id_parameter": "pid"},
            "questions": {
                "before": [choice | {"required": False, "not_applicable": both, "expect": "a"}],
                "after_dialog": [scale | {"id": "s1"}, scale | {"id": "s2", "reversed": True}],
            },
        }
    )


@pytest.mark.parametrize("name", [*files.TEMPLATES, "everything"])
def test_saving_an_untouched_form_changes_nothing(experimenter, name):
    config = everything() if name == "everything" else files.template(name)
    services.create_study("pilot", config)
    redrawn = send(experimenter, experimenter.get(EDITOR), "")
    ids = re.findall(r' id="([^"]+)"', redrawn.text)
    assert len(ids) == len(set(ids))
    assert send(experimenter, redrawn, "save").status_code == 302
    assert stored() == config


def test_a_files_line_break_in_a_one_line_field_does_not_join_two_words(experimenter):
    config = files.template("griol").model_copy(update={"contact": "The lab\nlab@example.org\n"})
    services.create_study("pilot", config)
    send(experimenter, experimenter.get(EDITOR), "save")
    assert stored().contact == "The lab lab@example.org"


def test_every_field_of_a_study_has_its_control():
    places = StudyForm(values_of(everything())).sheet.nodes
    offered = {key for place in places for key in place}
    for model in (StudyConfig, Condition, WizardSettings, Recruitment, Item):
        assert set(model.model_fields) - offered <= {
            "bot",
            "min",
            "max",
            "success",
        }  # Shown where they apply.


def test_rows_are_added_moved_and_removed_without_saving(experimenter, page):
    page = send(experimenter, page, "add conditions 0", conditions__0__error_rate="0.2")
    page = send(experimenter, page, "raise conditions.2", conditions__2__name="baseline")
    page = send(experimenter, page, "remove conditions.2")
    page = send(experimenter, page, "add questions.end 1")
    assert stored() == files.template("griol")
    send(experimenter, page, "save")
    assert [(c.name, c.error_rate) for c in stored().conditions] == [("generic", 0.2), ("baseline", 0)]
    assert [(item.id, item.expect) for item in stored().questions.end] == [("attention", "2")]


def test_what_no_longer_applies_is_not_saved(experimenter, page):
    page = send(experimenter, page, "", conditions__0__manager="wizard")
    send(experimenter, page, "save", conditions__0__manager="rule", conditions__0__settings__theta_w="3")
    assert (stored().conditions[0].wizard, stored().conditions[0].settings) == (None, {})


def test_a_language_keeps_its_texts_while_it_is_not_offered(experimenter, page):
    send(experimenter, page, "save", languages=["en"])
    assert stored().languages == ("en",)
    send(experimenter, experimenter.get(EDITOR), "save", languages=["en", "es"])
    assert stored() == files.template("griol")


@pytest.mark.parametrize(
    ("field", "value", "says"),
    [
        ("conditions.1.error_rate", "25", "less than or equal to 1"),
        ("conditions.1.name", "generic", "is there twice"),
        ("conditions.1.manager", "oracle", "oracle"),
        ("target_size", "many", "Write a whole number"),
        ("texts.es.consent", " ", "Fill this in"),
        ("name", "a\0b", "control character"),
        ("domain", "moon", "There is no domain"),
    ],
)
def test_a_mistake_is_shown_at_its_field_and_nothing_is_saved(experimenter, page, field, value, says):
    refused = send(experimenter, page, "open", contact="typed", **{field: value})
    [fault] = refused.context["form"].sheet.faulty
    assert (fault.name, says in fault.error) == (field, True)
    assert Form(refused).values["contact"] == ["typed"]
    assert (stored(), Study.objects.get().status) == (files.template("griol"), "draft")


def test_a_decimal_comma_is_read_unless_it_may_mark_thousands(experimenter, page):
    assert send(experimenter, page, "save", recruitment__bonus="1,000").context["form"].sheet.faulty
    send(experimenter, page, "save", recruitment__bonus="0,50", conditions__0__error_rate="0,2")
    assert (stored().recruitment.bonus, stored().conditions[0].error_rate) == (0.5, 0.2)


def test_too_few_scenarios_are_named_as_the_cause(experimenter, page):
    refused = send(experimenter, page, "save", dialogs_per_condition="13")
    assert "at least 26 scenarios, so that nobody gets the same one twice, and has 25" in refused.text


def test_opening_stops_once_when_the_design_has_changed_and_its_consent_form_has_not(
    experimenter, page, travel_models
):
    ensure_bundled("travel")
    warned = experimenter.get(send(experimenter, page, "open", dialogs_per_condition="4").url)
    assert "not opened. Each person now has 8 dialogs in travel, not 6" in warned.text
    assert (stored().dialogs_per_condition, Study.objects.get().status) == (4, "draft")
    send(experimenter, warned, "open")
    assert Study.objects.get().status == "open"


def test_a_draft_is_saved_on_the_way_to_its_preview(experimenter, page):
    landed = experimenter.get(send(experimenter, page, "preview", contact="typed").url)
    assert stored().contact == "typed"
    assert "Preview the whole study" in landed.text
    assert "travel is not trained yet" in landed.text
    assert "/studies/pilot/results/" not in landed.text, "A draft has no tabs for data."
    assert "travel, all scenarios" in experimenter.get("/studies/pilot/").text


def test_a_link_that_others_cannot_open_says_so(experimenter, page, travel_models, settings):
    ensure_bundled("travel")
    send(experimenter, page, "open")
    for address, local in (("http://127.0.0.1:8000", True), ("https://lab.example.org", False)):
        settings.PUBLIC_URL = address
        assert ("only on this computer" in experimenter.get("/studies/pilot/").text) == local
        assert ("Only this computer" in experimenter.get("/studies/pilot/recruitment/").text) == local


def test_no_sequence_of_edits_breaks_the_page(experimenter):
    services.create_study("pilot", everything())
    rng, page = random.Random(6), experimenter.get(EDITOR)
    for _ in range(25):
        form = Form(page)
        junk = {
            name: rng.choice(["", "nan", "1e999", "-1", "wizard", "<i>"])
            for name in rng.sample(list(form.values), 3)
        }
        page = send(experimenter, page, rng.choice([*form.actions, *["save"] * 20]), **junk)
        page = experimenter.get(EDITOR) if page.status_code == 302 else page
        assert page.status_code == 200
        assert "<i>" not in page.text


def test_a_colleagues_save_is_not_overwritten_unawares(experimenter, page):
    send(experimenter, page, "save", contact="first")
    warned = send(experimenter, page, "save", contact="second")
    assert "Somebody has saved this draft" in warned.text
    assert stored().contact == "first"
    send(experimenter, warned, "save")
    assert stored().contact == "second"


def test_a_study_is_opened_pinned_paused_closed_and_deleted(experimenter, page, travel_models):
    ensure_bundled("travel")
    send(experimenter, page, "open")
    assert "is pinned" in send(experimenter, page, "save", contact="late").text
    talk(enrol(Study.objects.get()))
    for change, status in (
        ("pause", "paused"),
        ("resume", "open"),
        ("close", "closed"),
        ("resume", "closed"),
    ):
        experimenter.post("/studies/pilot/status/", {"change": change})
        assert Study.objects.get().status == status
    assert "Nothing was deleted" in experimenter.post("/studies/pilot/delete/", {"slug": "pi"}).text
    assert (
        "Deleting pilot" in experimenter.post("/studies/pilot/delete/", {"slug": "pilot"}, follow=True).text
    )
    assert run_one()
    assert not Study.objects.exists()
    assert not Dialog.objects.exists()
    log = AuditEntry.objects.order_by("pk").values_list("who", "slug", "action")
    assert list(log) == [
        ("ana", "pilot", done) for done in ("opened", "paused", "resumed", "closed", "deleted")
    ]


def test_a_study_is_cloned_and_goes_through_a_file(experimenter):
    config = everything()
    services.create_study("pilot", config)
    file = SimpleUploadedFile("pilot.yaml", experimenter.get(f"{EDITOR}file/").content)
    experimenter.post("/new-study/", {"start": "file", "file": file, "name": "Año 2", "slug": "ano-2"})
    experimenter.post("/new-study/", {"start": "copy", "original": "pilot", "name": "Año 2", "slug": "twin"})
    for slug in ("ano-2", "twin"):
        study = Study.objects.get(slug=slug)
        assert study.config == config.model_copy(update={"name": "Año 2"})
        assert study.members.get().role == "owner"


@pytest.mark.parametrize(
    ("given", "says"),
    [
        (
            {"file": b"name: x\ndomain: travel\nlangages: [en]\n"},
            "line 3: langages: there is no such key. Did you",
        ),
        ({"file": b"#" * (2**20 + 1)}, "at most 1 MB"),
        ({}, "Choose the study to copy, or the file"),
        ({"start": "griol", "slug": "日本語"}, "cannot go in a link"),
        ({"start": "griol", "name": "a\x01b"}, "control character"),
        ({"start": "griol", "name": "null"}, "stands for no value"),
    ],
)
def test_a_bad_start_makes_no_study(experimenter, given, says):
    uploads = {"file": SimpleUploadedFile("s.yaml", given["file"])} if "file" in given else {}
    assert (
        says
        in experimenter.post(
            "/new-study/", {"start": "file", "name": "x", "slug": "x"} | given | uploads
        ).text
    )
    assert not Study.objects.exists()
