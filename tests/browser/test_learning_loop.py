"""A wizard's dialogs become a manager, which the experimenter then chats with."""

from playwright.sync_api import expect

import wizarding
from participant import Participant

CITIES = ("Rome", "Oslo")


def test_a_wizards_habit_reaches_a_chat_with_the_trained_manager(server, browser, page):
    wizard = wizarding.Wizard(page, server, wizarding.open_on(server, "loop", wizarding.wizard()))
    for city in CITIES:
        with browser.new_context() as context:
            person = wizarding.Visitor(context.new_page(), server, "loop")
            person.page.goto(person.link)
            person.submit("agree")
            person.submit("start")
            wizard.take()
            expect(person.messages).to_have_count(1)
            person.send(f"weather in {city} tomorrow")
            expect(wizard.messages).to_have_count(2)
            wizard.enter("t", f"So you want the forecast for {city} tomorrow, right?")
            expect(person.messages).to_have_count(3)
            person.send("yes")
            expect(wizard.messages).to_have_count(4)
            wizard.suggest("Deliver")
            expect(person.messages).to_have_count(5)
            person.finish()

    server.sign_in(page)
    page.goto(f"{server.url}/studies/loop/learning/")
    page.get_by_role("link", name="Label them").click()
    for card in page.locator(".labelling").all():
        card.get_by_role("radio", name="Confirm all").check()
    page.get_by_role("button", name="Save these labels").click()
    expect(page.get_by_role("link", name="Labelled (2)")).to_be_visible()

    page.goto(f"{server.url}/studies/loop/learning/")
    page.get_by_role("button", name="Train a manager").click()
    expect(page.get_by_role("heading", name="On held-out participants")).to_be_visible(timeout=120_000)
    expect(page.get_by_text("2 dialogs of 2 participants")).to_be_visible()
    page.get_by_role("button", name="Chat with it").click()
    chat = Participant(page, server)
    chat.wait_until_connected()
    chat.say("weather in Lisbon tomorrow")
    expect(page.locator(".trial-reasons")).to_contain_text("summary(weather_forecast)")
    expect(chat.messages.last.locator(".result")).to_have_count(0)
    chat.say("yes")
    expect(chat.messages.last.locator(".result")).to_contain_text("Lisbon")
