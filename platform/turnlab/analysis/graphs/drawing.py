"""The geometry of a rule graph's picture: a panel for each task. The templates in ``graph/`` make the SVG."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

import networkx as nx

from dm_engine.domain import Domain
from dm_engine.graph import ROOT, Action, RuleGraph, rule_graph
from turnlab.analysis.graphs.layout import Cell, Link, Size, TooLargeError, lay_out
from turnlab.analysis.graphs.path import CHECKS, Step

CHARACTER: Final = 6.7
LINE: Final = 13
"""The width of a character and the height of a line, in the monospaced type at 11 px."""
MARGIN: Final = 14
NODE_HEIGHT: Final = 36
CHIP_HEIGHT: Final = 20
MOST_LINES: Final = 6
MOST_NUMBERS: Final = 4


class Text(NamedTuple):
    x: int
    y: int
    text: str


class Box(NamedTuple):
    name: str
    kind: str
    x: int
    y: int
    width: int
    height: int
    lines: list[Text]
    steps: list[int]

    @property
    def is_check(self) -> bool:
        return self.kind in CHECKS

    @property
    def numbers(self) -> str:
        shown = self.steps if len(self.steps) <= MOST_NUMBERS else [*self.steps[:2], "…", self.steps[-1]]
        return ",".join(map(str, shown))

    @property
    def badge(self) -> dict[str, int]:
        """On the top edge, towards the right."""
        width = round(len(self.numbers) * CHARACTER) + 11
        x = self.x + self.width - width + 5
        return {"x": x, "y": self.y - 13, "width": width, "middle": x + width // 2, "baseline": self.y}


class Arc(NamedTuple):
    source: str
    target: str
    outline: str
    tip: str
    lines: list[Text]
    title: str
    shortcut: bool
    taken: bool


class Panel(NamedTuple):
    task: str
    boxes: list[Box]
    """Empty if the task is too large to draw."""
    arcs: list[Arc]
    captions: list[Text]
    width: int
    height: int
    goals: int
    shortcuts: int


@lru_cache(maxsize=16)
def graph_of(domain: Domain) -> RuleGraph:
    return rule_graph(domain)


def draw(
    graph: RuleGraph,
    task: str,
    *,
    shortcuts: bool = False,
    steps: Iterable[Step] = (),
    moves: Collection[tuple[str, str]] = (),
) -> Panel:
    """A shortcut joins several intentions to skip questions. Those that the dialog took are always drawn."""
    actions = {name: a for name, a in graph.actions.items() if a.task == task or name == ROOT}
    nodes = {name: action for name, action in actions.items() if action.kind not in CHECKS}
    labels: dict[tuple[str, str], list[str]] = defaultdict(list)
    for source, target, data in graph.graph.edges(nodes, data=True):
        if target in nodes:
            listed = nodes[source].slot if nodes[source].kind == "offer" else None
            labels[source, target].append(data["intention"].replace(f"inform({listed})", f"select({listed})"))
    plain: nx.DiGraph[str] = nx.DiGraph(list(labels))
    direct = nx.transitive_reduction(plain).edges
    skips = {arc for arc, ways in labels.items() if arc not in direct and all(" + " in way for way in ways)}
    shown = {arc: ways for arc, ways in labels.items() if shortcuts or arc not in skips or arc in moves}
    # Managers other than the rules can jump ahead, and so can a user who says more than any arc expects.
    jumps = [m for m in moves if m not in labels and {*m} <= nodes.keys() and nx.has_path(plain, *m)]
    shown |= {move: [] for move in jumps}

    words = {name: _words(action) for name, action in nodes.items()}
    lines = {arc: _lines(ways) for arc, ways in shown.items()}
    sizes: dict[Hashable, Size] = {name: (_width(text) + 18, NODE_HEIGHT + 4) for name, text in words.items()}
    spans: dict[Link, Size] = {arc: (_width(text) + 4, 2 * LINE * len(text)) for arc, text in lines.items()}
    goals = sum(action.kind == "deliver" for action in nodes.values())
    try:
        layout = lay_out(sizes, spans)
    except TooLargeError:
        return Panel(task, [], [], [], 0, 0, goals, len(skips))
    visits = _visits(steps, task)
    boxes = [
        _box(action, layout.nodes[name], NODE_HEIGHT, words[name], visits[name])
        for name, action in nodes.items()
    ]
    arcs = [
        _arc(arc, layout.routes[arc], lines[arc], ways, arc in skips or not ways, arc in moves)
        for arc, ways in shown.items()
    ]
    checks = [action for action in actions.values() if action.kind in CHECKS]
    width = max(layout.width, 560)
    caption, chips = _chips(checks, layout.height + 30, width, visits)
    return Panel(
        task,
        boxes + chips,
        sorted(arcs, key=lambda arc: arc.taken),
        [caption],
        max(box.x + box.width for box in boxes + chips) + MARGIN,
        chips[-1].y + CHIP_HEIGHT + MARGIN,
        goals,
        len(skips),
    )


def _visits(steps: Iterable[Step], task: str) -> defaultdict[str, list[int]]:
    """Step numbers by node. Every panel has the root, so its steps go with the task that follows them."""
    visits: defaultdict[str, list[int]] = defaultdict(list)
    at_root: list[int] = []
    for number, _, _, action in steps:
        if action and action.name == ROOT:
            at_root.append(number)
        elif action:
            visits[action.name].append(number)
            visits[ROOT] += at_root if action.task == task else []
            at_root = []
    return visits


def _words(action: Action) -> list[str]:
    """A drawn node has a name of its own; a compiled one is named by its act."""
    if action.name == ROOT:
        return [ROOT]
    if "(" in action.name:
        return [action.kind, action.slot or action.task or ""]
    return [f"{action.kind} {action.slot or ''}".strip(), action.name]


def _lines(ways: list[str]) -> list[str]:
    lines = "\nor ".join(ways).replace(" + ", "\n+ ").splitlines() or ["skips ahead"]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [f"… {len(lines) - MOST_LINES + 1} more"]
    return lines


def _width(lines: Iterable[str]) -> float:
    return CHARACTER * max(map(len, lines))


def _box(action: Action, cell: Cell, height: int, words: list[str], steps: list[int]) -> Box:
    x, y = round(cell.x) + MARGIN, round(cell.y) + MARGIN
    first = y + 4 - LINE * (len(words) - 1) // 2
    lines = [Text(x + round(cell.width / 2), first + LINE * row, text) for row, text in enumerate(words)]
    return Box(action.name, action.kind, x, y - height // 2, round(cell.width), height, lines, steps)


def _arc(
    ends: tuple[str, str], route: list[Cell], words: list[str], ways: list[str], shortcut: bool, taken: bool
) -> Arc:
    """It runs level through each column, under its label, and changes height between columns."""
    points = [(round(c.x) + MARGIN, round(c.x + c.width) + MARGIN, round(c.y) + MARGIN) for c in route]
    outline = f"M{points[0][1]} {points[0][2]}"
    for (_, x0, y0), (x1, right, y1) in pairwise(points):
        last = x1 == points[-1][0]
        end = x1 - 6 if last else x1
        outline += f"C{(x0 + end) // 2} {y0} {(x0 + end) // 2} {y1} {end} {y1}" + (
            "" if last else f"H{right}"
        )
    left, right, y = points[-2]
    lines = [Text((left + right) // 2, y - 5 - LINE * row, text) for row, text in enumerate(reversed(words))]
    tip = f"M{points[-1][0]} {points[-1][2]}l-7 -4v8z"
    title = " or ".join(ways) or "The dialog went here in one move, for which no single arc is drawn."
    return Arc(*ends, outline, tip, lines[::-1], title, shortcut, taken)


def _chips(
    checks: list[Action], y: float, width: float, visits: defaultdict[str, list[int]]
) -> tuple[Text, list[Box]]:
    """Confirmations can interrupt any path, so they are listed under the graph and have no arcs."""
    caption = Text(MARGIN, round(y) + MARGIN + 4, "confirm")
    x = indent = _width([caption.text]) + 10
    chips = []
    for action in checks:
        text = action.slot or ("the task" if action.kind == "confirm" else "everything")
        size = _width([text]) + 14
        if x > indent and x + size > width:
            x, y = indent, y + CHIP_HEIGHT + 16
        chips.append(_box(action, Cell(size, 0, 0, x, y), CHIP_HEIGHT, [text], visits[action.name]))
        x += size + 8
    return caption, chips
