"""Whatever the acts, both speakers' words are complete and hold every value."""

import re
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dm_engine.acts import ANY, Act
from dm_engine.backends import Backends
from dm_engine.dialog import Results, State
from dm_engine.domain import load_domain
from dm_engine.wording import UserWording, Wording
from dm_engine.wording.language import stock
from dm_engine.wording.templates import Template

TODAY = date(2028, 2, 27)
TRAVEL = load_domain("travel")
BACKENDS = Backends(TRAVEL)
STATE = State(TRAVEL, TODAY)
WORDINGS = {language: Wording(TRAVEL, language) for language in TRAVEL.languages}
USERS = {language: UserWording(TRAVEL, language) for language in TRAVEL.languages}
SLOTS = [(task, slot) for task, spec in TRAVEL.tasks.items() for slot in spec.slots]
BLEMISH = re.compile(r"[{}\[\]|_]|  | [,.?]|,[,.?]|\.\.|\bNone\b| – |\b(de|a) el ")
languages = pytest.mark.parametrize("language", TRAVEL.languages)
quick = settings(max_examples=150, derandomize=True, deadline=None)


def draw(rng, task, slot):
    kind = TRAVEL.type_of(task, slot)
    number = rng.randint(kind.minimum, kind.maximum)
    return {
        "name": rng.choice(kind.values or [""]),
        "number": number,
        "date": (TODAY + timedelta(rng.choice([number, number % 6]))).isoformat(),
        "time": f"{rng.randrange(24):02}:{rng.choice(['00', '30'])}",
    }[kind.kind]


def request(rng, task):
    slots = TRAVEL.tasks[task].slots
    while True:
        values = {s: draw(rng, task, s) for s, slot in slots.items() if slot.required or rng.random() < 0.4}
        if not TRAVEL.clash(task, values):
            return values


def say(language, *acts):
    results = BACKENDS.lookup(acts[0], TODAY) if acts[0].act in ("deliver", "offer") else None
    return WORDINGS[language].say(STATE, acts, results)


def assert_clean(text):
    assert not BLEMISH.search(text), text
    assert not text[0].islower(), text
    assert text[-1] in ".?!”", text


def test_both_languages_have_the_same_stock_entries():
    assert stock("es").phrases.keys() == stock("en").phrases.keys()


@languages
def test_every_action_reads_cleanly(language):
    rng = Random(1)
    acts = [Act(kind) for kind in ("greet", "request", "anything_else", "not_understood", "help")]
    acts += [Act(kind) for kind in ("restart", "thanks", "bye", "apology")]
    acts += [Act(kind, task) for task in TRAVEL.tasks for kind in ("request", "confirm")]
    for task, slot in SLOTS:
        acts += [Act("request", task, slot), Act("offer", task, slot, slots=request(rng, task))]
        for value in (draw(rng, task, slot), ANY, "Xanadu", 1000, "2020-01-01"):
            acts += [Act("confirm", task, slot, value), Act("reject", task, slot, value)]
    for act in acts:
        assert_clean(say(language, act)[0])


@languages
@pytest.mark.parametrize("task", TRAVEL.tasks)
def test_deliveries_and_summaries_show_every_value(language, task):
    """Changing any one value changes the words, so a user can notice any error."""
    rng = Random(task)
    for _ in range(40):
        values = request(rng, task)
        for kind in ("deliver", "confirm", "request"):
            text, card = say(language, Act(kind, task, slots=values))
            assert_clean(text)
            if card:
                assert 1 <= len(card.rows) <= 5
                assert {len(row) for row in card.rows} == {len(card.columns)} <= {4, 5}
                assert all(cell and not BLEMISH.search(f" {cell} ") for row in card.rows for cell in row), (
                    card
                )
            for slot, value in values.items():
                if (other := draw(rng, task, slot)) != value:
                    assert say(language, Act(kind, task, slots=values | {slot: other}))[0] != text


@quick
@given(st.sampled_from(SLOTS), st.text() | st.integers() | st.floats(), st.sampled_from(TRAVEL.languages))
def test_no_value_breaks_a_reply(place, value, language):
    task, slot = place
    for act in (Act("reject", task, slot, value), Act("confirm", task, slot, value)):
        assert 0 < len(say(language, act)[0]) < 400
    assert say(language, Act("deliver", task, slots={slot: value}))[0]


@quick
@given(st.text("ab{}[]|:._! ", max_size=14))
def test_a_template_is_refused_or_shows_only_its_values(text):
    try:
        template = Template(text)
    except ValueError:
        return
    assert set(template.fill({"a": "X"})) <= set(text) | {"X", "–"}


@given(st.text())
@quick
def test_doubled_characters_are_literal(text):
    assert Template(re.sub(r"([{}\[\]])", r"\1\1", text)).fill({}) == text


@languages
@pytest.mark.parametrize("task", TRAVEL.tasks)
def test_users_say_every_value_in_varied_ways(language, task):
    rng, user = Random(task), USERS[language]

    def opening(values, seed):
        acts = (Act("start", task), *(Act("inform", task, slot, value) for slot, value in values.items()))
        return user.say(STATE, acts, Random(seed))

    for seed in range(30):
        values = request(rng, task)
        text = opening(values, seed)
        assert not BLEMISH.search(text), text
        for slot, value in values.items():
            if (other := draw(rng, task, slot)) != value:
                assert opening(values | {slot: other}, seed) != text
    assert len({opening(values, seed) for seed in range(30)}) > 5


@languages
def test_every_user_act_has_words(language):
    rng = Random(2)
    plain = "affirm negate greet bye thanks help repeat back restart not_understood"
    turns = [(Act(kind),) for kind in plain.split()] + [()]
    for task, slot in SLOTS:
        value = draw(rng, task, slot)
        turns += [
            (Act("inform", None, slot, value),),
            (Act("inform", task, slot, ANY),),
            (Act("unknown", task, slot, "Xanadu"),),
            (Act("select", task, slot, value),),
            (Act("negate"), Act("inform", task, slot, value)),
            (Act("negate"), Act("start", task), Act("inform", task, slot, ANY)),
        ]
    for acts in turns:
        text = USERS[language].say(STATE, acts, rng)
        assert text
        assert not BLEMISH.search(text), text


def replies(asked, act, results=None):
    state = State(TRAVEL, TODAY, asked=(asked,), results=results)
    return {USERS["en"].say(state, (act,), Random(seed)).lower() for seed in range(60)}


def test_only_the_slot_that_was_asked_for_is_answered_bare():
    asked, task = Act("request", "flight_schedules", "destination"), "flight_schedules"
    assert "rome" in replies(asked, Act("inform", task, "destination", "Rome"))
    assert all("from rome" in text for text in replies(asked, Act("inform", task, "origin", "Rome")))
    assert all("the class" in text for text in replies(asked, Act("inform", task, "ticket_class", ANY)))


def test_users_pick_by_position_or_by_name():
    shown = Results(choices=("Hotel Duna", "Hotel Mirlo"), choice_slot="name")
    texts = replies(Act("anything_else"), Act("select", "hotel_booking", "name", "Hotel Mirlo"), shown)
    assert {"the second one", "hotel mirlo"} <= texts
