"""Scenario cards, with the day's dates filled in."""

from datetime import date
from functools import partial

from msgspec import Struct

from dm_engine.domain.mistakes import Mistakes
from dm_engine.errors import InputError
from dm_engine.wording.language import compile_template
from dm_engine.wording.tasks import Texts
from dm_engine.wording.templates import Template, capitalised


class ScenarioCard(Struct, frozen=True):
    title: str
    story: str
    profile: tuple[str, ...]
    """What the system already knows about the user, a line each."""
    objectives: tuple[str, ...]


class ScenarioCards:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        refuse = partial(texts.domain.files.error, "scenarios.yaml")
        self._objectives: dict[str, list[Template]] = {name: [] for name in texts.domain.scenarios}
        found = Mistakes()
        for name, scenario in texts.domain.scenarios.items():
            for index, objective in enumerate(scenario.objectives):
                forms = {slot: texts.tasks[objective.task].slot_forms[slot] for slot in objective.slots}
                place = (name, "objectives", index, "text", texts.code)
                with found.gathering():
                    template = compile_template(objective.text[texts.code], forms, place, refuse)
                    self._objectives[name].append(template)
        found.refuse()

    def card(self, name: str, today: date) -> ScenarioCard:
        domain, code = self._texts.domain, self._texts.code
        if name not in domain.scenarios:
            raise InputError(
                f"There is no scenario {name!r}. The scenarios are {', '.join(domain.scenarios)}."
            )
        objectives = tuple(
            template.fill(objective.slots, self._texts.tasks[objective.task].values.on(today))
            for template, objective in zip(
                self._objectives[name], domain.objectives(name, today), strict=True
            )
        )
        scenario = domain.scenarios[name]
        profile = self._profile(domain.profile(name), today)
        return ScenarioCard(scenario.title[code], scenario.story.get(code, ""), profile, objectives)

    def _profile(self, profile: dict[str, str], today: date) -> tuple[str, ...]:
        """Each entry reads as a value of the first slot that it fills."""
        lines: dict[str, str] = {}
        for task, texts in self._texts.tasks.items():
            for name, value in self._texts.domain.defaults(task, profile, today).items():
                if (entry := texts.spec.slots[name].profile) in profile and entry not in lines:
                    label = self._texts.profile.get(entry) or capitalised(texts.label(name))
                    shown = texts.values.on(today)(name, "", value)
                    lines[entry] = self._texts.language.say("labelled", label=label, value=shown)
        return tuple(lines[entry] for entry in profile if entry in lines)
