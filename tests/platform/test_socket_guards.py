"""The console's socket, and what both sockets do with clients that misbehave."""

import json
import random
import uuid
from contextlib import ExitStack

import pytest
from django.contrib.sessions.models import Session

from sockets import running
from studying import begin, enrol
from turnlab.api import socket, wire
from turnlab.conversations.models import Dialog
from turnlab.studies import erasure
from wizarding import member, open_here, wizard

ODD = [
    None,
    True,
    -1,
    2**70,
    1.5,
    float("nan"),
    "",
    "x" * 3000,
    "\0",
    "\ud800",
    [],
    {},
    [[]],
    [{"act": 1}],
    {"a": {}},
]


@pytest.fixture(scope="module")
def sockets():
    with running() as sockets:
        yield sockets


@pytest.fixture
def study(transactional_db, travel_models):
    return open_here(wizard())


@pytest.fixture
def wanda(study):
    return member(study, "wanda")


@pytest.fixture
def dialog(study):
    return begin(enrol(study))


def mutated(value, rng):
    """A copy of a frame with one part, at any depth, dropped or replaced."""
    if not value or not isinstance(value, dict | list) or rng.random() < 0.15:
        return rng.choice(ODD)
    copy, key = value.copy(), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.2:
        del copy[key]
    else:
        copy[key] = mutated(value[key], rng)
    return copy


def fuzzed(frames, rng):
    text = json.dumps(mutated(rng.choice(frames), rng))
    return text[: rng.randrange(len(text))] if rng.random() < 0.1 else text


def test_a_wizard_and_an_observer_follow_a_dialog_and_only_the_wizard_acts(sockets, study, wanda, dialog):
    with (
        sockets.chat(dialog) as client,
        sockets.console(wanda) as console,
        sockets.console(member(study, "vera", "viewer"), dialog) as observer,
    ):
        assert [entry["name"] for entry in console.until("desk")["queue"]] == ["p001"]
        assert console.ask("claim", dialog)["type"] == "done"
        assert console.ask("notes", dialog, notes="private")["type"] == "done"
        client.receive()
        client.post("weather in Granada tomorrow")
        best = console.until("dialog", revision=2)["suggestions"][0]
        reply = {"after": 2, "acts": best["acts"], "via": "suggestion"}
        assert observer.ask("answer", dialog, reply=reply)["code"] == "forbidden"
        assert console.ask("answer", dialog, reply=reply)["type"] == "done"
        assert console.ask("answer", dialog, reply=reply)["code"] == "stale"
        assert [client.receive(), client.receive()][1]["text"] == best["text"]
        watched = observer.until("dialog", revision=3)
        assert (watched["turns"][2]["text"], watched["notes"], watched["control"]) == (best["text"], "", None)
        erasure.withdraw(dialog.participant)
        assert client.receive() == {"type": "end"}
        assert console.until("desk", held=[])
        assert observer.until("desk", held=[])


def test_the_console_admits_only_those_signed_in_on_our_pages_and_for_as_long_as_they_are(
    sockets, wanda, dialog
):
    with (
        sockets.open("/ws/console") as stranger,
        sockets.console(wanda, origin="http://other.test") as framed,
    ):
        assert json.loads(stranger.recv(30)) == framed.until("closed") == {"type": "closed", "code": None}
    with sockets.console(wanda, dialog) as peeking:
        assert peeking.until("desk")["held"] == []
    with sockets.console(wanda) as console:
        console.ask("claim", dialog)
        wanda.memberships.all().delete()
        assert console.until("desk", held=[])
        assert console.ask("answer", dialog, reply={"after": 1, "text": "Hi"})["code"] == "taken"
        Session.objects.all().delete()
        assert console.until("closed")["code"] == 4403


def test_one_socket_too_many_closes_the_oldest(sockets, dialog):
    with ExitStack() as stack:
        oldest, *others = (stack.enter_context(sockets.chat(dialog)) for _ in range(wire.MOST_SOCKETS + 1))
        assert [oldest.receive()["code"] for _ in range(2)] == ["too_many_sockets", 4409]
        assert all(other.drain() == [] for other in others)
    assert dialog.pk not in wire._open


def test_a_client_that_floods_without_reading_is_closed_after_a_bounded_output(sockets, study):
    dialog = begin(enrol(open_here({"manager": "rule"})))
    with sockets.chat(dialog) as client:
        repeated = client.say("a " * 900)[0]["id"]
        for _ in range(2000):
            client.post("again", id=repeated)
        drawn = 0
        while (frame := client.receive())["type"] == "turn":
            drawn += len(frame["text"])
        assert (frame["code"], client.receive()["code"]) == ("flooding", 4429)
    assert socket.ALLOWANCE / 2 < drawn < socket.ALLOWANCE


def test_fuzzed_frames_break_neither_a_dialog_nor_a_console(sockets, wanda, dialog, caplog):
    rng, on = random.Random(8), {"id": "7", "dialog": str(dialog.pk)}
    acts = [{"act": "deliver", "task": "sightseeing", "slots": {"city": "Rome"}}]
    meant = [{"act": "inform", "task": "sightseeing", "slot": "city", "value": "Rome"}]
    with sockets.chat(dialog) as client, sockets.console(wanda) as console:
        console.ask("claim", dialog)
        client.receive()
        for _ in range(300):
            said = {
                "type": "user",
                "id": str(uuid.uuid4()),
                "text": "Rome",
                "alternatives": [{"text": "a", "score": 1}],
            }
            client.socket.send(fuzzed([said, {"type": "ping"}], rng))
        client.socket.event("receive", bytes=b"\xff")
        client.post("hello", id="last")
        while client.receive().get("id") != "last":
            pass
        for _ in range(500):
            after = Dialog.objects.get(pk=dialog.pk).last_seq
            commands = [
                {"type": "answer", **on, "reply": {"after": after, "text": "Hi", "acts": acts, "ms": 5}},
                {"type": "correct", **on, "seq": 2, "acts": meant},
                {"type": "notes", **on, "notes": "a"},
                {
                    "type": "options",
                    **on,
                    "picker": rng.choice(["palette", "meanings", "search"]),
                    "query": "a",
                    "seq": 2,
                },
                {"type": "claim", **on},
            ]
            console.socket.send(fuzzed(commands, rng))
            console.until("done error")
        assert console.ask("options", dialog, picker="palette")["result"]
    assert (Dialog.objects.get(pk=dialog.pk).status, caplog.text) == ("active", "")
