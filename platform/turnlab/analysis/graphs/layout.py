"""A layered layout from left to right (Sugiyama's method), in which an arc's label takes room like a node."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from statistics import fmean
from typing import Final, NamedTuple, TypeAlias

import networkx as nx

Size: TypeAlias = tuple[float, float]
Link: TypeAlias = tuple[Hashable, Hashable]
ACROSS: Final = 8
"""The least room between two things in a column."""
BEND: Final = (12, 48)
"""The least and the most room between two columns, in which arcs change height."""
SWEEPS: Final = 6
MAX_CELLS: Final = 5000


class TooLargeError(Exception):
    """Nobody could read the drawing."""


@dataclass(eq=False)
class Cell:
    """A node, a label, or a place where an arc passes. ``x`` is its left edge and ``y`` its middle."""

    width: float
    height: float
    column: int
    x: float = 0
    y: float = 0
    before: list["Cell"] = field(default_factory=list, repr=False)
    after: list["Cell"] = field(default_factory=list, repr=False)


class Layout(NamedTuple):
    nodes: dict[Hashable, Cell]
    routes: dict[Link, list[Cell]]
    """Each arc's cells, from its source to its target. The last but one is its label."""
    width: float
    height: float


def lay_out(nodes: Mapping[Hashable, Size], arcs: Mapping[Link, Size]) -> Layout:
    """The arcs, with the sizes of their labels, must form no cycle. All cells of a column get one width."""
    graph: nx.DiGraph[Hashable] = nx.DiGraph()
    graph.add_nodes_from(nodes)
    graph.add_edges_from(arcs)
    ranks = {node: 2 * rank for rank, layer in enumerate(nx.topological_generations(graph)) for node in layer}
    if sum(ranks[target] - ranks[source] for source, target in arcs) > MAX_CELLS:
        raise TooLargeError
    cells = {node: Cell(*size, ranks[node]) for node, size in nodes.items()}
    columns: list[list[Cell]] = [[] for _ in range(max(ranks.values()) + 1)]
    for cell in cells.values():
        columns[cell.column].append(cell)
    routes = {}
    for (source, target), label in arcs.items():
        between = [Cell(0, 0, column) for column in range(ranks[source] + 1, ranks[target] - 1)]
        between.append(Cell(*label, ranks[target] - 1))
        for cell in between:
            columns[cell.column].append(cell)
        routes[source, target] = [cells[source], *between, cells[target]]
        for left, right in pairwise(routes[source, target]):
            left.after.append(right)
            right.before.append(left)
    _order(columns)
    height = _place_down(columns)
    return Layout(cells, routes, _place_along(columns), height)


def _order(columns: list[list[Cell]]) -> None:
    """Sort each column by its neighbours' mean position, back and forth, which undoes most crossings."""
    position = {cell: float(row) for column in columns for row, cell in enumerate(column)}
    for sweep in range(SWEEPS + 1):
        for column in reversed(columns) if sweep % 2 else columns:
            keys = {
                cell: fmean(position[other] for other in neighbours)
                for cell in column
                if (neighbours := cell.after if sweep % 2 else cell.before)
            }
            moving = iter(sorted(keys, key=keys.__getitem__))
            column[:] = [next(moving) if cell in keys else cell for cell in column]
            position |= {cell: row for row, cell in enumerate(column)}


def _place_down(columns: list[list[Cell]]) -> float:
    for column in columns:
        _settle(column, [0.0] * len(column))
    for sweep in range(SWEEPS + 1):
        for column in reversed(columns) if sweep % 2 else columns:
            wishes = [(cell.after if sweep % 2 else cell.before) or [cell] for cell in column]
            _settle(column, [fmean(other.y for other in others) for others in wishes])
    # Goals spread out last, so the labels before them follow.
    for column in columns[1::2]:
        _settle(column, [cell.after[0].y for cell in column])
    cells = [cell for column in columns for cell in column]
    top = min(cell.y - cell.height / 2 for cell in cells)
    for cell in cells:
        cell.y -= top
    return max(cell.y + cell.height / 2 for cell in cells)


def _settle(column: list[Cell], wishes: Sequence[float]) -> None:
    """The heights nearest to those wished for that keep the order and the room (pool adjacent violators)."""
    offsets = list(accumulate(((a.height + b.height) / 2 + ACROSS for a, b in pairwise(column)), initial=0.0))
    pools: list[tuple[float, int]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        total, count = wish - offset, 1
        while pools and pools[-1][0] / pools[-1][1] > total / count:
            above = pools.pop()
            total, count = total + above[0], count + above[1]
        pools.append((total, count))
    means = (total / count for total, count in pools for _ in range(count))
    for cell, mean, offset in zip(column, means, offsets, strict=True):
        cell.y = mean + offset


def _place_along(columns: list[list[Cell]]) -> float:
    x = 0.0
    for index, column in enumerate(columns):
        if index:
            climb = max(abs(cell.y - other.y) for cell in column for other in cell.before)
            x += min(BEND[0] + climb / 2, BEND[1])
        width = max(cell.width for cell in column)
        for cell in column:
            cell.x, cell.width = x, width
        x += width
    return x
