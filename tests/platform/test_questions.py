"""Questions before, between and after the dialogs, the practice dialog, and mistakes in a study file."""

import re

import pytest
import yaml

from dm_engine.errors import InputError
from studying import ANSWERS, Visitor, enrol, open_study, talk
from turnlab.conversations import flow
from turnlab.conversations.models import Rating
from turnlab.conversations.steps import steps_of
from turnlab.studies import design, files
from turnlab.studies.answers import AnswersError

pytestmark = pytest.mark.usefixtures("db", "travel_models")
COMMENT = '=1+1 ¿qué? 日本語 🙂 "q"\r\n<b>next</b>'
TEXT = {"en": "?", "es": "?"}
LABELS = {"en": ["a", "b"], "es": ["a", "b"]}


def test_a_study_with_every_kind_of_question_and_a_practice_dialog():
    study = open_study(template="rule-vs-hybrid")
    visitor = Visitor(study).agree()
    assert (visitor.step, len(visitor.code)) == ("before", 14)
    visitor.client.post("/s/pilot/start/", {"position": 0})
    assert visitor.answer(age="", experience="weekly").step == "instructions"
    assert visitor.chat().step == "next"  # Nothing is asked about the practice.
    for achieved in ("yes", "no", "yes", "yes"):
        visitor.chat().answer(**ANSWERS, achieved=achieved)
    assert (visitor.step, visitor.participant.status) == ("end", "active")
    assert "The assistant of conversations 3 to 4" in visitor.text
    assert visitor.answer(attention="4", preferred="2", comments=COMMENT).step == "done"
    assert not any(re.search(r"\b(rule|hybrid)\b", page) for page in visitor.seen)

    participant = visitor.participant
    assert dict(participant.responses.values_list("stage", "answers")) == {
        "before": {"age": None, "experience": "weekly"},
        "end": {"attention": 4, "preferred": participant.plan[2][0], "comments": COMMENT.replace("\r", "")},
    }
    assert participant.failed_checks == 1
    practice, *dialogs = participant.dialogs.order_by("position")
    assert (practice.position, practice.condition, practice.error_rate) == (0, "practice", 0)
    assert [dialog.rating.answers["achieved"] for dialog in dialogs] == [1, 0, 1, 1]
    assert {(dialog.max_turns, dialog.max_seconds) for dialog in dialogs} == {(40, 600)}


def test_the_practice_scenario_is_never_one_of_the_persons_own():
    study = open_study(scenarios=["s01", "s02", "s03", "s04", "s05"], practice={})
    for slot in range(20):
        assert (
            design.practice_scenario(study.config, slot) not in dict(design.plan(study.config, slot)).values()
        )
    fixed = open_study("fixed", scenarios=[], practice={"scenario": "s07"}).config
    assert (len(fixed.scenarios), "s07" in fixed.scenarios, design.practice_scenario(fixed, 3)) == (
        24,
        False,
        "s07",
    )


@pytest.mark.parametrize(
    ("age", "message"), [("17", "18"), ("1e9", "120"), ("nan", "número"), ("treinta", "número")]
)
def test_a_wrong_number_is_explained_in_the_participants_language_and_the_rest_is_kept(age, message):
    visitor = Visitor(open_study(template="rule-vs-hybrid"), "?lang=es").press("Acepto")
    visitor.press("Enviar", age=age, experience="weekly")
    assert message in visitor.find("age-missed")
    assert ('value="weekly" checked' in visitor.text, visitor.participant.responses.count()) == (True, 0)
    visitor.press("Enviar", age="30", experience="weekly")
    visitor.client.post("/s/pilot/answers/", {"position": "before", "age": "31", "experience": "rarely"})
    assert str(visitor.participant.responses.get().answers["age"]) == "30"


def test_only_q5_may_be_missing_and_it_is_never_a_number():
    talk(participant := enrol(open_study()))
    with pytest.raises(AnswersError) as refusal:
        flow.rate(participant, 1, {"Q1": "na", "Q2": "0", "Q3": "6", "Q4": "2", "Q6": "2.0"})
    assert list(refusal.value.errors) == ["Q1", "Q2", "Q3", "Q5", "Q6"]
    flow.rate(participant, 1, ANSWERS)
    assert Rating.objects.get().answers["Q5"] is None


def test_the_steps_of_many_take_two_queries(django_assert_num_queries):
    study = open_study(template="rule-vs-hybrid", practice=None)
    people = [enrol(study) for _ in range(3)]
    for participant in people[1:]:
        flow.answer(participant, "before", {"experience": "rarely"})
    talk(people[2])
    with django_assert_num_queries(2):
        assert [step.kind for step in steps_of(people).values()] == [
            "before",
            "instructions",
            "questionnaire",
        ]


@pytest.mark.parametrize("name", files.TEMPLATES)
def test_a_template_survives_being_dumped_and_loaded(name):
    assert files.load("study.yaml", files.dump(name).encode()) == files.template(name)


def item(stage="end", **fields):
    return {"questions": {stage: [{"id": "x", "text": TEXT} | fields]}}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (item(kind="slider"), "questions.end.0.kind: write 'likert'"),
        (item(kind="likert"), "questions.end.0.labels: add the answers"),
        (item(kind="likert", labels={"en": ["a", "b"]}), "questions.end.0.labels: add the text in 'es'"),
        (item(kind="likert", labels=LABELS, expect="3"), "expect: write one of the item's answers: 1, 2"),
        (item(kind="likert", labels=LABELS, reversed=True), "reversed: name the `scale`"),
        (item(kind="likert", labels=LABELS, scale="Q1"), "scale: 'Q1' is there twice"),
        (item(kind="text", min=1), "min: only a number item has this"),
        (item(kind="number", min=2, max=1), "max: make it at least"),
        (item(kind="choice"), "options: give at least 2"),
        (item(kind="text", id="Q1"), "questions.end.0.id: 'Q1' is there twice"),
        (item(kind="text", id="position"), "id: turnlab uses the name"),
        (item(kind="text", id="my age"), "questions.end.0.id: use letters"),
        (item(kind="text", requierd=False), "Did you mean 'required'"),
        (item(kind="yes_no", success=True), "success: only one item has this, and under `after_dialog`"),
        (item("before", kind="preference"), "kind: a preference can only be asked under `end`"),
        (item(kind="preference") | {"design": "between"}, "questions.end.0: .* nothing to prefer"),
        ({"primary_outcome": "Q7"}, "primary_outcome: write one of success_rate.*Q6"),
        ({"exclusions": ["bored"]}, "exclusions.0: write 'incomplete'"),
        ({"target_size": 0}, "target_size: .* 1"),
        ({"practice": {"manager": "bot"}}, "practice.manager: .*rule"),
        ({"practice": {"scenario": "s01"}}, "practice.scenario: somebody would get it twice"),
        ({"conditions": [{"name": "a", "manager": "bot", "bot": "none"}]}, "conditions.0.bot: .*/bots/"),
        ({"recruitment": {"source": "prolific"}}, "recruitment.outcomes.completed.code: add the completion"),
        ({"recruitment": {"source": "sona"}}, "recruitment.outcomes.completed.url: .*XXXX"),
        ({"recruitment": {"outcomes": {"completed": {"url": "javascript:x"}}}}, "url: write a whole address"),
        ({"recruitment": {"outcomes": {"completed": {"url": "https://a.example/{pid}"}}}}, "url: only {id}"),
        ({"recruitment": {"outcomes": {"done": {}}}}, "recruitment.outcomes.done: write 'completed'"),
        (
            {"recruitment": {"outcomes": {"completed": {"code": "A"}, "no_consent": {"code": "A"}}}},
            "no_consent.code: anyone can see this code",
        ),
    ],
)
def test_a_mistake_is_named_with_its_line_field_and_fix(change, message):
    values = (
        files.template("griol").model_dump(mode="json")
        | {"scenarios": [f"s0{n}" for n in range(1, 9)]}
        | change
    )
    with pytest.raises(InputError, match=rf"^study.yaml, line \d\d*: .*{message}"):
        files.load("study.yaml", yaml.safe_dump(values).encode())
    with pytest.raises(InputError, match=message):
        files.validate(values)
