"""A simulation from its form to its dialogs, on a real worker."""

import json
import shlex

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def faults(page):
    return [fault["id"] for fault in Axe().run(page).response["violations"]]


def start(page, server, dialogs):
    page.goto(f"{server.url}/simulations/new/")
    page.get_by_label("Dialogs per manager").fill(str(dialogs))
    page.get_by_label("Settings", exact=True).fill("theta_w=50")
    page.get_by_role("button", name="Run the simulation").click()


def test_a_simulation_shows_progress_can_be_cancelled_and_gives_what_the_command_gives(
    page, server, tmp_path
):
    server.sign_in(page)
    start(page, server, 20)
    short = page.url
    start(page, server, 10_000)
    expect(page.locator("progress")).not_to_have_attribute("value", "0.000", timeout=120_000)
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("was cancelled")).to_be_visible()

    page.goto(short)
    expect(page.get_by_text("Simulated data.")).to_be_visible(timeout=120_000)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the log").click()
    command = shlex.split(page.locator(".command").inner_text())[1:]
    printed = json.loads(server.run(*command, "--json", "--out", tmp_path / "log").stdout)
    assert download.value.path().read_bytes() == (tmp_path / "log").read_bytes()
    cells = page.locator("#measures tr", has_text="M2").locator("td").all_inner_texts()
    assert [cell.split()[0] for cell in cells] == [f"{s['mean_turns']:.2f}" for s in printed.values()]
    assert faults(page) == []

    page.locator("#dialogs td a").nth(1).click()
    expect(page.get_by_text("Goal posterior").first).to_be_visible()
    page.get_by_role("link", name="Path").click()
    expect(page.locator(".graph .deliver.visited").first).to_be_visible()
    assert faults(page) == []
    page.get_by_role("link", name="Shadow decisions").click()
    expect(page.locator(".agreement dt")).to_have_text(["rule", "generic", "task"])
    assert faults(page) == []
