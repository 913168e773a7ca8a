"""Scenarios: a card for people to read, backed by a goal that can be checked."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from pydantic import Field, RootModel

from dm_engine.acts import Value
from dm_engine.domain import limits
from dm_engine.domain.files import Place, Section
from dm_engine.domain.schema import DomainFile, Name, misspelling


class Objective(Struct, frozen=True, gc=False):
    """Something that the user wants, on a given day: its dates are ISO."""

    task: str
    slots: dict[str, Value] = {}


class ObjectiveCard(Section):
    task: Name
    slots: dict[Name, str] = Field({}, description="The values to check. Dates are today or today+N.")
    text: dict[str, str] = Field(description="By language. `{slot}` stands for that slot's value.")


class Scenario(Section):
    title: dict[str, str] = Field(description="By language.")
    story: dict[str, str] = Field({}, description="By language: what sets the scene.")
    profile: Name | None = None
    objectives: Annotated[tuple[ObjectiveCard, ...], Field(min_length=1, max_length=limits.OBJECTIVES)]


class ScenariosFile(RootModel[Annotated[dict[Name, Scenario], Field(max_length=limits.SCENARIOS)]]):
    """Scenarios by name."""

    def mistakes(self, domain: DomainFile) -> Iterator[tuple[Place, str]]:
        for name, scenario in self.root.items():
            if scenario.profile and scenario.profile not in domain.profiles:
                yield (name, "profile"), f"the profiles are {', '.join(domain.profiles) or 'none'}."
            texts: dict[Place, dict[str, str]] = {(name, "title"): scenario.title}
            for index, objective in enumerate(scenario.objectives):
                place = (name, "objectives", index)
                texts[*place, "text"] = objective.text
                yield from _objective_mistakes(domain, objective, place)
            for where, text in texts.items():
                for language in domain.languages:
                    if not text.get(language, "").strip():
                        yield (*where, language), f"add the text in {language!r}."


def _objective_mistakes(
    domain: DomainFile, objective: ObjectiveCard, place: Place
) -> Iterator[tuple[Place, str]]:
    if objective.task not in domain.tasks:
        yield (*place, "task"), f"the tasks are {', '.join(domain.tasks)}."
        return
    slots = domain.tasks[objective.task].slots
    for slot, text in objective.slots.items():
        if slot not in slots:
            yield (*place, "slots", slot), f"the slots of {objective.task} are {', '.join(slots)}."
        elif mistake := misspelling(domain.types[slots[slot].type], text):
            yield (*place, "slots", slot), mistake
