"""Studies with hand-made dialogs, written straight to the database, for the analysis and dashboard tests."""

from datetime import date

from django.utils import timezone

from dm_engine.acts import Act, Hypothesis
from dm_engine.dialog import Card, Decision, Turn
from turnlab.catalog.models import Bundle, DomainVersion
from turnlab.conversations import models
from turnlab.conversations.store import pack
from turnlab.studies.config import BUNDLED, StudyConfig, read_file
from turnlab.studies.models import Study

TASK = "weather_forecast"
MARKUP = '<script>alert("x")</script><img src=x onerror=alert(1)>'


ACHIEVED = {"id": "achieved", "kind": "yes_no", "success": True, "text": {"en": "Got it?", "es": "¿Sí?"}}


def make_study(slug="pilot", questions=None, **fields):
    demo = read_file(BUNDLED / "demo.yaml", StudyConfig).model_dump()
    config = StudyConfig.model_validate(demo | {"scenarios": ("s01", "s02"), "questions": questions or {}})
    domain, _ = DomainVersion.objects.get_or_create(digest="d" * 64, name="travel")
    bundle, _ = Bundle.objects.get_or_create(digest="b" * 64, domain=domain)
    pinned = {"bundle": bundle, "digest": "e" * 64, "status": "open", "opened_at": timezone.now()}
    configuration = config.model_dump(mode="json")
    return Study.objects.create(slug=slug, name="Pilot", configuration=configuration, **pinned | fields)


def make_participant(study, status="active"):
    slot, now = study.participants.count(), timezone.now()
    return study.participants.create(
        pseudonym=f"p{slot + 1:03}",
        secret_hash=f"SECRETHASH{slot}",
        completion_code="SECRETCODE",
        language="en",
        slot=slot,
        plan=[[condition.name, "s01"] for condition in study.config.conditions],
        status=status,
        consent_version="v1",
        consented_at=now,
        last_step_at=now,
    )


def exchange(city, text):
    """The user is heard to ask about ``city``, and gets its forecast."""
    heard = (Act("start", TASK), Act("inform", TASK, "city", city))
    rival = (Act("start", TASK), Act("inform", TASK, "city", "Geneva"))
    acts = (Act("deliver", TASK, slots={"city": city}),)
    details = {"goals": {"goal-a": 0.25, "goal-b": 0.75}, "rule_action": "ask-rule", "subtask": "sub-x"}
    ranking = (("deliver-it", -7.53), ("confirm-it", 0.58))
    decision = Decision(acts, "deliver-it", "It has the least risk.", ranking, "risk", details)
    return [
        Turn("user", text, heard, (Hypothesis(0.81, heard), Hypothesis(0.12, rival))),
        Turn("system", "Sunny.", acts, card=Card(text, ("Day",), (("Monday",),)), decision=decision),
    ]


def make_dialog(
    participant, condition, cities=("Granada",), status="completed", answers=None, text="Hi", acts=True
):
    """A dialog whose objective is Granada's weather. Without a participant it is an API dialog."""
    turns = [Turn("system", "Hello", (Act("greet"),))]
    for city in cities:
        turns += exchange(city, text) if acts else [Turn("user", text), Turn("system", "Sunny.")]
    place = {"origin": "api", "bundle": Bundle.objects.first()}
    if participant:
        position = participant.dialogs.count() + 1
        place |= {
            "origin": "study",
            "study": participant.study,
            "participant": participant,
            "position": position,
        }
    dialog = models.Dialog.objects.create(
        **place,
        key="SECRETKEY",
        condition=condition,
        manager=condition,
        domain="travel",
        language="en",
        today=date(2027, 1, 2),
        scenario="s01",
        objectives=[{"task": TASK, "slots": {"city": "Granada"}}],
        status=status,
        ended_at=None if status == "active" else timezone.now(),
        last_seq=len(turns),
        user_turns=len(cities),
    )
    models.Turn.objects.bulk_create(
        models.Turn(
            dialog=dialog, seq=n, speaker=t.speaker, text=t.text, payload=pack(t), created_at=timezone.now()
        )
        for n, t in enumerate(turns, 1)
    )
    if answers:
        given = answers if isinstance(answers, dict) else {f"Q{n}": a for n, a in enumerate(answers, 1)}
        models.Rating.objects.create(dialog=dialog, answers=given)
    return dialog


def small_study(**fields):
    """Three participants and seven dialogs: one of each kind."""
    study = make_study(**fields)
    first, second, third = (make_participant(study, s) for s in ("completed", "timed_out", "active"))
    make_dialog(first, "rule", answers=[5, 4, 4, 4, None, 5], text=MARKUP)
    make_dialog(first, "hybrid", ("Paris", "Granada"), answers=[3, 4, 4, 4, 2, 4])
    make_dialog(second, "rule", ("Paris",), answers=[2, 4, 4, 4, 1, 1])
    make_dialog(second, "hybrid", status="abandoned")
    make_dialog(third, "task", status="technical_failure")
    make_dialog(third, "generic", ())
    make_dialog(third, "rule", status="active")
    return study
