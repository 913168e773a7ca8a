"""The travel domain's tables and scenarios."""

from datetime import date, timedelta
from itertools import permutations

import pytest

from dm_engine.acts import Act
from dm_engine.backends import Backends
from dm_engine.domain import load_domain
from dm_engine.wording import Wording
from dm_engine.wording.templates import Template
from tools.travel_tables import generate

TRAVEL = load_domain("travel")
BACKENDS = Backends(TRAVEL)
CITIES = TRAVEL.types["city"].values
TODAY = date(2028, 1, 10)
DAYS = [date(2027, 12, 28) + timedelta(9 * n) for n in range(42)]
"""More than a year, on every weekday, with a leap day."""


def rows(task, today=TODAY, **slots):
    results = BACKENDS.lookup(Act("deliver", task, slots=slots), today)
    return () if results.relaxed else results.rows


def test_the_committed_tables_are_what_the_generator_writes():
    generated = generate()
    committed = {
        name.removeprefix("tables/"): TRAVEL.files.text(name).splitlines()
        for name in TRAVEL.files.contents
        if name.startswith("tables/")
    }
    assert committed == {name: text.splitlines() for name, text in generated.items()}


def test_scenarios_cover_every_task_and_profile():
    scenarios = TRAVEL.scenarios.values()
    assert list(TRAVEL.scenarios) == [f"s{n:02}" for n in range(1, 26)]
    assert {card.task for scenario in scenarios for card in scenario.objectives} == set(TRAVEL.tasks)
    assert {scenario.profile for scenario in scenarios} == set(TRAVEL.profiles)
    assert {len(scenario.objectives) for scenario in scenarios} == {1, 2, 3}


@pytest.mark.parametrize("scenario", TRAVEL.scenarios)
def test_every_objective_has_exact_results_on_any_day(scenario):
    assert date(2028, 2, 29) in DAYS
    for today in DAYS:
        for objective in TRAVEL.objectives(scenario, today):
            values = TRAVEL.defaults(objective.task, TRAVEL.profile(scenario), today) | objective.slots
            assert TRAVEL.clash(objective.task, values) is None
            assert rows(objective.task, today, **values), (today, objective)


@pytest.mark.parametrize("language", TRAVEL.languages)
def test_cards_state_every_checked_and_required_value(language):
    wording = Wording(TRAVEL, language)
    for name, scenario in TRAVEL.scenarios.items():
        card = wording.scenario_card(name, TODAY)
        assert card.title
        assert card.story
        assert len(card.profile) == len(TRAVEL.profile(name))
        for objective, text in zip(scenario.objectives, card.objectives, strict=True):
            assert set(TRAVEL.tasks[objective.task].required) <= set(objective.slots)
            unstated = objective.slots.keys() - Template(objective.text[language]).names(objective.slots)
            assert all(objective.slots[slot] == "today" for slot in unstated), name
            assert not set(text) & set("{}[]")


def test_every_city_has_everything_on_every_weekday():
    for city in CITIES:
        for day in DAYS[:7]:
            for task in ("weather_forecast", "movie_showtimes", "theater_listings"):
                assert rows(task, city=city, date=day.isoformat()), (task, city, day)
        for task, slot in [
            ("car_rental", "car_type"),
            ("hotel_booking", "name"),
            ("sightseeing", "kind"),
            ("movie_showtimes", "movie"),
            ("theater_listings", "show"),
        ]:
            for value in TRAVEL.type_of(task, slot).values:
                assert rows(task, city=city, **{slot: value}), (city, value)


def test_every_pair_of_cities_is_connected_and_flights_agree_with_the_ways():
    for origin, destination in permutations(CITIES, 2):
        ways = {
            row["transport"]: row for row in rows("city_approaches", origin=origin, destination=destination)
        }
        flights = rows("flight_schedules", origin=origin, destination=destination, date="2028-01-11")
        assert ways
        assert {row["minutes"] for row in flights} == {
            row["minutes"] for t, row in ways.items() if t == "plane"
        }
        assert all(row["arrives"] >= "05:00" for row in flights), (origin, destination)


@pytest.mark.parametrize(
    ("origin", "destination", "means"),
    [
        ("Granada", "Malaga", {"train", "bus", "car"}),
        ("Madrid", "New York", {"plane"}),
        ("Barcelona", "Palma", {"plane"}),
        ("Manchester", "Dublin", {"plane"}),
        ("London", "Paris", {"plane", "train", "bus", "car"}),
    ],
)
def test_means_of_transport_follow_geography(origin, destination, means):
    assert {
        row["transport"] for row in rows("city_approaches", origin=origin, destination=destination)
    } == means


def test_flights_land_in_local_time():
    route = {"origin": "New York", "destination": "Madrid", "date": "2028-02-28"}
    for flight in rows("flight_schedules", **route):
        hours, minutes = map(int, flight["departs"].split(":"))
        days, landing = divmod(60 * (hours + 6) + minutes + flight["minutes"], 24 * 60)
        assert flight["arrives"] == f"{landing // 60:02}:{landing % 60:02}"
        assert flight["arrives_on"] == ("2028-02-28", "2028-02-29")[days]
        assert flight in rows("flight_schedules", **route, arrival_date=flight["arrives_on"])
    assert 420 < flight["minutes"] < 500


def test_seasons_follow_the_hemisphere():
    def high(city, day):
        return rows("weather_forecast", city=city, date=day)[0]["high"]

    assert high("Oslo", "2028-01-15") < 6 < 17 < high("Oslo", "2028-07-15")
    assert high("Sydney", "2028-07-15") < 21 < high("Sydney", "2028-01-15")


def test_a_forecast_has_a_row_a_day_whatever_range_is_asked():
    days = rows("weather_forecast", city="Bilbao", date="2028-02-28", end_date="2028-03-01")
    assert [row["date"] for row in days] == ["2028-02-28", "2028-02-29", "2028-03-01"]
    assert days[1:2] == rows("weather_forecast", city="Bilbao", date="2028-02-29")


def test_a_stay_costs_price_times_nights_times_rooms():
    stay = {"city": "Rome", "check_in": "2028-02-27", "check_out": "2028-03-01", "people": 7, "rooms": 2}
    hotels = rows("hotel_booking", **stay)
    assert len(hotels) == 4
    assert all((row["total"], row["sleeps"]) == (row["price"] * 3 * 2, 4) for row in hotels)
