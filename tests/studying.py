"""Shortcuts through a study, for the tests of its services."""

import uuid
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from turnlab.conversations import flow, store
from turnlab.conversations.conversation import Conversation
from turnlab.conversations.messages import Message
from turnlab.conversations.services import agent_for
from turnlab.conversations.transcript import Transcript
from turnlab.studies import enrolment

ANSWERS = {"Q1": "5", "Q2": "4", "Q3": "3", "Q4": "2", "Q5": "na", "Q6": "1"}


def enrol(study, language="en"):
    return enrolment.enrol(study, enrolment.new_secret(), language)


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


def at_once(function, times):
    """Call a function from many threads, each with a database connection of its own."""

    def call(_):
        try:
            return function()
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(call, range(times)))
