"""The main job, end to end: people talk to the four managers, and the experimenter's report shows it."""

import re
from collections import defaultdict
from statistics import mean

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness import Installation
from participant import Participant
from traveller import Traveller

MANAGERS = ["rule", "hybrid", "generic", "task"]
NAMES_A_MANAGER = re.compile(rf"\b({'|'.join(MANAGERS)}|manager|condition|decision)\b")
PROGRESS = {"en": "Conversation {} of 4", "es": "Conversación {} de 4"}
COPY = {"en": "Copy the code", "es": "Copiar el código"}


@pytest.fixture
def fresh_server(tmp_path, travel_models, model_cache):
    """A server of its own, so that the report holds this test's dialogs and no others."""
    installation = Installation(
        tmp_path / "home", tmp_path / "serve.log", model_cache, TURNLAB_LOG_DETAILS="1"
    )
    try:
        yield installation.start()
    finally:
        installation.stop()


def take_part(page, server, language):
    """Go from the link to the completion code. Returns each dialog as the participant saw and rated it."""
    received, dialogs = [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    person = Participant(page, server, language)
    page.goto(f"{server.url}/s/demo/")
    page.get_by_role("link", name={"en": "English", "es": "Español"}[language]).click()
    person.submit("agree")
    for position in range(1, 5):
        person.start()
        expect(page.get_by_role("banner")).to_contain_text(PROGRESS[language].format(position))
        Traveller(person).follow_card()
        texts = person.messages.locator(".bubble").all_text_contents()
        assert page.get_by_role("table").count(), texts
        answers = {f"Q{n}": (position + n) % 5 + 1 for n in range(1, 7)} | (
            {"Q5": None} if position % 2 else {}
        )
        dialogs.append({"id": person.dialog_id, "texts": texts, "answers": answers})
        received.append(page.content())
        person.finish()
        person.rate(answers)

    page.get_by_role("button", name=COPY[language]).click()
    expect(page.get_by_role("status")).not_to_be_empty()
    code = page.locator("#completion-code").inner_text()
    assert re.fullmatch(r"[A-Z2-9]{8}", code)
    assert page.evaluate("navigator.clipboard.readText()") == code
    assert Axe().run(page).response["violations"] == []
    assert [text for text in received if NAMES_A_MANAGER.search(text)] == []
    return dialogs


def open_report(page, server, path):
    server.sign_in(page)
    page.goto(f"{server.url}/studies/demo/downloads/")
    page.get_by_role("button", name="Make the file: Web page").click()
    with page.expect_download(timeout=90_000) as download:
        page.get_by_role("link", name="Download demo-report.html").click(timeout=90_000)
    download.value.save_as(path)
    page.goto(path.as_uri())


def test_a_participant_in_each_language_reaches_the_report(page, fresh_server, tmp_path):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    by_language = {}
    for language in ("en", "es"):
        by_language[language] = take_part(page, fresh_server, language)
        page.context.clear_cookies()
    open_report(page, fresh_server, tmp_path / "report.html")

    expect(page.locator("#transcripts details")).to_have_count(8)
    turns, orders = defaultdict(list), defaultdict(list)
    for language, dialogs in by_language.items():
        for dialog in dialogs:
            texts, shown = dialog["texts"], page.locator(f"details:has(#d-{dialog['id']}-1)")
            _, condition, _, ending, answers = shown.locator("summary").text_content().split(" · ")
            assert ending == "success", texts
            assert answers.startswith(", ".join(f"{q} {a}" for q, a in dialog["answers"].items() if a))
            reported = shown.locator("dd").all_text_contents()
            assert all(line.startswith(text) for line, text in zip(reported, texts, strict=True))
            turns[condition].append(len(texts))
            orders[language].append(condition)
    assert sorted(orders["en"]) == sorted(orders["es"]) == sorted(MANAGERS)
    assert orders["en"] != orders["es"]

    def measure(name):
        row = page.locator("#table-griol-1 tr").filter(has_text=re.compile(f"^{name} "))
        return [float(cell.rstrip("%")) for cell in row.locator("td").all_text_contents()]

    expect(page.locator("#table-griol-1 tr").first.locator("th.number")).to_have_text(MANAGERS)
    assert measure("M1") == [100] * 4
    assert measure("M2") == [mean(turns[name]) for name in MANAGERS]
    assert measure("M7") == [min(turns[name]) // 2 for name in MANAGERS]
    assert measure("M8") == [max(turns[name]) // 2 for name in MANAGERS]
