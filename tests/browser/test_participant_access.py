"""Everyone can take part: by keyboard, with a screen reader, on a phone, and with no third party."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from participant import Participant

ANSWERS = {"Q1": 1, "Q2": 2, "Q3": 3, "Q4": 4, "Q5": None, "Q6": 5}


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


@pytest.mark.parametrize(("language", "width", "scheme"), [("en", 1280, "light"), ("es", 375, "dark")])
def test_the_pages_pass_axe_and_ask_nothing_of_a_third_party(page, server, language, width, scheme):
    requests, errors, findings, axe = [], [], [], Axe()
    page.on("request", lambda request: requests.append(request.url))
    page.on("websocket", lambda socket: requests.append(socket.url.replace("ws", "http", 1)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    page.set_viewport_size({"width": width, "height": 720})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")

    def check():
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert page.locator("html").evaluate("node => node.scrollWidth <= node.clientWidth")
        for found in axe.run(page).response["violations"]:
            findings.append((page.title(), found["id"], [node["html"] for node in found["nodes"]]))

    person = Participant(page, server, language)
    page.goto(f"{server.url}/s/demo/declined/?lang={language}")
    check()
    page.goto(person.link)
    check()
    person.submit("agree")
    check()
    person.start()
    check()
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
    person.rate({"Q1": 3})
    check()
    person.rate(ANSWERS)
    check()
    assert findings == []
    assert errors == []
    assert [url for url in requests if not url.startswith(f"{server.url}/")] == []
