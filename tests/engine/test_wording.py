"""The system's replies, and the checks on a wording file."""

from datetime import date

import pytest

from dm_engine.acts import ANY, Act
from dm_engine.backends import Backends
from dm_engine.dialog import Card, Results, State, Turn
from dm_engine.domain import DomainError, load_domain
from dm_engine.errors import InputError
from dm_engine.wording import Wording
from restaurant_domain import restaurants

TODAY = date(2027, 1, 4)
TRAVEL = load_domain("travel")
HOTEL, FLIGHT, WEATHER = "hotel_booking", "flight_schedules", "weather_forecast"
FORECAST = Act("deliver", WEATHER, slots={"city": "Rome", "date": "2027-01-05"})


class Speaker:
    """The system's side of a dialog in which the user says nothing useful."""

    def __init__(self, domain=TRAVEL, language="en"):
        self.wording, self.backends = Wording(domain, language), Backends(domain)
        self.state = State(domain, TODAY)

    def __call__(self, *acts):
        lookup = next((act for act in acts if act.act in ("deliver", "offer")), None)
        text, self.card = self.wording.say(self.state, acts, lookup and self.backends.lookup(lookup, TODAY))
        self.state = self.state.replay(
            [Turn("system", text, acts), Turn("user", "?", (Act("not_understood"),))]
        )
        return text


def test_the_documented_domain_reads_as_documented():
    say = Speaker(restaurants())
    assert say(Act("greet")) == (
        "Hello! I can help with finding a table and calling a restaurant. What can I do for you?"
    )
    assert say(Act("request", "find_table", "people")) == "Sure, let's find a table. For how many people?"
    assert say(
        Act("deliver", "find_table", slots={"date": "2027-01-05", "people": 3, "cuisine": "italian"})
    ) == (
        "I found 2 restaurants with a table for 3 tomorrow, serving Italian food. "
        "Nonna Pia would cost about €54."
    )
    assert say.card == Card(
        "Finding a table",
        ("Restaurant", "Cuisine", "Menu"),
        (("Nonna Pia", "Italian", "€18"), ("Il Faro", "Italian", "€24.50")),
    )
    assert say(Act("offer", "call", "restaurant")) == (
        "To call a restaurant, you can choose Il Faro, Nonna Pia, Kumo or Green Fork. Which would you like?"
    )
    assert say(Act("deliver", "call", slots={"restaurant": "Kumo"})) == "All right, I will call Kumo."
    assert say.card is None
    card = say.wording.scenario_card("birthday", TODAY)
    assert card.profile == ("Cuisine: Italian",)
    assert card.objectives == (
        "There will be 5 of you on Thursday 7 January. Find somewhere that serves Japanese food.",
    )


def test_a_domain_needs_only_goals_and_questions():
    least = """tasks:
      find_table: {goal: eat out, slots: {date: {ask: "When?"}, people: {ask: "How many?"}}}
      call: {goal: phone, slots: {restaurant: {ask: "Whom?"}}}"""
    say = Speaker(restaurants("wording/en.yaml", None, least))
    assert say(Act("deliver", "find_table", slots={"people": 9})) == (
        "I found 1 result, with 9 as the people. "
        "First on the list: Green Fork, vegan, Mon, Tue, Wed, Thu, Fri, 12, €16.75."
    )
    assert say.card.columns == ("Restaurant", "Cuisine", "Open", "Seats", "Menu")


def test_a_whole_request_is_one_sentence():
    stay = {"city": "Seville", "check_in": "2027-01-05", "check_out": "2027-01-08", "people": 1, "rooms": 1}
    assert Speaker()(Act("confirm", HOTEL, slots=stay)) == (
        "So you want to find a hotel in Seville from tomorrow to Friday 8 January, for 1 person in 1 room. "
        "Is that right?"
    )
    assert Speaker(language="es")(Act("confirm", HOTEL, slots=stay | {"people": 2})) == (
        "Entonces, quieres buscar un hotel en Sevilla desde mañana hasta el viernes 8 de enero, "
        "para 2 personas en 1 habitación. ¿Es correcto?"
    )


def test_a_delivery_names_a_value_that_the_back_end_assumed():
    trip = {"origin": "Madrid", "destination": "Rome", "date": "2027-01-05"}
    assert "from Madrid to Rome tomorrow, in economy class." in Speaker()(Act("deliver", FLIGHT, slots=trip))


def test_relaxed_values_are_named_and_not_claimed():
    say = Speaker()
    trip = {"origin": "Madrid", "destination": "Lima", "transport": "train"}
    text = say(Act("deliver", "city_approaches", slots=trip))
    assert "I ignored the means of transport (train). Here is how to travel from Madrid to Lima." in text
    assert say.card.note == "Ignoring the means of transport. All results are fictional."


@pytest.mark.parametrize("language", TRAVEL.languages)
@pytest.mark.parametrize(
    "acts",
    [
        (Act("greet"),),
        (Act("request"),),
        (Act("restart"), Act("request")),
        (Act("request", HOTEL, "rooms"),),
        (Act("request", FLIGHT, "ticket_class"),),
        (Act("request", HOTEL, slots={"city": "Rome"}),),
        (Act("confirm", HOTEL),),
        (Act("confirm", HOTEL, "city", "Rome"),),
        (Act("confirm", HOTEL, slots={"city": "Rome"}),),
        (Act("offer", HOTEL, "name", slots={"city": "Rome"}),),
        (FORECAST, Act("anything_else")),
    ],
    ids=lambda acts: "+".join(map(str, acts)),
)
def test_no_prompt_is_repeated(language, acts):
    say = Speaker(language=language)
    texts = [say(*acts) for _ in range(7)]
    assert len(set(texts)) == 7


def test_a_question_is_rephrased_then_gets_an_example_then_a_way_out():
    say, ask = Speaker(), Act("request", FLIGHT, "destination")
    assert [say(ask) for _ in range(4)] == [
        "Sure, let's find a flight. Where would you like to fly to?",
        "Which city are you flying to?",
        "Could you tell me the destination? For example, you could say “to Barcelona”.",
        "I still need the destination. "
        "If this isn't what you want, say “start over” or ask me for something else.",
    ]
    say(FORECAST, Act("anything_else"))
    assert say(ask) == "Sure, let's find a flight. Where would you like to fly to?"


def test_abilities_are_listed_for_help_and_when_there_is_no_task():
    say = Speaker()
    assert "car rental" in say(Act("not_understood"), Act("request"))
    assert "car rental" in say(Act("help"), Act("request", HOTEL, "city"))
    assert "car rental" not in say(Act("not_understood"), Act("request", HOTEL, "city"))


@pytest.mark.parametrize(
    ("task", "slot", "value", "other", "expected"),
    [
        (HOTEL, "city", "Gotham {x}", None, "no information about “Gotham {x}”. I cover 60 cities"),
        (
            FLIGHT,
            "ticket_class",
            "cargo",
            None,
            "You can choose economy class, business class or first class.",
        ),
        (HOTEL, "check_in", "31 February", None, "“31 February” isn't a date in the calendar."),
        (HOTEL, "check_in", "2026-12-25", None, "Friday 25 December 2026 has already passed."),
        (
            WEATHER,
            "date",
            "2027-01-10",
            None,
            "too far ahead. I can look at any day from today to Saturday 9",
        ),
        (HOTEL, "rooms", 12, None, "can't be 12. It can be anything from 1 to 9."),
        (FLIGHT, "time", "25:00", None, "“25:00” isn't a valid time."),
        (HOTEL, "people", ANY, None, "I can't choose the number of guests for you."),
        (
            FLIGHT,
            "origin",
            "Rome",
            {"destination": "Rome"},
            "has to be different from the destination (Rome).",
        ),
        (
            HOTEL,
            "check_out",
            "2027-01-05",
            {"check_in": "2027-01-06"},
            "after the check-in date (Wednesday 6",
        ),
    ],
)
def test_a_rejection_says_why(task, slot, value, other, expected):
    assert expected in Speaker()(Act("reject", task, slot, value, other))


def test_spanish_lists_change_o_before_an_o_sound():
    offer = Act("offer", "movie_showtimes", "movie")
    films = ("Iron Tide", "Orbit of Ashes")
    results = Results(tuple({"movie": film} for film in films), 2, (), films, "movie")
    text, _ = Wording(TRAVEL, "es").say(State(TRAVEL, TODAY), (offer,), results)
    assert "Marea de hierro u Órbita de cenizas" in text


@pytest.mark.parametrize(
    "act",
    [
        Act("affirm"),
        Act("confirm"),
        Act("confirm", HOTEL, "city"),
        Act("request", "skiing"),
        Act("request", HOTEL, "colour"),
        Act("confirm", HOTEL, slots={"colour": "red"}),
    ],
)
def test_an_impossible_act_is_refused(act):
    with pytest.raises(InputError):
        Speaker()(act)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("        ask: For how many people?\n", "", "line 9: .* people is required, so add the question"),
        ("    goal: find a table\n", "", "line 2: .*goal: add `goal`"),
        ("{bill}", "{cost}", "line 6: .* no placeholder {cost} here. Use one of {date}"),
        ("{bill}", "{bill.__class__}", "line 6: .* stray '{'"),
        ("{bill}", "{bill!r}", "line 6: .* stray '{'"),
        ("{bill}", "{bill:>999999999}", "line 6: .* has no form"),
        ("{date:when}", "{date:soon}", "line 15: .* Use one of when, the, short"),
        ("[{restaurant}|a restaurant]", "[{restaurant}", "line 20: .* never closed"),
        ("[{restaurant}|a restaurant]", "{restaurant}", "line 20: .* put that part in brackets"),
        ("for {people}", "for some", "line 12: .* must name {people}"),
        ("      cuisine:", "      kitchen:", "line 16: .* the slots of find_table are"),
        ("  call:", "  ring:", "line 18: .* Use one of find_table, call"),
        ("tasks:", "phrases: {hello: Hi}\ntasks:", "line 1: .* no such entry"),
        ("tasks:", "phrases: {money: 'USD {price}'}\ntasks:", "line 1: .* Use one of {amount}"),
        ("tasks:", "dates: {long: EEEEEEE}\ntasks:", "line 1: .* no date pattern"),
        ("tasks:", "words: {cuisine: {thai: Thai}}\ntasks:", "line 1: .* does not list this value"),
    ],
)
def test_mistakes_name_file_line_and_fix(old, new, message):
    with pytest.raises(DomainError, match=f"^wording/en.yaml, {message}"):
        Wording(restaurants("wording/en.yaml", old, new), "en")


def test_a_scenario_card_can_only_show_what_is_checked():
    with pytest.raises(DomainError, match=r"scenarios.yaml, line 9: .* no placeholder \{restaurant\}"):
        Wording(restaurants("scenarios.yaml", "{cuisine}", "{restaurant}"), "en")


def test_a_domain_can_replace_stock_phrases():
    say = Speaker(restaurants("wording/en.yaml", "tasks:", "phrases: {money: '${amount}'}\ntasks:"))
    assert "about $150.75." in say(Act("deliver", "find_table", slots={"people": 9}))
