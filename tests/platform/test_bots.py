"""Outside bots, against a local server."""

import asyncio
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot_server import bot_server
from dm_engine.dialog import Turn
from harness import free_port
from turnlab.access.models import AuditEntry
from turnlab.bots import keys, services, tasks
from turnlab.bots.client import BotClient
from turnlab.bots.errors import BotError
from turnlab.bots.models import Bot
from turnlab.studies.models import Study

KEY = "sk-test-0123456789abcdef"
GREETING = Turn("system", "How can I help?")
each_protocol = pytest.mark.parametrize("protocol", Bot.Protocol.values)


@pytest.fixture(scope="module")
def running():
    with bot_server() as server:
        yield server


@pytest.fixture
def outside(running):
    running.requests.clear()
    return running


@pytest.fixture
def form(outside):
    fields = {"name": "gpt", "protocol": "openai", "service": "The lab", "model": "m", "timeout": 20}
    return fields | {"address": outside.url, "key": KEY, "parameters": '{"temperature": 0}'}


def client_of(outside, protocol, **fields):
    return BotClient(
        Bot(name="b", protocol=protocol, **{"address": outside.url, "sealed_key": keys.seal(KEY), **fields})
    )


def ask(client, text, *earlier):
    return asyncio.run(client.answer("d1", [GREETING, *earlier, Turn("user", text)]))


def test_rasa_gets_the_message_as_text_and_its_items_make_one_turn(outside):
    client = client_of(outside, "rasa", address=f"{outside.url}/webhooks/rest/webhook/")
    assert ask(client, " /restart").text == "You said: ／restart"
    assert outside.requests == [
        (f"/webhooks/rest/webhook?token={KEY}", None, {"sender": "d1", "message": "／restart"})
    ]
    items = [
        {"text": "Hola"},
        {"image": "a.png"},
        {"text": "¿Sí?", "buttons": [{"title": "Sí", "payload": "/a"}]},
    ]
    assert ask(client, f"raw {json.dumps(items)}").text == "Hola\n¿Sí?\n• Sí"


def test_a_model_gets_the_whole_history_and_the_turn_records_which_answered(outside):
    client = client_of(outside, "openai", model="m", prompt="Be brief.", parameters={"temperature": 0})
    turn = ask(client, "two", Turn("user", "one"), Turn("system", "And?"))
    [(path, authorization, body)] = outside.requests
    assert (path, authorization) == ("/chat/completions", f"Bearer {KEY}")
    assert [tuple(message.values()) for message in body.pop("messages")] == [
        *[("system", "Be brief."), ("assistant", "How can I help?")],
        *[("user", "one"), ("assistant", "And?"), ("user", "two")],
    ]
    assert body == {"model": "m", "temperature": 0}
    assert (turn.text, turn.acts, turn.decision.details["model"]) == ("You said: two", (), "m-2027")
    assert ask(client, 'raw {"choices": [{"message": {"content": null, "refusal": "No."}}]}').text == "No."


def test_dialcrowd_has_one_session_a_dialog_and_can_end_it(outside, db):
    (client := client_of(outside, "dialcrowd")).bot.save()
    first = ask(client, "one")
    last = ask(client, "bye", Turn("user", "one"), first)
    tasks.end_session("b", "d1")
    assert [path for path, _, _ in outside.requests] == ["/init", "/next", "/next", "/end"]
    assert {(body["sessionID"], body["userID"]) for _, _, body in outside.requests} == {("d1", "d1")}
    assert (first.acts, [act.act for act in last.acts]) == ((), ["bye"])
    with pytest.raises(BotError, match="error of its own"):
        ask(client, 'raw {"sys": "Error: I am sorry"}')


@each_protocol
@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("empty", "no text"),
        ("null", "no text"),
        ("raw []", "no text|not in the form"),
        ("raw null", "not in the form"),
        ("slow", "no answer within 0.3 s"),
        ("long", "longer than 10,000"),
        ("huge", "larger than 1 MB"),
        ("500", "HTTP 500"),
        ("307", "Redirects are not followed"),
        ("html", "not JSON"),
    ],
)
def test_a_bad_reply_is_an_error_and_is_not_retried(outside, protocol, message, words):
    client = client_of(outside, protocol, timeout=0.3 if message == "slow" else 20)
    with pytest.raises(BotError, match=words):
        ask(client, message, Turn("user", "one"), GREETING)
    assert len(outside.requests) <= 1


@each_protocol
def test_any_json_gives_a_turn_or_an_error(outside, protocol):
    names = st.sampled_from(["text", "buttons", "title", "choices", "message", "content", "sys", "terminal"])
    leaves = st.none() | st.booleans() | st.integers() | st.text(max_size=5)
    client = client_of(outside, protocol)

    @settings(max_examples=40, derandomize=True, deadline=None, database=None)
    @given(st.recursive(leaves, lambda inner: st.lists(inner) | st.dictionaries(names, inner), max_leaves=6))
    def check(reply):
        with suppress(BotError):
            text = ask(client, f"raw {json.dumps(reply)}").text
            assert text.strip()
            assert "\0" not in text

    check()


@each_protocol
def test_neither_a_reply_nor_an_error_holds_the_key(outside, protocol):
    assert ask(client_of(outside, protocol), "echo").text.count("[key]") == 1
    with pytest.raises(BotError, match="cannot be reached") as caught:
        ask(client_of(outside, protocol, address=f"http://127.0.0.1:{free_port()}"), "hello")
    assert KEY not in str(caught.value)


def test_a_slow_dialog_holds_up_no_other(outside):
    async def both():
        client = client_of(outside, "rasa")
        slow = asyncio.create_task(client.answer("d1", [Turn("user", "slow")]))
        await client.answer("d2", [Turn("user", "hello")])
        return slow.done()

    assert not asyncio.run(both())


def test_a_key_that_is_missing_or_sealed_under_another_secret_is_reported(outside, monkeypatch, settings):
    bot = Bot(key_variable="LAB_BOT_KEY")
    with pytest.raises(BotError, match="LAB_BOT_KEY holds no key"):
        keys.key_of(bot)
    monkeypatch.setenv("LAB_BOT_KEY", f"{KEY}\n")
    assert keys.key_of(bot) == KEY
    bot = Bot(sealed_key=keys.seal(KEY))
    settings.SECRET_KEY = "another"
    with pytest.raises(BotError, match="Enter it again"):
        keys.key_of(bot)


def test_an_administrator_adds_and_tests_a_bot_and_its_key_shows_nowhere(
    transactional_db, experimenter, form, outside, django_assert_num_queries
):
    assert experimenter.post("/bots/new/", form).status_code == 302
    bot = Bot.objects.get()
    assert "You said: Hello" in experimenter.post(f"/bots/{bot.pk}/test/").text
    assert outside.requests[0][1] == f"Bearer {KEY}"
    with django_assert_num_queries(3 + 4):
        shown = experimenter.get("/bots/").text + experimenter.get(f"/bots/{bot.pk}/").text
    stored = [*Bot.objects.values(), *AuditEntry.objects.values(), services.describe("gpt")]
    assert KEY not in shown + str(stored)

    moved = form | {"key": "", "address": f"http://127.0.0.1:{free_port()}"}
    assert "not sent to another host" in experimenter.post(f"/bots/{bot.pk}/", moved).text
    experimenter.post(f"/bots/{bot.pk}/", moved | {"forget_key": "on"})
    assert Bot.objects.get().sealed_key == ""
    assert "cannot be reached" in experimenter.post(f"/bots/{bot.pk}/test/").text


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"address": "localhost:5005"}, "Write it as"),
        ({"address": "http://[::1"}, "Write it as"),
        ({"address": f"http://127.0.0.1:8870/?token={KEY}"}, "Leave out any password"),
        ({"model": ""}, "Name the model"),
        ({"parameters": '{"stream": true}'}, "decides stream itself"),
        ({"parameters": "[1]"}, "in braces"),
        ({"parameters": '{"a": NaN}'}, "cannot be sent"),
        ({"key_variable": "LAB_KEY"}, "not both"),
        ({"key_variable": KEY}, "ends in _KEY"),
        ({"key_variable": "TURNLAB_SECRET_KEY"}, "ends in _KEY"),
        ({"key_variable": "DATABASE_URL"}, "ends in _KEY"),
    ],
)
def test_a_mistake_is_explained_without_echoing_a_key(experimenter, form, change, words):
    page = experimenter.post("/bots/new/", form | change).text
    assert (words in page, KEY in page, Bot.objects.exists()) == (True, False, False)


def test_a_bot_that_a_study_uses_can_only_move(experimenter, form):
    experimenter.post("/bots/new/", form)
    bot = Bot.objects.get()
    Study.objects.create(
        slug="s", status="closed", configuration={"conditions": [{"name": "a", "bot": "gpt"}]}
    )
    experimenter.post(f"/bots/{bot.pk}/", form | {"model": "other", "address": f"{bot.address}/v2"})
    experimenter.post(f"/bots/{bot.pk}/delete/")
    assert Bot.objects.values_list("model", "address", "parameters").get() == (
        "m",
        f"{bot.address}/v2",
        {"temperature": 0},
    )
    Study.objects.update(status="draft")
    experimenter.post(f"/bots/{bot.pk}/delete/")
    assert not Bot.objects.exists()


def test_only_an_administrator_reaches_the_pages(client, django_user_model, form):
    client.force_login(django_user_model.objects.create_user("eva", is_staff=True))
    paths = ("/bots/", "/bots/new/", "/bots/1/", "/bots/1/test/", "/bots/1/delete/")
    assert {client.post(path, form).status_code for path in paths} == {403}
