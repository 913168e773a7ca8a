"""The rule graph: system actions as nodes, user intentions as arcs."""

from dm_engine.graph.automaton import ROOT, Action, Intention, RuleGraph
from dm_engine.graph.build import rule_graph
from dm_engine.graph.distances import DISTANCES, Distance, distances, steps

__all__ = [
    "DISTANCES",
    "ROOT",
    "Action",
    "Distance",
    "Intention",
    "RuleGraph",
    "distances",
    "rule_graph",
    "steps",
]
