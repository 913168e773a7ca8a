"""The HTTP and WebSocket API, from outside a running server."""

import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from chat_client import chat, lines, open_dialog
from dm_engine.dialog import Record
from dm_engine.managers import MANAGERS

WEATHER = "what is the weather in Granada tomorrow"
ID = "0b8f1c1e-6a3d-4b7e-9c55-2f1d3a4b5c6d"


def user(**fields):
    return json.dumps({"type": "user", "id": ID, "text": "hello", **fields})


@pytest.mark.parametrize("manager", MANAGERS)
def test_what_is_shown_is_what_is_stored_and_names_no_manager(server, travel_models, manager):
    path, url = open_dialog(server, manager)
    with chat(url) as client:
        shown = client.history
        for text in (WEATHER, "yes", '<b>ñ 日本語 🙂</b>\n"x" \\u0000 %s', "a hotel in Rome"):
            shown += client.say(text)
    status, stored = server.api(path)
    assert (status, stored["condition"], stored["status"]) == (200, manager, "active")
    assert lines(shown) == lines(stored["turns"])
    assert [turn["seq"] for turn in shown] == list(range(1, 10))
    assert any("card" in turn for turn in shown)
    assert {key for turn in shown for key in turn} <= {"type", "seq", "speaker", "text", "id", "card"}
    assert manager not in url.split("/")

    # The stored turns alone lead the manager to the decisions that it took live.
    record, agent = msgspec.convert(stored, Record), travel_models.agent(manager, "en")
    state = agent.start(record.today, record.profile)
    for turn in record.turns:
        assert not turn.decision or agent.answer(state).acts == turn.acts
        state = state.after(turn)


def test_a_reconnect_resumes_the_turns_and_the_state(server):
    path, url = open_dialog(server)
    with chat(url) as client:
        before = client.history + client.say("I want the weather forecast for tomorrow")
    with chat(url) as client:
        assert client.history == before
    with chat(url + "?after=2") as client:
        assert client.history == before[2:]
    with chat(url + "?after=99") as client:
        assert client.history == []
        assert [turn["seq"] for turn in client.say("Granada") + client.say("yes")] == [4, 5, 6, 7]
    acts = [act for turn in server.api(path)[1]["turns"] for act in turn["acts"]]
    assert next(act for act in acts if act["act"] == "deliver")["slots"]["city"] == "Granada"


def test_a_repeated_id_resends_its_exchange_and_adds_nothing(server):
    path, url = open_dialog(server)
    with chat(url) as client:
        first = client.say(WEATHER, id=ID)
        client.say("thanks")
        assert client.say("other words", id=ID) == first
    with chat(url + "?after=5") as client:
        assert client.say(WEATHER, id=ID) == first
        assert client.drain() == []
    assert len(server.api(path)[1]["turns"]) == 5


def test_two_tabs_that_talk_at_once_see_the_same_dialog(server):
    path, url = open_dialog(server)
    with chat(url) as one, chat(url) as other:
        for number in range(10):
            one.post(f"weather in Madrid {number}")
            other.post(f"weather in Paris {number}")
        seen = [tab.history + [tab.receive() for _ in range(40)] for tab in (one, other)]
        assert one.drain() == other.drain() == []
    assert lines(seen[0]) == lines(seen[1]) == lines(server.api(path)[1]["turns"])
    assert [turn["speaker"] for turn in seen[0]] == ["system"] + ["user", "system"] * 20


def test_each_bad_message_is_refused_and_the_dialog_goes_on(server):
    cases = [
        (user(text=""), "empty", ID),
        (user(text=" \n\t\u00a0"), "empty", ID),
        (user(text="a" * 2001), "too_long", ID),
        (user(text="a" * 900_000), "too_long", ID),
        (user(text="a\x00b"), "invalid_text", ID),
        (user(text="a\ud800"), "invalid_text", ID),
        (user(text=5), "malformed", ID),
        (user(text=None), "malformed", ID),
        (user(type="shout"), "malformed", ID),
        (user(type="\ud800"), "malformed", ID),
        (user(id="first"), "malformed", "first"),
        (user(id="\ud800"), "malformed", None),
        (user(id=[1]), "malformed", None),
        (user(alternatives="x"), "malformed", ID),
        (user(alternatives=[{"text": "a", "score": float("nan")}]), "malformed", ID),
        (user(alternatives=[{"text": "a", "score": 10**400}]), "malformed", ID),
        (user(alternatives=[{"text": "a", "score": -1}]), "malformed", ID),
        (user(alternatives=[{"text": "a", "score": 0.01}] * 21), "malformed", ID),
        (user(alternatives=[{"text": "a\x00", "score": 0.5}]), "invalid_text", ID),
        *(
            (frame, "malformed", None)
            for frame in ("", "{", "[]", "{}", "null", "[" * 100_000, user().encode())
        ),
    ]
    path, url = open_dialog(server)
    with chat(url) as client:
        for frame, code, message_id in cases:
            client.socket.send(frame)
            refusal = client.receive()
            assert (refusal["type"], refusal["code"], refusal.get("id")) == ("error", code, message_id), (
                frame[:90]
            )
            assert refusal["message"]
        assert [turn["seq"] for turn in client.say("🙂" * 2000, id=ID)] == [2, 3]
    assert len(server.api(path)[1]["turns"]) == 3


def test_a_frame_past_the_servers_limit_costs_only_a_reconnect(server):
    _, url = open_dialog(server)
    with chat(url) as client, pytest.raises(ConnectionClosed, match="1009"):
        client.say("a" * 3_000_000)
    with pytest.raises(ConnectionClosed, match="4400"), chat(url + "?after=last"):
        pass
    with chat(url) as client:
        assert [turn["seq"] for turn in client.history + client.say(WEATHER)] == [1, 2, 3]


def test_a_recognisers_alternatives_reach_the_nbest_list(server):
    path, url = open_dialog(server)
    heard = [{"text": "weather in Paris", "score": 0.55}, {"text": "weather in Palma", "score": 0.45}]
    with chat(url) as client:
        client.say("weather in Paris", alternatives=heard)
    nbest = server.api(path)[1]["turns"][1]["nbest"]
    assert {"Paris", "Palma"} <= {act.get("value") for reading in nbest for act in reading["acts"]}


def test_only_an_explicit_event_ends_a_dialog(server):
    path, url = open_dialog(server)
    with chat(url) as client, chat(url) as other:
        assert client.say("goodbye")[1]["closing"]
        assert server.api(path)[1]["status"] == "active"
        client.send(type="end")
        assert client.receive() == {"type": "end"}
        assert [other.receive()["type"] for _ in range(3)] == ["turn", "turn", "end"]
        client.post("one more thing")
        assert client.receive()["code"] == "ended"
    with chat(url) as client:
        assert [frame["type"] for frame in client.history] == ["turn"] * 3 + ["end"]
    status, ended = server.api(path + "/end", {})
    assert (status, ended["status"], ended["end_reason"]) == (200, "completed", "user")


def test_the_api_ends_a_dialog(server):
    path, url = open_dialog(server, "wizard")
    with chat(url) as client:
        assert server.api(path + "/end", {})[1]["end_reason"] == "api"
        assert client.receive() == {"type": "end"}
    status, refusal = server.api(path + "/turns", {"after": 1, "text": "Too late"})
    assert (status, refusal["code"]) == (409, "ended")


def test_a_token_dialog_has_no_rate_limit_and_lasts_200_turns(server):
    path, url = open_dialog(server)
    with chat(url) as client:
        for _ in range(200):
            assert [turn["type"] for turn in client.say(WEATHER)] == ["turn", "turn"]
        assert client.receive() == {"type": "end"}
        client.post(WEATHER)
        assert client.receive()["code"] == "turn_limit"
    stored = server.api(path)[1]
    assert (len(stored["turns"]), stored["end_reason"]) == (401, "turn_limit")


def test_a_wizard_answers_with_text_or_acts(server):
    path, url = open_dialog(server, "wizard", "es")
    today = date.fromisoformat(server.api(path)[1]["today"]).isoformat()
    deliver = {"act": "deliver", "task": "weather_forecast", "slots": {"city": "London", "date": today}}
    with chat(url) as client:
        client.post("qué tiempo hace en Londres", id=ID)
        [asked] = client.drain()
        status, refusal = server.api(path + "/turns", {"after": 1, "text": "Hola"})
        assert (status, refusal["code"]) == (409, "stale")
        status, answer = server.api(path + "/turns", {"after": 2, "text": "Un momento."})
        assert status == 201
        assert (
            client.receive()
            == answer
            == {"type": "turn", "seq": 3, "speaker": "system", "text": "Un momento."}
        )
        assert server.api(path + "/turns", {"after": 3, "acts": [deliver]})[0] == 201
        forecast = client.receive()
        assert "Londres" in forecast["text"]
        assert forecast["card"]["rows"]
        assert client.say("again", id=ID) == [asked, answer]
    assert server.api(path)[1]["turns"][3]["acts"] == [deliver]


def test_of_wizards_who_answer_at_once_exactly_one_wins(server):
    path, _ = open_dialog(server, "wizard")
    with ThreadPoolExecutor(8) as pool:
        replies = list(
            pool.map(lambda n: server.api(path + "/turns", {"after": 1, "text": f"{n}"}), range(8))
        )
    assert sorted(status for status, _ in replies) == [201] + [409] * 7
    assert lines(server.api(path)[1]["turns"][1:]) == lines(turn for status, turn in replies if status == 201)


def test_a_wizards_mistakes_are_refused(server):
    path, _ = open_dialog(server, "wizard")
    weather = {"task": "weather_forecast"}
    cases = [
        ({}, "empty"),
        ({"text": "a" * 2001}, "too_long"),
        ({"text": "a\x00"}, "invalid_text"),
        ({"text": "\ud800"}, "malformed"),
        ({"txt": "hello"}, "malformed"),
        ({"acts": [{"act": "dance"}]}, "invalid_acts"),
        ({"acts": [{"act": "confirm"}]}, "invalid_acts"),
        ({"acts": [{"act": "request", "task": "pizza"}]}, "invalid_acts"),
        ({"acts": [{"act": "request", **weather, "slot": "rooms"}]}, "invalid_acts"),
        ({"acts": [{"act": "confirm", **weather, "slot": "city", "value": "Atlantis"}]}, "invalid_acts"),
        ({"acts": [{"act": "deliver", **weather, "slots": {"city": "Rome"}}]}, "invalid_acts"),
    ]
    for body, code in cases:
        status, refusal = server.api(path + "/turns", {"after": 1, **body})
        assert (status, refusal["code"]) == (400, code), body
    assert len(server.api(path)[1]["turns"]) == 1
    status, refusal = server.api(open_dialog(server)[0] + "/turns", {"after": 1, "text": "Hello"})
    assert (status, refusal["code"]) == (409, "not_wizard")


def test_http_errors_are_json_and_name_the_choices(server):
    good = {"domain": "travel", "manager": "rule", "language": "en"}
    for change, choice in [
        ({"domain": str(server.home)}, "travel"),
        ({"manager": "oracle"}, "hybrid"),
        ({"language": "fr"}, "en, es"),
        ({"scenario": "s99"}, "s01"),
        ({"manager": 3}, "manager"),
    ]:
        status, refusal = server.api("/api/v1/dialogs", good | change)
        assert status == 400
        assert choice in refusal["message"]
    assert server.api("/api/v1/dialogs")[0] == 405
    assert server.api(f"/api/v1/dialogs/{uuid.uuid4()}")[0] == server.api("/api/v1/dialogs/7")[0] == 404
    path, _ = open_dialog(server)
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        for address, body in (
            ("/api/v1/dialogs", good),
            (path, None),
            (path + "/turns", {}),
            (path + "/end", {}),
        ):
            with server.request(address, body, headers) as response:
                assert (response.status, json.load(response)["code"]) == (401, "unauthorized")


def test_a_socket_url_admits_to_its_own_dialog_from_our_own_pages(server):
    (_, url), (_, other) = open_dialog(server), open_dialog(server)
    base, key = url.rsplit("/", 1)
    for address, origin in [
        (f"{other.rsplit('/', 1)[0]}/{key}", None),
        (f"{base}/wrong", None),
        (base, None),
        (url, "https://elsewhere.example"),
        (url, "null"),
    ]:
        with pytest.raises(InvalidStatus, match=r"HTTP 40[03]"), chat(address, origin=origin):
            pass
    with chat(url, origin=server.url) as client:
        assert len(client.history) == 1
