"""A validated domain, and the questions that the rest of the engine asks of it."""

from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path

from dm_engine.acts import ANY, Value
from dm_engine.domain.files import DomainError, DomainFiles, Place
from dm_engine.domain.mistakes import suggestion
from dm_engine.domain.scenarios import Objective, ScenariosFile
from dm_engine.domain.schema import DomainFile, NamesFile, ValueType, unknown

BUNDLED = {
    folder.parent.name: folder.parent
    for folder in sorted((Path(__file__).parent.parent / "bundled").glob("*/domain.yaml"))
}


class Domain:
    """Tasks, slots, names and scenarios. Other layers read their own files through ``files``."""

    def __init__(self, files: DomainFiles) -> None:
        self.files = files
        spec = files.read("domain.yaml", DomainFile)
        files.refuse("domain.yaml", spec.mistakes())
        self.name, self.languages = spec.name, spec.languages
        self.types, self.tasks, self.profiles = spec.types, spec.tasks, spec.profiles
        self.scenarios = {}
        if "scenarios.yaml" in files:
            scenarios = files.read("scenarios.yaml", ScenariosFile)
            files.refuse("scenarios.yaml", scenarios.mistakes(spec))
            self.scenarios = scenarios.root
        self._names = {language: self._read_names(language) for language in self.languages}

    @property
    def digest(self) -> str:
        return self.files.digest

    def type_of(self, task: str, slot: str) -> ValueType:
        return self.types[self.tasks[task].slots[slot].type]

    def names(self, language: str, type_name: str, value: str) -> tuple[str, ...]:
        """What a value is called: first the name to show, then its aliases."""
        return self._names[language].get(type_name, {}).get(value, (value,))

    def check_language(self, language: str) -> None:
        if language not in self.languages:
            raise DomainError(f"{self.name} speaks {', '.join(self.languages)}, not {language!r}.")

    def profile(self, scenario: str | None = None) -> dict[str, str]:
        """The profile of a scenario's user; without a scenario, the domain's first."""
        name = self.scenarios[scenario].profile if scenario else None
        return self.profiles[name] if name else next(iter(self.profiles.values()), {})

    def defaults(self, task: str, profile: Mapping[str, str], today: date) -> dict[str, Value]:
        """The values that a task has before the user gives any."""
        return {
            name: self.types[slot.type].parse(text, today)
            for name, slot in self.tasks[task].defaulted.items()
            if (text := profile.get(slot.profile or "", slot.default)) is not None
        }

    def objectives(self, scenario: str, today: date) -> tuple[Objective, ...]:
        """A scenario's goal on a given day."""
        return tuple(
            Objective(
                card.task,
                {slot: self.type_of(card.task, slot).parse(text, today) for slot, text in card.slots.items()},
            )
            for card in self.scenarios[scenario].objectives
        )

    def clash(self, task: str, values: Mapping[str, Value]) -> tuple[str, str] | None:
        """A slot whose `after`, `not_before` or `differs` these values break, and the slot it names."""
        for name, slot, other in self.tasks[task].related:
            mine, theirs = values.get(name, ANY), values.get(other, ANY)
            if ANY in (mine, theirs):
                continue
            if mine == theirs:
                if not slot.not_before:
                    return name, other
            elif not slot.differs and _order(mine) < _order(theirs):
                return name, other
        return None

    def _read_names(self, language: str) -> dict[str, dict[str, tuple[str, ...]]]:
        file = f"names/{language}.yaml"
        names = self.files.read(file, NamesFile).root if file in self.files else {}
        self.files.refuse(file, self._name_mistakes(names))
        return names

    def _name_mistakes(self, names: Mapping[str, Mapping[str, object]]) -> Iterator[tuple[Place, str]]:
        for type_name, values in names.items():
            if type_name not in self.types:
                yield (type_name,), unknown("type", type_name, self.types)
                continue
            known = self.types[type_name].values
            for value in sorted(values.keys() - set(known)):
                yield (type_name, value), f"domain.yaml does not list this value.{suggestion(value, known)}"


def _order(value: Value) -> tuple[float, str]:
    """ISO dates and HH:MM times sort as text, numbers as numbers."""
    return (0, value) if isinstance(value, str) else (value, "")


def load_domain(name: str | Path) -> Domain:
    """A bundled domain by its name, or any domain by its folder."""
    folder = BUNDLED.get(str(name), Path(name))
    if not (folder / "domain.yaml").is_file():
        raise DomainError(
            f"There is no domain {str(name)!r}. Name one of {', '.join(BUNDLED)}, "
            "or a folder that holds a domain.yaml."
        )
    return Domain(DomainFiles.from_folder(folder))
