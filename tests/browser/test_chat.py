"""The chat in a real browser: what is typed, and how it is shown."""

import pytest
from playwright.sync_api import expect

from participant import Participant

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b> &amp; {{ 7 }}'


@pytest.fixture
def person(page, server):
    return Participant(page, server).enter()


def test_a_reload_keeps_the_transcript_and_the_draft_and_markup_stays_text(person, page):
    person.say(MARKUP)
    person.box.fill("half a thought")
    # Notes, for each message that is added, whether a screen reader would announce it.
    page.add_init_script("""
        window.announced = [];
        const append = Element.prototype.append;
        Element.prototype.append = function (...nodes) {
            if (this.role === "log") announced.push(this.ariaLive);
            append.apply(this, nodes);
        };
    """)
    page.reload()
    person.wait_until_connected()
    person.expect_transcript_as_stored(3)
    expect(person.messages.nth(1).locator(".bubble")).to_have_text(MARKUP)
    assert page.locator(".chat img, .chat b").count() == 0
    expect(person.box).to_have_value("half a thought")
    person.say("hello")
    assert page.evaluate("announced") == ["off"] * 3 + ["polite"] * 2


def test_two_tabs_show_one_dialog_and_both_see_its_end(person, page, server):
    other = Participant(page.context.new_page(), server)
    other.page.goto(other.link)
    other.wait_until_connected()
    person.say("hello")
    other.expect_transcript_as_stored(3)
    other.say("help")
    person.expect_transcript_as_stored(5)

    other.finish()
    expect(person.box).to_be_hidden()
    page.get_by_role("link", name="Continue").click()
    expect(page.get_by_role("heading", name="How did it go?")).to_be_visible()


def test_enter_sends_neither_while_composing_nor_with_shift(person, page):
    person.box.focus()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "とうきょう", "selectionStart": 5, "selectionEnd": 5})
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13}
    )
    keyboard.send("Input.insertText", {"text": "東京"})
    person.box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # As Safari confirms it.
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("please")
    expect(person.box).to_have_value("東京\nplease")
    page.keyboard.press("Enter")
    person.expect_transcript_as_stored(3)
    assert person.stored()["turns"][1]["text"] == "東京\nplease"


def test_a_refusal_is_in_the_studys_language_and_keeps_the_text(page, server):
    person = Participant(page, server, "es").enter()
    alert, counter = page.get_by_role("alert"), page.locator(".chat-counter")
    person.send("   ")
    expect(counter).to_be_hidden()

    person.send("😀" * 2001)
    expect(counter).to_have_text("2001 / 2000")
    expect(alert).to_contain_text("demasiado largo")
    expect(person.box).to_have_value("😀" * 2001)

    person.send("hola\0mundo")
    expect(alert).to_contain_text("un carácter que no se puede enviar")
    expect(person.box).to_have_value("hola\0mundo")

    person.say("😀" * 2000)
    expect(alert).to_be_hidden()
    person.expect_transcript_as_stored(3)


def test_with_a_phones_keyboard_open_the_input_and_the_last_reply_are_visible(page, server):
    page.set_viewport_size({"width": 375, "height": 667})
    person = Participant(page, server).enter()
    objectives = page.locator(".scenario-objectives")
    expect(objectives).to_be_visible()
    person.say("hello")
    expect(objectives).to_be_hidden()

    page.set_viewport_size({"width": 375, "height": 350})
    for text in ("I need a hotel", "Show me flights from Madrid to Paris tomorrow"):
        person.say(text)
        expect(person.box).to_be_in_viewport(ratio=1)
        expect(person.messages.last.locator(".bubble")).to_be_in_viewport(ratio=0.99)
    for selector in ("html", ".chat-scroll"):
        assert page.locator(selector).evaluate("node => node.scrollWidth <= node.clientWidth")
    page.locator(".scenario summary").click()
    expect(objectives).to_be_visible()


def test_the_chat_needs_neither_storage_nor_a_secure_context(page, server):
    page.add_init_script("""
        delete Crypto.prototype.randomUUID;
        for (const area of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, area, { get() { throw new DOMException("no", "SecurityError"); } });
    """)
    person = Participant(page, server).enter()
    for text in ("hello", "help", "thanks"):
        person.send(text)
    person.expect_transcript_as_stored(7)
    assert [turn["text"] for turn in person.stored()["turns"][1::2]] == ["hello", "help", "thanks"]
