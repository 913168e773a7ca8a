"""The deterministic automaton that the rule-based manager runs and the others are measured by."""

from collections.abc import Iterable, Mapping
from typing import Final

import networkx as nx
from msgspec import Struct

from dm_engine.acts import Act, Acts, Value, find
from dm_engine.dialog import Form
from dm_engine.graph.distances import forward

ROOT: Final = "request"


class Intention(Struct, frozen=True):
    """An arc's label: the task that the user names, and the slots they give (None: with any value)."""

    task: str | None = None
    slots: dict[str, Value | None] = {}

    def __str__(self) -> str:
        informs = [f"inform({s})" if v is None else f"inform({s}={v})" for s, v in self.slots.items()]
        return " + ".join([f"start({self.task})", *informs] if self.task else informs)

    def filled_by(self, form: Form) -> bool:
        for slot, value in self.slots.items():
            if not form.has(slot) or (value is not None and form.values.get(slot) != value):
                return False
        return True


class Action(Struct, frozen=True):
    """A node. ``kind`` is its act, or `summary` for confirming a task with all its values."""

    name: str
    kind: str
    task: str | None = None
    slot: str | None = None
    needs: tuple[str, ...] = ()
    """Slots that every path to it fills with a value of the user's choosing."""
    fixed: dict[str, Value] = {}
    """Slots to which every path to it gives the same value. They tell a task's goals apart."""


class RuleGraph:
    """Built by `rule_graph`. Each arc of ``graph`` has an `intention`, and may be an `exception`."""

    def __init__(self, actions: Iterable[Action], arcs: Iterable[tuple[str, Intention, str]]) -> None:
        self.actions = {action.name: action for action in actions}
        self.graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        self.graph.add_nodes_from(self.actions)
        self._arcs: dict[str, list[tuple[Intention, str]]] = {name: [] for name in self.actions}
        for source, intention, target in arcs:
            self.graph.add_edge(source, target, intention=str(intention))
            self._arcs[source].append((intention, target))
        for leaving in self._arcs.values():
            leaving.sort(key=lambda arc: -len(arc[0].slots))
        self._derive_slots()
        self.goals = [name for name, action in self.actions.items() if action.kind == "deliver"]
        self.goal_slots: dict[str, list[Value]] = {}
        """The slots that tell goals apart, each with the values that do so."""
        for slot, value in dict.fromkeys(
            item for goal in self.goals for item in self.actions[goal].fixed.items()
        ):
            self.goal_slots.setdefault(slot, []).append(value)
        self.by_task: dict[str | None, list[Action]] = {}
        for action in self.actions.values():
            self.by_task.setdefault(action.task, []).append(action)

    def add_confirmations(self, task: str, slots: Iterable[str]) -> None:
        """Doubt can interrupt any path, so the arcs into a confirmation are exceptions."""
        goals = [action.name for action in self.by_task[task] if action.kind == "deliver"]
        entries = [target for intention, target in self._arcs[ROOT] if intention.task == task]
        added = {Act("confirm", task): entries, Act("summary", task): goals}
        added |= {Act("confirm", task, slot): goals for slot in slots}
        for act, targets in added.items():
            self.actions[str(act)] = Action(str(act), act.act, task, act.slot)
            for target in targets:
                self.graph.add_edge(str(act), target, intention="affirm")
            self.graph.add_edge(ROOT, str(act), intention="low confidence", exception=True)

    def walk(self, form: Form) -> list[Action]:
        """The path from the root along the arcs that the form meets, the most specific arc first.

        Walking afresh each turn is what lets one turn fill several slots, and corrections, task switches,
        `back` and `restart` move the automaton without an arc drawn for each.
        """
        path, tasks = [self.actions[ROOT]], (None, form.task)
        while True:
            for intention, target in self._arcs[path[-1].name]:
                if intention.task in tasks and intention.filled_by(form):
                    path.append(self.actions[target])
                    break
            else:
                return path

    def goal(self, task: str, values: Mapping[str, Value]) -> Action | None:
        """The goal that carries out a task with these values."""
        for action in self.by_task.get(task, ()):
            if action.kind == "deliver" and action.fixed.items() <= values.items():
                return action
        return None

    def action_of(self, acts: Acts) -> Action | None:
        """The node that a system turn performed, whoever chose it."""
        act = find(acts, "deliver", "confirm", "offer", "request")
        if act is None or act.task is None:
            return self.actions[ROOT] if act else None
        if act.act == "deliver":
            return self.goal(act.task, act.slots or {})
        if act.act == "confirm":
            kind = "confirm" if act.slots is None else "summary"
            return self.actions.get(str(Act(kind, act.task, act.slot)))
        for action in self.by_task.get(act.task, ()):
            if (action.kind, action.slot) == (act.act, act.slot) and (
                act.slots is None or action.fixed.items() <= act.slots.items()
            ):
                return action
        return None

    def _derive_slots(self) -> None:
        known: dict[str, dict[str, Value | None]] = {ROOT: {}}
        for name in reversed(forward(self.graph)):
            if (given := known.get(name)) is None:
                continue
            action = self.actions[name]
            needs = tuple(slot for slot, value in given.items() if value is None)
            fixed = {slot: value for slot, value in given.items() if value is not None}
            self.actions[name] = Action(name, action.kind, action.task, action.slot, needs, fixed)
            for intention, target in self._arcs[name]:
                arriving = given | {s: given.get(s) if v is None else v for s, v in intention.slots.items()}
                others = known.get(target, arriving)
                known[target] = {s: v if v == others[s] else None for s, v in arriving.items() if s in others}
