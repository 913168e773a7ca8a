"""Dialogs in which something happens between the user's messages: bots, delays, deadlines and limits."""

import re
import time

import pytest
from django.db.models import Value

from bot_server import bot_server
from chat_client import lines
from harness import wait_for
from sockets import running
from studying import Visitor, begin, draft, enrol
from turnlab.bots.models import Bot
from turnlab.conversations import pace, store
from turnlab.conversations.live.link import unavailable
from turnlab.conversations.live.writer import Writer
from turnlab.conversations.models import Turn
from turnlab.conversations.records import to_record
from turnlab.wizards import seats
from turnlab.wizards.answers import Reply, answer
from turnlab.wizards.bench import Bench
from wizarding import member, open_here, wizard

pytestmark = pytest.mark.usefixtures("transactional_db", "travel_models")
BOT = {"manager": "bot", "bot": "echo"}


@pytest.fixture(scope="module")
def sockets():
    with running() as sockets:
        yield sockets


@pytest.fixture
def bot():
    with bot_server() as server:
        Bot.objects.create(name="echo", protocol="dialcrowd", address=server.url, service="Echo", timeout=30)
        server.asked = lambda: [body["text"] for path, _, body in server.requests if path == "/next"]
        yield server


def dialog_of(*conditions, **changes):
    return begin(enrol(open_here(*conditions, **changes)))


def test_a_bot_answers_and_can_end_the_dialog(sockets, bot, run_jobs):
    with sockets.chat(dialog := dialog_of(BOT)) as client:
        assert client.say("hello")[1] == {
            "type": "turn",
            "seq": 3,
            "speaker": "system",
            "text": "You said: hello",
        }
        client.say("bye")
        assert client.receive() == {"type": "end"}
    record = to_record(dialog)
    assert (record.status, record.end_reason, record.turns[1].acts) == ("completed", "bot", ())
    wait_for(lambda: (run_jobs(), bot.requests[-1][0] == "/end")[1])


@pytest.mark.parametrize("fault", ["500", "empty", "null", "huge", "slow"])
def test_a_failing_bot_is_a_technical_failure_and_the_message_is_kept(sockets, bot, fault):
    dialog = dialog_of(BOT)
    Bot.objects.update(timeout=0.3 if fault == "slow" else 30)
    with sockets.chat(dialog) as client:
        assert client.say(fault)[1]["text"].startswith("Sorry")
        assert client.receive() == {"type": "end", "failed": True}
    record = to_record(dialog)
    assert (record.status, record.end_reason, record.turns[1].text) == (
        "technical_failure",
        "bot_error",
        fault,
    )
    assert record.turns[2].results.error.startswith("echo: ")


def test_a_slow_bot_blocks_nobody_and_gets_each_message_once_across_reloads_and_processes(sockets, bot):
    study = open_here(BOT)
    slow, other = begin(enrol(study)), begin(enrol(study))
    with sockets.chat(slow) as client:
        client.post("slow")
        wait_for(bot.asked)
        assert [frame["text"] for frame in client.drain()] == ["slow"]
    with sockets.chat(other) as client:
        assert client.say("quick")[1]["text"] == "You said: quick"
    with running() as elsewhere, sockets.chat(slow), elsewhere.chat(slow) as client:
        client.post("and more")
        client.receive()
        bot.closing.set()
        assert [client.receive()["text"] for _ in range(2)] == ["You said: slow", "You said: and more"]
    assert bot.asked() == ["slow", "quick", "and more"]


def test_a_message_that_a_crash_kept_from_the_bot_is_sent_on_reconnect(sockets, bot):
    dialog = dialog_of(BOT)
    assert store.commit(draft(dialog, "hello").change)
    with sockets.chat(dialog) as client:
        assert client.receive()["text"] == "You said: hello"


def test_a_delayed_answer_is_stored_only_when_due_with_its_true_latency_apart(sockets):
    with sockets.chat(dialog := dialog_of({"manager": "rule", "reply_delay": 0.6})) as client:
        sent = time.monotonic()
        client.post("the weather tomorrow")
        client.post("in Granada")
        frames = [client.receive() for _ in range(3)]
        waited = time.monotonic() - sent
    assert [frame["speaker"] for frame in frames] == ["user", "user", "system"]
    assert "card" in frames[2]
    turn, due = to_record(dialog).turns[3], pace.seconds_for(store.read(dialog.pk).dialog, 3)
    assert waited * 1000 >= turn.latency_ms + turn.delay_ms >= due * 1000 - 1 > turn.latency_ms


def test_the_wizards_pace_is_measured_from_the_studys_own_answers():
    study = open_here(wizard(), {"manager": "rule", "reply_delay": "wizard"})
    matched, user = study.config.conditions[1], member(study, "wanda")
    assert pace.pace_of(study, matched)[pace.POINTS // 2 - 1] == pace.ASSUMED
    dialog = next(each for _ in range(2) if (each := begin(enrol(study))).wizard)
    seats.claim(user, dialog.pk)
    for _ in range(pace.POINTS):
        assert store.commit(draft(dialog, "hello").change)
        answer(user, dialog.pk, Reply(dialog.turns.count(), "Hi"))
    Turn.objects.exclude(latency_ms=None).update(latency_ms=Value(7500))
    assert set(pace.pace_of(study, matched)) == {7.5}


def test_the_waiting_room_takes_no_message_and_ends_at_its_deadline(sockets):
    study = open_here(wizard(wait_seconds=2))
    with sockets.chat(dialog := begin(enrol(study))) as client:
        assert (client.history, client.ready["wait_limit"]) == ([], 2)
        client.post("Hello?")
        assert client.receive()["code"] == "not_begun"
        assert client.receive() == {"type": "end", "failed": True}
    assert to_record(dialog).end_reason == "no_wizard"


def test_a_wizard_gets_more_time_if_the_deadline_passes_while_the_database_is_away(sockets, monkeypatch):
    study, refused = open_here(wizard(wait_seconds=1)), []

    def refuse(writer, change):
        refused.append(change)
        raise unavailable()

    monkeypatch.setattr(Writer, "commit", refuse)
    with sockets.chat(dialog := begin(enrol(study))) as client:
        wait_for(lambda: refused)
        monkeypatch.undo()
        time.sleep(0.5)  # The attendant tries again meanwhile.
        seats.claim(member(study, "wanda"), dialog.pk)
        assert client.receive()["seq"] == 1


def test_the_limit_on_turns_ends_a_dialog_with_its_last_answer(sockets):
    with sockets.chat(dialog := dialog_of({"manager": "rule"}, limits={"user_turns": 2})) as client:
        client.say("hello")
        client.say("help")
        assert client.receive() == {"type": "end"}
    assert (to_record(dialog).status, to_record(dialog).end_reason) == ("completed", "turn_limit")


def test_the_limit_on_time_waits_for_a_first_message_and_for_the_answer_under_way(sockets):
    study = open_here(wizard(), limits={"minutes": 1})
    user, dialog = member(study, "wanda"), begin(enrol(study))
    study.dialogs.update(max_seconds=0)
    seats.claim(user, dialog.pk)
    with sockets.chat(dialog) as client:
        client.post("Am I too late?")
        assert (client.ready["time_left"], client.receive()["seq"], client.drain()) == (0, 2, [])
        answer(user, dialog.pk, Reply(2, "Just in time."))
        assert [client.receive()["type"] for _ in range(2)] == ["turn", "end"]
    assert (to_record(dialog).status, to_record(dialog).end_reason) == ("completed", "time_limit")


def test_nothing_sent_to_a_participant_differs_between_a_wizard_and_a_manager(sockets):
    """The wizard sends what the manager would, so pages, headers and frames must be equal but for secrets."""
    study = open_here(
        wizard(),
        {"manager": "hybrid", "reply_delay": 0.3},
        design="between",
        scenarios=["s14"],
        limits={"minutes": 10},
    )
    user, seen = member(study, "wanda"), {}
    for _ in range(2):
        visitor = Visitor(study).agree().press("Start")
        dialog, headers = (
            visitor.participant.dialogs.get(),
            dict(visitor.client.get(f"/s/{study.slug}/").headers),
        )
        with sockets.chat(dialog) as client:
            if dialog.wizard:
                seats.claim(user, dialog.pk)
            frames = [*client.history, client.ready | {"waited": 0}, client.receive()]
            for number, text in enumerate(["the weather tomorrow", "Granada", "goodbye"]):
                client.post(text, id=f"{number:032}")
                frames.append(client.receive())
                if dialog.wizard:
                    best = Bench(dialog.pk).suggestions[0]
                    answer(user, dialog.pk, Reply(frames[-1]["seq"], acts=best, via="suggestion"))
                frames.append(client.receive())
            client.send(type="end")
            frames.append(client.receive())
        assert lines(frames[1:-1]) == [(t.seq, t.speaker, t.text) for t in to_record(dialog).turns]
        pages = "\n".join([*visitor.go().seen, str(headers | {"Expires": "now"})]).replace(
            visitor.code, "code"
        )
        seen[dialog.manager] = [*re.sub(r"[\w-]{32,}", "secret", pages).splitlines(), *frames]
    assert seen["wizard"] == seen["hybrid"]
    assert not re.search("wizard|hybrid", str(seen["wizard"]), re.IGNORECASE)
