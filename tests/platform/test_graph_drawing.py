from datetime import date
from itertools import combinations, pairwise
from random import Random
from xml.etree import ElementTree

import pytest

from dm_engine.acts import Act
from dm_engine.dialog import FORMAT, Record, Turn
from dm_engine.domain import BUNDLED
from dm_engine.managers import RuleManager, RuleSettings
from dm_engine.simulation import ErrorModel, Simulator
from restaurant_domain import restaurants
from turnlab.analysis.graphs import layout
from turnlab.analysis.graphs.drawing import draw, graph_of
from turnlab.analysis.graphs.path import dialog_path, moves
from turnlab.catalog.services import bundled_domain, store_domain


@pytest.mark.parametrize("seed", range(20))
def test_in_any_layout_arcs_run_rightwards_and_nothing_overlaps(seed):
    rng = Random(seed)
    nodes = {n: (rng.uniform(20, 150), 40) for n in range(rng.randint(2, 14))}
    links = [(rng.randrange(n), n) for n in nodes if n for _ in range(rng.randint(1, 3))]
    placed = layout.lay_out(nodes, {link: (rng.uniform(20, 150), rng.choice([26, 52])) for link in links})
    for route in placed.routes.values():
        assert all(a.x + a.width < b.x for a, b in pairwise(route))
    cells = {cell for route in placed.routes.values() for cell in route}
    for a, b in combinations(cells, 2):
        assert a.x != b.x or abs(a.y - b.y) > (a.height + b.height) / 2
    assert all(c.height / 2 - 1e-6 <= c.y <= placed.height and c.x + c.width <= placed.width for c in cells)


@pytest.mark.parametrize("name", BUNDLED)
def test_every_action_and_arc_is_drawn_and_every_goal_is_reached_without_shortcuts(name):
    domain = bundled_domain(name)
    graph = graph_of(domain)
    whole = [draw(graph, task, shortcuts=True) for task in domain.tasks]
    assert {box.name for panel in whole for box in panel.boxes} == graph.actions.keys()
    arcs = {(a, b) for a, b, label in graph.graph.edges(data="intention") if "(" in label}
    assert {(arc.source, arc.target) for panel in whole for arc in panel.arcs} == arcs
    plain = [arc for task in domain.tasks for arc in draw(graph, task).arcs]
    assert len(plain) == len(arcs) - sum(panel.shortcuts for panel in whole)
    assert {arc.target for arc in plain} >= set(graph.goals)


def test_a_wizards_path_is_found_from_its_acts_and_the_values_given():
    domain = bundled_domain("navigation")
    graph = graph_of(domain)
    category = domain.type_of("nearby", "category").values[0]
    values = {"category": category, "area": "route"}
    turns = [
        Turn("system", acts=(Act("greet"),)),
        Turn("user", acts=(Act("start", "nearby"), *(Act("inform", "nearby", *v) for v in values.items()))),
        Turn("system", "One moment."),
        Turn("system", acts=(Act("offer", "nearby", "item", slots=values),)),
        Turn("user", acts=(Act("select", "nearby", "item", 1),)),
        Turn("system", acts=(Act("confirm", "nearby", "item", 1),)),
        Turn("user", acts=(Act("affirm"),)),
        Turn("system", acts=(Act("request", "nearby", "purpose"),)),
    ]
    record = Record(format=FORMAT, id=1, condition="wizard", today=date(2027, 3, 1), turns=tuple(turns))
    steps = dialog_path(domain, graph, record)
    panel = draw(graph, "nearby", steps=steps, moves=list(moves(record, steps)))
    assert {box.name: box.steps for box in panel.boxes if box.steps} == {
        "request": [1],
        "along_route_list": [3],
        "confirm(nearby, item)": [4],
        "along_route_found": [5],
    }
    assert {(arc.target, arc.lines[0].text) for arc in panel.arcs if arc.taken} == {
        ("along_route_list", "skips ahead"),
        ("along_route_found", "select(item)"),
    }


@pytest.mark.parametrize("name", BUNDLED)
def test_every_step_of_a_noisy_dialog_is_numbered_once(name):
    domain = bundled_domain(name)
    graph = graph_of(domain)
    for index in range(25):
        record = Simulator(domain, graph, ErrorModel(0.4)).dialog(
            RuleManager(graph, RuleSettings()), "", "", index
        )
        steps = dialog_path(domain, graph, record)
        on_task = [step for step in steps if step.action and step.action.task]
        taken = list(moves(record, steps))
        panels = [draw(graph, task, steps=steps, moves=taken) for task in {s.action.task for s in on_task}]
        numbers = [n for panel in panels for box in panel.boxes if box.name != "request" for n in box.steps]
        assert sorted(numbers) == [step.number for step in on_task]


def test_a_stored_domain_has_a_page_and_a_file(experimenter, monkeypatch):
    domain = restaurants()
    address, task = f"/graphs/{domain.digest}/", next(iter(domain.tasks))
    assert experimenter.get(address).status_code == 404
    store_domain(domain)
    assert f"start({task})" in experimenter.get(address).text
    file = experimenter.get(address, {"format": "svg", "task": task})
    assert file["Content-Disposition"] == f'attachment; filename="{task}-graph.svg"'
    texts = [e.text for e in ElementTree.fromstring(file.content).iter("{http://www.w3.org/2000/svg}text")]
    assert [text for text in texts if text.startswith("start(")] == [f"start({task})"]
    assert experimenter.get(address, {"task": "nothing"}).status_code == 404
    monkeypatch.setattr(layout, "MAX_CELLS", 1)
    assert "too many arcs to draw" in experimenter.get(address).text
    ElementTree.fromstring(experimenter.get(address, {"format": "svg"}).content)
