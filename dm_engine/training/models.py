"""Everything that was learned for a domain, and its file format: a JSON manifest plus arrays."""

import io
import json
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from pydantic import BaseModel, ValidationError

from dm_engine.agent import Agent
from dm_engine.backends import Backends, Connections
from dm_engine.domain import Domain
from dm_engine.domain.files import Section
from dm_engine.errors import InputError
from dm_engine.graph import RuleGraph, rule_graph
from dm_engine.graph.distances import Counts
from dm_engine.managers import (
    MANAGERS,
    GenericManager,
    GoalEstimator,
    HybridManager,
    HybridSettings,
    Manager,
    PluginManager,
    Policies,
    RuleManager,
    RuleSettings,
    StatisticalSettings,
    TaskManager,
    settings_class,
)
from dm_engine.maxent import Arrays, MaxEnt, Ranker
from dm_engine.understanding import Understander
from dm_engine.wording import Wording

FORMAT = 1
TUNED = "managers.yaml"


class TunedSettings(Section):
    """`managers.yaml`: a domain's own defaults. The rule's threshold applies inside the others too."""

    rule: RuleSettings = RuleSettings()
    hybrid: HybridSettings = HybridSettings()


@dataclass(frozen=True)
class Models:
    domain: Domain
    understanding: Mapping[str, Arrays]
    """By language, what `Understander.from_arrays` takes."""
    goals: GoalEstimator
    policies: Mapping[str, Policies]
    """By granularity."""
    transitions: Counts
    """How often each action followed another in training, for the `learned` distance."""
    connections: Connections | None = None
    """What reaches the domain's databases and web services. Never stored."""
    _voices: dict[str, tuple[Understander, Wording]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def graph(self) -> RuleGraph:
        return rule_graph(self.domain)

    @cached_property
    def backends(self) -> Backends:
        return Backends(self.domain, self.connections)

    def connected(self, connections: Connections | None) -> Self:
        return replace(self, connections=connections)

    def manager(self, name: str, **given: Any) -> Manager:
        """A manager with the domain's tuned settings, but for those given."""
        settings = manager_settings(self.domain, name, given)
        if name not in MANAGERS:
            return PluginManager(name, self.graph, settings)
        if isinstance(settings, HybridSettings):
            return HybridManager(self.graph, self.goals, settings, self.transitions)
        if isinstance(settings, StatisticalSettings):
            kind = TaskManager if name == "task" else GenericManager
            return kind(self.graph, self.policies[settings.granularity], settings)
        return RuleManager(self.graph, settings)

    def agent(self, manager: str | None, language: str, **settings: Any) -> Agent:
        """A whole system in one language. With no manager, it serves a wizard."""
        self.domain.check_language(language)
        if language not in self._voices:
            understander = Understander.from_arrays(self.domain, language, self.understanding[language])
            self._voices[language] = understander, Wording(self.domain, language)
        understander, wording = self._voices[language]
        chosen = None if manager is None else self.manager(manager, **settings)
        return Agent(self.domain, understander, self.backends, wording, chosen)

    def to_bytes(self) -> bytes:
        """A zip file. The same models always give the same bytes."""
        parts = {f"understanding/{language}": arrays for language, arrays in self.understanding.items()}
        parts["goals"] = self.goals.model.to_arrays()
        for name, policies in self.policies.items():
            parts["generic"] = policies.generic.to_arrays()
            parts[f"{name}/subtasks"] = policies.subtasks.to_arrays()
            parts |= {f"{name}/specific/{key}": model.to_arrays() for key, model in policies.specific.items()}
        manifest = {
            "format": FORMAT,
            "domain": self.domain.digest,
            "goal_features": self.goals.setting,
            "subtasks": {name: list(policies.specific) for name, policies in self.policies.items()},
            "habits": sorted(self.policies["task"].habits),
            "transitions": [[*arc, count] for arc, count in sorted(self.transitions.items())],
        }
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr(zipfile.ZipInfo("manifest.json"), json.dumps(manifest))
            for part, arrays in parts.items():
                for name, array in arrays.items():
                    info = zipfile.ZipInfo(f"{part}:{name}.npy")
                    info.compress_type = zipfile.ZIP_DEFLATED
                    with archive.open(info, "w") as member:
                        np.save(member, array, allow_pickle=False)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, domain: Domain, data: bytes, *, any_version: bool = False) -> Self:
        """Raises InputError for anything but whole models of this very domain."""
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                manifest = json.loads(archive.read("manifest.json"))
                if manifest["format"] != FORMAT:
                    raise InputError(f"These models have format {manifest['format']}. Upgrade turnlab.")
                if manifest["domain"] != domain.digest and not any_version:
                    raise InputError(f"These models were trained on another version of {domain.name}.")
                parts: dict[str, Arrays] = defaultdict(dict)
                for member in archive.namelist()[1:]:
                    part, name = member.removesuffix(".npy").split(":", 1)
                    parts[part][name] = np.load(io.BytesIO(archive.read(member)), allow_pickle=False)
            return cls._assemble(domain, manifest, dict(parts))
        except InputError:
            raise
        except (zipfile.BadZipFile, zlib.error, KeyError, ValueError) as error:
            raise InputError(f"The models of {domain.name} are damaged: {error}") from None

    @classmethod
    def _assemble(cls, domain: Domain, manifest: dict[str, Any], parts: dict[str, Arrays]) -> Self:
        def model(part: str) -> MaxEnt:
            return MaxEnt.from_arrays(parts[part])

        generic = model("generic")
        return cls(
            domain,
            {language: parts[f"understanding/{language}"] for language in domain.languages},
            GoalEstimator(Ranker.from_arrays(parts["goals"]), manifest["goal_features"]),
            {
                name: Policies(
                    generic,
                    model(f"{name}/subtasks"),
                    {k: model(f"{name}/specific/{k}") for k in keys},
                    frozenset(manifest["habits"]),
                )
                for name, keys in manifest["subtasks"].items()
            },
            {(source, target): count for source, target, count in manifest["transitions"]},
        )


def manager_settings(domain: Domain, name: str, given: Mapping[str, Any]) -> RuleSettings:
    """A manager's complete settings: the built-in defaults, then the domain's, then those given."""
    kind = settings_class(name)
    tuned = domain.files.read(TUNED, TunedSettings) if TUNED in domain.files else TunedSettings()
    layers: list[BaseModel] = [tuned.rule, tuned.hybrid] if name == "hybrid" else [tuned.rule]
    try:
        layers.append(kind.model_validate(dict(given)))
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(
            f"{name}: {first['loc'][0]}: {first['msg']}. Its settings are {', '.join(kind.model_fields)}."
        ) from None
    return kind(
        **{key: value for layer in layers for key, value in layer.model_dump(exclude_unset=True).items()}
    )
