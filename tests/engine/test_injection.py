"""Errors injected into real users' turns."""

from datetime import date
from random import Random

import pytest
from msgspec.structs import replace

from dm_engine.acts import ANY, Act, Hypothesis
from dm_engine.dialog import Turn
from dm_engine.managers import MANAGERS
from dm_engine.simulation import ErrorModel, inject

TODAY = date(2027, 1, 5)
WEATHER, HOTEL = "weather_forecast", "hotel_booking"
GRANADA = (Act("start", WEATHER), Act("inform", WEATHER, "city", "Granada"))
MESSAGES = [
    *("a hotel in Rome from Friday for three nights", "weather in Granada tomorrow", "the second one", "yes"),
    *("no, Paris", "Madrid", "it doesn't matter", "flight to Narnia on 30 February", "who won the cup", "2"),
    *("go back", "flight from madrid to london on 3/4", "500 rooms", "weather on 1 December", "thanks"),
]


@pytest.fixture(scope="module")
def state(travel_models):
    agent = travel_models.agent("rule", "en")
    return agent.start(TODAY).after(agent.greet(agent.start(TODAY)))


def said(*readings):
    nbest = tuple(Hypothesis(*reading) for reading in readings)
    return Turn("user", "words", nbest[0].acts, nbest)


def test_errors_come_at_the_rate_and_repeat_with_the_seed(state):
    turn = said((0.99, (Act("affirm"),)))
    heard = [inject(turn, state, ErrorModel(0.3), str(seed)) for seed in range(1000)]
    assert sum(each.acts != turn.acts for each in heard) == pytest.approx(300, abs=45)
    assert all(each.injected and each.truth == turn.acts for each in heard)
    assert heard[:50] == [inject(turn, state, ErrorModel(0.3), str(seed)) for seed in range(50)]
    assert heard[:50] != [inject(turn, state.after(turn), ErrorModel(0.3), str(seed)) for seed in range(50)]
    assert inject(turn, state, ErrorModel(0), "1") is turn


def test_the_understandings_own_doubt_stays_and_its_rivals_undo_no_error(state):
    days = [Act("inform", WEATHER, "date", day) for day in ("2027-01-06", "2027-01-07")]
    turn = said((0.5, (*GRANADA, days[0])), (0.3, (*GRANADA, days[1])))
    clean = inject(turn, state, ErrorModel(1e-6), "1").nbest
    assert [reading.acts for reading in clean] == [reading.acts for reading in turn.nbest]
    assert [reading.score for reading in clean] == pytest.approx([0.5, 0.3], abs=0.001)
    lost = 0
    for seed in range(200):
        nbest = inject(turn, state, ErrorModel(0.5, recall=0, neighbours=1), str(seed)).nbest
        assert sum(reading.score for reading in nbest) <= 0.8
        if all(act.value != "Granada" for act in nbest[0].acts):
            lost += 1
            assert all(act.value != "Granada" for reading in nbest for act in reading.acts)
        for reading in nbest:
            assert GRANADA[0] in reading.acts or all(act.task != WEATHER for act in reading.acts)
    assert lost > 40


@pytest.mark.parametrize(
    "act",
    [
        Act("start"),
        Act("inform", None, "city", "Rome"),
        Act("inform", HOTEL, "rooms", ANY),
        Act("inform", HOTEL, "rooms", 500),
        Act("inform", WEATHER, "rooms", 2),
        Act("inform", "gone", "nothing", "x"),
        Act("unknown", WEATHER, "date", "30 February"),
        Act("select", HOTEL, "name", "Hotel Duna"),
        Act("not_understood"),
    ],
    ids=str,
)
def test_any_act_can_be_corrupted(state, act):
    for seed in range(60):
        heard = inject(said((0.9, (act,))), state, ErrorModel((5e-324, 0.4, 1)[seed % 3]), str(seed))
        assert heard.acts == heard.nbest[0].acts != ()


@pytest.mark.parametrize("manager", MANAGERS)
def test_the_original_text_cannot_change_a_decision(travel_models, state, manager):
    agent, rng = travel_models.agent(manager, "en"), Random(manager)
    for seed in range(20):
        real = blind = state
        for text in rng.choices(MESSAGES, k=8):
            heard = inject(agent.hear(real, text, [(text, 0.9)]), real, ErrorModel(0.4), str(seed))
            other = agent.hear(real, "rent a car in Oslo", [("cinema tonight, no", 0.4)])
            real = real.after(heard)
            blind = blind.after(replace(other, acts=heard.acts, nbest=heard.nbest, injected=True))
            answer = agent.answer(real)
            assert real == blind
            assert answer == agent.answer(blind)
            real, blind = real.after(answer), blind.after(answer)
