"""Griol et al. (2021), Tables 1, 2 and 4: the generic against the task-specific manager."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from dm_engine.experiments.intervals import Estimate, estimates
from dm_engine.experiments.reproduce.table import COUNT, MEAN, SHARE, Cell, Table
from dm_engine.experiments.simulate import Setup, Trial, simulate
from dm_engine.metrics import MEASURES
from dm_engine.training import Models

SYSTEMS = (
    Trial("Generic", "generic"),
    Trial("Per task", "task"),
    Trial("Per scenario", "task", {"granularity": "scenario"}),
)
TYPED_DIALOGS = 500
TABLE_1 = {
    "success_rate": ("89.0%", "95.0%"),
    "mean_turns": ("24.3", "19.1"),
    "different_dialogs": ("84.6%", "88.7%"),
    "most_seen_repetitions": ("4", "3"),
    "actions_per_turn": ("1.2", "1.5"),
    "most_seen_user_turns": ("12", "10"),
    "shortest_user_turns": ("9", "6"),
    "longest_user_turns": ("15", "11"),
    "confirmation_rate": ("38%", "36%"),
    "error_correction_rate": ("89%", "94%"),
}
TABLE_2 = {
    "goal_directed": ("68.21%", "74.35%"),
    "grounding": ("30.76%", "24.76%"),
    "other_actions": ("1.03%", "0.89%"),
}
TABLE_4 = {
    "success_rate": ("83.7%", "87.8%"),
    "different_dialogs": ("76.7%", "82.9%"),
    "most_seen_repetitions": ("11", "7"),
    "mean_user_turns": ("6.2", "5.1"),
}
Results = Mapping[str, Mapping[str, Estimate]]


def tables(models: Models, setup: Setup) -> Iterator[Table]:
    typed = replace(setup, dialogs=min(setup.dialogs, TYPED_DIALOGS), language="es")
    as_text = {name: estimates(dialogs) for name, dialogs in simulate(models, SYSTEMS, typed).items()}
    as_acts = {name: estimates(dialogs) for name, dialogs in simulate(models, SYSTEMS, setup).items()}
    people = (
        f"The paper's figures come from 25 people and 150 dialogs. Ours come from {typed.dialogs:,} "
        "simulated dialogs per system, held as Spanish text through the real understanding."
    )
    note = f"{people} M3, M4 and M6 to M8 depend on the number of dialogs. The paper prints M10 as 0.89%."
    yield _table("Table 1: dialog measures", note, TABLE_1, as_text)
    yield _table("Table 2: kinds of action", people, TABLE_2, as_text)
    note = f"{setup.dialogs:,} simulated dialogs per system, held as acts. The paper simulated 3,000."
    yield _table("Table 4: simulated dialogs", note, TABLE_4, as_acts)


def _table(title: str, note: str, published: Mapping[str, tuple[str, str]], ours: Results) -> Table:
    table = Table(f"Griol et al., {title}", note)
    for measure in MEASURES:
        if measure.key in published:
            cells: dict[str, Cell] = {name: result.get(measure.key) for name, result in ours.items()}
            cells["Generic, paper"], cells["Per scenario, paper"] = published[measure.key]
            spec = {"share": SHARE, "mean": MEAN, "count": COUNT}[measure.kind]
            table.add(f"{measure.paper} {measure.label}".strip(), cells, spec)
    return table
