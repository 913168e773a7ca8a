"""Shortcuts through a study, for the tests of its services."""

import re
import uuid
from concurrent.futures import ThreadPoolExecutor
from html import unescape

from django.db import connection
from django.test import Client

from turnlab.conversations import flow, store
from turnlab.conversations.conversation import Conversation
from turnlab.conversations.messages import Message
from turnlab.conversations.services import agent_for
from turnlab.conversations.transcript import Transcript
from turnlab.studies import enrolment, files, services

ANSWERS = {"Q1": "5", "Q2": "4", "Q3": "3", "Q4": "2", "Q5": "na", "Q6": "1"}


ONE = [{"name": "a", "manager": "rule"}]


def open_study(slug="pilot", template=None, **changes):
    """The demo, or a template, with these fields changed. It needs the fixture `travel_models`."""
    demo = services.ensure_demo()
    config = files.template(template) if template else demo.config
    config = files.validate(config.model_dump(mode="json") | changes)
    return services.open_study(services.create_study(slug, config), demo.bundle)


def enrol(study, language="en", recruiter_id=""):
    return enrolment.enrol(study, enrolment.new_secret(), language, recruiter_id)


def begin(participant):
    flow.begin_dialog(participant, flow.current_step(participant).position)
    return flow.current_step(participant).dialog


def draft(dialog, text="weather in Granada tomorrow"):
    conversation = Conversation(Transcript(store.read(dialog.id)), agent_for(dialog))
    return conversation.hear(Message(str(uuid.uuid4()), text))


def talk(participant):
    """Hold the participant's next dialog to its end, and leave it unrated."""
    dialog = begin(participant)
    assert store.commit(draft(dialog).change)
    flow.finish_dialog(participant, dialog.position)
    return dialog


def complete(participant):
    while (step := flow.current_step(participant)).kind == "instructions":
        talk(participant)
        flow.rate(participant, step.position, ANSWERS)
    return participant


class Visitor:
    """A browser without scripts. It keeps its page, and sends that page's own forms."""

    def __init__(self, study, query=""):
        self.study, self.client, self.seen = study, Client(), []
        self.go(query)

    def go(self, path=""):
        return self._shows(self.client.get(f"/s/{self.study.slug}/{path}", follow=True))

    def press(self, button, **given):
        form = next(form for form in re.findall("<form.*?</form>", self.text, re.S) if button in form)
        attributes = re.search(f"<button([^>]*)>{button}", form)[1]
        address = re.search('formaction="(.*?)"', attributes) or re.search('action="(.*?)"', form)
        sent = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form))
        sent |= dict.fromkeys(re.findall(r'name="(\w+)"', attributes), "")
        return self._shows(self.client.post(unescape(address[1]), sent | given, follow=True))

    def agree(self):
        self.press("I agree")
        self.code = self.find("personal-code")
        return self

    def chat(self, text="weather in Granada tomorrow"):
        self.press("Start")
        assert store.commit(draft(self.participant.dialogs.get(status="active"), text).change)
        return self.press("Yes, finish")

    def answer(self, **answers):
        return self.press("Send my answers", **answers)

    def complete(self):
        while self.step in ("instructions", "next"):
            self.chat().answer(**ANSWERS)
        return self

    def find(self, element):
        found = re.search(f'id="{element}"[^>]*>([^<]*)', self.text)
        return found and found[1]

    @property
    def participant(self):
        return enrolment.find_participant(self.study, self.client.cookies["turnlab_participant"].value)

    def _shows(self, response):
        self.status, self.text = response.status_code, response.text
        self.step = re.search('data-step="(.*?)"', self.text)[1]
        self.seen.append(self.text)
        return self


def at_once(function, times):
    """Call a function from many threads, each with a database connection of its own."""

    def call(_):
        try:
            return function()
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(call, range(times)))
