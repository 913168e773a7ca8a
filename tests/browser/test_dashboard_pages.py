"""The dashboard in a browser, on a real server with its worker."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

MARKUP = "<b>weather</b> in Granada tomorrow"


def test_trying_a_manager_shows_its_reasons_live_and_then_its_transcript(page, server):
    server.sign_in(page)
    page.get_by_role("link", name="Try a manager").click()
    page.get_by_role("radio", name="hybrid").check()
    page.get_by_label("Scenario").select_option("travel/s01")
    page.get_by_role("button", name="Start the chat").click()
    expect(page.get_by_text("What you need")).to_be_visible()
    expect(page.locator(".chat-log .bubble")).to_have_count(1)
    page.get_by_label("Your message").fill(MARKUP)
    page.keyboard.press("Enter")
    reasons = page.get_by_role("region", name="The manager's reasons")
    for text in (MARKUP, "inform(weather_forecast, city=Granada)", "Goal posterior"):
        expect(reasons).to_contain_text(text)
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_text("Ended by the user")).to_be_visible()
    expect(page.locator(".from-user .bubble")).to_have_text(MARKUP)
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []


def test_progress_follows_an_arrival_and_the_link_can_be_copied(page, server, browser):
    server.sign_in(page)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{server.url}/studies/demo/")
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{server.url}/s/demo/"
    before = int(page.locator(".live").inner_text().split()[0])
    with browser.new_context() as context:
        visitor = context.new_page()
        visitor.goto(link)
        visitor.get_by_role("button", name="I agree").click()
        expect(page.locator(".live")).to_contain_text(f"{before + 1} consented", timeout=30_000)
    page.route("**/progress/", lambda route: route.abort())
    expect(page.get_by_text("may be out of date")).to_be_visible(timeout=30_000)


def test_the_downloads_equal_the_commands_files(page, server, tmp_path):
    server.sign_in(page)
    page.goto(f"{server.url}/studies/demo/downloads/")
    page.get_by_role("button", name="Make the file: Dialog log").click()
    with page.expect_download(timeout=90_000) as download:
        page.get_by_role("link", name="Download demo.jsonl").click(timeout=90_000)
    written = server.run("export", "demo", "--format", "jsonl", "--out", tmp_path / "log", "--json")
    assert json.loads(written.stdout) == {"files": [str(tmp_path / "log")]}
    assert download.value.path().read_bytes() == (tmp_path / "log").read_bytes()
    server.run("report", "demo", "--format", "html", "--out", tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.get_by_role("rowheader", name="Dialogs measured")).to_be_visible()
