from collections.abc import Iterable
from functools import cached_property
from typing import Any, Final

from django import forms
from django.conf.locale import LANG_INFO
from django.db.models import Q, QuerySet
from django.http import QueryDict

from dm_engine.managers import manager_names
from turnlab.catalog.library import current_domains
from turnlab.conversations.models import Dialog
from turnlab.review import search
from turnlab.review.models import Exclusion, Flag, Verdict
from turnlab.studies.config import PRACTICE
from turnlab.studies.models import Study

RESULTS: Final = {
    "success": ("Successful", Q(measurement__success=True)),
    "failure": ("Failed", Q(measurement__success=False)),
    "wrong_goal": ("With a wrong goal", Q(measurement__wrong_goals=1)),
    "errors": ("With understanding errors", Q(measurement__errors__gt=0)),
}
REVIEWS: Final = {
    "flagged": ("Of flagged people", Q(participant__in=Flag.objects.values("participant"))),
    "excluded": ("Of excluded people", Q(participant__in=Exclusion.objects.values("participant"))),
    "judged": ("Judged", Q(pk__in=Verdict.objects.values("dialog"))),
}
MANAGER_NOTES: Final = {
    "rule": "Follows a graph of rules, on the best reading alone.",
    "hybrid": "Takes the action of least expected cost over the user's possible goals.",
    "generic": "One classifier chooses the next action, whatever the task.",
    "task": "Predicts the subtask, then asks that subtask's classifier.",
}


def choice(label: str, options: Iterable[tuple[str, Any]], blank: str = "All") -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=[("", blank), *options], required=False)


def named(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, name) for name in names]


def language_name(code: str) -> str:
    return str(LANG_INFO.get(code, {}).get("name", code))


def in_words(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(value, value.replace("_", " ").capitalize()) for value in values]


class DialogFilter(forms.Form):
    """Each field that `narrow` does not take out is named after the lookup that it fills in."""

    q = forms.CharField(
        label="Search",
        required=False,
        max_length=200,
        widget=forms.SearchInput({"placeholder": "Words that were said"}),
    )

    def __init__(self, data: QueryDict, study: Study | None) -> None:
        super().__init__(data, label_suffix="")
        if study:
            conditions = [
                *(c.name for c in study.config.conditions),
                *([PRACTICE] if study.config.practice else []),
            ]
            self.fields["condition"] = choice("Condition", named(conditions))
            self.fields["scenario"] = choice("Scenario", named(study.config.scenarios))
        else:
            self.fields["origin"] = choice("Opened by", [("trial", "Try page"), ("api", "API")])
        self.fields["status"] = choice("Status", in_words(Dialog.Status.values))
        self.fields["result"] = choice("Result", ((key, label) for key, (label, _) in RESULTS.items()))
        if study:
            self.fields["review"] = choice("Review", ((key, label) for key, (label, _) in REVIEWS.items()))
            self.fields["participant"] = forms.CharField(required=False, max_length=16)
            self.fields["participant"].widget.attrs["placeholder"] = "p001"

    @cached_property
    def given(self) -> dict[str, str]:
        return {name: value for name, value in self.cleaned_data.items() if value} if self.is_valid() else {}

    def narrow(self, dialogs: QuerySet[Dialog]) -> QuerySet[Dialog]:
        if not self.is_valid():
            return dialogs.none()
        given = dict(self.given)
        if words := given.pop("q", None):
            dialogs = search.matching(dialogs, words)
        for name, options in (("result", RESULTS), ("review", REVIEWS)):
            if key := given.pop(name, None):
                dialogs = dialogs.filter(options[key][1])
        if pseudonym := given.pop("participant", None):
            dialogs = dialogs.filter(participant__pseudonym=pseudonym.lower())
        return dialogs.filter(**given)


class TrialForm(forms.Form):
    def __init__(self, data: QueryDict | None, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial, label_suffix="")
        managers, domains = manager_names(), current_domains()
        self.fields["manager"] = forms.ChoiceField(
            choices=named(managers), initial=managers[0], widget=forms.RadioSelect
        )
        self.fields["domain"] = forms.ChoiceField(choices=named(domains), initial="travel")
        languages = dict.fromkeys(code for domain in domains.values() for code in domain.languages)
        self.fields["language"] = forms.ChoiceField(
            choices=[(code, language_name(code)) for code in languages]
        )
        groups = [
            (
                name,
                [
                    (f"{name}/{key}", f"{key}: {s.title[domain.languages[0]]}")
                    for key, s in domain.scenarios.items()
                ],
            )
            for name, domain in domains.items()
        ]
        self.fields["scenario"] = choice("Scenario", groups, "None: say what you like")
        self.fields["error_rate"] = forms.FloatField(
            min_value=0, max_value=1, required=False, help_text="From 0 to 1: errors injected per concept."
        )
        self.fields["seed"] = forms.IntegerField(
            required=False, help_text="Set it to get the same errors again."
        )

    def managers(self) -> list[tuple[Any, str]]:
        return [(radio, MANAGER_NOTES.get(radio.data["value"], "")) for radio in self["manager"]]

    def clean_error_rate(self) -> float:
        return float(self.cleaned_data["error_rate"] or 0)

    def clean_scenario(self) -> str:
        domain, _, scenario = self.cleaned_data["scenario"].partition("/")
        if scenario and domain != self.cleaned_data.get("domain"):
            raise forms.ValidationError(f"That scenario belongs to the domain {domain}.")
        return str(scenario)
