"""The correction loop in a browser, on a server of its own, since it changes the models."""

import io
import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness import Installation

SENTENCE = "put me up in the big smoke"


@pytest.fixture
def own_server(tmp_path, travel_models, model_cache):
    installation = Installation(tmp_path / "home", tmp_path / "serve.log", model_cache)
    try:
        yield installation.start()
    finally:
        installation.stop()


def try_sentence(page):
    page.get_by_role("link", name="Try a manager").click()
    page.get_by_role("button", name="Start the chat").click()
    expect(page.locator(".chat-log .bubble")).to_have_count(1, timeout=30_000)
    page.get_by_label("Your message").fill(SENTENCE)
    page.keyboard.press("Enter")
    return page.locator(".trial-reasons .ranking .chosen").first


def faults(page):
    return [fault["id"] for fault in Axe().run(page).response["violations"]]


def test_a_misunderstood_sentence_is_understood_after_the_loop(page, own_server):
    own_server.sign_in(page)
    expect(try_sentence(page)).to_contain_text("not_understood", timeout=30_000)
    page.get_by_role("link", name="Corrections").click()
    assert faults(page) == []
    page.get_by_role("link", name="Correct", exact=True).click()
    page.wait_for_load_state()  # The form needs its script.
    page.get_by_label("Which task is it about?").select_option("hotel_booking")
    expect(page.get_by_label("The message asks for this task")).to_be_checked()
    page.get_by_label("City", exact=True).select_option("London")
    page.get_by_label("City: said as").fill("the big smoke")
    assert faults(page) == []
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Nothing to review")).to_be_visible()
    page.get_by_role("button", name="Train a new version").click()
    expect(page.get_by_text("Understood now")).to_be_visible(timeout=180_000)
    expect(try_sentence(page)).to_contain_text("inform(hotel_booking, city=London)", timeout=30_000)
    with zipfile.ZipFile(
        io.BytesIO(page.request.get(f"{own_server.url}/domains/travel/download/").body())
    ) as files:
        assert not any(SENTENCE.encode() in files.read(name) for name in files.namelist())
