"""Intervals, log replay, shadow decisions, and the reproduction of the papers."""

import io
import json
import re
from datetime import date
from pathlib import Path

import msgspec
import numpy as np
import pytest
from scipy import stats

from dm_engine.acts import Act, Hypothesis, find
from dm_engine.dialog import Record, State, Turn
from dm_engine.domain import load_domain
from dm_engine.errors import InputError
from dm_engine.experiments import Setup, Trial, pursuits, replay_measures, shadow_decisions, simulate
from dm_engine.experiments.intervals import difference, estimates, proportion
from dm_engine.experiments.reproduce import reproduce
from dm_engine.metrics import summarise
from dm_engine.simulation import ErrorModel
from dm_engine.training import cached_models


@pytest.fixture(scope="module")
def navigation(model_cache):
    return cached_models(load_domain("navigation"), model_cache)


def figure_2(second_best):
    """The paper's dialog as the rule-based manager held it, with the purpose only in a second reading."""
    nearby = Act("start", "nearby"), Act("inform", "nearby", "category", "gas_station")
    stop = Act("inform", "nearby", "purpose", "waypoint")
    nbest = Hypothesis(0.906, nearby), Hypothesis(0.083, (*nearby, *[stop] * second_best))
    slots = {"category": "gas_station", "area": "here"}
    turns = (
        Turn("system", acts=(Act("greet"),)),
        Turn("user", acts=nearby, nbest=nbest),
        Turn("system", acts=(Act("offer", "nearby", "item", slots=slots),)),
        Turn("user", acts=(Act("select", "nearby", "item", 4),)),
        Turn("system", acts=(Act("request", "nearby", "purpose"),)),
        Turn("user", acts=(stop,)),
        Turn("system", acts=(Act("deliver", "nearby", slots=slots | {"item": 4, "purpose": "waypoint"}),)),
    )
    return Record(format=1, id="figure 2", condition="rule", today=date(2027, 1, 2), turns=turns)


def test_figure_2_three_turns_become_two_thanks_to_the_second_best(navigation):
    log, domain = figure_2(True), navigation.domain
    managers = {"rule": navigation.manager("rule"), "hybrid": navigation.manager("hybrid", preset="paper")}
    shadows = dict(shadow_decisions(domain, log, managers))
    assert [shadows[index]["rule"].acts[0] for index in (2, 4, 6)] == [t.acts[0] for t in log.turns[2::2]]
    assert shadows[2]["hybrid"].acts[0].act == "offer"
    assert shadows[4]["hybrid"].acts[0] == log.turns[6].acts[0]

    measures = replay_measures(managers["hybrid"], pursuits(domain, [log]))
    assert {key: estimate.value for key, estimate in measures.items()} == {
        "early_success": 1,
        "coincidence": 1 / 2,
        "wrong_goal_rate": 0,
    }

    def waypoint(record):
        state = State(domain, record.today).replay(record.turns[:4])
        return managers["hybrid"].decide(state).details["goals"]["near_here_waypoint"]

    assert waypoint(figure_2(False)) < 0.3 < waypoint(log)


def test_with_a_priced_wrong_goal_so_faint_a_second_best_is_not_acted_on(navigation):
    state = State(navigation.domain, date(2027, 1, 2)).replay(figure_2(True).turns[:4])
    assert not find(navigation.manager("hybrid").decide(state).acts, "deliver")


def test_a_log_of_another_domain_is_not_replayed(travel_models):
    with pytest.raises(InputError, match="nothing to replay"):
        pursuits(travel_models.domain, [figure_2(True)])


def test_lowering_theta_r_raises_coincidence(models):
    conditions = [Trial(str(theta), "hybrid", {"theta_r": theta}) for theta in (1, 0.5)]
    results = simulate(models, conditions, Setup(300, ErrorModel(0.25)))
    assert summarise(results["0.5"])["coincidence"] > summarise(results["1"])["coincidence"]


@pytest.mark.parametrize(("hits", "count"), [(0, 10), (7, 20), (300, 300)])
def test_proportions_agree_with_scipy(hits, count):
    expected = stats.binomtest(hits, count).proportion_ci(method="wilson")
    assert proportion(hits, count)[1:] == pytest.approx(tuple(expected), abs=1e-6)


def test_differences_and_means_agree_with_scipy(travel_models):
    results = simulate(travel_models, ["rule", "hybrid"], Setup(20, ErrorModel(0.25)))
    rule, hybrid = (np.array([dialog.user_turns for dialog in dialogs]) for dialogs in results.values())
    paired = stats.ttest_rel(rule, hybrid).confidence_interval()
    assert difference(*results.values(), "user_turns")[1:] == pytest.approx(tuple(paired))
    single = stats.ttest_1samp(rule, 0).confidence_interval()
    assert estimates(results["rule"])["mean_user_turns"][1:] == pytest.approx(tuple(single))


def test_reproduce_writes_every_table_and_says_that_it_is_simulated(travel_models, navigation, tmp_path):
    data = reproduce(travel_models, navigation, Setup(20, ErrorModel(0.25)), tmp_path)
    text = (tmp_path / "results.md").read_text()
    assert re.findall(r"### (\w+) et al., Table (\d)", text) == [
        ("Watanabe", "1"),
        ("Watanabe", "2"),
        ("Griol", "1"),
        ("Griol", "2"),
        ("Griol", "4"),
    ]
    assert "simulated, and the data differ" in text
    assert "nan" not in text
    assert json.loads((tmp_path / "tables.json").read_text()) == data
    for plot in re.findall(r"\]\((.+\.svg)\)", text):
        assert "Simulated users" in (tmp_path / plot).read_text()


def test_the_manuals_library_example_runs(travel_models, model_cache, capsys):
    manual = (Path(__file__).parents[2] / "docs/managers.md").read_text()
    code = "".join(re.findall(r"```python\n(.+?)```", manual, re.DOTALL))
    exec(code.replace('Path("models")', f"Path({str(model_cache)!r})"), {})
    reply, success = capsys.readouterr().out.splitlines()
    assert "Granada" in reply
    assert float(success) > 0.9


def test_the_interval_of_a_share_stays_within_0_and_1(travel_models):
    log = io.BytesIO()
    dialogs = simulate(travel_models, ["generic"], Setup(3, ErrorModel(0.3)), log)["generic"]
    records = [msgspec.json.decode(line, type=Record) for line in log.getvalue().splitlines()]
    replayed = replay_measures(travel_models.manager("generic"), pursuits(travel_models.domain, records))
    for share in estimates(dialogs)["coincidence"], replayed["coincidence"]:
        assert 0 <= share.low < share.value < share.high <= 1
