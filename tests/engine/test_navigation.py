"""The navigation domain: its tables, its scenarios, and whole conversations in both languages."""

import re
from collections import Counter
from datetime import date
from itertools import product

import pytest

from dm_engine.acts import Act, Hypothesis, find
from dm_engine.backends import Backends
from dm_engine.dialog import State, Turn
from dm_engine.domain import load_domain
from dm_engine.experiments import Setup, simulate, trials
from dm_engine.graph import rule_graph
from dm_engine.managers import MANAGERS
from dm_engine.simulation import ErrorModel
from dm_engine.training import cached_models
from dm_engine.wording import Wording
from dm_engine.wording.templates import MISSING, Template
from tools.navigation_tables import generate

NAVIGATION = load_domain("navigation")
BACKENDS = Backends(NAVIGATION)
TODAY = date(2027, 3, 1)
PETROL = {"category": "gas_station", "area": "here"}
OFFER = Act("offer", "nearby", "item", slots=PETROL)
STATIONS = [row["name"] for row in BACKENDS.lookup(OFFER, TODAY).rows]


@pytest.fixture(scope="module")
def navigation(model_cache):
    return cached_models(NAVIGATION, model_cache)


def talk(models, language, script, manager="rule"):
    """The system's answers to the messages of ``script``, which slashes separate."""
    agent = models.agent(manager, language)
    state = agent.start(TODAY)
    state, answers = state.after(agent.greet(state)), []
    for text in script.split(" / "):
        state = state.after(agent.hear(state, text))
        answers.append(agent.answer(state))
        state = state.after(answers[-1])
    return answers


def requests(task):
    """Every complete request for a task, with one house number."""
    kinds = {slot: NAVIGATION.type_of(task, slot) for slot in NAVIGATION.tasks[task].slots}
    ranges = [kind.values or (range(1, 6) if slot == "item" else [12]) for slot, kind in kinds.items()]
    return [dict(zip(kinds, values, strict=True)) for values in product(*ranges)]


def test_the_committed_tables_are_what_the_generator_writes():
    files = NAVIGATION.files
    committed = {name: files.text(name).splitlines() for name in files.contents if name.startswith("tables/")}
    assert committed == {f"tables/{name}": text.splitlines() for name, text in generate().items()}


def test_the_graph_is_the_size_that_the_manual_states():
    actions = rule_graph(NAVIGATION).actions.values()
    assert (sum(action.kind == "deliver" for action in actions), len(actions)) == (45, 109)


def test_every_list_has_five_rows_nearest_first_with_names_that_begin_differently():
    for category, area in product(NAVIGATION.types["category"].values, NAVIGATION.types["area"].values):
        offer = Act("offer", "nearby", "item", slots={"category": category, "area": area})
        results = BACKENDS.lookup(offer, TODAY)
        assert results.choices == (1, 2, 3, 4, 5)
        assert [row["km"] for row in results.rows] == sorted(row["km"] for row in results.rows)
        assert len({row["name"].split()[0] for row in results.rows}) == 5


@pytest.mark.parametrize("language", NAVIGATION.languages)
def test_every_request_has_a_delivery_of_its_own_with_no_gaps(language):
    wording, state, texts = Wording(NAVIGATION, language), State(NAVIGATION, TODAY), []
    for task in NAVIGATION.tasks:
        for slots in requests(task):
            act = Act("deliver", task, slots=slots)
            results = BACKENDS.lookup(act, TODAY)
            assert len(results.rows) == (task not in ("forget_place", "route_option", "cancel"))
            texts.append(wording.say(state, (act,), results)[0])
    assert len(set(texts)) == len(texts)
    assert not [text for text in texts if re.search(rf"{MISSING}|_|  | [,.:]|\b(a|de) el\b", text)]


def test_scenarios_cover_every_task_purpose_and_area():
    objectives = [scenario.objectives for scenario in NAVIGATION.scenarios.values()]
    every = [objective for group in objectives for objective in group]
    assert list(NAVIGATION.scenarios) == [f"s{n:02}" for n in range(1, 26)]
    assert Counter(map(len, objectives)) == {1: 13, 2: 9, 3: 3}
    assert {objective.task for objective in every} == set(NAVIGATION.tasks)
    for slot in "purpose", "area", "topic":
        assert {o.slots[slot] for o in every if slot in o.slots} == set(NAVIGATION.types[slot].values)
    for group in objectives:
        tasks = [objective.task for objective in group]
        assert len(set(tasks)) == len(tasks)
        assert "route_info" not in tasks[1:]  # Its facts are fixed, so they would contradict a new route.


def test_each_card_states_every_value_of_its_task():
    for scenario in NAVIGATION.scenarios.values():
        for objective in scenario.objectives:
            assert objective.slots.keys() == NAVIGATION.tasks[objective.task].slots.keys()
            for text in objective.text.values():
                assert Template(text).names(objective.slots) == objective.slots.keys()


@pytest.mark.parametrize("language", NAVIGATION.languages)
def test_every_manager_completes_every_scenario_in_text(navigation, language):
    setup = Setup(len(NAVIGATION.scenarios), ErrorModel(0), language=language)
    measures = simulate(navigation, trials(NAVIGATION, MANAGERS, {}), setup)
    assert {name: sum(m.success for m in measured) for name, measured in measures.items()} == dict.fromkeys(
        MANAGERS, 25
    )


def test_a_list_is_numbered_and_what_follows_names_the_pick(navigation):
    listed, asked, done = talk(navigation, "en", "I need petrol / number 4 / add it as a stop")
    assert listed.text.startswith(f"Here are the petrol stations near you: (1) {STATIONS[0]}, (2) ")
    assert listed.card.title == "Petrol stations near you"
    assert [row[:2] for row in listed.card.rows] == [(str(n), name) for n, name in enumerate(STATIONS, 1)]
    assert asked.text.startswith(f"{STATIONS[3]}, OK. Shall I take you there")
    assert done.text.startswith(f"Added {STATIONS[3]} as a stop. It's a petrol station ")
    assert "First on the list" not in done.text


@pytest.mark.parametrize(
    ("category", "goal"),
    [
        ("gas_station", f"add {STATIONS[3]} (petrol station number 4 near you) as a stop"),
        ("cafe", "add café number 4 near you as a stop"),
    ],
)
def test_a_confirmation_names_the_pick_only_if_it_is_from_the_list_on_screen(category, goal):
    shown = Turn("system", "", (OFFER,), results=BACKENDS.lookup(OFFER, TODAY))
    confirm = Act(
        "confirm", "nearby", slots=PETROL | {"category": category, "item": 4, "purpose": "waypoint"}
    )
    text, _ = Wording(NAVIGATION, "en").say(State(NAVIGATION, TODAY).after(shown), (confirm,), None)
    assert text == f"So you want to {goal}. Is that right?"


@pytest.mark.parametrize(
    ("score", "reply"),
    [(0.99, "Which street in Corvane?"), (0.5, "OK, let's find an address. Which street?")],
)
def test_a_question_repeats_no_value_that_is_in_doubt(score, reply):
    nbest = tuple(
        Hypothesis(p, (Act("start", "address"), Act("inform", "address", "town", town)))
        for p, town in ((score, "Corvane"), (0.995 - score, "Galdon"))
    )
    state = State(NAVIGATION, TODAY).after(Turn("user", "", nbest[0].acts, nbest))
    assert Wording(NAVIGATION, "en").say(state, (Act("request", "address", "street"),), None)[0] == reply


CONVERSATIONS = f"""
en | get me to 12 mill lane corvane | address: Corvane, Mill Lane, 12, destination
en | orchard st / galdon / number 148 / just save it | address: Galdon, Orchard Street, 148, save
en | take me to the zoo on the way | place: City Zoo, waypoint
en | how long does it take to get to the airport | place: Aldmoor Airport, show
en | take me to corvane / no, dunmere | town_center: Dunmere, destination
en | stop by the nearest gas station / {STATIONS[3].lower()} | nearby: gas_station, here, 4, waypoint
en | show me petrol stations / let's go with the second one / save it | nearby: gas_station, here, 2, save
en | find a charger on the way / add the third as a stop | nearby: charging_point, route, 3, waypoint
en | I'm hungry / no, near my destination / whichever / go | nearby: restaurant, destination, 1, destination
en | one of my recent places / norvik / drive there | recent_place: 2, destination
en | stop by my mum's | saved_place: parents, waypoint
en | take me to the gym / forget the gym | forget_place: gym
en | I don't want to pay any tolls | route_option: no_tolls
en | are we there yet | route_info: arrival_time
en | stop navigation | cancel: route
en | cancel the route / skip the stop at the zoo | cancel: waypoint
en | zoo / go back / the museum / go | place: Maritime Museum, destination
en | go home | saved_place: home, destination
es | llevame a calle del molino 12 corvane | address: Corvane, Mill Lane, 12, destination
es | llévame al zoo de camino | place: City Zoo, waypoint
es | dónde está dunmere | town_center: Dunmere, show
es | enséñame gasolineras / la segunda / guárdala / no, la tercera | nearby: gas_station, here, 3, save
es | parking cerca del destino / el 2 / vamos | nearby: parking, destination, 2, destination
es | ir al número 2 de mis lugares recientes | recent_place: 2, destination
es | pasa por casa de mi madre | saved_place: parents, waypoint
es | borra el trabajo de mis lugares guardados | forget_place: work
es | sin peajes | route_option: no_tolls
es | cuántos km quedan | route_info: distance
es | cancela la parada | cancel: waypoint
es | quita la parada del zoo | cancel: waypoint
"""


@pytest.mark.parametrize("line", CONVERSATIONS.strip().splitlines())
def test_typed_conversations_end_in_the_right_delivery(navigation, line):
    language, script, expected = line.split(" | ")
    delivery = find(talk(navigation, language, script)[-1].acts, "deliver")
    values = [str(delivery.slots[slot]) for slot in NAVIGATION.tasks[delivery.task].slots]
    assert f"{delivery.task}: {', '.join(values)}" == expected


@pytest.mark.parametrize(
    ("language", "text", "reply"),
    [
        ("en", "take me to Paris", "Sorry, “Paris” isn't on my map."),
        ("en", "find a bakery", "Sorry, I can't search for “bakery”."),
        ("en", "go to 450 Mill Lane in Corvane", "It can be anything from 1 to 300."),
        ("es", "busca una panadería", "Lo siento, no puedo buscar «panadería»."),
    ],
)
def test_what_is_not_on_the_map_is_refused_by_name(navigation, language, text, reply):
    assert reply in talk(navigation, language, text)[-1].text


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "directions"), ("en", "my route"), ("en", "what's the next stop"), ("es", "navegación")],
)
def test_a_mere_mention_of_the_route_cancels_nothing(navigation, language, text):
    assert not find(talk(navigation, language, text)[-1].acts, "deliver")
