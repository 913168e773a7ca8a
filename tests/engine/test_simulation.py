"""The simulated user, the error model, and whole simulations."""

import io
from random import Random

import numpy as np
import pytest

from dm_engine.acts import Act
from dm_engine.dialog import State, read_log
from dm_engine.experiments import Setup, simulate
from dm_engine.experiments.simulate import SMALL
from dm_engine.managers import MANAGERS
from dm_engine.metrics import by_condition, summarise
from dm_engine.simulation import BEHAVIOURS, TODAY, ErrorModel, Simulator

MEANT = (
    Act("start", "hotel_booking"),
    Act("inform", "hotel_booking", "city", "Rome"),
    Act("inform", "hotel_booking", "people", 2),
)


def test_every_manager_solves_every_scenario_with_every_kind_of_user(models):
    for behaviour in BEHAVIOURS:
        setup = Setup(len(models.domain.scenarios), population=(behaviour,))
        for name, dialogs in simulate(models, MANAGERS, setup).items():
            assert all(dialog.success and not dialog.wrong_goal for dialog in dialogs), (behaviour, name)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_scenario_is_solved_in_words(models, language):
    setup = Setup(len(models.domain.scenarios), language=language)
    for name, dialogs in simulate(models, MANAGERS, setup).items():
        assert [index for index, dialog in enumerate(dialogs) if not dialog.success] == [], name


@pytest.mark.parametrize("rate", [0.1, 0.25, 0.5])
def test_errors_come_at_the_set_rate_with_confidences_that_overlap(travel_models, rate):
    rng, model = Random(1), ErrorModel(rate)
    lists = [model.corrupt(travel_models.domain, MEANT, TODAY, rng) for _ in range(3000)]
    concepts = [{(act.act, act.slot): act for act in nbest[0].acts} for nbest in lists]
    meant = {(act.act, act.slot): act for act in MEANT}
    errors = [
        sum(heard.get(key) != meant.get(key) for key in heard | meant if key[0] != "not_understood")
        for heard in concepts
    ]
    assert np.mean(errors) / len(MEANT) == pytest.approx(rate, abs=0.02)
    for nbest in lists:
        scores = [hypothesis.score for hypothesis in nbest]
        assert scores == sorted(scores, reverse=True)
        assert 0 < sum(scores) <= 1.0001
    right = [nbest[0].score for nbest, count in zip(lists, errors, strict=True) if not count]
    wrong = [nbest[0].score for nbest, count in zip(lists, errors, strict=True) if count]
    assert np.median(right) > np.median(wrong)
    assert np.quantile(right, 0.1) < np.quantile(wrong, 0.9)


def test_a_misheard_task_is_not_given_away_by_the_values(travel_models):
    simulator, misheard = Simulator(travel_models.domain, travel_models.graph, ErrorModel(0.5)), 0
    for index in range(100):
        opening = simulator.meet("seed", index).turns[1]
        for reading in opening.nbest:
            if opening.truth[0] not in reading.acts:
                misheard += 1
                assert opening.wanted.task not in {act.task for act in reading.acts}
    assert misheard > 50


def test_the_same_seed_gives_every_manager_the_same_users(travel_models):
    simulator = Simulator(travel_models.domain, travel_models.graph, ErrorModel(0.25))
    for index in range(25):
        dialogs = [simulator.dialog(travel_models.manager(name), name, "seed", index) for name in MANAGERS]
        assert all(dialog.turns[1] == dialogs[0].turns[1] for dialog in dialogs)


@pytest.mark.parametrize("name", MANAGERS)
def test_a_stored_dialog_replays_to_the_same_decisions(models, name, tmp_path):
    with (tmp_path / "log").open("wb") as log:
        measures = simulate(models, [name], Setup(40, ErrorModel(0.5), seed=3), log)
    records, manager = list(read_log(tmp_path / "log")), models.manager(name)
    assert by_condition(records) == {name: summarise(measures[name])}
    for record in records:
        state = State(models.domain, record.today, record.profile)
        for turn in record.turns:
            if turn.decision:
                assert manager.decide(state).acts == turn.acts
            state = state.after(turn)
            for entry in (state.believed.tasks, *state.believed.slots.values()):
                assert sum(entry.scores.values()) + entry.unsaid <= 1.001


def test_several_processes_give_what_one_gives(travel_models):
    few, many = io.BytesIO(), io.BytesIO()
    simulate(travel_models, ["task"], Setup(300, ErrorModel(0.25)), few)
    simulate(travel_models, ["task"], Setup(SMALL + 1, ErrorModel(0.25)), many)
    assert many.getvalue().startswith(few.getvalue())


def test_a_user_who_is_never_understood_gives_up(travel_models):
    talk = Simulator(travel_models.domain, travel_models.graph, population=("impatient",)).meet("seed", 0)
    while talk.open:
        talk.reply((Act("not_understood"), Act("request")))
    record = talk.record("deaf", 0)
    assert record.status == "abandoned"
    assert sum(turn.speaker == "user" for turn in record.turns) == BEHAVIOURS["impatient"].patience
