"""Seeded dialog logs with everything that a report shows, made with no database and no model."""

import random
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from dm_engine.acts import Act
from dm_engine.dialog import Choice, Record, Turn
from dm_engine.domain import Objective

TASKS = ("weather_forecast", "sightseeing")


def make_log(conditions=("rule", "hybrid"), participants=12, seed=0):
    rng = random.Random(seed)
    return [
        _dialog(rng, f"p{person:02}", condition, position)
        for person in range(participants)
        for position, condition in enumerate(rng.sample(conditions, len(conditions)), 1)
    ]


def _dialog(rng, participant, condition, position):
    scenario = rng.randrange(2)
    task, turns = TASKS[scenario], [Turn("system", "Hello", (Act("greet"),))]
    for _ in range(rng.randrange(3)):
        turns.append(Turn("user", "Hmm", (Act("not_understood"),)))
        turns.append(Turn("system", "Where?", (Act("request", task, "city"),), choice=Choice("w1", "text")))
    city = rng.choices(["Granada", "Geneva"], [4, 1])[0]
    turns.append(Turn("user", "Granada", (Act("inform", task, "city", city),)))
    turns.append(
        Turn("system", "There.", (Act("deliver", task, slots={"city": city}),), latency_ms=rng.uniform(2, 9))
    )
    start, left = datetime(2027, 1, 2, tzinfo=UTC), rng.random() < 0.1
    pleased = rng.gauss(3, 0.7) + (city == "Granada")
    return Record(
        format=1,
        id=f"{participant}-{position}",
        condition=condition,
        participant=participant,
        position=position,
        scenario=f"s{scenario}",
        status="abandoned" if left else "completed",
        objectives=(Objective(task, {"city": "Granada"}),),
        turns=tuple(
            replace(t, time=(start + timedelta(seconds=7 * n + rng.random())).isoformat())
            for n, t in enumerate(turns)
        ),
        perceived_success=None if left else rng.random() < 0.8,
        answers={}
        if left
        else {f"Q{n}": min(max(round(pleased + rng.gauss(0, 0.5)), 1), 5) for n in (1, 2, 3)},
    )
