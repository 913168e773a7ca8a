"""Everyone can take part: by keyboard, with a screen reader, on a phone, and with no third party."""

import psycopg
import pytest
import yaml
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from participant import Participant
from turnlab.studies import files

ANSWERS = {"Q1": 1, "Q2": 2, "Q3": 3, "Q4": 4, "Q5": None, "Q6": 5}
EARLY_ENDS = ("timed_out", "no_wizard", "technical_failure")


def tab_to(page, locator):
    for _ in range(15):
        if locator.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"The Tab key does not reach {locator}.")


def test_a_dialog_and_its_questionnaire_by_keyboard_alone(page, server):
    person, keys = Participant(page, server), page.keyboard

    def press(name):
        tab_to(page, person.button(name))
        with page.expect_navigation():
            keys.press("Enter")

    page.goto(person.link)
    press("agree")
    press("start")
    dialog = person.dialog_id
    tab_to(page, person.box)
    keys.type("What is the weather in Granada tomorrow?\n")
    person.expect_transcript_as_stored(3)
    expect(person.box).to_be_focused()

    tab_to(page, person.button("finish"))
    keys.press("Enter")
    keys.press("Enter")  # A second, accidental press keeps the conversation going.
    expect(page.get_by_role("dialog")).to_be_hidden()
    keys.press("Enter")
    press("confirm")

    def choose(question):
        tab_to(page, page.locator(f"input[name={question}]").first)
        keys.press("Space")
        for _ in range((ANSWERS[question] or 6) - 1):
            keys.press("ArrowRight")

    for question in ("Q1", "Q2", "Q3", "Q4", "Q5"):
        choose(question)
    press("answers")
    expect(page.locator("input[name=Q6]").first).to_be_focused()
    choose("Q6")
    page.reload()
    expect(page.locator("input:checked")).to_have_count(6)
    press("answers")
    assert person.stored(dialog)["answers"] == ANSWERS

    page.go_back()
    expect(page.get_by_role("button", name="Start conversation 2")).to_be_visible()


@pytest.fixture(scope="module")
def everything(server, tmp_path_factory):
    """A Prolific study with every kind of page. Its assistant never needs the wizard who is on call."""
    values = files.template("rule-vs-hybrid").model_dump(mode="json")
    on_call = {"name": "b", "manager": "wizard", "wizard": {"control": "on_call", "unsure_below": 0}}
    codes = {outcome: {"code": outcome.upper()} for outcome in ("completed", "no_consent")}
    values |= {
        "conditions": [{"name": "a", "manager": "rule"}, on_call],
        "dialogs_per_condition": 1,
        "recruitment": {"source": "prolific", "outcomes": codes},
        "retention_days": 365,
        "outside_services": ["Example AI"],
    }
    (path := tmp_path_factory.mktemp("study") / "study.yaml").write_text(yaml.safe_dump(values))
    server.run("study", "open", "everything", path)
    return "everything"


@pytest.mark.parametrize(("language", "width", "scheme"), [("en", 1280, "light"), ("es", 375, "dark")])
def test_the_pages_pass_axe_and_ask_nothing_of_a_third_party(
    page, server, everything, language, width, scheme
):
    requests, errors, findings, steps, axe = [], [], [], set(), Axe()
    page.on("request", lambda request: requests.append(request.url))
    page.on("websocket", lambda socket: requests.append(socket.url.replace("ws", "http", 1)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    page.set_viewport_size({"width": width, "height": 720})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")

    def check():
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert page.locator("html").evaluate("node => node.scrollWidth <= node.clientWidth")
        steps.add(page.locator("[data-step]").get_attribute("data-step"))
        for found in axe.run(page).response["violations"]:
            findings.append((page.title(), found["id"], [node["html"] for node in found["nodes"]]))

    def press(selector="main .primary"):
        with page.expect_navigation():
            page.locator(selector).click()

    person = Participant(page, server, language, study=everything)
    page.goto(person.link)
    check()
    person.link += f"&PROLIFIC_PID={language}"
    page.goto(person.link)
    check()
    press("[formaction]")
    check()
    press("main a:not(.primary)")
    person.submit("agree")
    code = page.locator("#personal-code").inner_text()
    page.locator("[name=age]").fill("3")
    person.submit("answers")
    check()
    page.locator("[name=age]").fill("30")
    person.rate({"experience": "weekly"})
    check()
    person.start()
    person.say(
        {"en": "Flights from Madrid to Paris tomorrow", "es": "Vuelos de Madrid a París mañana"}[language]
    )
    if not page.locator(".result").count():
        person.say({"en": "yes", "es": "sí"}[language])
    expect(page.get_by_role("table")).to_be_visible()
    check()
    person.button("finish").click()
    check()
    person.submit("confirm")
    check()
    for position in (1, 2):
        person.start()
        person.say({"en": "help", "es": "ayuda"}[language])
        person.finish()
        if position == 1:
            person.rate({"Q1": 3})
            check()
        person.rate(ANSWERS | {"achieved": "yes"})
    page.locator("[name=comments]").fill("A draft")
    page.reload()
    expect(page.locator("[name=comments]")).to_have_value("A draft")
    check()
    person.rate({"attention": 2, "preferred": 1})
    check()
    assert "A draft" in page.evaluate("sessionStorage.getItem('turnlab:answers')")
    page.evaluate("localStorage.setItem('turnlab:outbox:left-open', '[]')")
    press()
    check()
    assert page.evaluate("sessionStorage.length + localStorage.length") == 0
    with psycopg.connect(server.database_url, autocommit=True) as database:  # Quicker than getting there.
        for status in (*EARLY_ENDS, "completed"):
            change = "UPDATE studies_participant SET status = %s WHERE personal_code = %s"
            database.execute(change, [status, code.replace("-", "")])
            if status in EARLY_ENDS:
                page.reload()
                check()

    page.context.clear_cookies()
    page.goto(person.link)
    page.locator("#code").fill("wrong")
    press()
    check()
    page.locator("#code").fill(code)
    press()
    press(".your-data")
    page.locator("summary").click()
    check()
    page.get_by_role("checkbox").check()
    press(".danger")
    check()

    assert steps == {
        *("closed", "consent", "declined", "before", "instructions", "dialog", "next", "questionnaire"),
        *("end", "debrief", "done", "code", "data", "withdrawn", *EARLY_ENDS),
    }
    assert findings == []
    assert errors == []
    assert [url for url in requests if not url.startswith(f"{server.url}/")] == []
