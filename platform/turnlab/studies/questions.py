"""What a study asks: the rating scale after each dialog, and further items before, between and after."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Final, Literal, TypeAlias

from pydantic import Field, FiniteFloat

from dm_engine.domain.files import Place, Section
from turnlab.studies.values import Checked, Found, Name, Text, Translated, repeats

Stage: TypeAlias = Literal["before", "after_dialog", "end"]
Answer: TypeAlias = int | float | str | None
Labels = dict[str, Annotated[tuple[Text, ...], Field(min_length=2, max_length=11)]]
Translations: TypeAlias = Iterator[tuple[Place, Mapping[str, object]]]
"""The fields that need a text in each of the study's languages."""

STAGES: Final[tuple[Stage, ...]] = ("before", "after_dialog", "end")
NOT_APPLICABLE: Final = "na"
"""What a form sends for a question's `not_applicable` answer."""
ONLY_FOR: Final = {
    "labels": ("likert",),
    "scale": ("likert",),
    "reversed": ("likert",),
    "options": ("choice",),
    "min": ("number",),
    "max": ("number",),
    "success": ("yes_no",),
    "expect": ("likert", "choice", "yes_no"),
    "not_applicable": ("likert", "choice", "yes_no", "preference"),
}


class Question(Section):
    id: Name
    text: Translated
    not_applicable: Translated = Field({}, description="An extra answer, stored as missing.")

    def translations(self) -> Translations:
        yield ("text",), self.text
        if self.not_applicable:
            yield ("not_applicable",), self.not_applicable


class Option(Section):
    value: Name = Field(description="What is stored.")
    text: Translated


class Item(Question, Checked):
    """A question with answers of its own.

    Stored are: for `likert` 1, 2, 3 and so on, for `choice` the option's value, for `yes_no` 1 or 0, and
    for `preference` the name of a condition.
    """

    kind: Literal["likert", "choice", "yes_no", "number", "text", "preference"]
    required: bool = True
    labels: Labels = {}
    options: tuple[Option, ...] = ()
    min: FiniteFloat | None = None
    max: FiniteFloat | None = None
    expect: Name | None = Field(None, description="An attention check's right answer.")
    success: bool = Field(False, description="Yes means that the participant got what they needed.")
    scale: Name | None = Field(None, description="Items of one scale are averaged.")
    reversed: bool = Field(False, description="It counts the other way in its scale.")

    @property
    def numeric(self) -> bool:
        return self.kind in ("likert", "yes_no", "number")

    @property
    def points(self) -> int:
        """Of a Likert item."""
        return len(next(iter(self.labels.values()), ()))

    @property
    def values(self) -> dict[str, Answer]:
        """What is stored for each answer that a form may send, where the item alone decides that."""
        if self.kind == "yes_no":
            return {"yes": 1, "no": 0}
        return {str(n): n for n in range(1, self.points + 1)} | {o.value: o.value for o in self.options}

    def translations(self) -> Translations:
        yield from super().translations()
        if self.labels:
            yield ("labels",), self.labels
        for index, option in enumerate(self.options):
            yield ("options", index, "text"), option.text

    def mistakes(self) -> Found:
        for field, kinds in ONLY_FOR.items():
            if self.kind not in kinds and getattr(self, field) != Item.model_fields[field].default:
                yield (field,), f"only a {' or '.join(kinds)} item has this. Remove it, or change `kind`."
        if self.kind == "likert" and not self.labels:
            yield ("labels",), "add the answers by language, lowest first: {en: [Never, Sometimes, Always]}."
        if self.kind == "choice" and len(self.options) < 2:
            yield ("options",), "give at least 2, each with a `value` and a `text`."
        yield from _uneven(self.labels)
        yield from repeats((("options", n, "value"), option.value) for n, option in enumerate(self.options))
        if self.not_applicable and NOT_APPLICABLE in self.values:
            yield ("options",), f"the value {NOT_APPLICABLE!r} stands for `not_applicable`. Rename it."
        if self.min is not None and self.max is not None and self.min > self.max:
            yield ("max",), "make it at least as large as `min`."
        if self.expect and self.values and self.expect not in self.values:
            yield ("expect",), f"write one of the item's answers: {', '.join(self.values)}."
        if self.reversed and not self.scale:
            yield ("reversed",), "name the `scale` in which the item counts the other way."


class Questionnaire(Checked):
    """Questions that share one scale. Its labels stand for 1, 2, 3 and so on."""

    credit: Translated = {}
    labels: Annotated[Labels, Field(min_length=1)]
    questions: Annotated[tuple[Question, ...], Field(min_length=1)]

    @property
    def items(self) -> tuple[Item, ...]:
        return tuple(
            Item.model_construct(kind="likert", labels=self.labels, **dict(q)) for q in self.questions
        )

    def mistakes(self) -> Found:
        return _uneven(self.labels)


class Questions(Checked):
    """Further items, by when they are asked."""

    before: tuple[Item, ...] = ()
    after_dialog: tuple[Item, ...] = ()
    end: tuple[Item, ...] = ()

    def placed(self) -> Iterator[tuple[tuple[Stage, int], Item]]:
        return (((stage, n), item) for stage in STAGES for n, item in enumerate(getattr(self, stage)))

    def mistakes(self) -> Found:
        first: dict[str | None, tuple[Stage, int]] = {}
        for place, item in self.placed():
            if item.kind == "preference" and place[0] != "end":
                yield (*place, "kind"), "a preference can only be asked under `end`. Move it there."
            if item.success and (place[0] != "after_dialog" or item is not self.success):
                yield (*place, "success"), "only one item has this, and under `after_dialog`. Remove it here."
            if item.scale and first.setdefault(item.scale, (place[0], item.points)) != (
                place[0],
                item.points,
            ):
                yield (*place, "scale"), "ask a scale's items together, each with as many labels."

    @property
    def success(self) -> Item | None:
        """The item that tells whether a dialog succeeded in the participant's eyes."""
        return next((item for item in self.after_dialog if item.success), None)


def scales(items: Sequence[Item]) -> dict[str, list[Item]]:
    names = dict.fromkeys(item.scale for item in items if item.scale)
    return {name: [item for item in items if item.scale == name] for name in names}


def _uneven(labels: Mapping[str, Sequence[str]]) -> Found:
    if len({len(each) for each in labels.values()}) > 1:
        yield ("labels",), "give every language the same number of labels."
