"""Many simulated dialogs, on all cores, with the same result for the same seed."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, BinaryIO

from dm_engine.backends import Connections
from dm_engine.dialog import write_log
from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.metrics import DialogMeasures, measure_dialog
from dm_engine.parallel import Job, run_jobs
from dm_engine.simulation import BEHAVIOURS, POPULATION, TODAY, ErrorModel, Simulator
from dm_engine.training import Models, Progress, manager_settings
from dm_engine.wording import UserWording

BATCH = 250
SMALL = 1000
"""Up to this many dialogs are done before other processes could start."""


@dataclass(frozen=True)
class Trial:
    """A condition: a manager and the settings in which it differs from the domain's."""

    name: str
    manager: str
    settings: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Setup:
    """The users that every condition meets. No seed here gives users that training met."""

    dialogs: int
    errors: ErrorModel = field(default_factory=ErrorModel)
    seed: int | str = 0
    population: tuple[str, ...] = POPULATION
    language: str | None = None
    """With a language, dialogs are held as text, through the real wording and understanding."""
    today: date = TODAY

    def __post_init__(self) -> None:
        for name in set(self.population) - BEHAVIOURS.keys():
            raise InputError(f"There is no simulated user {name!r}. They are {', '.join(BEHAVIOURS)}.")


def trials(domain: Domain, managers: Sequence[str], settings: Mapping[str, Any]) -> list[Trial]:
    """One condition per manager, each with those of the settings that it has."""
    fields = {name: type(manager_settings(domain, name, {})).model_fields for name in managers}
    for name in settings.keys() - set().union(*fields.values()):
        raise InputError(f"None of {', '.join(managers)} has the setting {name!r}.")
    return [Trial(name, name, {k: v for k, v in settings.items() if k in fields[name]}) for name in managers]


def simulate(
    models: Models,
    conditions: Sequence[Trial | str],
    setup: Setup,
    log: BinaryIO | None = None,
    progress: Progress | None = None,
) -> dict[str, list[DialogMeasures]]:
    """Each condition's dialogs, measured, in the order of their users. ``log`` receives the dialogs."""
    chosen = [Trial(each, each) if isinstance(each, str) else each for each in conditions]
    measures: dict[str, list[DialogMeasures]] = {trial.name: [] for trial in chosen}
    if len(measures) < len(chosen):
        raise InputError("Each condition can be named only once.")
    for trial in chosen:
        models.manager(trial.manager, **trial.settings)
    batches = [
        (trial, setup, range(start, min(start + BATCH, setup.dialogs)), log is not None)
        for trial in chosen
        for start in range(0, setup.dialogs, BATCH)
    ]
    if len(chosen) * setup.dialogs <= SMALL:
        results = (run_batch(models, *batch) for batch in batches)
    else:
        data = models.to_bytes()
        jobs: list[Job] = [
            (_run_elsewhere, models.domain, data, models.connections, *batch) for batch in batches
        ]
        results = (result for result in run_jobs(jobs))
    for index, (measured, lines) in enumerate(results):
        measures[batches[index][0].name] += measured
        if log:
            log.write(lines)
        if progress:
            progress((index + 1) / len(batches), "Simulating")
    return measures


def run_batch(
    models: Models, trial: Trial, setup: Setup, users: range, keep: bool
) -> tuple[list[DialogMeasures], bytes]:
    """The measures of some users' dialogs and, with ``keep``, their log."""
    voice = UserWording(models.domain, setup.language) if setup.language else None
    agent = models.agent(None, setup.language) if setup.language else None
    simulator = Simulator(
        models.domain, models.graph, setup.errors, setup.population, voice, agent, setup.today
    )
    manager = models.manager(trial.manager, **trial.settings)
    measures, log = [], io.BytesIO()
    for index in users:
        record = simulator.dialog(manager, trial.name, f"trial/{setup.seed}", index)
        for turn in record.turns if agent else ():
            if turn.results and turn.results.error:  # It would count against the manager.
                raise InputError(f"A back end failed, so the simulation was stopped. {turn.results.error}")
        measures.append(measure_dialog(record))
        if keep:
            write_log([record], log)
    return measures, log.getvalue()


_loaded: dict[bytes, Models] = {}


def _run_elsewhere(
    domain: Domain, data: bytes, connections: Connections | None, *batch: Any
) -> tuple[list[DialogMeasures], bytes]:
    if data not in _loaded:
        _loaded.clear()
        _loaded[data] = Models.from_bytes(domain, data).connected(connections)
    return run_batch(_loaded[data], *batch)
