"""A researcher sets up Griol's study with the mouse, opens it and rehearses it."""

import json
import re
from collections import Counter

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def accessible(page):
    found = Axe().run(page).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []


def redrawn(page, action):
    with page.expect_response(re.compile("/set-up/")):
        action()
    expect(page.locator("#editor[aria-busy]")).to_have_count(0)


def test_griols_study_is_built_opened_and_rehearsed(server, page, tmp_path):
    page.on("dialog", lambda question: question.accept())
    server.sign_in(page)
    page.get_by_role("link", name="New study").click()
    page.get_by_label("Griol's comparison").check()
    page.get_by_label("Name of the study").fill("Two managers")
    page.get_by_label("Name in the link").fill("two-managers")
    page.get_by_role("button", name="Make the draft").click()
    page.wait_for_url("**/set-up/")

    first, second = (page.get_by_role("group", name=f"Condition {n}") for n in (1, 2))
    page.get_by_label("Contact").fill("lab@example.org")
    first.get_by_text("Manager's settings").click()
    redrawn(page, second.get_by_role("button", name="Remove").click)
    expect(first.get_by_label("Models")).to_be_visible()
    expect(second).to_have_count(0)
    redrawn(page, page.get_by_role("button", name="Add a condition").click)
    redrawn(page, lambda: second.get_by_label("Who answers").select_option(label="Task-specific"))
    second.get_by_label("Name", exact=True).fill("specific")
    first.get_by_label("Error rate").fill("25")
    page.get_by_role("button", name="Save and open").click()
    expect(page.get_by_role("alert")).to_contain_text("Error rate")
    expect(page.get_by_label("Contact")).to_have_value("lab@example.org")
    accessible(page)

    first.get_by_label("Error rate").fill("0")
    page.get_by_role("button", name="Save and open").click()
    expect(page.get_by_label("Participants' link")).to_have_value(f"{server.url}/s/two-managers/")
    page.get_by_role("link", name="Set-up").click()
    expect(page.get_by_label("Target size")).to_be_disabled()

    page.get_by_role("link", name="Rehearsal").click()
    expect(page.get_by_label("Participants", exact=True)).to_have_value("25")
    page.get_by_role("button", name="Start a rehearsal").click()
    expect(page.get_by_text("25 started, 25 completed")).to_be_visible(timeout=280_000)
    page.get_by_role("link", name="two-managers-rehearsal-1").click()
    expect(page.get_by_text("their ratings are made up")).to_be_visible()
    accessible(page)

    def exported(slug):
        server.run("export", slug, "--format", "jsonl", "--out", path := tmp_path / f"{slug}.jsonl")
        return [json.loads(line) for line in path.read_text().splitlines()]

    dialogs = exported("two-managers-rehearsal-1")
    cells = Counter((dialog["condition"], dialog["scenario"]) for dialog in dialogs)
    assert len(dialogs) == 150
    assert cells == {(name, f"s{n:02}"): 3 for name in ("generic", "specific") for n in range(1, 26)}
    assert all(d["simulated"] and d["status"] == "completed" and len(d["answers"]) == 6 for d in dialogs)
    assert exported("two-managers") == []


def test_a_preview_walks_one_condition_and_leaves_the_study_untouched(server, page):
    server.run("study", "clone", "demo", "looked-at")
    server.sign_in(page)
    page.goto(f"{server.url}/studies/looked-at/rehearsal/")
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Preview alone: hybrid").click()
    preview = opened.value
    expect(preview.get_by_text("Preview: not counted")).to_be_visible()
    preview.get_by_role("button", name="I agree to take part").click()
    expect(preview.get_by_text("1 conversation", exact=True)).to_be_visible()
    studies = {each["study"]: each for each in json.loads(server.run("study", "list", "--json").stdout)}
    assert (studies["looked-at"]["status"], studies["looked-at"]["active"]) == ("draft", 0)
    assert not [slug for slug in studies if slug.startswith("preview")]
