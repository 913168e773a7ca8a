"""What a study file may hold. A study keeps a validated copy, with every default written out."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Final, Literal, TypeVar

from pydantic import BaseModel, Field, model_validator

from dm_engine.domain import DomainFiles
from dm_engine.domain.files import Place, Section
from turnlab.studies.conditions import Condition
from turnlab.studies.questions import Item, Questionnaire, Questions, Stage, Translations, scales
from turnlab.studies.recruitment import Recruitment
from turnlab.studies.values import Checked, Found, Name, Text, repeats, without_blanks

BUNDLED: Final = Path(__file__).parent / "bundled"
PRACTICE: Final = "practice"
"""The condition of a practice dialog, whose position is 0."""
MEASURES: Final = (
    *("success_rate", "mean_turns", "mean_user_turns", "wrong_goal_rate", "confirmation_rate"),
    *("error_correction_rate", "duration", "latency", "dropout_rate"),
)

Count = Annotated[int, Field(ge=1, le=1_000_000)]
Rule = Literal[
    "incomplete", "not_debriefed", "failed_attention", "too_fast", "identical_ratings", "pasted_card"
]
ModelT = TypeVar("ModelT", bound=BaseModel)


class Texts(Section):
    """What participants read, in one language. All but the title are Markdown."""

    title: Text
    consent: Text
    instructions: Text
    thanks: Text
    debrief: Text | None = Field(None, description="A wizard is disclosed without it too.")


class Practice(Section):
    """A first dialog that is not rated and counts in no measure."""

    manager: Text = "rule"
    scenario: Text | None = Field(None, description="If empty, one the person has not got.")


class Limits(Section):
    """Of each dialog."""

    minutes: Annotated[int, Field(ge=1, le=24 * 60)] | None = None
    user_turns: int = Field(200, ge=1, le=200)


def load_file(path: Path) -> DomainFiles:
    """Study files follow the rules of a domain's YAML, and their errors name the line too."""
    return DomainFiles({path.name: path.read_bytes()})


def read_file(path: Path, model: type[ModelT]) -> ModelT:
    return load_file(path).read(path.name, model)


@cache
def default_questionnaire() -> Questionnaire:
    return read_file(BUNDLED / "questionnaire.yaml", Questionnaire)


class StudyConfig(Checked):
    name: Text
    domain: Text
    languages: Annotated[tuple[Name, ...], Field(min_length=1, description="The first is the default.")]
    design: Literal["within", "between"] = "within"
    conditions: Annotated[tuple[Condition, ...], Field(min_length=1, max_length=24)]
    dialogs_per_condition: Annotated[int, Field(ge=1, le=100)] = 1
    scenarios: tuple[str, ...] = Field((), description="If empty, opening lists all of the domain's.")
    seed: int = 0
    practice: Practice | None = None
    limits: Limits = Limits()
    idle_minutes: Annotated[int, Field(ge=1, le=60 * 24 * 30)] = 30
    target_size: Count | None = Field(None, description="Completers wanted.")
    primary_outcome: Name = Field("success_rate", description="A measure, a question or a scale.")
    exclusions: tuple[Rule, ...] = Field((), description="Who is left out of the analysis, decided ahead.")
    recruitment: Recruitment = Recruitment()
    retention_days: Annotated[int, Field(ge=1, le=36_500)] | None = Field(
        None, description="A participant's data is erased this long after their consent."
    )
    contact: Text | None = Field(None, description="Whom participants can ask.")
    outside_services: tuple[Text, ...] = Field((), description="For consent, besides bots and web sources.")
    texts: dict[str, Texts]
    questionnaire: Questionnaire = Field(default_factory=default_questionnaire)
    questions: Questions = Questions()

    _blanks = model_validator(mode="before")(without_blanks)

    @property
    def dialogs_per_participant(self) -> int:
        """Without the practice dialog."""
        return self.dialogs_per_condition * (len(self.conditions) if self.design == "within" else 1)

    @property
    def outcomes(self) -> list[str]:
        """What `primary_outcome` may name."""
        items = self.items("after_dialog")
        return [*MEASURES, *(item.id for item in items if item.numeric and not item.expect), *scales(items)]

    def condition(self, name: str) -> Condition:
        if self.practice and name == PRACTICE:
            return Condition(name=PRACTICE, manager=self.practice.manager)
        return next(condition for condition in self.conditions if condition.name == name)

    def items(self, stage: Stage) -> tuple[Item, ...]:
        """All that is asked at a stage. After a dialog, the questionnaire comes first."""
        further: tuple[Item, ...] = getattr(self.questions, stage)
        return self.questionnaire.items + further if stage == "after_dialog" else further

    def shareable(self) -> dict[str, Any]:
        """For reports and exports: without the outcome codes and addresses, which earn a payment."""
        return self.model_dump(mode="json", exclude={"recruitment": {"outcomes"}}, exclude_none=True)

    def mistakes(self) -> Found:
        for field in ("languages", "scenarios", "exclusions"):
            yield from repeats(((field, n), name) for n, name in enumerate(getattr(self, field)))
        yield from repeats((("conditions", n, "name"), c.name) for n, c in enumerate(self.conditions))
        for index, condition in enumerate(self.conditions):
            if condition.name == PRACTICE:
                yield ("conditions", index, "name"), "this is the practice dialog's name. Choose another."
        for place, versions in self._translations():
            if missing := [language for language in self.languages if language not in versions]:
                yield place, f"add the text in {missing[0]!r}."
        yield from self._question_mistakes()
        if self.primary_outcome not in self.outcomes:
            yield ("primary_outcome",), f"write one of {', '.join(self.outcomes)}."
        if self.practice and self.practice.scenario in self.scenarios:
            yield ("practice", "scenario"), "somebody would get it twice. Take it out of `scenarios`."

    def _question_mistakes(self) -> Found:
        names: list[tuple[Place, str]] = []
        for index, question in enumerate(self.questionnaire.questions):
            names.append((("questionnaire", "questions", index, "id"), question.id))
        named_scales: dict[str, Place] = {}
        for place, item in self.questions.placed():
            names.append((("questions", *place, "id"), item.id))
            if item.scale:
                named_scales.setdefault(item.scale, ("questions", *place, "scale"))
            if item.kind == "preference" and (self.design == "between" or len(self.conditions) < 2):
                yield ("questions", *place), "everyone meets one condition, so there is nothing to prefer."
        names += [(place, name) for name, place in named_scales.items()]
        yield from repeats(names)
        for field, name in names:
            if name in (*MEASURES, "position", "csrfmiddlewaretoken"):
                yield field, f"turnlab uses the name {name!r} itself. Choose another."

    def _translations(self) -> Translations:
        yield ("texts",), self.texts
        yield ("questionnaire", "labels"), self.questionnaire.labels
        for index, question in enumerate(self.questionnaire.questions):
            for field, versions in question.translations():
                yield ("questionnaire", "questions", index, *field), versions
        for place, item in self.questions.placed():
            for field, versions in item.translations():
                yield ("questions", *place, *field), versions
