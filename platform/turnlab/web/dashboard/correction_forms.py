"""The filter of the corrections page, and the form that says what a message meant."""

from collections.abc import Iterator, Mapping
from datetime import date, time
from typing import Any, Final, NamedTuple

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from dm_engine.acts import ANY, Act, Acts, Value, find
from dm_engine.domain import Domain, ValueType
from turnlab.access import rights
from turnlab.access.rights import Right
from turnlab.catalog.library import current_domains
from turnlab.catalog.models import DomainVersion
from turnlab.conversations.corrections import PLAIN_ACTS, CorrectionError, domain_of, meant
from turnlab.conversations.models import DOUBTFUL, Turn
from turnlab.web.dashboard.forms import choice, named

OUTSIDE: Final = "(none)"
WAYS: Final = {
    "inform": "given",
    "select": "picked from the list",
    ANY: "doesn't matter",
    "unknown": "not in the domain",
}


class UtteranceFilter(forms.Form):
    def __init__(self, data: QueryDict, user: rights.Account) -> None:
        super().__init__(data, label_suffix="")
        self.allowed = Turn.objects.filter(rights.dialogs(user, Right.RUN, "dialog__"))
        domains = DomainVersion.objects.order_by("name").values_list("name", flat=True).distinct()
        languages = sorted({code for domain in current_domains().values() for code in domain.languages})
        studies = (
            rights.studies(user, Right.RUN)
            .filter(simulated=False)
            .order_by("slug")
            .values_list("slug", flat=True)
        )
        self.fields["show"] = choice("Show", [("corrected", "Corrected")], "To review")
        self.fields["domain"] = choice("Domain", named(domains))
        self.fields["language"] = choice("Language", named(languages))
        self.fields["study"] = choice("Study", [*named(studies), (OUTSIDE, "Try page and API")])

    def turns(self) -> QuerySet[Turn]:
        if not self.is_valid():
            return Turn.objects.none()
        given = self.cleaned_data
        turns = self.allowed.filter(correction__isnull=not given["show"]).exclude(
            dialog__study__simulated=True
        )
        turns = turns.filter(
            **{f"dialog__{name}": given[name] for name in ("domain", "language") if given[name]}
        )
        if study := given["study"]:
            turns = (
                turns.filter(dialog__study=None)
                if study == OUTSIDE
                else turns.filter(dialog__study__slug=study)
            )
        return turns if given["show"] else turns.filter(DOUBTFUL)


class SlotRow(NamedTuple):
    value: forms.BoundField
    way: forms.BoundField
    words: forms.BoundField


class CorrectionForm(forms.Form):
    """It has the slots of one task. Fields are named after slots, so values stay when the task changes."""

    start = forms.BooleanField(required=False, label="The message asks for this task")
    plain = forms.MultipleChoiceField(
        choices=PLAIN_ACTS,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        label="What else does it say?",
    )

    def __init__(
        self, turn: Turn, in_hand: str | None, data: QueryDict | None = None, *, check: bool = True
    ) -> None:
        """Without ``check``, ``data`` only fills the fields in: the experimenter has chosen another task."""
        self.domain = domain = domain_of(turn)
        initial = _initial(turn, in_hand)
        if data is not None and not check:
            task = data.get("task")
            initial |= {**data.dict(), "plain": data.getlist("plain")}
            initial["start"] = bool(task) and task != in_hand
        super().__init__(data if check else None, initial=initial, label_suffix="")
        tasks = [(name, _spaced(name)) for name in domain.tasks]
        self.fields["task"] = choice("Which task is it about?", tasks, "None")
        self.task_name = str(self["task"].value() or "")
        self.slots = domain.tasks[self.task_name].slots if self.task_name in domain.tasks else {}
        for name, slot in self.slots.items():
            label = _spaced(name)
            self.fields[f"value-{name}"] = _value_field(domain.types[slot.type], label)
            self.fields[f"way-{name}"] = forms.ChoiceField(
                choices=WAYS, required=False, label=f"{label}: how"
            )
            self.fields[f"words-{name}"] = forms.CharField(
                max_length=100, required=False, label=f"{label}: said as"
            )
            self.fields[f"words-{name}"].widget.attrs["placeholder"] = "Said as (the message's words)"

    def rows(self) -> list[SlotRow]:
        return [SlotRow(*(self[f"{part}-{name}"] for part in SlotRow._fields)) for name in self.slots]

    def acts(self) -> Acts:
        given = self.cleaned_data
        start = [Act("start", self.task_name)] if given["start"] and self.task_name else []
        return (*map(Act, given["plain"]), *start, *self._values())

    def wordings(self) -> dict[str, str]:
        worded = [act.slot for act in self._values() if act.slot and _takes_words(self.domain, act)]
        return {slot: words for slot in worded if (words := self.cleaned_data[f"words-{slot}"])}

    def refuse(self, error: CorrectionError) -> None:
        for slot, message in error.mistakes:
            self.add_error(f"value-{slot}" if slot in self.slots else None, message)

    def _values(self) -> Iterator[Act]:
        for slot in self.slots:
            value, way, words = (self.cleaned_data[f"{part}-{slot}"] for part in SlotRow._fields)
            if way == ANY:
                yield Act("inform", self.task_name, slot, ANY)
            elif way == "unknown":
                yield Act(way, self.task_name, slot, words)
            elif value not in (None, "") or way == "select":
                yield Act(way or "inform", self.task_name, slot, _spelt(value))


def _initial(turn: Turn, in_hand: str | None) -> dict[str, Any]:
    acts = meant(turn)
    wordings: Mapping[str, str] = turn.correction.wordings if hasattr(turn, "correction") else {}
    initial: dict[str, Any] = {
        "task": next((act.task for act in acts if act.task), in_hand),
        "start": find(acts, "start") is not None,
        "plain": [act.act for act in acts],
    }
    for act in acts:
        if slot := act.slot:
            unknown = act.act == "unknown"
            initial[f"way-{slot}"] = ANY if act.value == ANY else act.act
            initial[f"value-{slot}"] = None if unknown or act.value == ANY else act.value
            initial[f"words-{slot}"] = act.value if unknown else wordings.get(slot)
    return initial


def _value_field(kind: ValueType, label: str) -> forms.Field:
    if kind.kind == "name":
        return choice(label, named(sorted(kind.values, key=str.casefold)), "–")
    if kind.kind == "number":
        return forms.IntegerField(label=label, required=False)
    if kind.kind == "date":
        return forms.DateField(label=label, required=False, widget=forms.DateInput({"type": "date"}))
    return forms.TimeField(label=label, required=False, widget=forms.TimeInput({"type": "time"}))


def _takes_words(domain: Domain, act: Act) -> bool:
    """Words are learnt for a name and for "doesn't matter". Those for a date depend on the day."""
    named_value = domain.type_of(act.task or "", act.slot or "").kind == "name"
    return act.act != "unknown" and (named_value or act.value == ANY)


def _spelt(value: Value | date | time | None) -> Value | None:
    if isinstance(value, time):
        return value.isoformat("minutes")
    return value.isoformat() if isinstance(value, date) else value


def _spaced(name: str) -> str:
    return name.replace("_", " ").capitalize()
