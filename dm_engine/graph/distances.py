"""How far each action is from each goal (Watanabe et al. 2014, section 2.5).

The graph is any networkx multigraph. Self-loops and arcs with a true `exception` attribute are left out.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, get_args

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from dm_engine.errors import InputError

Distance: TypeAlias = Literal["mean", "shortest", "longest", "random_walk", "learned"]
DISTANCES: tuple[Distance, ...] = get_args(Distance)
Matrix: TypeAlias = NDArray[np.float64]
Counts: TypeAlias = Mapping[tuple[str, str], float]
"""How often one action followed another in logs."""
NO_COUNTS: Counts = {}


def forward(graph: "nx.MultiDiGraph[str]") -> dict[str, list[str]]:
    """Each node's successors, once per arc, with every node listed after all that it leads to."""
    successors: dict[str, list[str]] = {node: [] for node in graph}
    for source, target, arc in graph.edges(data=True):
        if source != target and not arc.get("exception"):
            successors[source].append(target)
    plain: nx.DiGraph[str] = nx.DiGraph()
    plain.add_nodes_from(successors)
    plain.add_edges_from((source, target) for source in successors for target in successors[source])
    try:
        return {node: successors[node] for node in reversed(list(nx.topological_sort(plain)))}
    except nx.NetworkXUnfeasible:
        cycle = [arc[0] for arc in nx.find_cycle(plain)]
        raise InputError(f"The rule graph has a cycle: {' → '.join([*cycle, cycle[0]])}.") from None


def distances(
    graph: "nx.MultiDiGraph[str]",
    goals: Sequence[str],
    distance: Distance = "mean",
    counts: Counts = NO_COUNTS,
) -> Matrix:
    """dist(node, goal) for the graph's nodes in order; NaN where there is no path."""
    return _measure(graph, goals, distance, counts)[0]


def steps(
    graph: "nx.MultiDiGraph[str]",
    root: str,
    goals: Sequence[str],
    distance: Distance = "mean",
    counts: Counts = NO_COUNTS,
) -> Matrix:
    """step(action, goal): the expected distance left after the user's next turn (Eq. 7)."""
    dist, step = _measure(graph, goals, distance, counts)
    from_root = dist[list(graph).index(root)]
    for goal in np.array(goals)[np.isnan(from_root)]:
        raise InputError(f"No path leads from {root} to the goal {goal}.")
    return np.where(np.isnan(step), from_root, step)


def _measure(
    graph: "nx.MultiDiGraph[str]", goals: Sequence[str], distance: Distance, counts: Counts
) -> tuple[Matrix, Matrix]:
    """One pass from the goals back to the root. Path counts are kept as logarithms: they overflow."""
    row = {node: index for index, node in enumerate(graph)}
    column = {goal: index for index, goal in enumerate(goals)}
    dist, step = np.full((2, len(row), len(goals)), np.nan)
    log_paths = np.full_like(dist, -np.inf)
    with np.errstate(invalid="ignore", divide="ignore"):
        for node, successors in forward(graph).items():
            here = row[node]
            if successors:
                rows = [row[successor] for successor in successors]
                onward = dist[rows]
                reaches = onward >= 0
                known = np.where(reaches, onward, 0)
                weights = reaches.astype(float)
                if distance == "learned":
                    # Add-one smoothing per arc; parallel arcs share their count.
                    weights *= [[1 + counts.get((node, to), 0) / successors.count(to)] for to in successors]
                step[here] = (known * weights).sum(0) / weights.sum(0)
                if distance == "mean":
                    log_paths[here] = np.logaddexp.reduce(log_paths[rows])
                    dist[here] = 1 + (known * np.exp(log_paths[rows] - log_paths[here])).sum(0)
                elif distance in ("shortest", "longest"):
                    dist[here] = 1 + (np.fmin if distance == "shortest" else np.fmax).reduce(onward)
                else:
                    dist[here] = 1 + step[here]
            if node in column:
                dist[here, column[node]] = log_paths[here, column[node]] = 0
    return dist, step
