"""A participant and a wizard, each in a browser of their own."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from faults import kill_web
from harness import Installation
from wizarding import Visitor, Wizard, open_on, wizard


@pytest.fixture
def other_page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def tab_to(page, control):
    for _ in range(30):
        if control.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def press(person, name):
    tab_to(person.page, person.button(name))
    with person.page.expect_navigation():
        person.page.keyboard.press("Enter")


def write(person, text):
    tab_to(person.page, person.box)
    person.page.keyboard.type(text)
    person.page.keyboard.press("Enter")


def leave(person, wanda, left=0):
    person.finish()
    expect(wanda.pane).to_contain_text("Ended by the user")
    wanda.keys.press("x")
    expect(wanda.page.locator("#held li")).to_have_count(left)


def expect_accessible(page):
    assert (found := Axe().run(page)).violations_count == 0, found.generate_report()


def test_two_objectives_by_keyboard_alone_with_a_reload_on_each_side(server, page, other_page):
    """The scenario asks for the way to Salamanca, and for the weather there in three days."""
    wanda = Wizard(page, server, open_on(server, "keys", wizard(), scenarios=["s14"]))
    person = Visitor(other_page, server, "keys")
    wanda.keys.press("a")
    expect(page.get_by_role("switch")).to_be_checked()
    page.evaluate("() => { OscillatorNode.prototype.stop = () => (window.rang = true) }")
    other_page.goto(person.link)
    press(person, "agree")
    press(person, "start")
    expect(person.waiting_room).to_contain_text("Longest remaining wait: 4:5")
    expect(page).to_have_title("(1) Wizard console · turnlab")
    page.wait_for_function("() => window.rang")
    expect_accessible(other_page)
    wanda.take()
    expect(person.waiting_room).to_be_hidden()

    write(person, "How do I get to Zaragoza? <b>I mean the one with the old university</b>")
    expect(wanda.messages.last).to_contain_text("<b>I mean")
    wanda.enter("c", "salam")
    expect(wanda.pane.locator(".slots")).to_contain_text("Salamanca")
    wanda.keys.press("m")
    wanda.keys.type("Mixes up cities")
    wanda.keys.press("Escape")
    page.reload()
    expect(wanda.messages.last).to_contain_text("destination: Salamanca")
    expect(wanda.pane.get_by_label("Private notes")).to_have_value("Mixes up cities")
    expect_accessible(page)
    wanda.keys.press("1")
    expect(person.messages.last).to_contain_text("Salamanca")

    write(person, "And what will the weather be like there?")
    expect(wanda.messages).to_have_count(4)
    other_page.reload()
    expect(other_page.locator(".chat-typing")).to_be_visible()
    wanda.enter("/", "wad")
    expect(person.messages).to_have_count(5)
    write(person, "in three days")
    expect(wanda.suggestions.first).to_contain_text("Deliver · weather forecast")
    wanda.keys.press("Shift+1")
    wanda.keys.type(" Have a good trip!")
    wanda.keys.press("Enter")
    person.expect_transcript_as_stored(7)
    record = person.stored()
    assert wanda.messages.locator(".bubble").all_text_contents() == [turn["text"] for turn in record["turns"]]
    tab_to(other_page, person.button("finish"))
    other_page.keyboard.press("Enter")
    press(person, "confirm")
    expect(wanda.pane).to_contain_text("Ended by the user")
    wanda.keys.press("x")
    expect(wanda.pane).to_have_count(0)

    record = person.stored(record["id"])
    first, asked, second = record["turns"][2::2]
    assert [{key: turn["acts"][0][key] for key in ("task", "slots")} for turn in (first, second)] == record[
        "objectives"
    ]
    assert (first["choice"]["keys"], first["choice"]["picked"], list(first["choice"]["corrected"])) == (
        1,
        1,
        ["2"],
    )
    assert (asked["choice"]["via"], asked["choice"]["keys"], asked["acts"][0]["slot"]) == (
        "palette",
        5,
        "date",
    )
    assert second["text"] == second["choice"]["edited_from"] + " Have a good trip!"
    assert (record["status"], record["notes"]) == ("completed", "Mixes up cities")


def test_several_dialogs_search_free_text_and_an_observer(server, page, other_page, browser):
    wanda = Wizard(page, server, open_on(server, "several", wizard()))
    first = Visitor(other_page, server, "several").enter()
    wanda.take()
    with browser.new_context() as context, browser.new_context() as observers:
        second = Visitor(context.new_page(), server, "several").enter()
        wanda.take()
        first.send("flights to Rome tomorrow")
        expect(page.locator("#held .badge.warning")).to_have_count(1)
        wanda.keys.press("Space")
        wanda.keys.press("s")
        expect(wanda.options.nth(1)).to_contain_text("Leaves")
        expect_accessible(page)
        wanda.keys.press("ArrowDown")
        wanda.keys.press("Enter")
        box = wanda.pane.get_by_label("Your reply")
        box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
        wanda.keys.type("suits you?")
        page.evaluate("() => { WebSocket.prototype.send = () => {} }")  # The network drops it.
        wanda.keys.press("Enter")
        page.reload()
        expect(box).to_have_value(re.compile("suits you"))
        box.press("Enter")
        expect(first.messages.last).to_contain_text("Leaves")
        expect(first.messages.last).to_contain_text("suits you?")
        expect(second.messages).to_have_count(1)

        observer = observers.new_page()
        server.sign_in(observer)
        observer.goto(f"{server.url}/wizard/watch/{second.dialog_id}/")
        second.send("hello")
        expect(observer.get_by_role("log")).to_contain_text("hello")
        expect_accessible(observer)
        leave(first, wanda, left=1)
        wanda.enter("h", "queue")
        expect(wanda.pane).to_have_count(0)
        wanda.take()
        leave(second, wanda)


def test_a_wizard_on_one_web_process_talks_to_a_participant_on_another_and_a_kill_costs_a_reconnect(
    server, page, other_page, tmp_path
):
    hers, his = (Installation(server.home, tmp_path / name) for name in ("hers.log", "his.log"))
    try:
        his.token = server.token
        wanda = Wizard(page, hers.start("web"), open_on(server, "apart", wizard(control="approve")))
        person = Visitor(other_page, his.start("web"), "apart").enter()
        wanda.take()
        for site, city in ((hers, "Rome"), (his, "Paris")):
            person.send(f"weather in {city} tomorrow")
            expect(wanda.suggestions.first).to_contain_text(city)
            kill_web(site)
            wanda.keys.press("Enter")
            expect(person.messages.last).to_contain_text(f"forecast for {city}")
        person.expect_transcript_as_stored(5)
        expect(wanda.messages).to_have_count(5)
        leave(person, wanda)
    finally:
        hers.stop()
        his.stop()
