"""One scenario as a form. Its fields follow the domain's languages and each objective's task."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django import forms

from dm_engine.acts import ANY
from dm_engine.authoring.rewriting import SCENARIOS
from dm_engine.authoring.scenario_sheets import spelling
from dm_engine.domain import Domain, Scenario, limits
from dm_engine.domain.mistakes import Mistake

HINTS = {"date": "today+3", "time": "16:30"}


class ObjectiveFields(NamedTuple):
    task: forms.BoundField
    slots: list[forms.BoundField]
    texts: list[forms.BoundField]


def flattened(scenario: Scenario) -> dict[str, str]:
    """A scenario as the form's data. Each key is the value's place in `scenarios.yaml`."""
    data = {"profile": scenario.profile or ""}
    parts = {"title": scenario.title, "story": scenario.story}
    for index, objective in enumerate(scenario.objectives):
        data[f"objectives-{index}-task"] = objective.task
        parts |= {f"objectives-{index}-slots": objective.slots, f"objectives-{index}-text": objective.text}
    return data | {f"{part}-{key}": text for part, texts in parts.items() for key, text in texts.items()}


def reshaped(data: Mapping[str, str], action: str) -> dict[str, str]:
    """The data after `add` or `remove-N` objective."""
    count = _count(data)
    kept = [index for index in range(count) if action != f"remove-{index}"]
    result = {key: value for key, value in data.items() if not key.startswith("objectives-")}
    for new, old in enumerate(kept):
        prefix = f"objectives-{old}-"
        result |= {
            f"objectives-{new}-{k.removeprefix(prefix)}": v for k, v in data.items() if k.startswith(prefix)
        }
    return result | ({f"objectives-{count}-task": ""} if action == "add" else {})


def _count(data: Mapping[str, str]) -> int:
    present = (index + 1 for index in range(limits.OBJECTIVES) if f"objectives-{index}-task" in data)
    return max(present, default=1)


class ScenarioForm(forms.Form):
    """It only gathers text. The domain's check judges it, and ``blame`` shows where."""

    def __init__(self, domain: Domain, data: Mapping[str, str], *, new: bool) -> None:
        values = dict(data)
        super().__init__(values, label_suffix="")
        self.domain = domain
        if new:
            self._add("name", "Name", help_text="As results will call it, such as s01.")
        profiles = [("", "The domain's first"), *((name, name) for name in domain.profiles)]
        if domain.profiles:
            self._add("profile", "Profile", forms.Select(choices=profiles))
        self.titles = self._texts("title", "Title", forms.TextInput())
        self.stories = self._texts("story", "Story", forms.Textarea({"rows": 2}))
        self.objectives = []
        for index in range(_count(data)):
            key = f"objectives-{index}"
            if (task := values.get(f"{key}-task", "")) not in domain.tasks:
                task = values[f"{key}-task"] = next(iter(domain.tasks))
            choice = self._add(f"{key}-task", "Task", forms.Select(choices=[(t, t) for t in domain.tasks]))
            slots = [self._slot(key, task, slot) for slot in domain.tasks[task].slots]
            texts = self._texts(f"{key}-text", "Text", forms.Textarea({"rows": 2}))
            self.objectives.append(ObjectiveFields(choice, slots, texts))
        self.may_add = len(self.objectives) < limits.OBJECTIVES

    def scenario(self) -> dict[str, Any]:
        """As `scenarios.yaml` holds it."""

        def under(prefix: str) -> dict[str, str]:
            return {
                key.removeprefix(f"{prefix}-"): text.replace("\r\n", "\n")
                for key, text in self.cleaned_data.items()
                if text and key.startswith(f"{prefix}-")
            }

        objectives = []
        for index in range(len(self.objectives)):
            task, slots = self.cleaned_data[f"objectives-{index}-task"], under(f"objectives-{index}-slots")
            slots = {slot: spelling(self.domain, task, slot, text) for slot, text in slots.items()}
            objectives.append({"task": task, "slots": slots, "text": under(f"objectives-{index}-text")})
        own = {"title": under("title"), "story": under("story"), "profile": self.cleaned_data.get("profile")}
        return own | {"objectives": objectives}

    def blame(self, name: str, mistakes: Iterable[Mistake]) -> None:
        for mistake in mistakes:
            if mistake.file != SCENARIOS or mistake.place[:1] != (name,):
                self.add_error(None, str(mistake))
                continue
            key = "-".join(map(str, mistake.place[1:])) or "name"
            field = next((field for field in (key, f"{key}-task") if field in self.fields), None)
            self.add_error(field, mistake.sentence)

    def _add(self, key: str, label: str, widget: forms.Widget | None = None, **more: Any) -> forms.BoundField:
        self.fields[key] = forms.CharField(
            label=label, widget=widget, required=False, max_length=5000, **more
        )
        return self[key]

    def _texts(self, prefix: str, label: str, widget: forms.Widget) -> list[forms.BoundField]:
        several = len(self.domain.languages) > 1
        return [
            self._add(f"{prefix}-{code}", f"{label} ({code})" if several else label, widget)
            for code in self.domain.languages
        ]

    def _slot(self, key: str, task: str, slot: str) -> forms.BoundField:
        kind = self.domain.type_of(task, slot)
        widget: forms.Widget
        if kind.kind == "name":
            widget = forms.Select(choices=[("", "–"), *((value, value) for value in (*kind.values, ANY))])
        else:
            widget = forms.TextInput(
                {"placeholder": HINTS.get(kind.kind, f"{kind.minimum} to {kind.maximum}")}
            )
        asked = slot in self.domain.tasks[task].required
        return self._add(f"{key}-slots-{slot}", f"{slot} *" if asked else slot, widget)
