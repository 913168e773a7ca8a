"""The editor's controls for texts and questions, in each of the study's languages."""

from collections.abc import Callable
from typing import Any, Final

from turnlab.studies.questions import ONLY_FOR, Stage
from turnlab.web.dashboard.editor.parts import Part
from turnlab.web.dashboard.forms import language_name

KINDS: Final = {
    "likert": "A rating scale",
    "choice": "One of several options",
    "yes_no": "Yes or no",
    "number": "A number",
    "text": "Free text",
    "preference": "The preferred conversation",
}
AGREEMENT: Final = {
    "en": ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"],
    "es": ["Muy en desacuerdo", "En desacuerdo", "Neutral", "De acuerdo", "Muy de acuerdo"],
}


def _ready_made(name: str, kind: str, english: str, spanish: str, **more: object) -> dict[str, object]:
    return {"id": name, "kind": kind, "text": {"en": english, "es": spanish}, **more}


BLANK: Final = {"Add a question": {"kind": "likert", "labels": AGREEMENT}}
ATTENTION: Final = _ready_made(
    "attention",
    "likert",
    "To show that you are reading, choose “Disagree”.",
    "Para mostrar que estás leyendo, elige «En desacuerdo».",
    labels=AGREEMENT,
    expect="2",
)
STAGES: Final[dict[Stage, tuple[str, dict[str, object]]]] = {
    "before": (
        "Before the first dialog",
        {"Age": _ready_made("age", "number", "How old are you?", "¿Cuántos años tienes?", min=18, max=120)},
    ),
    "after_dialog": (
        "More after each dialog",
        {
            "Got what they needed": _ready_made(
                "got_it",
                "yes_no",
                "Did you get all that you needed?",
                "¿Conseguiste todo lo que necesitabas?",
                success=True,
            )
        },
    ),
    "end": (
        "At the end",
        {
            "Attention check": ATTENTION,
            "Preference": _ready_made(
                "preferred", "preference", "Which conversation went best?", "¿Qué conversación fue mejor?"
            ),
            "Comments": _ready_made(
                "comments",
                "text",
                "Anything else to tell us?",
                "¿Algo más que quieras contarnos?",
                required=False,
            ),
        },
    ),
}
TEXTS: Final = {
    "consent": ("Consent form", ""),
    "instructions": ("Instructions", ""),
    "thanks": ("Thanks", ""),
    "debrief": ("Debrief", "Optional. A wizard is disclosed at the end even without it."),
}


def lay_out_texts(form: Part, languages: list[str]) -> None:
    help = "What participants read, in Markdown. Check it against your design and your ethics approval."
    section = form.part("texts", "section", "Texts", help)
    for language in dict.fromkeys([*languages, *form.keys("texts")]):
        used = language in languages
        part = section.part(language, "fold" if used else "plain", f"In {language_name(language)}")
        if not used and not all(part.given(key) for key in ("title", "consent", "instructions", "thanks")):
            continue  # Whole translations wait, hidden, for their language to be ticked.
        look: dict[str, Any] = {"wide": True, "language": language}
        part.text("title", "Title", kind="text" if used else "hidden", required=used, **look)
        for key, (label, help) in TEXTS.items():
            part.text(
                key,
                label,
                help,
                kind="area" if used else "hidden",
                required=used and key != "debrief",
                **look,
            )


def lay_out_questions(form: Part, languages: list[str]) -> None:
    section = form.part(look="section", label="Questions")
    scale = section.part("questionnaire", "fold", "The rating scale after each dialog")
    _translated(
        scale, scale.lines, "labels", "Answers", languages, "One a line, the lowest first.", required=True
    )
    _translated(scale, scale.text, "credit", "Credit", languages)
    for row in scale.rows("questions", "Question", {"Add a question to the scale": {"id": ""}}):
        _question(row, languages)
        _not_applicable(row, languages)
    further = section.part("questions")
    for stage, (heading, ready_made) in STAGES.items():
        for row in further.rows(stage, "Question", BLANK | ready_made, heading):
            _item(row, stage, languages)


def _question(row: Part, languages: list[str]) -> None:
    _translated(row, row.text, "text", "Question", languages, required=True, wide=True)
    row.text("id", "Short name", "Its column in the data.", required=True)


def _not_applicable(row: Part, languages: list[str]) -> None:
    _translated(
        row, row.text, "not_applicable", "Extra answer", languages, "Optional. It is stored as missing."
    )


def _item(row: Part, stage: Stage, languages: list[str]) -> None:
    _question(row, languages)
    kinds = [option for option in KINDS.items() if stage == "end" or option[0] != "preference"]
    kind = row.choice("kind", "Answer", kinds, reshapes=True)
    has = {name for name, its_kinds in ONLY_FOR.items() if kind in its_kinds}
    if "min" in has:
        row.number("min", "At least")
        row.number("max", "At most")
    row.tick("required", "An answer is required", default=True)
    if "success" in has and stage == "after_dialog":
        row.tick("success", "Yes means that the dialog succeeded")
    if "labels" in has:
        _translated(
            row, row.lines, "labels", "Answers", languages, "One a line, the lowest first.", required=True
        )
    if "options" in has:
        for option in row.rows("options", "Option", {"Add an option": {"value": ""}}):
            _translated(option, option.text, "text", "Text", languages, required=True)
            option.text("value", "Stored as", required=True)
    if "not_applicable" in has:
        more = row.part(look="fold", label="More")
        _not_applicable(more, languages)
        if "expect" in has:
            more.text(
                "expect",
                "Right answer",
                "For an attention check: a number from 1, a stored value, yes or no.",
            )
        if "scale" in has:
            more.text("scale", "Part of the scale", "Questions with the same name here are averaged.")
            more.tick("reversed", "It counts the other way")


def _translated(
    part: Part,
    control: Callable[..., object],
    key: str,
    label: str,
    languages: list[str],
    help: str = "",
    **look: Any,
) -> None:
    for language in languages:
        title = f"{label} in {language_name(language)}" if len(languages) > 1 else label
        control(f"{key}.{language}", title, help, language=language, **look)
    # Other translations wait, hidden, for their language to be ticked, as long as they can still fit.
    sizes = {len(part.split(f"{key}.{language}")) for language in languages} - {0}
    for language in part.keys(key):
        if language not in languages and len(part.split(f"{key}.{language}")) in sizes:
            control(f"{key}.{language}", label, kind="hidden")
