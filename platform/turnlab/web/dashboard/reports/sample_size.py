"""The study editor's panel that says how many participants are needed."""

import re
from typing import Any

import msgspec
from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from dm_engine.errors import InputError
from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.analysis import stored
from turnlab.studies.design import williams
from turnlab.studies.models import Study


class SizeForm(forms.Form):
    prefix = "size"
    difference = forms.FloatField(
        label="Difference to detect",
        help_text="The least that matters in the primary outcome; for a rate, in points.",
        min_value=1e-9,
        initial=0.5,
    )
    pilot = forms.ModelChoiceField(
        Study.objects.none(),
        required=False,
        empty_label="No pilot",
        help_text="Gives the standard deviation.",
    )
    sd = forms.FloatField(
        label="Standard deviation",
        help_text="With no pilot. Within subjects, of people's differences. 1 gives Cohen's d.",
        min_value=1e-9,
        initial=1,
        required=False,
    )
    power = forms.TypedChoiceField(coerce=float, choices=[(0.8, "80%"), (0.9, "90%"), (0.95, "95%")])
    dropout = forms.FloatField(label="Expected drop-out, %", min_value=0, max_value=95, initial=10)

    def __init__(self, given: QueryDict | None, pilots: QuerySet[Study]) -> None:
        super().__init__(given, label_suffix="", use_required_attribute=False)
        self.fields["pilot"].queryset = pilots  # type: ignore[attr-defined]
        for field in self.fields.values():
            field.widget.attrs["form"] = "none"  # They stand inside the editor's form, and are no part of it.


def panel(request: HttpRequest, slug: str) -> HttpResponse:
    study = rights.get_study(request.user, slug, Right.RUN)
    pilots = (
        rights.studies(request.user).filter(simulated=False, opened_at__isnull=False).order_by("-opened_at")
    )
    form, plan = SizeForm(request.POST or None, pilots), None
    if form.is_valid():
        try:
            plan = _plan(study, request.POST, **form.cleaned_data)
        except InputError as error:
            form.add_error(None, str(error))
    return render(request, "dashboard/reports/sample_size.html", {"study": study, "form": form, "plan": plan})


def _plan(
    study: Study,
    editor: QueryDict,
    difference: float,
    pilot: Study | None,
    sd: float | None,
    power: float,
    dropout: float,
) -> dict[str, Any]:
    """For the set-up as it stands in the editor, saved or not."""
    from dm_engine.statistics import Design
    from dm_engine.statistics.power import sample_size
    from turnlab.analysis.reports.planning import Spread, effect_size

    config = study.config
    design: Design = "between" if editor.get("design", config.design) == "between" else "within"
    count = sum(bool(re.fullmatch(r"conditions\.\w+\.name", key)) for key in editor) or len(config.conditions)
    if count < 2:
        raise InputError("A comparison needs two conditions. Add one.")
    spread, outcome = None, editor.get("primary_outcome") or config.primary_outcome
    if pilot:
        if not (results := stored.latest(pilot, "en").results).made_at:
            raise InputError("The pilot's results are being computed. Try again in a minute.")
        if outcome not in results.spreads:
            raise InputError(f"The pilot has no data on the primary outcome, {outcome}.")
        spread = msgspec.convert(results.spreads[outcome], Spread)
    elif not sd:
        raise InputError("Give a standard deviation, or choose a pilot.")
    effect = effect_size(spread, design, difference) if spread else difference / (sd or 1)
    block = len(williams(count)) if design == "within" else count
    return {
        **sample_size(effect, design, count, power, dropout / 100, block)._asdict(),
        **{"design": design, "conditions": count, "block": block, "effect": effect, "power": 100 * power},
        **{"spread": spread, "sd": difference / effect},
    }
