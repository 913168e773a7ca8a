"""What a study file may hold. A study keeps a validated copy, with every default written out."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Final, Literal, Self, TypeVar

from pydantic import BaseModel, Field, model_validator

from dm_engine.domain import DomainFiles
from dm_engine.domain.files import Section
from dm_engine.errors import InputError
from turnlab.studies.conditions import Condition
from turnlab.studies.values import Name, Text

BUNDLED: Final = Path(__file__).parent / "bundled"
NOT_APPLICABLE: Final = "na"
"""What a form sends for a question's `not_applicable` answer."""

ModelT = TypeVar("ModelT", bound=BaseModel)


class AnswersError(InputError):
    def __init__(self, questions: list[str]) -> None:
        super().__init__(f"Choose one of the answers to {', '.join(questions)}.")
        self.questions = questions


class Texts(Section):
    """What participants read, in one language. All but the title are Markdown."""

    title: Text
    consent: Text
    instructions: Text
    thanks: Text

    @property
    def consent_version(self) -> str:
        return hashlib.sha256(self.consent.encode()).hexdigest()[:12]


class Question(Section):
    id: Name
    text: dict[str, Text]
    not_applicable: dict[str, Text] = Field({}, description="An extra answer, stored as missing.")


class Questionnaire(Section):
    """Questions that share one scale. Its labels stand for 1, 2, 3 and so on."""

    credit: dict[str, Text] = {}
    labels: dict[str, Annotated[tuple[Text, ...], Field(min_length=2)]]
    questions: Annotated[tuple[Question, ...], Field(min_length=1)]

    def choices(self, question: Question, language: str) -> list[tuple[str, str]]:
        """A question's answers as (form value, label)."""
        choices = [(str(value), label) for value, label in enumerate(self.labels[language], 1)]
        if question.not_applicable:
            choices.append((NOT_APPLICABLE, question.not_applicable[language]))
        return choices

    def parse(self, form: Mapping[str, object], language: str) -> dict[str, int | None]:
        """The answers in a submitted form. Every question needs one."""
        given = {question.id: str(form.get(question.id)) for question in self.questions}
        wrong = [q.id for q in self.questions if given[q.id] not in dict(self.choices(q, language))]
        if wrong:
            raise AnswersError(wrong)
        return {name: None if value == NOT_APPLICABLE else int(value) for name, value in given.items()}


def load_file(path: Path) -> DomainFiles:
    """Study files follow the rules of a domain's YAML, and their errors name the line too."""
    return DomainFiles({path.name: path.read_bytes()})


def read_file(path: Path, model: type[ModelT]) -> ModelT:
    return load_file(path).read(path.name, model)


class StudyConfig(Section):
    name: Text
    domain: Text
    languages: Annotated[tuple[str, ...], Field(min_length=1, description="The first is the default.")]
    design: Literal["within", "between"] = "within"
    conditions: Annotated[tuple[Condition, ...], Field(min_length=1)]
    dialogs_per_condition: Annotated[int, Field(ge=1)] = 1
    scenarios: tuple[str, ...] = Field((), description="If empty, opening lists all of the domain's.")
    seed: int = 0
    idle_minutes: Annotated[int, Field(ge=1, le=60 * 24 * 30)] = 30
    texts: dict[str, Texts]
    questionnaire: Questionnaire = Field(
        default_factory=lambda: read_file(BUNDLED / "questionnaire.yaml", Questionnaire)
    )

    @property
    def dialogs_per_participant(self) -> int:
        return self.dialogs_per_condition * (len(self.conditions) if self.design == "within" else 1)

    def condition(self, name: str) -> Condition:
        return next(condition for condition in self.conditions if condition.name == name)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        form = self.questionnaire
        _no_repeats("languages", self.languages)
        _no_repeats("scenarios", self.scenarios)
        _no_repeats("conditions", (condition.name for condition in self.conditions))
        _no_repeats("questionnaire.questions", (question.id for question in form.questions))
        translated: dict[str, Mapping[str, object]] = {
            "texts": self.texts,
            "questionnaire.labels": form.labels,
        }
        for question in form.questions:
            translated[f"questionnaire.{question.id}.text"] = question.text
            if question.not_applicable:
                translated[f"questionnaire.{question.id}.not_applicable"] = question.not_applicable
        for field, versions in translated.items():
            if missing := [language for language in self.languages if language not in versions]:
                raise ValueError(f"{field}: add the text in {missing[0]!r}")
        if len({len(labels) for labels in form.labels.values()}) > 1:
            raise ValueError("questionnaire.labels: give every language the same number of labels")
        return self


def _no_repeats(field: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise ValueError(f"{field}: {name!r} is there twice; remove or rename one")
        seen.add(name)
