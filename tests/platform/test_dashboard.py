import re
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from study_data import MARKUP, make_dialog, make_study, small_study
from turnlab.analysis import tasks
from turnlab.conversations.models import Dialog
from turnlab.review.tasks import screen
from turnlab.web.dashboard import dialogs, urls

# Two of each page's queries are the session and the user.
QUERIES = {
    "index": 6,
    "study": 10,
    "progress": 10,
    "dialogs": 7,
    "other_dialogs": 6,
    "transcript": 9,
    "try": 3,
    "reasons": 5,
    "participants": 10,
    "judging": 7,
    "team": 6,
    "rehearsals": 5,
    "editor": 6,
    "new_study": 3,
    "tokens": 3,
    "help": 2,
}


@pytest.fixture
def study(db):
    return small_study()


def address(name, study, dialog=None):
    pattern = next(pattern.pattern for pattern in urls.urlpatterns if pattern.name == name)
    values = {"slug": study.slug, "kind": "csv", "pk": dialog and dialog.pk, "manager": "rule"}
    return reverse(f"dashboard:{name}", kwargs={key: values.get(key, 1) for key in pattern.converters})


def make_trial():
    trial = make_dialog(None, "hybrid", text=MARKUP)
    Dialog.objects.filter(pk=trial.pk).update(origin="trial", scenario="")
    return trial


@pytest.mark.parametrize("name", QUERIES)
def test_a_page_takes_a_fixed_number_of_queries_and_keeps_markup_as_text(experimenter, study, name):
    trial = make_trial()
    tasks.sweep()
    screen()
    dialog = trial if name == "reasons" else study.dialogs.earliest("started_at")
    with CaptureQueriesContext(connection) as queries:
        response = experimenter.get(address(name, study, dialog))
    assert response.status_code == 200
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) == QUERIES[name]
    assert not re.search(r"<img|<style| style=|<script(?![^>]* src=)", response.text)
    assert ("&lt;script&gt;" in response.text) == (name in ("transcript", "reasons"))
    assert "SECRET" not in response.text


@pytest.mark.parametrize("name", ["index", "study", "dialogs", "other_dialogs"])
def test_pages_show_a_study_with_no_data(experimenter, name):
    assert experimenter.get(address(name, make_study())).status_code == 200


def test_a_transcript_shows_what_was_understood_and_why_each_action_was_chosen(experimenter, study):
    dialog = study.dialogs.get(condition="hybrid", status="completed")
    page = experimenter.get(address("transcript", study, dialog)).text
    understood = ["inform(weather_forecast, city=Geneva)", "0.81", "0.12"]
    decided = ["It has the least risk.", "-7.53", "confirm-it", "goal-b", "0.75", "sub-x", "ask-rule"]
    judged = ["Wrong goal</span>", "Meets objective 1", ">Met<", "1, 1 corrected", "Seldom/In some measure"]
    assert [text for text in [*understood, *decided, *judged, "Monday"] if text not in page] == []


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("", 7),
        ("condition=rule", 3),
        ("condition=rule&result=failure", 1),
        ("result=wrong_goal", 2),
        ("status=active", 1),
        ("participant=P002", 2),
        ("scenario=s02", 0),
        ("status=nonsense", 0),
        ("participant=%00", 0),
        ("page=nonsense", 7),
    ],
)
def test_filters(experimenter, study, query, count):
    assert experimenter.get(f"{address('dialogs', study)}?{query}").text.count("row-link") == count


def test_paging_keeps_the_filter_and_shows_each_dialog_once(experimenter, study, monkeypatch):
    monkeypatch.setattr(dialogs, "PAGE_SIZE", 2)
    first = experimenter.get(address("dialogs", study), {"condition": "rule"})
    assert "?condition=rule&amp;page=2" in first.text
    second = experimenter.get(address("dialogs", study), {"condition": "rule", "page": 2})
    shown = [*first.context["dialogs"], *second.context["dialogs"]]
    assert shown == list(study.dialogs.filter(condition="rule").order_by("-started_at"))


def test_the_participants_link_uses_the_public_address(experimenter, study, settings):
    settings.PUBLIC_URL = "https://lab.example"
    assert 'value="https://lab.example/s/pilot/"' in experimenter.get(address("study", study)).text


def test_a_participants_dialog_cannot_be_opened_as_a_trial(experimenter, study):
    assert experimenter.get(address("trial", study, study.dialogs.get(status="active"))).status_code == 404


def test_a_trial_with_an_unknown_manager_is_refused(experimenter):
    response = experimenter.post(
        reverse("dashboard:try"), {"manager": "x", "domain": "travel", "language": "en"}
    )
    assert "Select a valid choice" in response.text
    assert not Dialog.objects.exists()


def test_help_is_for_every_account_and_names_pages_that_the_manual_has(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("wizard", is_researcher=False))
    assert 'href="/help/"' in client.get("/").text
    pages = set(re.findall(r"docs/\w+\.md", client.get("/help/").text))
    assert pages
    assert [page for page in pages if not (Path(__file__).parents[2] / page).is_file()] == []


def test_the_top_bar_marks_the_section_that_a_dialogs_page_belongs_to(experimenter, study):
    def section(path):
        return re.search(r'aria-current="true">([^<]+)', experimenter.get(path).text)[1]

    dialog = study.dialogs.earliest("started_at")
    assert section(f"/dialogs/{dialog.pk}/") == "Studies"
    assert section(f"/dialogs/{make_trial().pk}/") == "Other dialogs"
