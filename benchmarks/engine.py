"""The engine alone: a decision, a large rule graph, and a simulation.

uv run python benchmarks/engine.py
"""

import json
import random
import statistics
import time

import yaml
from platformdirs import user_cache_path

from dm_engine.domain import BUNDLED, Domain, DomainFiles, load_domain
from dm_engine.experiments import Setup, simulate
from dm_engine.graph import ROOT, rule_graph, steps
from dm_engine.managers import MANAGERS
from dm_engine.simulation import ErrorModel, Simulator
from dm_engine.training import Models, cached_models

ERRORS = ErrorModel(0.25)


def decision_ms(models: Models, name: str) -> float:
    manager, simulator, times = models.manager(name), Simulator(models.domain, models.graph, ERRORS), []
    for index in range(500):
        talk = simulator.meet("benchmark", index)
        while talk.open:
            start = time.perf_counter()
            decision = manager.decide(talk.state)
            times.append(time.perf_counter() - start)
            talk.reply(decision.acts)
    return round(statistics.median(times) * 1000, 3)


def layered_domain(layers: int, width: int) -> Domain:
    """One task, drawn as layers of questions. Each has three arcs into the next, and the last holds goals."""
    rng, values = random.Random(0), [f"v{index}" for index in range(width)]
    nodes = {"first": {"do": "request(pick, s0)", "on": {f"inform(s0={v})": f"n1_{v}" for v in values}}}
    for layer in range(1, layers):
        for value in values:
            arcs = {f"inform(s{layer}={v})": f"n{layer + 1}_{v}" for v in (value, *rng.sample(values, 2))}
            nodes[f"n{layer}_{value}"] = {"do": f"request(pick, s{layer})", "on": arcs}
    nodes |= {f"n{layers}_{value}": {"do": "deliver(pick)"} for value in values}
    frame = {
        "format": 1,
        "name": "layers",
        "languages": ["en"],
        "types": {"choice": {"kind": "name", "values": values}},
        "tasks": {"pick": {"slots": {f"s{layer}": {"type": "choice"} for layer in range(layers)}}},
    }
    files = {"domain.yaml": frame, "graph.yaml": nodes}
    return Domain(
        DomainFiles({name: yaml.dump(data, sort_keys=False).encode() for name, data in files.items()})
    )


def main() -> None:
    for layers, width in ((20, 250), (10, 500)):
        domain, start = layered_domain(layers, width), time.perf_counter()
        graph = rule_graph(domain)
        steps(graph.graph, ROOT, graph.goals)
        seconds = round(time.perf_counter() - start, 2)
        print(json.dumps({"graph_nodes": len(graph.actions), "goals": width, "seconds": seconds}), flush=True)
    for name in BUNDLED:
        models = cached_models(load_domain(name), user_cache_path("turnlab") / "test-models")
        medians = {manager: decision_ms(models, manager) for manager in MANAGERS}
        start = time.perf_counter()
        simulate(models, MANAGERS, Setup(3000, ERRORS))
        seconds = round(time.perf_counter() - start, 1)
        print(json.dumps({"domain": name, "decision_ms": medians, "simulation_seconds": seconds}), flush=True)


if __name__ == "__main__":
    main()
