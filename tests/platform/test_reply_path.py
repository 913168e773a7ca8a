"""The reply path under injected faults."""

import asyncio
import threading
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from msgspec.structs import replace

from chat_client import lines
from dm_engine.agent import Agent
from harness import wait_for
from sockets import running
from studying import begin, draft, enrol
from turnlab.accounts.models import User
from turnlab.analysis.models import Measurement
from turnlab.catalog.models import BundleData
from turnlab.conversations import services, store
from turnlab.conversations.live import hub, link, writer
from turnlab.conversations.models import Dialog, Turn
from turnlab.conversations.records import to_record
from turnlab.runtime.environment import conninfo
from turnlab.studies.services import ensure_demo
from turnlab.wizards.answers import Reply, answer

WIZARD = User(pk=1)


@pytest.fixture(scope="module")
def sockets():
    with running() as sockets:
        yield sockets


@pytest.fixture(autouse=True)
def demo(transactional_db, travel_models):
    return ensure_demo()


@pytest.fixture
def loop(sockets):
    return sockets.loop


@pytest.fixture
def chat(sockets):
    return sockets.chat


def opened(manager="rule", language="en"):
    return services.open_dialog("travel", manager, language)


def stored(dialog):
    return list(dialog.turns.order_by("seq").values_list("seq", "speaker", "text"))


@pytest.mark.parametrize("stage", ["hear", "decide"])
def test_an_engine_that_raises_ends_the_dialog_with_an_apology(chat, monkeypatch, caplog, stage):
    def broken(*_):
        raise KeyError(text)

    text, dialog = "mi secreto", opened(language="es")
    monkeypatch.setattr(Agent, stage, broken)
    with chat(dialog) as client:
        heard, apology = client.say(text)
        assert client.receive() == {"type": "end", "failed": True}
    assert (heard["text"], apology["text"][:11]) == (text, "Lo sentimos")
    assert lines([heard, apology]) == stored(dialog)[1:]
    assert (to_record(dialog).status, to_record(dialog).end_reason) == ("technical_failure", "engine_error")
    assert f"{dialog.id} failed with KeyError" in caplog.text
    assert text not in caplog.text


def test_models_that_cannot_load_fail_the_dialog(chat, demo, caplog):
    dialog = opened()
    damaged = demo.bundle.domain.bundles.create(digest="0" * 64)
    BundleData.objects.create(bundle=damaged, content=b"")
    Dialog.objects.update(bundle=damaged)
    with chat(dialog) as client:
        assert client.history[-1] == {"type": "end", "failed": True}
    assert "CatalogError" in caplog.text


def test_a_stored_user_turn_gets_one_answer_on_reconnect(chat):
    dialog = opened("hybrid")
    change = draft(dialog).change
    assert store.commit(replace(change, turns=change.turns[:1]))
    with chat(dialog) as one, chat(dialog) as other:
        assert lines(one.history) == lines(other.history) == stored(dialog)
    assert stored(dialog)[2:] == [(3, "system", change.turns[1].text)]


def test_dropped_notifications_lose_no_turn(chat, monkeypatch):
    dialog, statement = opened("wizard"), store.COMMIT
    with chat(dialog) as client:
        for after in range(1, 10):
            lost = after % 3 == 0
            monkeypatch.setattr(
                store, "COMMIT", statement.replace(store.CHANNEL, "void") if lost else statement
            )
            answer(WIZARD, dialog.pk, Reply(after, f"turn {after + 1}"))
            assert client.receive()["text"] == f"turn {after + 1}"
        services.end_dialog(dialog, Dialog.EndReason.API)
        assert client.receive() == {"type": "end"}


def test_a_notification_delivers_a_turn_without_the_poll(chat, monkeypatch):
    dialog = opened("wizard")
    with chat(dialog) as client, connection.cursor() as cursor:
        listening = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND state = 'idle'"
        wait_for(lambda: cursor.execute(listening).fetchone()[0])
        monkeypatch.setattr(hub, "BEHIND", hub.BEHIND + " LIMIT 0")
        answer(WIZARD, dialog.pk, Reply(1, "Hello"))
        assert client.receive()["text"] == "Hello"


def test_a_commit_whose_acknowledgement_is_lost_is_not_doubled(chat, monkeypatch):
    fetch = link.Link.fetch

    async def twice(*arguments):
        await fetch(*arguments)
        return await fetch(*arguments)

    monkeypatch.setattr(link.Link, "fetch", twice)
    dialog = opened()
    with chat(dialog) as client:
        shown = client.history + client.say("the weather tomorrow") + client.say("Granada") + client.drain()
    assert lines(shown) == stored(dialog)
    assert len(shown) == 5


def test_one_bad_row_does_not_fail_its_batch_and_rivals_get_one_winner(loop):
    good, bad, contested = opened(), opened(), opened()
    changes = [draft(good), draft(bad, "a\x00"), draft(contested, "one"), draft(contested, "two")]

    async def commit(*batch):
        futures = [hub.hub_of(loop).writer.commit(each.change) for each in batch]
        return await asyncio.gather(*futures, return_exceptions=True)

    first, second = asyncio.run_coroutine_threadsafe(commit(*changes[:2]), loop).result()
    assert (first, isinstance(second, Exception)) == (True, True)
    won = asyncio.run_coroutine_threadsafe(commit(*changes[2:]), loop).result()
    assert sorted(won) == [False, True]
    assert [len(stored(dialog)) for dialog in (good, bad, contested)] == [3, 1, 3]
    assert stored(contested)[1][2] == ("one" if won[0] else "two")


def test_a_commit_planned_for_an_empty_table_reads_only_its_own_dialog(loop):
    async def explained(own, change):
        plan = "EXPLAIN (ANALYZE, FORMAT JSON) EXECUTE commit('{}')"
        literal = store.commit_parameters([change])[0].replace("'", "''")
        return (await (await own.execute(plan.format(literal))).fetchone())[0][0]["Plan"]

    def most_rows(plan):
        own = plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)
        return max([own, *map(most_rows, plan.get("Plans", ()))])

    def run(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result()

    own = run(link.connect())
    run(own.execute("PREPARE commit AS " + store.COMMIT.replace("%s", "$1")))
    run(explained(own, draft(opened()).change))
    dialogs = [opened() for _ in range(10)]
    assert most_rows(run(explained(own, draft(dialogs[0]).change))) == 2  # Its two turns.
    run(own.close())


def test_ends_that_come_close_together_share_a_job(chat, run_jobs, monkeypatch):
    dialogs, first, release = [opened() for _ in range(4)], threading.Event(), threading.Event()
    announce = store.announce_ends
    monkeypatch.setattr(store, "announce_ends", lambda ids: (first.set(), release.wait(30), announce(ids)))
    for dialog in dialogs:
        with chat(dialog) as client:
            client.send(type="end")
            assert client.receive() == {"type": "end"}
        assert first.wait(30)
    release.set()
    jobs = []
    wait_for(lambda: jobs.extend(run_jobs()) or Measurement.objects.count() == 4)
    assert len(jobs) == 2


def test_a_full_queue_refuses_at_once(loop):
    change = draft(opened()).change

    async def flood():
        stalled = writer.Writer()
        for _ in range(writer.QUEUE + 1):
            stalled.commit(change)

    with pytest.raises(ValueError, match="overloaded"):
        asyncio.run_coroutine_threadsafe(flood(), loop).result()


def test_a_database_that_stays_away_gets_a_refusal_and_the_same_message_works_later(chat, monkeypatch):
    dialog = opened()
    with chat(dialog) as client:
        with monkeypatch.context() as outage, connection.cursor() as cursor:
            outage.setattr(link, "PATIENCE", 0.1)
            outage.setattr(link, "conninfo", lambda: f"{conninfo()} dbname=absent")
            cursor.execute(
                "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE application_name = %s",
                [link.NAME],
            )
            message_id = client.post("hello")
            refusal = client.receive()
        assert (refusal["code"], refusal["id"]) == ("unavailable", message_id)
        assert [turn["seq"] for turn in client.say("hello", id=message_id)] == [2, 3]


def test_a_participant_must_speak_before_ending_and_cannot_flood(chat, demo, monkeypatch):
    monkeypatch.setattr("turnlab.conversations.conversation.RATE_WINDOW", timedelta(hours=1))
    dialog = begin(enrol(demo))
    with chat(dialog) as client:
        client.send(type="end")
        assert client.receive()["code"] == "nothing_said"
        for _ in range(30):
            client.say("hello")
    with chat(dialog) as client:
        message_id = client.post("hello")
        refusal = client.receive()
        assert (refusal["code"], refusal["id"]) == ("rate_limited", message_id)
    Turn.objects.update(created_at=F("created_at") - timedelta(hours=1))
    with chat(dialog) as client:
        assert client.say("hello", id=message_id)[0]["seq"] == 62


def test_an_end_on_the_socket_queues_the_measuring_job(chat, run_jobs):
    with chat(opened()) as client:
        client.send(type="end")
        assert client.receive() == {"type": "end"}
    assert wait_for(run_jobs) == ["turnlab.analysis.tasks.measure_dialogs"]


def test_an_erased_dialog_ends_on_its_socket(chat):
    dialog = opened()
    with chat(dialog) as client:
        dialog.delete()
        assert client.receive() == {"type": "end"}
