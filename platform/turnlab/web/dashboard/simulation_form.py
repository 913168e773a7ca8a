"""The options of ``turnlab simulate``, as a form."""

import re
from contextlib import suppress
from typing import Any, Final

import msgspec
from django import forms
from django.conf.locale import LANG_INFO
from django.db.models import Exists, OuterRef
from django.http import QueryDict

from dm_engine.domain import Domain
from dm_engine.errors import InputError
from dm_engine.managers import MANAGERS, HybridSettings, StatisticalSettings
from dm_engine.simulation import BEHAVIOURS, POPULATION, RECOGNISERS
from turnlab.analysis.simulations.services import bundled_domains
from turnlab.analysis.simulations.spec import MAX_DIALOGS, Spec
from turnlab.catalog.models import Bundle, DomainVersion
from turnlab.catalog.services import CatalogError, bundled_domain, get_domain
from turnlab.web.dashboard.forms import MANAGER_NOTES, named

SETTING: Final = re.compile(r"(\w+)=(?![+-]?(?:inf|nan))([\w.+-]+)", re.ASCII | re.IGNORECASE)


class SimulationForm(forms.Form):
    domain = forms.ChoiceField()
    managers = forms.MultipleChoiceField(
        choices=named(MANAGERS),
        initial=MANAGERS,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one manager."},
    )
    dialogs = forms.IntegerField(
        label="Dialogs per manager", min_value=1, max_value=MAX_DIALOGS, initial=1000
    )
    error_rate = forms.FloatField(
        min_value=0, max_value=1, initial=0.25, help_text="Per concept, from 0 to 1."
    )
    seed = forms.IntegerField(
        min_value=-(10**15), max_value=10**15, initial=0, help_text="The same seed gives the same dialogs."
    )
    language = forms.ChoiceField(
        label="Held as",
        required=False,
        help_text="Text goes through wording and understanding, and is slower.",
    )
    recogniser = forms.ChoiceField(
        label="Confidence scores", choices=named(RECOGNISERS), help_text="dstc2 imitates a real recogniser's."
    )
    users = forms.MultipleChoiceField(
        label="Simulated users",
        choices=named(BEHAVIOURS),
        initial=POPULATION,
        widget=forms.CheckboxSelectMultiple,
        help_text="Each user behaves in one of these ways. Training never met difficult.",
        error_messages={"required": "Choose at least one kind of user."},
    )
    settings = forms.CharField(
        required=False,
        max_length=500,
        widget=forms.TextInput({"placeholder": "theta_w=50 threshold=0.6", "spellcheck": "false"}),
        help_text="Each goes to the managers that have it. The rest keep the domain's values.",
    )

    def __init__(self, data: QueryDict | None, initial: dict[str, Any]) -> None:
        super().__init__(
            data, initial={"domain": bundled_domain("travel").digest, **initial}, label_suffix=""
        )
        bundled = bundled_domains()
        trained = DomainVersion.objects.filter(Exists(Bundle.objects.filter(domain=OuterRef("pk"))))
        stored = list(trained.exclude(pk__in=bundled).order_by("name", "-created_at"))
        self._offer(
            "domain",
            [(digest, domain.name) for digest, domain in bundled.items()]
            + [(version.pk, f"{version}, stored {version.created_at:%Y-%m-%d}") for version in stored],
        )
        domains: list[Domain] = [*bundled.values()]
        newest = {version.name: version.pk for version in reversed(stored)}
        asked = {version.pk for version in stored if version.pk == self["domain"].value()}
        for digest in {*newest.values(), *asked}:
            with suppress(CatalogError, InputError):  # Whoever chooses that version is told why it fails.
                domains.append(get_domain(digest))
        languages = sorted({code for domain in domains for code in domain.languages})
        self._offer(
            "language",
            [("", "Acts"), *((c, f"Text in {LANG_INFO.get(c, {}).get('name', c)}") for c in languages)],
        )

    def _offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        self.fields[name].choices = choices  # type: ignore[attr-defined]

    def noted_managers(self) -> list[tuple[Any, str]]:
        return [(box, MANAGER_NOTES.get(box.data["value"], "")) for box in self["managers"]]

    def known_settings(self) -> list[tuple[str, str]]:
        fields = HybridSettings.model_fields | StatisticalSettings.model_fields
        return [
            (name, field.description or f"One of {', '.join(getattr(field.annotation, '__args__', ()))}.")
            for name, field in fields.items()
        ]

    def clean_settings(self) -> dict[str, str]:
        settings = {}
        for pair in re.sub(r"\s*=\s*", "=", self.cleaned_data["settings"]).replace(",", " ").split():
            if not (match := SETTING.fullmatch(pair)):
                raise forms.ValidationError(f"Write NAME=VALUE with a word or a finite number, not “{pair}”.")
            if match[1] in settings:
                raise forms.ValidationError(f"{match[1]} is set twice.")
            settings[match[1]] = match[2]
        return settings

    def spec(self) -> Spec:
        data = {name: self.cleaned_data[name] for name in Spec.__struct_fields__}
        lists = {name: tuple(dict.fromkeys(data[name])) for name in ("managers", "users")}
        return msgspec.convert(data | lists | {"language": data["language"] or None}, Spec)


def initial_from(digest: str, spec: Spec) -> dict[str, Any]:
    settings = " ".join(f"{name}={value}" for name, value in spec.settings.items())
    return msgspec.structs.asdict(spec) | {"domain": digest, "settings": settings}
