"""A wizard's dialogs become a manager, which the experimenter then chats with."""

from playwright.sync_api import expect

import wizarding
from participant import Participant

CITIES = ("Rome", "Oslo")


def test_a_wizards_habit_reaches_a_chat_with_the_trained_manager(server, browser, page):
    wizarding.open_on(server, "loop", wizarding.wizard())
    wizard = wizarding.Wizard(page, server)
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

    page.goto(f"{server.url}/studies/loop/learning/")
    SHOT(page, "tab")
    page.get_by_role("link", name="Label them").click()
    for card in page.locator(".labelling").all():
        card.get_by_role("radio", name="Confirm all").check()
    SHOT(page, "labels")
    page.get_by_role("button", name="Save these labels").click()
    expect(page.get_by_role("link", name="Labelled (2)")).to_be_visible()

    page.goto(f"{server.url}/studies/loop/learning/")
    page.get_by_role("button", name="Train a manager").click()
    expect(page.get_by_role("heading", name="On held-out participants")).to_be_visible(timeout=120_000)
    expect(page.get_by_text("2 dialogs of 2 participants")).to_be_visible()
    SHOT(page, "detail")
    page.get_by_role("button", name="Chat with it").click()
    chat = Participant(page, server)
    chat.wait_until_connected()
    chat.say("weather in Lisbon tomorrow")
    expect(page.locator(".trial-reasons")).to_contain_text("summary(weather_forecast)")
    expect(chat.messages.last.locator(".result")).to_have_count(0)
    chat.say("yes")
    expect(chat.messages.last.locator(".result")).to_contain_text("Lisbon")
    SHOT(page, "chat")
    import sys; from dm_engine.dialog import write_log; from wizard_logs import wizard_dialogs
    from dm_engine.training import cached_models; from dm_engine.domain import load_domain; from platformdirs import user_cache_path
    with open("/tmp/corpora/w.jsonl","wb") as f: write_log(wizard_dialogs(cached_models(load_domain("travel"),user_cache_path("turnlab")/"test-models"),40),f)
    page.goto(f"{server.url}/models/new/travel/"); page.locator("#log").set_input_files("/tmp/corpora/w.jsonl"); page.get_by_role("button", name="Import").click(); SHOT(page,"new")
    page.get_by_role("button", name="Train a manager").click()
    expect(page.get_by_role("heading", name="On held-out participants")).to_be_visible(timeout=120_000); SHOT(page,"detail2")
    page.set_viewport_size({"width":390,"height":800}); SHOT(page,"phone"); page.set_viewport_size({"width":1280,"height":500})
    page.goto(f"{server.url}/models/"); SHOT(page,"index")
def SHOT(page, n):
    from axe_playwright_python.sync_playwright import Axe
    page.screenshot(path=f"/tmp/corpora/{n}.png", full_page=True); print(n,[(v["id"],v["impact"]) for v in Axe().run(page).response["violations"]])
