"""All four managers against each other, which neither paper did."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from dm_engine.experiments.intervals import difference, estimates, ratio
from dm_engine.experiments.reproduce.table import MEAN, POINTS, TURNS, Table
from dm_engine.experiments.simulate import Setup, Trial, simulate
from dm_engine.managers import MANAGERS
from dm_engine.metrics import DialogMeasures
from dm_engine.simulation import ErrorModel, recogniser
from dm_engine.training import Models

PAIRS = (("hybrid", "rule"), ("task", "rule"), ("task", "generic"))
UNBOUND = Trial("hybrid, θr = 1", "hybrid", {"theta_r": 1})
Dialogs = Mapping[str, Sequence[DialogMeasures]]


def tables(models: Models, setup: Setup) -> Iterator[Table]:
    name, rate = models.domain.name, f"{setup.errors.rate:.0%}"
    size = f"{setup.dialogs:,} dialogs per manager, with the same users for each."
    clean = simulate(models, MANAGERS, replace(setup, errors=ErrorModel()))
    yield _ranking(f"{name}, no errors", size, clean)
    usual = simulate(models, [*MANAGERS, UNBOUND], setup)
    yield _ranking(f"{name}, {rate} errors", size, usual)
    yield _differences(f"{name}, {rate} errors: differences", usual)
    errors = recogniser("dstc2", setup.errors.rate)
    strange = simulate(models, MANAGERS, replace(setup, errors=errors, population=("difficult",)))
    note = (
        f"{size} Training and tuning met neither this user (`difficult`) nor this recogniser (`dstc2`), "
        "which is overconfident, tells right from wrong less well, and lists the truth less often."
    )
    yield _ranking(f"{name}, {rate} errors, an unseen user and recogniser", note, strange)


def _ranking(title: str, note: str, results: Dialogs) -> Table:
    table = Table(title, note)
    for name, dialogs in results.items():
        ours = estimates(dialogs)
        table.add(name, {"Success": ours["success_rate"]})
        table.add(name, {"User turns": ours["mean_user_turns"]}, MEAN)
        table.add(name, {"Wrong goals": ours["wrong_goal_rate"], "Coincidence": ours["coincidence"]})
    return table


def _differences(title: str, results: Dialogs) -> Table:
    table = Table(title, "Paired by user. Differences of rates are in percentage points.")
    for first, second in PAIRS:
        row, a, b = f"{first} − {second}", results[first], results[second]
        gaps = [x.user_turns - y.user_turns for x, y in zip(a, b, strict=True)]
        table.add(row, {"Success": difference(a, b, "success")}, POINTS)
        table.add(row, {"User turns": difference(a, b, "user_turns")}, TURNS)
        table.add(row, {"User turns, relative": ratio(gaps, [y.user_turns for y in b])}, POINTS)
        table.add(row, {"Wrong goals": difference(a, b, "wrong_goal")}, POINTS)
    return table
