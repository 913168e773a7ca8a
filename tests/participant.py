"""A participant for browser tests, who uses the pages as a person does: by their roles and words."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

expect.set_options(timeout=30_000)  # Generous: it only ends a test that hangs.

WORDS = {
    "agree": {"en": "I agree to take part", "es": "Acepto participar"},
    "start": {"en": "Start", "es": "Empezar"},
    "message": {"en": "Your message", "es": "Tu mensaje"},
    "finish": {"en": "Finish this conversation", "es": "Terminar esta conversación"},
    "confirm": {"en": "Yes, finish", "es": "Sí, terminar"},
    "answers": {"en": "Send my answers", "es": "Enviar mis respuestas"},
}


class Participant:
    def __init__(self, page, server, language="en", url=None, study="demo"):
        self.page, self.server, self.language = page, server, language
        self.link = f"{url or server.url}/s/{study}/?lang={language}"
        self.box = page.get_by_role("textbox", name=WORDS["message"][language])
        self.messages = page.get_by_role("log").locator(".message")
        self.pending = page.locator(".chat-pending .message")

    def button(self, name):
        return self.page.get_by_role("button", name=WORDS[name][self.language])

    def submit(self, name):
        with self.page.expect_navigation():
            self.button(name).click()

    def enter(self):
        """From the link to the first greeting."""
        self.page.goto(self.link)
        self.submit("agree")
        self.start()
        return self

    def start(self):
        self.submit("start")
        self.wait_until_connected()

    def wait_until_connected(self):
        expect(self.page.get_by_role("log")).to_have_attribute("aria-live", "polite")

    def send(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def say(self, text):
        """Send a message and wait for the reply."""
        before = self.messages.count()
        self.send(text)
        expect(self.messages).to_have_count(before + 2)

    def finish(self):
        self.button("finish").click()
        self.submit("confirm")

    def rate(self, answers):
        for question, value in answers.items():
            self.page.locator(f"input[name={question}][value='{value or 'na'}']").check()
        self.submit("answers")

    @property
    def dialog_id(self):
        address = self.page.locator(".chat").get_attribute("data-socket-url")
        return re.search(r"[0-9a-f-]{36}", urlsplit(address).path).group()

    def stored(self, dialog_id=None):
        """The dialog as the database has it."""
        status, record = self.server.api(f"/api/v1/dialogs/{dialog_id or self.dialog_id}")
        assert status == 200, record
        return record

    def expect_transcript_as_stored(self, turns):
        expect(self.messages).to_have_count(turns)
        expect(self.pending).to_have_count(0)
        shown = self.messages.locator(".bubble").all_text_contents()
        assert shown == [turn["text"] for turn in self.stored()["turns"]]
