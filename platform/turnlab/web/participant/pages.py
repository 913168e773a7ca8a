"""What each screen shows. The ethics pack prints the same screens, so none of them needs a request."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Final

from django.conf.locale import LANG_INFO
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

from turnlab.conversations import services as conversations
from turnlab.conversations.steps import Step
from turnlab.studies import answers, consent
from turnlab.studies.config import Texts
from turnlab.studies.enrolment import Obstacle
from turnlab.studies.models import Participant, Study
from turnlab.studies.questions import NOT_APPLICABLE, Item, Stage

# HTML in a study's text stays text. Images are off because they would call on a third party.
MARKDOWN: Final = MarkdownIt("commonmark", {"html": False}).disable("image")
STAGES: Final[dict[str, Stage]] = {"before": "before", "questionnaire": "after_dialog", "end": "end"}


@dataclass(frozen=True)
class Screen:
    """Templates get plain values and never a study or a dialog, so they cannot name a manager."""

    name: str
    values: dict[str, Any] = field(default_factory=dict)

    @property
    def template(self) -> str:
        return f"participant/{self.name}.html"

    def context(self, study: Study, language: str) -> dict[str, Any]:
        shared = {"slug": study.slug, "title": study.config.texts[language].title, "language": language}
        return (
            shared
            | {"step": self.name, "simulated": study.simulated, "source": study.config.recruitment.source}
            | self.values
        )


def consent_screen(study: Study, language: str) -> Screen:
    languages = [(code, _own_name(code)) for code in study.config.languages]
    return Screen("consent", _agreement(study, language) | {"languages": languages})


def refusal_screen(obstacle: Obstacle) -> Screen:
    return Screen("closed", {"obstacle": obstacle})


def declined_screen(study: Study, recruiter_id: str) -> Screen:
    return Screen("declined", {"exit": study.config.recruitment.exit("no_consent", recruiter_id)})


def data_screen(participant: Participant) -> Screen:
    agreed = _agreement(participant.study, participant.language)
    return Screen("data", agreed | {"personal_code": _spaced(participant.personal_code)})


def step_screen(participant: Participant, step: Step, recruiter_id: str = "") -> Screen:
    config, texts = participant.study.config, _texts(participant)
    if step.kind in STAGES:
        return questions_screen(participant, step)
    if step.kind == "chat" and step.dialog:
        chat = {"card": conversations.scenario_card(step.dialog), "socket_url": step.dialog.socket_path}
        return Screen("dialog", _progress(participant, step) | chat)
    if step.kind == "instructions":
        name = "instructions" if step.position == (0 if config.practice else 1) else "next"
        shown = {"instructions": _html(texts.instructions), "limits": config.limits}
        return Screen(name, _progress(participant, step) | shown)
    debrief = {"wizard": consent.meets_wizard(participant), "debrief": _html(texts.debrief or "")}
    if step.kind == "debrief":
        return Screen("debrief", debrief)
    ending: dict[str, Any] = {
        "exit": config.recruitment.exit(participant.outcome, recruiter_id, participant.completion_code),
        "personal_code": _spaced(participant.personal_code),
    }
    if step.kind == "left":
        return Screen("left", ending | debrief | {"status": participant.status, "step": participant.status})
    # Not beside the questions: a paper's title would tell participants what is being studied.
    credit = config.questionnaire.credit.get(participant.language)
    thanks = {"thanks": _html(texts.thanks), "credit": credit, "after_failure": step.after_failure}
    return Screen("done", ending | thanks)


def questions_screen(
    participant: Participant,
    step: Step,
    given: Mapping[str, Any] | None = None,
    errors: Mapping[str, str] | None = None,
) -> Screen:
    """With the answers that were given, if some of them were wrong."""
    given, errors = given or {}, errors or {}
    questions = [
        _question(item, participant) | {"answer": given.get(item.id, ""), "error": errors.get(item.id)}
        for item in participant.study.config.items(STAGES[step.kind])
    ]
    shown = {"questions": questions, "missed": len(errors), "step": step.kind}
    draft = f"{participant.uid}/{step.kind}/{step.position}"
    return Screen("questionnaire", _progress(participant, step) | shown | {"draft": draft})


def _question(item: Item, participant: Participant) -> dict[str, Any]:
    language, each = participant.language, participant.study.config.dialogs_per_condition
    labels = dict(zip(item.values, item.labels.get(language, ()), strict=False))
    labels |= {option.value: option.text[language] for option in item.options}
    if item.not_applicable:
        labels[NOT_APPLICABLE] = item.not_applicable[language]
    choices = [
        # A label such as "Sometimes/Acceptably" is split so that it can wrap at the slash.
        {"value": value, "label": labels[value].split("/") if value in labels else None}
        | {"first": index * each + 1, "last": (index + 1) * each}
        for index, value in enumerate(answers.values(item, participant))
    ]
    bounds = {
        name: str(answers.plain(n)) for name in ("min", "max") if (n := getattr(item, name)) is not None
    }
    shown = {"id": item.id, "kind": item.kind, "text": item.text[language], "required": item.required}
    return shown | bounds | {"choices": choices, "longest": str(answers.LONGEST_TEXT)}


def _agreement(study: Study, language: str) -> dict[str, Any]:
    text = _html(study.config.texts[language].consent)
    return consent.facts(study) | {"consent": text, "version": consent.version(study, language)}


def _progress(participant: Participant, step: Step) -> dict[str, Any]:
    # The first page after consent shows the personal code.
    first = step.kind == ("before" if participant.study.config.questions.before else "instructions")
    code = _spaced(participant.personal_code) if first else ""
    shown = {"position": step.position, "total": step.total, "after_failure": step.after_failure}
    return shown | {"personal_code": code}


def _texts(participant: Participant) -> Texts:
    return participant.study.config.texts[participant.language]


def _spaced(code: str) -> str:
    return f"{code[:4]}-{code[4:8]}-{code[8:]}"


@lru_cache(maxsize=256)
def _html(markdown: str) -> SafeString:
    return SafeString(MARKDOWN.render(markdown))


def _own_name(language: str) -> str:
    return str(LANG_INFO.get(language, {}).get("name_local", language))
