"""The rule graph, its distances, and the risk formula, against a worked example and brute force."""

import random

import networkx as nx
import numpy as np
import pytest

from dm_engine.domain import Domain, DomainFiles, load_domain
from dm_engine.errors import InputError
from dm_engine.graph import DISTANCES, ROOT, distances, rule_graph, steps
from dm_engine.managers import HybridSettings, risks

NODES = ["START", "LIST", "POINT", "DEST", "VIA", "SAVE"]
GOALS = NODES[3:]
ARCS = (
    "START>LIST START>POINT START>DEST START>VIA LIST>POINT LIST>POINT "
    "POINT>DEST POINT>VIA POINT>VIA POINT>SAVE"
)


@pytest.fixture
def example():
    graph = nx.MultiDiGraph()
    graph.add_nodes_from(NODES)
    graph.add_edges_from(arc.split(">") for arc in ARCS.split())
    return graph


def test_the_worked_distances(example):
    assert distances(example, GOALS)[:3] == pytest.approx(
        np.array([[9 / 4, 17 / 7, 8 / 3], [2] * 3, [1] * 3])
    )


@pytest.mark.parametrize(
    ("posterior", "rule", "theta_w", "expected", "chosen"),
    [
        ([0.15, 0.80, 0.05], "POINT", 0, [1.025, 1, 0, 0.5762, -7.5292, 1.7804], "VIA"),
        ([0.34, 0.33, 0.33], "POINT", 0, [1.165, 1, 0, -1.7186, -1.655, -1.7336], "SAVE"),
        ([0.34, 0.33, 0.33], "POINT", 30, [1.165, 1, 0, 18.0814, 18.445, 18.3664], "POINT"),
        ([0.15, 0.80, 0.05], "POINT", 30, [1.025, 1, 0, 26.0762, -1.5292, 30.2804], "VIA"),
        ([0.34, 0.33, 0.33], "LIST", 30, [1.165, 0.5, 0, 18.0814, 18.445, 18.3664], "POINT"),
    ],
)
def test_the_worked_risks(example, posterior, rule, theta_w, expected, chosen):
    settings = HybridSettings(theta_g=-10, theta_r=0.5, theta_w=theta_w)
    step = steps(example, "START", GOALS)
    result = risks(step, np.array(posterior), [None, None, None, 0, 1, 2], NODES.index(rule), settings)
    assert result == pytest.approx(expected, abs=5e-5)
    assert NODES[np.argmin(result)] == chosen


def test_doubt_about_the_slots_is_priced_as_a_wrong_goal(example):
    step = steps(example, "START", GOALS)[[4]]
    [risk] = risks(step, np.array([0, 1.0, 0]), [1], None, HybridSettings(theta_w=30), beliefs=[0.6])
    assert risk == pytest.approx(0.6 * -10 + 0.4 * 30)


def test_random_walk_and_learned_distances(example):
    # From START to DEST, three arcs can arrive: through LIST (3 arcs), through POINT (2), and directly (1).
    assert distances(example, GOALS, "random_walk")[0, 0] == pytest.approx(2)
    learned = distances(example, GOALS, "learned", {("START", "DEST"): 7})
    assert learned[0, 0] == pytest.approx((3 + 2 + 8 * 1) / 10)


@pytest.mark.parametrize("seed", range(20))
def test_distances_agree_with_listing_every_path(seed):
    rng = random.Random(seed)
    graph = nx.MultiDiGraph()
    graph.add_nodes_from(map(str, range(9)))
    graph.add_edges_from((str(a), str(rng.randrange(a + 1, 9))) for a in rng.choices(range(7), k=18))
    for name, statistic in {"mean": np.mean, "shortest": min, "longest": max}.items():
        table = distances(graph, ["7", "8"], name)
        for node in range(7):
            for column, goal in enumerate("78"):
                lengths = [len(path) for path in nx.all_simple_edge_paths(graph, str(node), goal)]
                expected = statistic(lengths) if lengths else np.nan
                assert table[node, column] == pytest.approx(expected, nan_ok=True)


def test_more_paths_than_a_float_can_count():
    graph = nx.MultiDiGraph([(str(n), str(n + 1)) for n in range(1500) for _ in range(3)])
    assert distances(graph, ["1500"])[0, 0] == pytest.approx(1500)


def test_exception_arcs_stay_out_and_other_cycles_are_named(example):
    before = distances(example, GOALS)
    example.add_edge("POINT", "POINT")
    example.add_edge("POINT", "START", exception=True)
    np.testing.assert_array_equal(distances(example, GOALS), before)
    example.add_edge("POINT", "LIST")
    with pytest.raises(InputError, match=r"cycle: (LIST → POINT → LIST|POINT → LIST → POINT)"):
        distances(example, GOALS)


@pytest.mark.parametrize("distance", DISTANCES)
def test_every_travel_action_has_a_distance_to_every_goal(distance):
    graph = rule_graph(load_domain("travel"))
    assert len(graph.goals) == 8
    assert np.isfinite(steps(graph.graph, ROOT, graph.goals, distance)).all()


CAFE = """
format: 1
name: cafe
languages: [en]
types: {drink: {values: [tea, coffee]}, answer: {values: [yes, no]}}
tasks: {order: {slots: {drink: {type: drink, required: true}, milk: {type: answer}}}}
"""
DRAWN = """
which:
  do: request(order, drink)
  on: {inform(drink=tea): tea, inform(drink=coffee): milk}
milk:
  do: request(order, milk)
  on: {inform(milk): coffee}
tea: {do: deliver(order)}
coffee: {do: deliver(order)}
"""


def drawn(text):
    return rule_graph(Domain(DomainFiles({"domain.yaml": CAFE.encode(), "graph.yaml": text.encode()})))


def test_a_drawn_goal_takes_its_slots_from_the_paths_to_it():
    graph = drawn(DRAWN)
    assert (graph.actions["coffee"].fixed, graph.actions["coffee"].needs) == ({"drink": "coffee"}, ("milk",))
    assert graph.goal("order", {"drink": "tea"}).name == "tea"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("inform(milk): coffee", "inform(milk): cofee", "line 7: .*no node 'cofee'"),
        ("inform(milk): coffee", "inform(milk): tea", "line 9: coffee: no arc leads here"),
        ("inform(milk): coffee", "inform(milk): coffee, inform(drink): which", "cycle"),
        ("drink=tea", "drink=gin", "line 4: .*not one of tea, coffee"),
        ("request(order, milk)", "request(order, sugar)", "line 6: .*slots of order are drink, milk"),
    ],
)
def test_a_mistake_in_a_drawn_graph_is_located(old, new, message):
    with pytest.raises(InputError, match=f"graph.yaml.*{message}"):
        drawn(DRAWN.replace(old, new))
