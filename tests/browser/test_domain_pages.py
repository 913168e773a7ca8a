"""From a zip to a chat in a browser, on a real server with its worker."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from authoring_tools import zipped
from tutorial import gym_files

TRAINED = {"timeout": 240_000}


def upload(page, name, content, button):
    page.locator("[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    page.get_by_role("button", name=button, exact=True).click()


def sound(page):
    """The page is accessible, and fits a phone."""
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def phone(page, server):
    page.set_viewport_size({"width": 375, "height": 700})
    server.sign_in(page)
    return page


def test_a_domain_is_uploaded_trained_edited_and_chatted_with(phone, server):
    page, files = phone, gym_files()
    page.get_by_role("link", name="Domains").click()
    faulty = files | {"domain.yaml": files["domain.yaml"].replace(b"type: hour", b"type: huor")}
    upload(page, "gym.zip", zipped(faulty, "gym/"), "Check and upload")
    expect(page.get_by_role("alert")).to_contain_text("domain.yaml, line 22")
    sound(page)
    upload(page, "gym.zip", zipped(files, "gym/"), "Check and upload")
    expect(page.get_by_text("All four managers are ready")).to_be_visible(**TRAINED)
    sound(page)

    page.get_by_role("link", name="Test sentences").click()
    page.get_by_label("Sentences").fill("book tennis tomorrow at 5pm")
    page.get_by_role("button", name="Show the readings").click()
    expect(page.locator(".chosen")).to_contain_text("inform(book_court, time=17:00)")

    page.get_by_role("link", name="Scenarios").click()
    page.get_by_role("link", name="Edit new_member").click()
    page.wait_for_load_state()  # The form needs its script.
    page.get_by_label("Title").fill("No: <b>10:30</b>")
    page.get_by_role("region", name="Objective 2").get_by_role("button", name="Remove").click()
    expect(page.get_by_role("region", name="Objective 2")).to_have_count(0)
    page.get_by_role("button", name="Add an objective").click()
    second = page.get_by_role("region", name="Objective 2")
    second.get_by_label("Task").select_option("book_court")
    second.get_by_label("sport").select_option("tennis")
    second.get_by_label("date").fill("today+99")
    second.get_by_label("time").fill("6:30 pm")
    second.get_by_label("Text").fill("Book {sport} on {date} at {time}.")
    page.get_by_role("button", name="Save").click()
    expect(second.locator(".errorlist")).to_contain_text("0 to 14 days ahead")
    sound(page)
    second.get_by_label("date").fill("today+3")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("This is version 2")).to_be_visible()
    expect(page.get_by_role("heading", name="No: <b>10:30</b>")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export XLSX").click()
    upload(page, "back.xlsx", download.value.path().read_bytes(), "Import")
    expect(page.get_by_text("Nothing differs from version 2")).to_be_visible()

    page.get_by_role("link", name="Try new_member").click()
    page.get_by_role("radio", name="generic").check()
    page.get_by_role("button", name="Start the chat").click(**TRAINED)
    expect(page.get_by_text("at 18:30.")).to_be_visible()
    page.get_by_label("Your message").fill("a beginners' yoga class tomorrow")
    page.keyboard.press("Enter")
    expect(page.locator(".chat-log")).to_contain_text("Maya teaches at 09:00")
    assert server.api("/api/v1/dialogs", {"domain": "gym", "manager": "task"})[0] == 201
