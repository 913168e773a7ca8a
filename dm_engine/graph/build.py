"""A domain's rule graph: drawn in `graph.yaml`, or compiled from the task frames."""

import re
from collections.abc import Iterator
from datetime import date

import networkx as nx
from pydantic import Field, RootModel

from dm_engine.acts import Act, Value
from dm_engine.domain import Domain
from dm_engine.domain.files import Place, Section
from dm_engine.errors import InputError
from dm_engine.graph.automaton import ROOT, Action, Intention, RuleGraph

FILE = "graph.yaml"
DOES = re.compile(r"(request|offer)\(\s*(\w+)\s*,\s*(\w+)\s*\)|(deliver)\(\s*(\w+)\s*\)")
GIVES = re.compile(r"(?:inform|select)\(\s*(\w+)\s*(?:=\s*(.+?)\s*)?\)")
Arc = tuple[str, Intention, str]


class Node(Section):
    do: str = Field(description="request(task, slot), offer(task, slot) or deliver(task).")
    on: dict[str, str] = Field({}, description="By intention, such as inform(slot=value): the next node.")


class GraphFile(RootModel[dict[str, Node]]):
    """Nodes by name. A task begins at the first node that is drawn for it."""


def rule_graph(domain: Domain) -> RuleGraph:
    """Tasks that `graph.yaml` does not draw ask for their required slots in order."""
    nodes = domain.files.read(FILE, GraphFile).root if FILE in domain.files else {}
    drawn = {name: _action(domain, name, node) for name, node in nodes.items()}
    actions = [Action(ROOT, "request"), *drawn.values()]
    arcs = [arc for name, node in nodes.items() for arc in _arcs(domain, drawn, name, node)]
    entries = {action.task: name for name, action in reversed(drawn.items())}
    for task in domain.tasks:
        if task in entries:
            arcs.append((ROOT, Intention(task), entries[task]))
        else:
            _compile(domain, task, actions, arcs)
    try:
        graph = RuleGraph(actions, arcs)
    except InputError as error:
        raise domain.files.error(FILE, (), str(error)) from None
    for name in drawn.keys() - nx.descendants(graph.graph, ROOT):
        raise domain.files.error(FILE, (name,), "no arc leads here. Add one, or remove the node.")
    for task, spec in domain.tasks.items():
        graph.add_confirmations(task, spec.slots)
    return graph


def _compile(domain: Domain, task: str, actions: list[Action], arcs: list[Arc]) -> None:
    """A chain of questions, with an arc for each number of them that one turn can answer."""
    required = domain.tasks[task].required
    acts = [*(Act("request", task, slot) for slot in required), Act("deliver", task)]
    actions += [Action(str(act), act.act, task, act.slot) for act in acts]
    for end, target in enumerate(acts):
        arcs.append((ROOT, Intention(task, dict.fromkeys(required[:end])), str(target)))
        arcs += [
            (str(source), Intention(None, dict.fromkeys(required[start:end])), str(target))
            for start, source in enumerate(acts[:end])
        ]


def _action(domain: Domain, name: str, node: Node) -> Action:
    place = (name, "do")
    if name == ROOT or "(" in name:
        raise domain.files.error(FILE, (name,), "this name is kept for a built-in action. Choose another.")
    if not (match := DOES.fullmatch(node.do)):
        raise domain.files.error(
            FILE, place, "write request(task, slot), offer(task, slot) or deliver(task)."
        )
    kind, task, slot = match[1] or match[4], match[2] or match[5], match[3]
    if task not in domain.tasks:
        raise domain.files.error(FILE, place, f"the tasks are {', '.join(domain.tasks)}.")
    if slot:
        _check_slot(domain, task, slot, place)
    if bool(node.on) == (kind == "deliver"):
        raise domain.files.error(FILE, (name,), "a delivery has no arcs, and every other node needs one.")
    return Action(name, kind, task, slot)


def _arcs(domain: Domain, drawn: dict[str, Action], name: str, node: Node) -> Iterator[Arc]:
    task = drawn[name].task or ""
    for label, target in node.on.items():
        place = (name, "on", label)
        if target not in drawn or drawn[target].task != task:
            raise domain.files.error(FILE, place, f"{task} has no node {target!r}.")
        slots: dict[str, Value | None] = {}
        for part in label.split("+"):
            if not (match := GIVES.fullmatch(part.strip())):
                raise domain.files.error(
                    FILE,
                    place,
                    "write inform(slot), inform(slot=value) or select(slot), joined by +. "
                    "Going back, repeating and starting over work everywhere and need no arc.",
                )
            _check_slot(domain, task, match[1], place)
            try:
                slots[match[1]] = match[2] and domain.type_of(task, match[1]).parse(match[2], date.min)
            except ValueError as error:
                raise domain.files.error(FILE, place, f"{error}.") from None
        if target != name:
            yield name, Intention(None, slots), target


def _check_slot(domain: Domain, task: str, slot: str, place: Place) -> None:
    if slot not in (slots := domain.tasks[task].slots):
        raise domain.files.error(FILE, place, f"the slots of {task} are {', '.join(slots)}.")
