"""What each step's page shows."""

from collections.abc import Collection
from typing import Any, Final

from django.conf.locale import LANG_INFO
from django.http import HttpResponse
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

from turnlab.conversations import services as conversations
from turnlab.conversations.flow import Step
from turnlab.web.participant.visit import Visit

# HTML in a study's text stays text. Images are off because they would call on a third party.
MARKDOWN: Final = MarkdownIt("commonmark", {"html": False}).disable("image")


def consent_page(visit: Visit) -> HttpResponse:
    languages = [(code, _own_name(code)) for code in visit.study.config.languages]
    return visit.page("consent", consent=_html(visit.texts.consent), languages=languages)


def step_page(visit: Visit, step: Step) -> HttpResponse:
    if step.kind == "questionnaire":
        return questionnaire_page(visit, step)
    if step.kind == "chat" and step.dialog:
        card = conversations.scenario_card(step.dialog)
        return visit.page("dialog", card=card, socket_url=step.dialog.socket_path, **_progress(step))
    if step.kind == "instructions":
        name = "instructions" if step.position == 1 else "next"
        return visit.page(name, instructions=_html(visit.texts.instructions), **_progress(step))
    if step.kind == "done":
        thanks = _html(visit.texts.thanks)
        # Not beside the questions: a paper's title would tell participants what is being studied.
        credit = visit.study.config.questionnaire.credit.get(visit.language)
        return visit.page(
            "done", thanks=thanks, credit=credit, code=step.completion_code, after_failure=step.after_failure
        )
    return visit.page("timed_out")


def questionnaire_page(visit: Visit, step: Step, missed: Collection[str] = ()) -> HttpResponse:
    form, language = visit.study.config.questionnaire, visit.language
    questions = [
        {
            "id": question.id,
            "text": question.text[language],
            # A label such as "Sometimes/Acceptably" is split so that it can wrap at the slash.
            "choices": [(value, label.split("/")) for value, label in form.choices(question, language)],
            "answer": visit.request.POST.get(question.id),
            "missed": question.id in missed,
        }
        for question in form.questions
    ]
    return visit.page(
        "questionnaire",
        questions=questions,
        missed=len(missed),
        dialog_id=step.dialog and step.dialog.pk,
        **_progress(step),
    )


def _progress(step: Step) -> dict[str, Any]:
    return {"position": step.position, "total": step.total, "after_failure": step.after_failure}


def _html(markdown: str) -> SafeString:
    return SafeString(MARKDOWN.render(markdown))


def _own_name(language: str) -> str:
    return str(LANG_INFO.get(language, {}).get("name_local", language))
