"""Every action of a domain, found by its words or by a code of at most three letters.

Opening the palette and Enter take a key each, so no action takes more than five.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, product
from string import ascii_lowercase
from typing import Final

from msgspec.structs import replace

from dm_engine.acts import Act, Acts
from dm_engine.domain import Domain
from dm_engine.graph import Action, RuleGraph
from turnlab.conversations.wizard_acts import BARE
from turnlab.wizards import labels
from turnlab.wizards.bench import Bench
from turnlab.wizards.options import MOST, Option, matching, previewed, refusal_of
from turnlab.wizards.suggestions import acts_of

LETTERS: Final = {"deliver": "d", "request": "a", "offer": "l", "summary": "s", "confirm": "c", "change": "x"}
"""A code is a letter for the task, one of these, and a letter for the slot."""


def options(bench: Bench, query: str) -> list[Option]:
    """An exact code comes first, then the actions of the task in hand."""
    everything, task = catalogue(bench.agent.domain, bench.graph), bench.state.task
    ranked = sorted(
        everything, key=lambda code: (everything[code].task != task, everything[code].task is not None)
    )
    exact = [code] if (code := query.strip().lower()) in everything else []
    codes = dict.fromkeys([*exact, *matching(query, ((label(everything[code]), code) for code in ranked))])
    found = [replace(_option(bench, everything[code]), code=code) for code in list(codes)[:MOST]]
    return sorted(found, key=lambda option: bool(option.problem) and option.code not in exact)


def label(action: Action) -> str:
    kind = {"summary": "confirm", "change": "request"}.get(action.kind, action.kind)
    text = labels.system_act(Act(kind, action.task, action.slot, slots=None if kind == action.kind else {}))
    return " · ".join([text, *(labels.words(str(value)) for value in action.fixed.values())])


@lru_cache(maxsize=16)
def catalogue(domain: Domain, graph: RuleGraph) -> dict[str, Action]:
    """By code. It depends on the domain alone, so codes can be learnt by heart."""
    found: dict[str, Action] = {}
    initials: dict[str | None, str] = {}
    for task in domain.tasks:
        initials[task] = _free([*_letters(task), *ascii_lowercase], initials.values()) or task[0]
    for action in _actions(domain, graph):
        stem = initials[action.task] + LETTERS[action.kind] if action.task else action.kind[:2]
        ends = _letters(action.slot or (action.kind[2:] if action.task is None else ""))
        liked = [stem + end for end in (*(ends or [""]), *ascii_lowercase)]
        anything = map("".join, product(ascii_lowercase, repeat=3))
        found[next(code for code in chain(liked, anything) if code not in found)] = action
    return found


def _actions(domain: Domain, graph: RuleGraph) -> Iterator[Action]:
    yield from (Action(kind, kind) for kind in ("request", *BARE))
    for task, spec in domain.tasks.items():
        actions = [*graph.by_task[task], Action("", "change", task), Action("", "summary", task)]
        actions.append(Action("", "confirm", task))
        actions += [Action("", kind, task, slot) for kind in ("request", "confirm") for slot in spec.slots]
        # Only where results are looked up do a node's own values make it another action.
        plain = (a if a.kind in ("deliver", "offer") else replace(a, fixed={}) for a in actions)
        yield from sorted({label(a): a for a in plain}.values(), key=lambda a: list(LETTERS).index(a.kind))


def _option(bench: Bench, action: Action) -> Option:
    state, name = bench.state, label(action)
    acts: Acts | None
    if action.kind == "change":
        acts = (Act("request", action.task, slots=state.form(action.task or "").values),)
    elif (acts := acts_of(action, state)) is None:
        return Option(name, problem=f"There is no {labels.words(action.slot)} to confirm.")
    if problem := refusal_of(bench, acts):
        return Option(name, problem=problem)
    return replace(previewed(bench, acts), label=name)


def _letters(name: str) -> list[str]:
    """The initials of a name's words, then its other letters."""
    return [letter for letter in (*(word[:1] for word in name.split("_")), *name) if letter.isalpha()]


def _free(letters: Iterable[str], taken: Iterable[str]) -> str:
    used = set(taken)
    return next((letter for letter in letters if letter not in used), "")
