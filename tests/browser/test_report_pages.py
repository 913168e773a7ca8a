"""The comparison page, copying a table, and the editor's sample-size panel."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

RATINGS = "who;system;score\n" + "".join(f"r{n};a;{n % 3},5\nr{n};b;{n % 2}\n" for n in range(8))
CLIPBOARD = "async () => (await (await navigator.clipboard.read())[0].getType('text/html')).text()"


def test_an_upload_is_compared_and_its_table_copies_with_its_rules(page, server):
    server.sign_in(page)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{server.url}/compare/")
    page.get_by_label("Table").set_input_files(
        {"name": "r.csv", "mimeType": "text/csv", "buffer": RATINGS.encode()}
    )
    expect(page.get_by_text("Its columns are who, system, score.")).to_be_visible(timeout=60_000)
    for label, column in {"Participant": "who", "Condition": "system", "Measure": "score"}.items():
        page.get_by_label(label, exact=True).fill(column)
    page.get_by_role("button", name="Compare").click()
    expect(page.get_by_text("The difference a − b was 0.88")).to_be_visible(timeout=60_000)
    page.get_by_role("button", name="Copy for Word").first.click()
    copied = page.evaluate(CLIPBOARD)
    assert ("border-top: 1pt solid black" in copied, ">1.38<" in copied) == (True, True)
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []


def test_the_sample_size_follows_the_editor_and_saves_nothing(page, server):
    server.sign_in(page)
    server.run("study", "clone", "demo", "sizing")
    page.goto(f"{server.url}/studies/sizing/set-up/")
    page.get_by_label("Difference to detect").fill("0.8")
    expect(page.get_by_text("All is saved.")).to_be_visible()
    page.locator("select[name=design]").select_option("between")
    page.get_by_role("button", name="Calculate").click()
    expect(page.get_by_text("You need 160 completers in all")).to_be_visible(timeout=60_000)
