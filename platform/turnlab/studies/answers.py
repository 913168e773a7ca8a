"""Reading a participant's answers from a form."""

from collections.abc import Mapping
from typing import Any, Final

from django import forms

from dm_engine.errors import InputError
from turnlab.studies.models import Participant
from turnlab.studies.questions import NOT_APPLICABLE, Answer, Item, Stage

LONGEST_TEXT: Final = 5000
LARGEST_NUMBER: Final = 1e12


class AnswersError(InputError):
    def __init__(self, errors: Mapping[str, str]) -> None:
        super().__init__(f"Correct the answers to {', '.join(errors)}.")
        self.errors = errors
        """By item, in the language that is active."""


def read_answers(participant: Participant, stage: Stage, given: Mapping[str, Any]) -> dict[str, Answer]:
    """An answer for each of a stage's items, or else an error for all that are wrong."""
    items, form = participant.study.config.items(stage), forms.Form(given)
    form.fields = {item.id: _field(item, participant) for item in items}
    if not form.is_valid():
        raise AnswersError({name: str(messages[0]) for name, messages in form.errors.items()})
    return {item.id: _stored(item, participant, form.cleaned_data[item.id]) for item in items}


def failed_checks(items: tuple[Item, ...], answers: Mapping[str, Answer]) -> int:
    return sum(answers[item.id] != item.values[item.expect] for item in items if item.expect)


def values(item: Item, participant: Participant) -> dict[str, Answer]:
    """What is stored for each answer on offer. A preference is sent as a number, to name no condition."""
    offered = item.values
    if item.kind == "preference":
        met = dict.fromkeys(condition for condition, _ in participant.plan)
        offered = {str(number): condition for number, condition in enumerate(met, 1)}
    return offered | {NOT_APPLICABLE: None} if item.not_applicable else offered


def _field(item: Item, participant: Participant) -> forms.Field:
    if item.kind == "text":
        return forms.CharField(required=item.required, max_length=LONGEST_TEXT)
    if item.kind == "number":
        lowest = -LARGEST_NUMBER if item.min is None else item.min
        highest = LARGEST_NUMBER if item.max is None else item.max
        return forms.FloatField(required=item.required, min_value=plain(lowest), max_value=plain(highest))
    return forms.ChoiceField(required=item.required, choices=[(v, v) for v in values(item, participant)])


def _stored(item: Item, participant: Participant, given: Any) -> Answer:
    if given in ("", None):
        return None
    if item.kind == "text":
        return str(given).replace("\r\n", "\n")
    return plain(given) if item.kind == "number" else values(item, participant)[given]


def plain(number: float) -> int | float:
    """18 for 18.0."""
    return int(number) if number.is_integer() else number
