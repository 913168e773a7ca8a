"""Every measure against a log that is small enough to work out on paper."""

import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dm_engine.dialog import Record
from dm_engine.metrics import (
    COUNTS,
    MEASURES,
    DialogMeasures,
    by_condition,
    format_table,
    measure_dialog,
    summarise,
)


def act(kind, task=None, slot=None, value=None):
    return {"act": kind, "task": task, "slot": slot, "value": value}


def inform(slot, value, task="weather"):
    return act("inform", task, slot, value)


def deliver(task="weather", **slots):
    return {"speaker": "system", "acts": [{"act": "deliver", "task": task, "slots": slots}]}


def user(*acts, **more):
    return {"speaker": "user", "acts": list(acts), **more}


def system(*acts, **more):
    return {"speaker": "system", "acts": list(acts), **more}


def goal(task="weather", **slots):
    return {"task": task, "slots": slots}


GRANADA = goal(city="Granada")
GREET, START = system(act("greet")), act("start", "weather")


def record(*turns, objectives=(GRANADA,), **more):
    fields = {"format": 1, "id": "d", "condition": "a", "turns": turns, "objectives": objectives, **more}
    return msgspec.convert(fields, Record)


def measure(*turns, **more):
    return measure_dialog(record(*turns, **more))


def errors(*turns, **more):
    measured = measure(*turns, **more)
    return measured.errors, measured.corrected_errors


# turns, user turns, acts (goal-directed + grounding + other), confirmations, errors (corrected):
PAPER_LOG = [
    # 3, 1, 3+0+1, 0, 0: succeeds.
    record(GREET, user(START, inform("city", "Granada")), deliver(city="Granada")),
    # 3, 1, 3+0+1, 0, 1 (0): the same shape with its acts in another order; fails, with a wrong goal.
    record(GREET, user(inform("city", "Paris"), START), deliver(city="Paris")),
    # 7, 3, 4+2+3, 1, 1 (1): succeeds.
    record(
        GREET,
        user(START, inform("city", "Paris")),
        system(act("confirm", "weather", "city", "Paris")),
        user(act("negate"), inform("city", "Granada")),
        deliver(city="Granada"),
        user(act("bye")),
        system(act("bye")),
    ),
    # 5, 2, 3+1+1, 1, 1 (0): abandoned.
    record(
        GREET,
        user(START),
        system(act("request", "weather", "city")),
        user(inform("city", "Rome")),
        system(act("confirm", "weather", "city", "Rome")),
        status="abandoned",
    ),
    # Counted, and left out of every measure.
    record(GREET, user(inform("city", "Oslo")), status="technical_failure"),
    record(GREET, status="abandoned"),
    record(GREET, status="completed"),
    record(GREET, user(inform("city", "Oslo")), status="active"),
]
ON_PAPER = {
    "dialogs": 4,
    "success_rate": 2 / 4,
    "mean_turns": 18 / 4,
    "different_dialogs": 3 / 4,
    "most_seen_repetitions": 2,
    "actions_per_turn": 22 / 18,
    "most_seen_user_turns": 1,
    "shortest_user_turns": 1,
    "longest_user_turns": 3,
    "confirmation_rate": 2 / 18,
    "error_correction_rate": 1 / 3,
    "mean_user_turns": 7 / 4,
    "goal_directed": 13 / 22,
    "grounding": 3 / 22,
    "other_actions": 6 / 22,
    "mean_turns_successful": 10 / 2,
    "mean_user_turns_successful": 4 / 2,
    "confirmation_rate_per_system_turn": 2 / 11,
    "wrong_goal_rate": 1 / 4,
    "coincidence": None,
    "dropout_rate": 1 / 4,
    "successes": 2,
    "abandoned": 1,
    "judged_by_verdict": 0,
    "judged_by_participant": 0,
    "unjudged": 0,
    "simulated": 0,
    "errors": 3,
    "corrected_errors": 1,
    "technical_failures": 1,
    "no_user_turn": 2,
    "active": 1,
}


@pytest.mark.parametrize("key", ON_PAPER)
def test_each_measure_as_worked_out_on_paper(key):
    assert by_condition(PAPER_LOG)["a"][key] == ON_PAPER[key]


def test_the_catalogue_names_every_measure():
    assert {measure.key for measure in MEASURES + COUNTS} == summarise([]).keys() == ON_PAPER.keys()


def test_with_nothing_to_count_every_measure_is_null():
    summary = by_condition(PAPER_LOG[4:])["a"]
    assert summary["dialogs"] == 0
    assert {summary[measure.key] for measure in MEASURES} == {None}


def test_of_tied_shapes_the_shortest_is_the_most_seen():
    summary = by_condition([PAPER_LOG[2], PAPER_LOG[3], PAPER_LOG[2], PAPER_LOG[3], PAPER_LOG[0]])["a"]
    assert (summary["most_seen_repetitions"], summary["most_seen_user_turns"]) == (2, 2)


def test_a_turn_with_two_confirmations_counts_once():
    both = system(act("confirm", "weather", "city"), act("confirm", "weather", "date"))
    assert measure(user(act("confirm")), both).confirmations == 1


def test_coincidence_is_pooled_over_decisions():
    def decided(action, **details):
        return system(act("request"), decision={"acts": [], "action": action, "explanation": "", **details})

    agree, differ = (decided(action, details={"rule_action": "ask"}) for action in ("ask", "go"))
    log = [record(GREET, user(), agree, user(), agree, user(), differ), record(user(), agree, decided("go"))]
    assert by_condition(log)["a"]["coincidence"] == 3 / 4


class TestSuccess:
    def test_only_the_last_delivery_counts(self):
        right, wrong = deliver(city="Granada"), deliver(city="Paris")
        late, spoilt = measure(user(), wrong, user(), right), measure(user(), right, user(), wrong)
        assert (late.success, late.wrong_goal, spoilt.success) == (True, True, False)

    def test_slots_that_the_scenario_does_not_name_are_free(self):
        measured = measure(user(), deliver(city="Granada", date="2027-01-03"))
        assert (measured.success, measured.wrong_goal) == (True, False)

    def test_every_objective_is_needed(self):
        measured = measure(user(), deliver(city="Granada"), objectives=[GRANADA, goal("hotel")])
        assert (measured.success, measured.objectives_met) == (False, (True, False))

    def test_another_task_is_a_wrong_goal_but_spoils_no_objective(self):
        measured = measure(user(), deliver(city="Granada"), user(), deliver("hotel", city="Granada"))
        assert (measured.success, measured.wrong_goal) == (True, True)

    @pytest.mark.parametrize(
        ("asked", "got", "equal"),
        [(2, "2", True), ("2", 2.0, True), (2, "two", False), ("07", "7", False), ("any", None, True)],
    )
    def test_values_are_compared_by_meaning(self, asked, got, equal):
        slots = {} if got is None else {"rooms": got}
        assert measure(user(), deliver(**slots), objectives=[goal(rooms=asked)]).success is equal

    @pytest.mark.parametrize(
        ("deliveries", "met"),
        [
            (["Granada 1", "Madrid 2"], (True, True)),
            (["Madrid 2", "Granada 1"], (True, True)),
            (["Granada 1", "Granada 1"], (True, False)),
            (["Granada 1", "Paris 1", "Madrid 1", "Madrid 2"], (True, True)),
            (["Granada 1", "Madrid 2", "Madrid 9"], (True, False)),
            (["Granada 1", "Madrid 2", "Granada 9"], (False, True)),
        ],
    )
    def test_two_objectives_with_one_task(self, deliveries, met):
        turns = [deliver(city=text.split()[0], day=text.split()[1]) for text in deliveries]
        objectives = [goal(city="Granada", day=1), goal(city="Madrid", day=2)]
        assert measure(user(), *turns, objectives=objectives).objectives_met == met

    def test_an_abandoned_dialog_fails_whatever_it_delivered(self):
        assert measure(user(), deliver(city="Granada"), status="abandoned").success is False

    def test_a_verdict_never_overrules_the_acts(self):
        assert measure(user(START), system(act("request")), verdict=True).success is False

    @pytest.mark.parametrize(
        ("slots", "wrong"),
        [({"city": "Paris"}, False), ({"city": "Granada"}, True), ({"city": "Paris", "day": 1}, True)],
    )
    def test_a_wrong_goal_is_judged_by_what_was_then_wanted(self, slots, wrong):
        turns = user(wanted=goal(city="Paris")), deliver(**slots), user(wanted=GRANADA), user()
        assert measure(*turns, deliver(city="Granada")).wrong_goal is wrong


class TestSparseLogs:
    TEXT = ({"speaker": "user", "text": "Hi"}, {"speaker": "system", "text": "Hello"})

    @pytest.mark.parametrize("opening", [(), (GREET,)])
    def test_without_acts_only_lengths_are_measured(self, opening):
        summary = by_condition([record(*opening, *self.TEXT)])["a"]
        assert {measure.key for measure in MEASURES if summary[measure.key] is not None} == {
            "mean_turns",
            "mean_user_turns",
            "shortest_user_turns",
            "longest_user_turns",
            "dropout_rate",
        }

    def test_without_acts_success_is_the_verdict(self):
        summary = by_condition(record(*self.TEXT, verdict=v) for v in (True, True, False, None))["a"]
        assert (summary["success_rate"], summary["judged_by_verdict"], summary["unjudged"]) == (2 / 3, 3, 1)

    def test_without_objectives_success_is_unknown_even_beside_a_drop_out(self):
        done = record(user(START), deliver(city="Paris"), objectives=())
        left = record(user(START), objectives=(), status="abandoned")
        summary = by_condition([done, left])["a"]
        assert (summary["success_rate"], summary["wrong_goal_rate"]) == (None, None)
        assert by_condition([left])["a"]["success_rate"] == 0


class TestErrors:
    PARIS, ROME, RIGHT = (inform("city", city) for city in ("Paris", "Rome", "Granada"))
    DONE = deliver(city="Granada")

    def test_a_wrong_value_that_stands_is_one_error(self):
        assert errors(user(self.PARIS), user(self.PARIS), user(self.RIGHT), self.DONE) == (1, 1)

    def test_each_new_wrong_value_is_an_error(self):
        assert errors(user(self.PARIS), user(self.ROME), user(self.RIGHT), self.DONE) == (2, 2)

    def test_a_relapse_is_a_new_error(self):
        assert errors(user(self.PARIS), user(self.RIGHT), user(self.PARIS), deliver(city="Paris")) == (2, 1)

    def test_a_correction_must_precede_the_last_delivery(self):
        turns = user(self.PARIS), deliver(city="Paris"), user(self.RIGHT)
        assert errors(*turns) == (1, 0)
        assert errors(*turns, self.DONE) == (1, 1)
        assert errors(user(self.PARIS), user(self.RIGHT)) == (1, 0)

    def test_the_delivery_may_show_the_correction(self):
        assert errors(user(self.PARIS), self.DONE) == (1, 1)

    def test_the_correction_outranks_the_truth_and_the_truth_the_scenario(self):
        assert errors(user(self.PARIS, truth=[self.PARIS]), self.DONE) == (0, 0)
        assert errors(user(self.RIGHT, truth=[self.PARIS]), self.DONE) == (1, 0)
        assert errors(user(self.PARIS, truth=[self.ROME], correction=[self.PARIS]), self.DONE) == (0, 0)

    def test_a_slot_that_the_scenario_does_not_name_has_no_reference(self):
        assert errors(user(inform("day", 3)), self.DONE) == (0, 0)

    def test_an_inserted_value_is_corrected_by_going_away(self):
        inserted = user(self.RIGHT, inform("day", 3), truth=[self.RIGHT])
        assert errors(inserted, self.DONE) == (1, 1)
        assert errors(inserted, deliver(city="Granada", day=3)) == (1, 0)

    def test_a_deleted_value_and_a_misheard_task_are_not_errors(self):
        assert errors(user(truth=[self.RIGHT]), self.DONE) == (0, 0)
        assert errors(user(inform("city", "Granada", "hotel"), truth=[self.RIGHT]), self.DONE) == (0, 0)

    def test_the_truth_needs_no_scenario(self):
        turns = user(self.PARIS, truth=[self.RIGHT]), user(self.RIGHT, truth=[self.RIGHT]), self.DONE
        assert errors(*turns, objectives=()) == (1, 1)

    def test_an_act_without_a_task_is_about_the_task_in_hand(self):
        assert errors(user(START, inform("city", "Paris", None)), self.DONE) == (1, 1)

    def test_the_next_objective_neither_errs_nor_corrects(self):
        turns = user(self.PARIS), deliver(city="Paris"), user(self.ROME), deliver(city="Rome")
        assert errors(*turns, objectives=[GRANADA, goal(city="Rome")]) == (1, 0)


def test_the_table_shows_null_as_na_and_marks_simulation():
    simulated = record(user(START), deliver(city="Granada"), condition="b", simulated=True)
    table = format_table(by_condition([*PAPER_LOG, simulated]))
    rows = {line.split()[0]: line.split()[-2:] for line in table.splitlines() if line}
    assert (rows["M1"], rows["M10"]) == (["50.0%", "100.0%"], ["33.3%", "n/a"])
    assert "simulated users" in table


tasks, values = st.sampled_from(["weather", "hotel"]), st.sampled_from(["Granada", "Paris", 2, "2", "any"])
slots = st.dictionaries(st.sampled_from(["city", "day"]), values)
goals = st.fixed_dictionaries({"task": tasks, "slots": slots})
said = st.lists(st.builds(inform, st.sampled_from(["city", "day"]), values, st.none() | tasks), max_size=2)
turns = (
    st.builds(lambda acts, truth: user(*acts, truth=truth), said, st.none() | said)
    | goals.map(lambda g: deliver(g["task"], **g["slots"]))
    | st.sampled_from([GREET, system(), system(act("confirm"))])
)
records = st.builds(
    lambda turns, objectives, status: record(*turns, objectives=objectives, status=status),
    st.lists(turns, max_size=8),
    st.lists(goals, max_size=3),
    st.sampled_from([None, "completed", "abandoned", "technical_failure", "active"]),
)
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@quick
@given(st.lists(records, max_size=6))
def test_summaries_are_bounded_complete_and_independent_of_order(log):
    dialogs = [measure_dialog(one) for one in log]
    summary = summarise(dialogs)
    assert summary == summarise(reversed(dialogs))
    assert summary == summarise(msgspec.json.decode(msgspec.json.encode(dialogs), type=list[DialogMeasures]))
    assert sum(summary[key] for key in ("dialogs", "technical_failures", "no_user_turn", "active")) == len(
        log
    )
    assert all(0 <= (summary[m.key] or 0) <= 1 for m in MEASURES if m.kind == "share")
    json.dumps(summary, allow_nan=False)


@quick
@given(st.lists(records, max_size=4))
def test_doubling_a_log_changes_no_rate_but_the_share_of_different_dialogs(log):
    once, twice = (summarise(map(measure_dialog, log * n)) for n in (1, 2))
    for m in MEASURES:
        factor = {"different_dialogs": 0.5, "most_seen_repetitions": 2}.get(m.key, 1)
        assert twice[m.key] == (once[m.key] and pytest.approx(once[m.key] * factor))


@quick
@given(st.lists(goals, min_size=1, max_size=3))
def test_a_dialog_that_is_understood_and_delivered_as_meant_is_flawless(objectives):
    dialog = []
    for number, objective in enumerate(objectives):
        objective["slots"]["name"] = number
        acts = [inform(slot, value, objective["task"]) for slot, value in objective["slots"].items()]
        dialog += [user(*acts), deliver(objective["task"], **objective["slots"])]
    measured = measure(*dialog, objectives=objectives[::-1])
    assert (measured.success, measured.wrong_goal, measured.errors) == (True, False, 0)
