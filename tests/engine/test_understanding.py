"""The travel domain's understanding, in English and Spanish."""

import io
from pathlib import Path
from random import Random

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from dm_engine.acts import ANY, Act
from dm_engine.graph import rule_graph
from dm_engine.simulation.dialogs import Simulator
from dm_engine.understanding import Understander
from dm_engine.wording import UserWording
from understanding_tools import TODAY, after, hear, spell, travel

TABLES, HARD = (
    yaml.safe_load((Path(__file__).parent / name).read_text(encoding="utf-8"))
    for name in ("understanding_cases.yaml", "understanding_hard_cases.yaml")
)
TABLES = {language: kinds | HARD[language] for language, kinds in TABLES.items()}
LANGUAGES = list(TABLES)
USER_ACTS = {"start", "inform", "select", "unknown", "affirm", "negate", "greet", "bye", "thanks", "help"}
USER_ACTS |= {"repeat", "back", "restart", "not_understood", "defer"}


@pytest.mark.parametrize(("language", "kind"), [(code, kind) for code in TABLES for kind in TABLES[code]])
def test_best_readings(language, kind):
    expected = TABLES[language][kind]
    assert {dialog: spell(hear(language, dialog)[0].acts) for dialog in expected} == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "weather in Granada tomorrow"),
        ("en", "I need 2 rooms for 4 people in Rome from March 3 to March 7"),
        ("es", "un vuelo de Madrid a Londres el viernes a las 16:00"),
        ("es", "hotel / en Roma"),
    ],
)
def test_a_clear_message_needs_no_confirmation(language, text):
    assert hear(language, text)[0].score >= 0.95


@pytest.mark.parametrize(
    ("text", "rivals"),
    [
        ("flight on 3/4", {"flight date=03-04", "flight date=04-03"}),
        ("flight next Friday", {"flight date=01-08", "flight date=01-15"}),
        ("weather in Belbao", {"weather city=Bilbao", "weather ?city=Belbao"}),
        ("flight at 7", {"flight time=07:00", "flight time=19:00"}),
    ],
)
def test_an_ambiguity_shows_as_rivals(text, rivals):
    nbest = hear("en", text)
    assert {spell(hypothesis.acts) for hypothesis in nbest[:2]} == rivals
    assert nbest[0].score < 0.9


@pytest.mark.parametrize(
    ("language", "request_", "pick", "row"),
    [
        ("en", "hotel in Rome Friday to Sunday for 2, 1 room", "the second one", 1),
        ("en", "hotel in Rome Friday to Sunday for 2, 1 room", "ok, I'll take the last one", -1),
        ("en", "hotel in Rome Friday to Sunday for 2, 1 room", "number 3", 2),
        ("es", "hotel en Roma del 8 al 10 para 2, una habitación", "la primera opción", 0),
        ("es", "hotel en Roma del 8 al 10 para 2, una habitación", "resérvame el segundo", 1),
    ],
)
def test_picking_from_the_list_on_screen(language, request_, pick, row):
    state = after(travel(language), [request_])
    chosen = Act("select", "hotel_booking", "name", state.results.choices[row])
    assert travel(language).hear(state, pick).acts == (chosen,)


def replies(language, *messages):
    agent, said = travel(language), []
    state = after(agent, [])
    for message in messages:
        state = state.after(agent.hear(state, message))
        said.append(agent.answer(state))
        state = state.after(said[-1])
    return said


def test_further_requests_are_offered_in_turn_with_their_values():
    message = "A train to Rome, then check the weather there tomorrow, and also find museums"
    train, weather, sights = replies("en", message, "yes", "ok")
    assert train.text.endswith("You also wanted to check the weather. Shall we do that now?")
    assert weather.acts[0].slots == {"city": "Rome", "date": "2027-01-06"}
    assert sights.acts[0].slots == {"city": "Rome", "kind": "museum"}
    assert sights.text.endswith("Is there anything else?")


@pytest.mark.parametrize("answer", ["no", "empezar de nuevo"])
def test_a_further_request_that_was_turned_down_is_not_offered_again(answer):
    first, _, last = replies("es", "Museos en Roma y un hotel para mañana", answer, "tiempo en Oslo hoy")
    assert first.text.endswith("También querías buscar un hotel. ¿Lo hacemos ahora?")
    assert last.text.endswith("¿Necesitas algo más?")


def test_a_slot_that_is_called_wrong_is_asked_for_again_and_the_rest_is_kept():
    first, question, second = replies("en", "flight from Oslo to Rome on Friday", "wrong date", "the 9th")
    assert question.acts == (Act("request", "flight_schedules", "date"),)
    assert second.acts[0].slots == first.acts[0].slots | {"date": "2027-01-09"}


@pytest.mark.parametrize(
    ("messages", "slot"),
    [
        (("hotel in Rome", "actually I need a flight", "Friday"), "destination"),
        (("flight to Rome on 3/4", "no, I want museums"), "city"),
        (("train to Lisbon", "flight to Rome on 3/4", "no, I want museums"), "city"),
    ],
)
def test_a_city_outlasts_a_change_of_task_before_any_delivery(messages, slot):
    assert replies("en", *messages)[-1].acts[0].slots[slot] == "Rome"


def test_alternatives_share_one_list_by_their_scores():
    agent = travel("en")
    heard = [("weather in Boston", 0.5), ("weather in Lisbon", 0.3), ("the weather in Boston", 0.1)]
    nbest = agent.hear(after(agent, []), heard[0][0], heard).nbest
    assert [spell(hypothesis.acts) for hypothesis in nbest] == ["weather city=Boston", "weather city=Lisbon"]
    assert [hypothesis.score for hypothesis in nbest] == pytest.approx([0.6, 0.3], abs=0.02)


def test_a_text_that_its_alternatives_omit_leads_them():
    agent = travel("en")
    heard = [("weather in Lisbon", 0.2), ("weather in Oslo", float("nan")), ("weather in Rome", -1.0)]
    nbest = agent.hear(after(agent, []), "weather in Boston", heard).nbest
    assert [hypothesis.score for hypothesis in nbest] == pytest.approx([0.8, 0.2], abs=0.02)


@pytest.mark.parametrize("language", LANGUAGES)
def test_saved_arrays_understand_alike(language):
    agent, file = travel(language), io.BytesIO()
    np.savez(file, allow_pickle=False, **agent.understander.to_arrays())
    file.seek(0)
    loaded = Understander.from_arrays(agent.domain, language, dict(np.load(file)))
    state = agent.start(TODAY)
    for text in (text for table in TABLES[language].values() for text in table):
        assert loaded.understand(text, state) == agent.understander.understand(text, state)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_simulated_users_sentences_come_back_as_their_acts(language):
    agent = travel(language)
    voice = UserWording(agent.domain, language)
    simulator = Simulator(agent.domain, rule_graph(agent.domain), voice=voice, agent=agent)
    dialogs = [simulator.dialog(agent.manager, "rule", "round trip", index) for index in range(75)]
    turns = [turn for dialog in dialogs for turn in dialog.turns if turn.speaker == "user"]

    def concepts(acts):
        return {(act.slot, act.value) if act.slot else (act.act, act.task) for act in acts} - {
            ("thanks", None)
        }

    missed = [turn.text for turn in turns if concepts(turn.acts) != concepts(turn.truth)]
    assert len(missed) <= 0.02 * len(turns), missed


def check(nbest, domain):
    assert 1 <= len(nbest) <= 5
    scores = [hypothesis.score for hypothesis in nbest]
    assert scores == sorted(scores, reverse=True)
    assert scores[-1] > 0
    assert sum(scores) <= 1
    assert len({str(hypothesis.acts) for hypothesis in nbest}) == len(nbest)
    for hypothesis in nbest:
        assert hypothesis.acts
        slots = [act.slot for act in hypothesis.acts if act.slot]
        assert len(slots) == len(set(slots))
        for act in hypothesis.acts:
            assert act.act in USER_ACTS
            if act.slot and act.task:
                kind = domain.type_of(act.task, act.slot)
                if (
                    act.act not in ("unknown", "negate")
                    and act.value != ANY
                    and kind.kind in ("name", "time")
                ):
                    assert kind.holds(act.value, TODAY)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(LANGUAGES), st.text(max_size=80) | st.text("0123456789/:.-hº٣²a ,", max_size=20))
def test_any_unicode_gives_a_valid_list(language, text):
    agent = travel(language)
    check(agent.understander.understand(text, agent.start(TODAY)), agent.domain)


@pytest.mark.parametrize("language", LANGUAGES)
def test_shuffled_words_give_valid_lists_throughout_a_dialog(language):
    agent, rng = travel(language), Random(0)
    pieces = [text.split() for table in TABLES[language].values() for text in table]
    pieces += [["0"], ["999"], ["31/12/9999"], ["1/1/0"], ["0001-01-01"], ["99:99"]]
    for _ in range(150):
        state = after(agent, [])
        for _ in range(8):
            words = []
            for piece in rng.choices(pieces, k=rng.choice([1, 2, 4, 60 if rng.random() < 0.1 else 3])):
                start = rng.randrange(len(piece))
                words += piece[start : start + rng.randint(1, 5)]
            turn = agent.hear(state, " ".join(words))
            check(turn.nbest, agent.domain)
            state = state.after(turn)
            state = state.after(agent.answer(state))
