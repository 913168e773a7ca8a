"""Understanding in a researcher's own domain: the small file that docs/understanding.md shows."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from dm_engine.acts import Act
from dm_engine.dialog import Results, State, Turn
from dm_engine.domain import Domain, DomainFiles
from dm_engine.errors import InputError
from dm_engine.understanding import Lesson, Understander
from dm_engine.understanding.schema import LANGUAGES
from restaurant_domain import restaurants
from understanding_tools import TODAY, spell

NAME = "understanding/en.yaml"
PAGE = (Path(__file__).parents[2] / "docs" / "understanding.md").read_text(encoding="utf-8")
[FILE] = re.findall(rf"```yaml\n# {NAME}\n(.*?)```", PAGE, re.DOTALL)

LIST_DOMAIN = """
format: 1
name: stops
languages: [en]
types:
  position: {kind: number, minimum: 1, maximum: 5}
  purpose: {values: [waypoint, save]}
  category: {values: [fuel, hotel]}
tasks:
  nearby:
    command: true
    slots:
      category: {type: category, required: true}
      item: {type: position, required: true}
      purpose: {type: purpose, required: true}
"""
LIST_WORDS = """
tasks:
  nearby: {examples: [find fuel, where is the nearest hotel]}
types:
  purpose: {phrases: {waypoint: stop (by|at)}}
"""


def train(files):
    domain = Domain(DomainFiles({name: text.encode() for name, text in files.items()}))
    return domain, Understander.train(domain, domain.languages[0])


@cache
def small():
    domain = restaurants(NAME, new=FILE)
    return domain, Understander.train(domain, "en")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hi, could I get a table for four on Friday?", "find date=01-08 people=4"),
        ("book sushi tomorrow for me and my wife", "find date=01-06 people=2 cuisine=japanese"),
        ("a table", "find"),
        ("please phone Nona Pia", "call restaurant=Nonna Pia"),
        ("call Luigi's", "call ?restaurant=Luigi's"),
        ("what time is it in China", "not_understood"),
        ("sing me something nice", "not_understood"),
        ("yes please", "affirm"),
    ],
)
def test_a_handful_of_examples_is_enough(text, expected):
    domain, understander = small()
    assert spell(understander.understand(text, State(domain, TODAY))[0].acts) == expected


def test_a_command_starts_afresh_unless_it_is_corrected():
    domain, understander = small()
    state = State(domain, TODAY)
    acts = understander.understand("call Kumo", state)[0].acts
    done = Act("deliver", "call", slots={"restaurant": "Kumo"})
    state = state.replay([Turn("user", "call Kumo", acts), Turn("system", "", (done,))])
    assert spell(understander.understand("now call Il Faro", state)[0].acts) == "call restaurant=Il Faro"
    assert spell(understander.understand("no, Il Faro", state)[0].acts) == "negate restaurant=Il Faro"


def test_a_corrected_message_teaches_its_task():
    domain, before = small()
    text, state = "put me through to them", State(domain, TODAY)
    taught = Understander.train(domain, "en", [Lesson(text, (Act("start", "call"),), None)])
    assert spell(before.understand(text, state)[0].acts) == "not_understood"
    assert spell(taught.understand(text, state)[0].acts) == "call"


def test_a_stored_model_needs_no_bundled_language_file(monkeypatch, tmp_path):
    domain, understander = small()
    monkeypatch.setattr("dm_engine.understanding.schema.LANGUAGES", tmp_path)
    loaded = Understander.from_arrays(domain, "en", understander.to_arrays())
    assert spell(loaded.understand("a table on 3 March", State(domain, TODAY))[0].acts) == "find date=03-03"


def test_training_repeats_exactly():
    domain, understander = small()
    first, second = understander.to_arrays(), Understander.train(domain, "en").to_arrays()
    assert all((first[name] == second[name]).all() for name in first)


def test_a_numbered_list_is_picked_from_by_position_or_by_name():
    domain, understander = train({"domain.yaml": LIST_DOMAIN, NAME: LIST_WORDS})
    rows = tuple({"name": name} for name in ("Kestrel Fuel", "Harbour Fuel", "Old Mill Hotel Garage"))
    state = replace(
        State(domain, TODAY).after(Turn("user", "", (Act("start", "nearby"),))),
        asked=(Act("offer", "nearby", "item"),),
        results=Results(rows, 3, choices=(1, 2, 3), choice_slot="item"),
    )
    expected = {
        "2": "!item=2",
        "stop at the third": "!item=3 purpose=waypoint",
        "kestrel": "!item=1",
        "save Old Mill Hotel Garage": "!item=3 purpose=save",
        "number 4": "?item=number 4",
    }
    assert {text: spell(understander.understand(text, state)[0].acts) for text in expected} == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  call:", "  ring:", r"line \d+: tasks.ring: domain.yaml has no 'ring'. It has find_table, call"),
        ("(call|phone|ring)", "(call|phone", r"line \d+: tasks.call.examples.0: .*lacks a \)"),
        ("for _", "for _ people", r"line \d+: slots.people: .*put one _ before or after"),
        ("party:", "parties:", r"line \d+: parties: there is no such key"),
    ],
)
def test_a_mistake_names_its_line(old, new, message):
    assert old in FILE
    with pytest.raises(InputError, match=f"{NAME}, {message}"):
        Understander.train(restaurants(NAME, new=FILE.replace(old, new, 1)), "en")


def test_a_domain_brings_a_language_that_is_not_bundled():
    files = {"domain.yaml": LIST_DOMAIN.replace("[en]", "[fr]"), "understanding/fr.yaml": LIST_WORDS}
    with pytest.raises(InputError, match=r"languages/fr\.yaml: the domain needs this file"):
        train(files)
    domain, understander = train({**files, "languages/fr.yaml": "acts: {affirm: 'oui, d’accord'}"})
    assert spell(understander.understand("D'accord", State(domain, TODAY))[0].acts) == "affirm"
    english = (LANGUAGES / "en.yaml").read_text(encoding="utf-8")
    with pytest.raises(InputError, match=r"languages/fr\.yaml, line \d+: patterns.*\{yeer\}"):
        train({**files, "languages/fr.yaml": english.replace("{year}", "{yeer}")})
