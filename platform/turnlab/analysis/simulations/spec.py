"""What a simulation is asked to do, and what it found. Both are stored as JSON."""

import shlex
from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec import Struct

from dm_engine.domain import Domain
from dm_engine.experiments import Setup, Trial, trials
from dm_engine.experiments.intervals import Estimate, difference, estimates
from dm_engine.metrics import DialogMeasures, Pool, Summary
from dm_engine.simulation import POPULATION, recogniser
from dm_engine.training import manager_settings

MAX_DIALOGS: Final = 10_000
"""Per manager. Every dialog is kept in the database."""
BATCH: Final = 100
SAMPLE: Final = 10
PAIRED: Final = {"success_rate": "success", "mean_user_turns": "user_turns", "wrong_goal_rate": "wrong_goal"}
"""The measures that are compared user by user, each with the field that it is the mean of."""


class Batch(NamedTuple):
    trial: Trial
    users: range


class Spec(Struct, frozen=True):
    """The options of ``turnlab simulate``."""

    managers: tuple[str, ...]
    dialogs: int
    error_rate: float = 0.0
    recogniser: str = "calibrated"
    seed: int = 0
    users: tuple[str, ...] = POPULATION
    language: str | None = None
    settings: dict[str, str] = {}

    @property
    def total(self) -> int:
        return self.dialogs * len(self.managers)

    def setup(self) -> Setup:
        errors = recogniser(self.recogniser, self.error_rate)
        return Setup(self.dialogs, errors, self.seed, self.users, self.language)

    def trials(self, domain: Domain) -> list[Trial]:
        return trials(domain, self.managers, self.settings)

    def batches(self, domain: Domain) -> list[Batch]:
        """In the order of the log."""
        users = [range(start, min(start + BATCH, self.dialogs)) for start in range(0, self.dialogs, BATCH)]
        return [Batch(trial, some) for trial in self.trials(domain) for some in users]

    def command(self, domain: str) -> str:
        options = {
            "domain": domain,
            "managers": ",".join(self.managers),
            "dialogs": self.dialogs,
            "error-rate": self.error_rate,
            "seed": self.seed,
            "recogniser": None if self.recogniser == "calibrated" else self.recogniser,
            "users": None if self.users == POPULATION else ",".join(self.users),
            "language": self.language,
        }
        words = [word for key, v in options.items() if v is not None for word in (f"--{key}", str(v))]
        words += ["--text"] if self.language else []
        words += [word for name, value in self.settings.items() for word in ("--set", f"{name}={value}")]
        return shlex.join(["turnlab", "simulate", *words])


class ManagerFindings(Struct, frozen=True):
    name: str
    settings: list[tuple[str, str]]
    summary: Summary
    lengths: dict[int, int]
    intervals: dict[str, Estimate]
    gaps: dict[str, Estimate]
    """This manager minus the first, for each of ``PAIRED``."""


class SampledDialog(NamedTuple):
    manager: str
    outcome: str
    success: bool | None
    wrong_goal: bool | None
    user_turns: int


class SampledUser(NamedTuple):
    number: int
    troubled: bool
    """Chosen for a failure or a wrong goal, rather than for coming first."""
    dialogs: list[SampledDialog]


class Findings(Struct, frozen=True):
    managers: list[ManagerFindings]
    sample: list[SampledUser]


def findings(domain: Domain, spec: Spec, measures: Sequence[Sequence[DialogMeasures]]) -> Findings:
    """``measures`` holds each manager's dialogs, in the order of their users."""
    managers = []
    for trial, dialogs in zip(spec.trials(domain), measures, strict=True):
        pool, settings = Pool.of(dialogs), manager_settings(domain, trial.manager, trial.settings)
        managers.append(
            ManagerFindings(
                trial.name,
                [(name, str(value)) for name, value in settings if value is not None],
                pool.summary(),
                dict(pool.lengths),
                estimates(dialogs),
                {key: difference(dialogs, measures[0], field) for key, field in PAIRED.items()},
            )
        )
    return Findings(managers, _sample(spec, measures))


def _sample(spec: Spec, measures: Sequence[Sequence[DialogMeasures]]) -> list[SampledUser]:
    users = list(enumerate(zip(*measures, strict=True), 1))
    troubled = [user for user in users[SAMPLE:] if any(d.wrong_goal or not d.success for d in user[1])]
    return [
        SampledUser(
            number,
            number > SAMPLE,
            [
                SampledDialog(name, d.outcome, d.success, d.wrong_goal, d.user_turns)
                for name, d in zip(spec.managers, dialogs, strict=True)
            ],
        )
        for number, dialogs in users[:SAMPLE] + troubled[:SAMPLE]
    ]
