"""Managers that learn from a wizard's dialogs."""

from dataclasses import replace as changed
from random import Random

import pytest
from msgspec.structs import replace

from dm_engine.acts import Act
from dm_engine.dialog import Choice, Decision, Record, State, Turn
from dm_engine.experiments import assessment
from dm_engine.managers import StatisticalSettings, TaskManager
from dm_engine.maxent import MaxEnt
from dm_engine.metrics import measure_dialog
from dm_engine.simulation import TODAY, ErrorModel, Simulator
from dm_engine.training import Models
from dm_engine.training.adapting import adapt, demonstration
from dm_engine.training.labelling import annotate, suggest_acts
from wizard_logs import wizard_dialogs

WEATHER = "weather_forecast"


@pytest.fixture(scope="module")
def logs(travel_models):
    return list(wizard_dialogs(travel_models, 50))


@pytest.fixture(scope="module")
def shown(travel_models, logs):
    return [demonstration(travel_models, record) for record in logs]


def written(*texts, **fields):
    turns = tuple(Turn("user" if at % 2 else "system", text) for at, text in enumerate(texts))
    return Record(format=1, id="d", condition="wizard", today=TODAY, turns=turns, **fields)


@pytest.mark.parametrize("manager", ["hybrid", "generic", "task"])
def test_a_dozen_wizard_dialogs_give_a_manager_that_works(travel_models, shown, manager):
    models = Models.from_bytes(travel_models.domain, adapt(travel_models, shown[:12]).to_bytes())
    simulator = Simulator(models.domain, models.graph, ErrorModel(0.25))
    dialogs = [simulator.dialog(models.manager(manager), manager, "dozen", n) for n in range(100)]
    assert sum(measure_dialog(dialog).success for dialog in dialogs) >= 98


def test_the_manager_takes_on_the_wizards_habits(travel_models, shown):
    def answer(models, *acts):
        state = State(models.domain, TODAY).replay(
            [Turn("system", acts=(Act("greet"),)), Turn("user", acts=acts)]
        )
        return models.manager("task").decide(state).action

    learned = Models.from_bytes(travel_models.domain, adapt(travel_models, shown).to_bytes())
    hotel = Act("start", "hotel_booking")
    weather = (
        Act("start", WEATHER),
        Act("inform", WEATHER, "city", "Rome"),
        Act("inform", WEATHER, "date", str(TODAY)),
    )
    last = travel_models.domain.tasks["hotel_booking"].required[-1]
    assert [answer(travel_models, hotel), answer(learned, hotel)] == [
        "request(hotel_booking, city)",
        f"request(hotel_booking, {last})",
    ]
    assert [answer(m, *weather) for m in (travel_models, learned)] == [
        f"deliver({WEATHER})",
        f"summary({WEATHER})",
    ]


def test_no_habit_keeps_a_cooperative_user_from_finishing(models):
    """Whatever weights a wizard's choices might give."""
    before, simulator = (
        models.policies["task"],
        Simulator(models.domain, models.graph, population=("average",)),
    )
    for seed in range(40):
        rng, names = Random(seed), list(models.graph.actions)
        erratic = MaxEnt([], names, [[rng.gauss(0, 3) for _ in names]])
        policies = changed(before, generic=erratic, specific={}, habits=frozenset(names))
        manager = TaskManager(models.graph, policies, StatisticalSettings())
        assert measure_dialog(simulator.dialog(manager, "task", "habits", seed)).outcome == "completed"


def test_the_curve_starts_at_the_startup_models_and_rises(travel_models, shown):
    curve = assessment.learning_curve(travel_models, shown, lambda *_: None)
    assert [point.dialogs for point in curve] == [0, 5, 10, 20, 40]
    assert curve[0].scores["task"].accuracy < 0.6 < 0.9 < curve[-1].scores["task"].accuracy
    assert {point.scores["task"].turns for point in curve} == {sum(len(dialog.actions) for dialog in shown)}


def test_nobody_is_scored_by_models_that_met_them(travel_models, shown, monkeypatch):
    dialogs = [d._replace(speaker=d.speaker._replace(name=f"p{n % 7}")) for n, d in enumerate(shown)]
    monkeypatch.setattr(assessment, "adapt", lambda _, taught: {dialog.speaker for dialog in taught})
    monkeypatch.setattr(assessment, "_hits", lambda met, own: [("task", [d.speaker in met for d in own])])
    curve = assessment.learning_curve(travel_models, dialogs, lambda *_: None)
    assert {(point.scores["task"].accuracy, point.scores["task"].turns) for point in curve} == {(0, 50)}
    assert assessment.learning_curve(travel_models, dialogs[::7], lambda *_: None) == []


@pytest.mark.parametrize(
    ("speakers", "kept"),
    [("a1 a2 a3", True), ("a1 a2 a2 a2", False), ("a1 b1 c1", False), ("a1 a2 a a a", False)],
    ids=["three people", "two people", "three studies", "unknown people"],
)
def test_a_word_is_kept_only_if_three_people_of_one_study_used_it(travel_models, speakers, kept):
    dialogs = []
    for source, *name in speakers.split():
        record = written(
            "Hello", "zzyzx weather in Rome tomorrow", "Sure?", participant=next(iter(name), None)
        )
        labels = {3: (Act("confirm", WEATHER, slots={"city": "Rome"}),)}
        dialogs.append(demonstration(travel_models, annotate(travel_models, record, labels), source))
    learned = adapt(travel_models, dialogs)
    classifiers = [
        m for p in learned.policies.values() for m in (p.generic, p.subtasks, *p.specific.values())
    ]
    names = [*learned.goals.model.weights, *(name for model in classifiers for name in model.features)]
    assert any("zzyzx" in name for name in names) == kept


def test_a_manager_is_imitated_only_where_it_succeeded_and_a_wizard_always(travel_models, logs):
    failed = replace(logs[0], status="abandoned")
    automatic = tuple(
        replace(t, choice=None, decision=Decision((), "", "")) if t.choice else t for t in failed.turns
    )
    records = (failed, replace(logs[0], turns=automatic), replace(failed, turns=automatic))
    assert [bool(demonstration(travel_models, record).actions) for record in records] == [True, True, False]


def test_a_label_lets_the_next_message_be_read_in_context_unless_the_wizard_corrected_it(travel_models):
    record = written("Hello", "I need a flight", "And where from?", "Rome", "Fine")
    labels = {3: (Act("request", "flight_schedules", "origin"),)}
    [heard] = annotate(travel_models, record, labels).turns[3].acts
    assert (heard.slot, heard.value) == ("origin", "Rome")
    meant = (Act("inform", "flight_schedules", "destination", "Rome"),)
    last = replace(record.turns[-1], choice=Choice("w", "text", corrected={4: meant}))
    assert (
        annotate(travel_models, replace(record, turns=(*record.turns[:-1], last)), labels).turns[3].acts
        == meant
    )


@pytest.mark.parametrize(
    ("said", "typed", "act"),
    [
        ("what's the weather like", "For which city would that be?", ("request", "city")),
        ("I need a hotel", "Sure! Which city are you staying in?", ("request", "city")),
        ("I need a hotel in Rome", "and when do you check out?", ("request", "check_out")),
        ("weather in Rome tomorrow", "Tomorrow it will be sunny in Rome, 18 degrees.", ("deliver", None)),
        ("weather in Rome tomorrow", "So you want the forecast for Rome tomorrow, right?", ("confirm", None)),
        ("that's all, bye", "Goodbye, have a nice trip!", ("bye", None)),
        ("blorp", "Sorry, I didn't understand that.", ("not_understood", None)),
    ],
)
def test_the_act_of_a_free_text_answer_is_suggested_first(travel_models, said, typed, act):
    record = annotate(travel_models, written("Hello", said, typed), {})
    best = suggest_acts(travel_models, record, 3)[0].acts[0]
    assert (best.act, best.slot) == act
