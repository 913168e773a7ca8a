"""A domain is data: a folder of YAML and CSV files, validated and hashed."""

from dm_engine.domain.domain import BUNDLED, Domain, load_domain
from dm_engine.domain.files import DomainError, DomainFiles
from dm_engine.domain.scenarios import Objective, Scenario
from dm_engine.domain.schema import Slot, Task, ValueType

__all__ = [
    "BUNDLED",
    "Domain",
    "DomainError",
    "DomainFiles",
    "Objective",
    "Scenario",
    "Slot",
    "Task",
    "ValueType",
    "load_domain",
]
