"""What understanding learns from corrected messages, and what it must not keep."""

from datetime import date

import pytest

from dm_engine.acts import ANY, Act
from dm_engine.dialog import State, Turn
from dm_engine.domain import load_domain
from dm_engine.understanding import Lesson, Understander

HOTEL = "hotel_booking"
START, LONDON = Act("start", HOTEL), Act("inform", HOTEL, "city", "London")
YES = (Act("affirm"),)
GREETED, ASKED, CHECKED = Act("greet"), Act("request", HOTEL, "city"), Act("confirm", HOTEL, "city", "Rome")
LESSONS = [
    Lesson("I'm after a kip", (START,), None),
    Lesson("put me up in the big smoke", (START, LONDON), None, {"city": "the big smoke"}),
    Lesson("dealer's choice", (Act("inform", HOTEL, "city", ANY),), None, {"city": "dealer's choice"}),
    Lesson("bang on", YES, None),
    Lesson("ok", (Act("bye"),), None),
    Lesson("Paris", (LONDON,), None, {"city": "Paris"}),
    Lesson("fetch the yacht", (Act("start", "a_task_since_removed"),), None),
    *(Lesson("a dosshouse please", (START,), speaker) for speaker in "abc"),
    *(Lesson("a hotel for Wojtyla, 6125550199887", (START,), speaker) for speaker in "aaab"),
    *(Lesson("Xanaduville", (LONDON,), speaker, {"city": "Xanaduville"}) for speaker in "ab"),
    Lesson("yesserino", YES, "a"),
    Lesson("zorblat", (START,), "a"),
]


@pytest.fixture(scope="module")
def taught():
    domain = load_domain("travel")
    arrays = Understander.train(domain, "en", LESSONS).to_arrays()
    return domain, arrays, Understander.from_arrays(domain, "en", arrays)


@pytest.mark.parametrize(
    ("asked", "text", "acts"),
    [
        (GREETED, "I'm after a kip", (START,)),
        (GREETED, "a kip in London", (START, LONDON)),
        (GREETED, "a dosshouse please", (START,)),
        (ASKED, "The Big Smoke", (LONDON,)),
        (ASKED, "dealer's choice", (Act("inform", HOTEL, "city", ANY),)),
        (CHECKED, "bang on!", YES),
        (CHECKED, "ok", YES),
        (ASKED, "Paris", (Act("inform", HOTEL, "city", "Paris"),)),
        (GREETED, "zorblat", (Act("not_understood"),)),
        (GREETED, "who won the cup", (Act("not_understood"),)),
    ],
)
def test_lessons_are_learnt_and_spoil_nothing(taught, asked, text, acts):
    domain, _, understander = taught
    state = State(domain, date(2027, 1, 5)).after(Turn("system", "", (asked,)))
    assert understander.understand(text, state)[0].acts == acts


def test_a_word_that_fewer_than_three_participants_used_is_not_kept(taught):
    arrays = taught[1]
    kept = " ".join([*arrays["features"], arrays["words"].tobytes().decode()]).lower()
    assert arrays.keys() == {"features", "labels", "weights", "words"}
    assert "dosshouse" in kept
    for word in ("wojtyla", "6125550199887", "xanaduville", "yesserino", "zorblat"):
        assert word not in kept
        assert f"{word[:5]}-" not in kept
