"""Whatever a wizard is allowed to do, the engine can carry out and put into words."""

import random
from datetime import date

import pytest

from dm_engine.acts import Act
from turnlab.conversations.messages import Refusal
from turnlab.conversations.wizard_acts import SHAPES, check_acts

TODAY = date(2027, 3, 1)
VALUES = (
    "Rome",
    "Paris",
    "any",
    "2027-03-02",
    "2027-03-04",
    "20270302",
    "1999-01-01",
    "9:30",
    "{x}",
    2,
    30,
    -1,
    2.5,
)


@pytest.mark.parametrize("language", ["en", "es"])
def test_acts_are_either_refused_or_worded(travel_models, language):
    rng, agent, worded = random.Random(language), travel_models.agent(None, language), set()
    domain = agent.domain
    for _ in range(10_000):
        kind, task = rng.choice(list(SHAPES)), rng.choice(list(domain.tasks))
        slots = list(domain.tasks[task].slots)
        fields = {
            "task": task,
            "slot": rng.choice(slots),
            "value": rng.choice(VALUES),
            "slots": {slot: rng.choice(VALUES) for slot in slots[: rng.randint(0, 3)]},
        }
        act = Act(kind, **{name: fields[name] for name in rng.choice(SHAPES[kind]).split(", ") if name})
        try:
            check_acts(domain, (act,), TODAY)
        except Refusal:
            continue
        turn = agent.say(agent.start(TODAY), (act,))
        assert turn.text, act
        assert turn.acts == (act,)
        worded.add(kind)
    assert worded == set(SHAPES)
