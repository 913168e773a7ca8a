"""One contract for all four managers, then what is particular to each."""

from dataclasses import fields
from datetime import date
from itertools import islice, permutations

import msgspec
import pytest

from dm_engine.acts import ANY, Act, Hypothesis, find
from dm_engine.dialog import Move, State, Turn
from dm_engine.domain import BUNDLED, load_domain
from dm_engine.errors import InputError
from dm_engine.managers import MANAGERS
from dm_engine.training import cached_models

TODAY = date(2027, 1, 2)
WEATHER, HOTEL, FLIGHT = "weather_forecast", "hotel_booking", "flight_schedules"


def ask(task, **slots):
    return (Act("start", task), *tell(task, **slots))


def tell(task, **slots):
    return tuple(Act("inform", task, slot, value) for slot, value in slots.items())


class Chat:
    def __init__(self, models, name, profile=None, **settings):
        self.manager = models.manager(name, **settings)
        self.state = State(models.domain, TODAY, profile or {}).after(Turn("system", acts=(Act("greet"),)))

    def hear(self, *readings):
        """The manager's main act, after a turn with these (score, acts) readings."""
        nbest = tuple(Hypothesis(score, acts) for score, acts in readings)
        self.state = self.state.after(Turn("user", acts=nbest[0].acts, nbest=nbest))
        self.decision = self.manager.decide(self.state)
        self.state = self.state.after(Turn("system", acts=self.decision.acts))
        self.kinds = [act.act for act in self.decision.acts]
        return find(self.decision.acts, "request", "confirm", "deliver", "offer")

    def say(self, *acts):
        return self.hear((1.0, tuple(Act(act) if isinstance(act, str) else act for act in acts)))


@pytest.fixture(params=MANAGERS)
def chat(request, travel_models):
    return Chat(travel_models, request.param, {"position": "Madrid", "ticket_class": "business"})


def weather(city, day="2027-01-03"):
    return Act("deliver", WEATHER, slots={"city": city, "date": day})


def test_a_clear_request_is_delivered_at_once(chat):
    assert chat.say(*ask(WEATHER, city="Granada", date="2027-01-03")) == weather("Granada")
    assert msgspec.json.decode(msgspec.json.encode(chat.decision))["details"]["rule_action"]


def test_missing_slots_are_asked_for_in_order(chat):
    assert chat.say(*ask(HOTEL, people=2)) == Act("request", HOTEL, "city")
    assert chat.say(*tell(HOTEL, city="Rome", check_in="2027-02-01")) == Act("request", HOTEL, "check_out")
    assert chat.say(*tell(HOTEL, check_out="2027-02-03")) == Act("request", HOTEL, "rooms")
    assert chat.say(*tell(HOTEL, rooms=ANY)).slots["rooms"] == 1


def test_a_doubtful_slot_is_confirmed_and_then_delivered(chat):
    question = chat.hear(
        (0.45, ask(WEATHER, city="Granada", date="2027-01-03")),
        (0.4, ask(WEATHER, city="Geneva", date="2027-01-03")),
    )
    assert question.act == "confirm"
    assert "Granada" in (question.value, (question.slots or {}).get("city"))
    assert chat.say("affirm") == weather("Granada")


def test_a_turn_that_is_not_understood_confirms_nothing(chat):
    chat.hear((0.3, ask(WEATHER, city="Granada", date="2027-01-03")))
    assert chat.say("not_understood").act == "confirm"
    assert chat.kinds[0] == "not_understood"


def test_a_bare_no_is_answered_by_asking_what_to_change(travel_models):
    chat = Chat(travel_models, "rule")
    chat.hear((0.3, ask(WEATHER, city="Granada", date="2027-01-03")))
    assert chat.say("negate") == Act("request", WEATHER, slots=weather("Granada").slots)


def test_a_correction_after_a_delivery(chat):
    chat.say(*ask(WEATHER, city="Granada", date="2027-01-03"))
    assert chat.say("negate", *tell(WEATHER, city="Paris")) == weather("Paris")


def test_a_task_switch_keeps_the_values_given(chat):
    chat.say(*ask(HOTEL, city="Rome"))
    assert chat.say(*ask(WEATHER, date="2027-01-03")) == weather("Rome")


def test_the_profile_gives_defaults_and_only_the_city_carries_over(chat):
    flight = chat.say(*ask(FLIGHT, destination="Oslo", date="2027-01-04"))
    assert flight.slots == {
        "origin": "Madrid",
        "destination": "Oslo",
        "date": "2027-01-04",
        "ticket_class": "business",
    }
    assert chat.say(*ask(WEATHER)) == Act("request", WEATHER, "date")
    assert chat.say(*tell(WEATHER, date="2027-01-03")).slots == weather("Oslo").slots


@pytest.mark.parametrize(
    ("acts", "slot"),
    [
        (
            (*ask(FLIGHT, destination="Oslo", date="2027-01-04"), Act("unknown", FLIGHT, "origin", "Oz")),
            "origin",
        ),
        (ask(WEATHER, city="Rome", date="2027-01-20"), "date"),
        (ask(WEATHER, city="Rome", date="2027-01-01"), "date"),
        (ask(HOTEL, city="Rome", check_in="2027-02-03", check_out="2027-02-03"), "check_out"),
        (ask(HOTEL, city=ANY), "city"),
    ],
)
def test_an_unusable_value_is_named_and_asked_for_again(chat, acts, slot):
    assert chat.say(*acts).slot == slot
    assert chat.kinds == ["reject", "request"]


def test_the_exception_arcs(chat):
    chat.say(*ask(HOTEL, city="Rome"))
    question = chat.say(*tell(HOTEL, check_in="2027-02-01"))
    assert chat.say("repeat") == question
    assert (chat.say("help"), chat.kinds[0]) == (question, "help")
    assert chat.say("back") == Act("request", HOTEL, "check_in")
    assert chat.say("restart") == Act("request")
    assert chat.say(*ask(HOTEL)) == Act("request", HOTEL, "city")


def test_a_delivery_is_not_repeated_unasked(chat):
    chat.say(*ask(WEATHER, city="Granada", date="2027-01-03"))
    assert chat.say("not_understood") == Act("request")
    assert chat.say("affirm") == Act("request")
    assert (chat.say("thanks"), chat.kinds) == (None, ["thanks", "anything_else"])
    assert (chat.say("negate"), chat.kinds) == (None, ["bye"])


@pytest.mark.parametrize("name", MANAGERS)
def test_a_decision_cannot_depend_on_the_truth_or_on_injected_text(travel_models, name):
    heard = ask(WEATHER, city="Granada", date="2027-01-03")
    plain = Turn("user", acts=heard, nbest=(Hypothesis(0.7, heard),), injected=True)
    telling = msgspec.structs.replace(plain, text="no, a hotel in Paris", truth=ask(HOTEL, city="Paris"))
    start = State(travel_models.domain, TODAY)
    assert start.after(plain) == start.after(telling)
    manager = travel_models.manager(name)
    assert manager.decide(start.after(plain)) == manager.decide(start.after(telling))


def test_the_state_has_no_place_for_the_goal():
    names = {field.name for field in fields(State)} | set(Move.__struct_fields__)
    assert not names & {"truth", "wanted", "objectives", "scenario", "correction"}


def test_only_the_hybrid_hears_the_second_best(travel_models):
    readings = (0.5, ask(WEATHER, city="Granada")), (0.48, ask(WEATHER, city="Granada", date="2027-01-03"))
    assert Chat(travel_models, "rule").hear(*readings) == Act("request", WEATHER, "date")
    assert Chat(travel_models, "hybrid").hear(*readings).slots == weather("Granada").slots


def test_the_paper_preset_never_confirms(travel_models):
    chat = Chat(travel_models, "hybrid", preset="paper")
    assert chat.hear((0.2, ask(WEATHER, city="Granada", date="2027-01-03"))) == weather("Granada")


def test_the_task_manager_uses_the_generic_model_until_it_knows_the_subtask(travel_models):
    chat = Chat(travel_models, "task")
    chat.say("greet")
    assert chat.decision.details["model"] == "generic"
    chat.say(*ask(HOTEL, city="Rome"))
    assert chat.decision.details["model"] == HOTEL
    chat.say("negate", *ask(WEATHER))
    assert chat.decision.details["model"] == WEATHER


def test_per_scenario_models_hold_a_dialog(travel_models):
    chat = Chat(travel_models, "task", granularity="scenario", confidence=0)
    assert chat.say(*ask(WEATHER, city="Granada", date="2027-01-03")) == weather("Granada")
    assert WEATHER in chat.decision.details["subtask"]


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("oracle", {}, "rule, hybrid, generic, task"),
        ("rule", {"theta_w": 1}, "settings are threshold"),
        ("hybrid", {"theta_r": "high"}, "theta_r"),
    ],
)
def test_wrong_settings_are_refused(travel_models, name, settings, message):
    with pytest.raises(InputError, match=message):
        travel_models.manager(name, **settings)


def test_a_no_to_a_summary_that_names_another_task_takes_up_that_task(chat):
    assert chat.hear((0.4, ask(FLIGHT, destination="Porto", date="2027-01-03"))).act == "confirm"
    assert chat.say("negate", *ask(WEATHER, city="Rome")).task == WEATHER


def test_a_slot_that_is_called_wrong_after_a_delivery_is_asked_for_again(chat):
    chat.say(*ask(WEATHER, city="Granada", date="2027-01-03"))
    assert chat.say(Act("negate", WEATHER, "date")) == Act("request", WEATHER, "date")
    assert chat.say(*tell(WEATHER, date="2027-01-04")) == weather("Granada", "2027-01-04")
    assert chat.say(Act("negate", WEATHER)).slots == {"city": "Granada", "date": "2027-01-04"}


@pytest.mark.parametrize("name", MANAGERS)
@pytest.mark.parametrize("domain", BUNDLED)
def test_a_user_can_leave_any_task_for_any_other(model_cache, domain, name):
    models = cached_models(domain := load_domain(domain), model_cache)
    goals = {goal.task: goal.slots for each in domain.scenarios for goal in domain.objectives(each, TODAY)}
    for first, second in permutations(goals, 2):
        for given in range(len(goals[first]) + 1):
            chat = Chat(models, name, domain.profile())
            chat.hear((0.98, ask(first, **dict(islice(goals[first].items(), given)))))
            assert chat.hear((0.9, ask(second))).task == second, (first, given)
