"""Reading a domain's frames and scenarios."""

from datetime import date

import pytest

from dm_engine.domain import Domain, DomainError, DomainFiles, Objective, ValueType, load_domain

DOMAIN = """format: 1
name: cafe
languages: [no]
types:
  answer: {values: [yes, no]}
  hour: {kind: time}
  day: {kind: date, maximum: 7}
tasks:
  order:
    slots:
      milk: {type: answer, default: no}
      at: {type: hour, default: 10:30}
      day: {type: day, required: true}
"""
SCENARIOS = """s1:
  title: {no: Kaffe}
  objectives:
    - task: order
      slots: {day: today+2, at: 9:05}
      text: {no: Bestill kaffe.}
"""


def cafe(old="", new=""):
    files = {"domain.yaml": DOMAIN, "scenarios.yaml": SCENARIOS}
    return Domain(DomainFiles({name: text.replace(old, new).encode() for name, text in files.items()}))


def test_no_and_times_stay_what_the_author_meant():
    domain, today = cafe(), date(2028, 2, 27)
    assert domain.languages == ("no",)
    assert domain.defaults("order", {}, today) == {"milk": "no", "at": "10:30"}
    assert domain.objectives("s1", today) == (Objective("order", {"day": "2028-02-29", "at": "09:05"}),)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("type: answer", "type: anser", "domain.yaml, line 11: .*no type 'anser'"),
        ("required: true", "requierd: true", "domain.yaml, line 13: .*requierd"),
        ("default: no", "default: maybe", "domain.yaml, line 11: .*not one of yes, no"),
        ("{kind: time}", "{kind: time", "domain.yaml, line 7"),
        ("today+2", "today+9", "scenarios.yaml, line 5: .*0 to 7 days ahead"),
        ("today+2", "2027-01-04", "scenarios.yaml, line 5: .*today\\+N"),
        ("task: order", "task: odrer", "scenarios.yaml, line 4: .*the tasks are order"),
        ("{no: Kaffe}", "{en: Coffee}", "scenarios.yaml, line 2: .*add the text in 'no'"),
    ],
)
def test_a_mistake_names_file_line_and_fix(old, new, message):
    with pytest.raises(DomainError, match=message):
        cafe(old, new)


def test_a_folder_has_the_digest_of_its_files(tmp_path):
    (tmp_path / "domain.yaml").write_bytes(DOMAIN.encode())
    (tmp_path / "scenarios.yaml").write_bytes(SCENARIOS.encode())
    (tmp_path / "notes.txt").write_text("not part of the domain")
    assert load_domain(tmp_path).digest == cafe().digest != cafe("Kaffe", "Te").digest


def test_an_unknown_domain_lists_the_bundled_ones():
    with pytest.raises(DomainError, match="travel"):
        load_domain("nowhere")


def test_a_date_can_be_spelt_as_far_ahead_as_its_type_allows():
    assert ValueType(kind="date", maximum=3650).parse("today+1096", date(2027, 1, 1)) == "2030-01-01"
