"""Lookups, and the reading of backends.yaml and its tables."""

from datetime import date

import pytest

from dm_engine.acts import ANY, Act
from dm_engine.backends import Backends
from dm_engine.dialog import Results
from dm_engine.domain import Domain, DomainError, DomainFiles
from restaurant_domain import FILES, restaurants

TODAY = date(2027, 1, 4)
MONDAY, WEDNESDAY = "2027-01-04", "2027-01-06"
TABLE = "tables/restaurants.csv"
CLEAN = FILES[TABLE]


def find(domain=None, **slots):
    return Backends(domain or restaurants()).lookup(Act("deliver", "find_table", slots=slots), TODAY)


def test_rows_are_matched_computed_and_ordered():
    results = find(date=WEDNESDAY, people=5, cuisine=ANY)
    assert [(row["restaurant"], row["bill"]) for row in results.rows] == [
        ("Green Fork", 83.75),
        ("Il Faro", 122.5),
        ("Kumo", 195),
    ]
    assert (results.choice_slot, results.choices) == ("restaurant", ("Green Fork", "Il Faro", "Kumo"))
    assert (results.total, results.relaxed) == (3, ())


def test_the_limit_keeps_the_total():
    results = find(
        restaurants("backends.yaml", "order: [menu]", "order: [-menu]\n    limit: 1"), date=WEDNESDAY
    )
    assert (results.choices, results.total) == (("Kumo",), 4)


@pytest.mark.parametrize(
    ("slots", "relaxed", "choices"),
    [
        ({"cuisine": "japanese"}, ("cuisine",), ("Green Fork", "Nonna Pia")),
        ({"cuisine": "italian", "restaurant": "Il Faro"}, ("restaurant",), ("Nonna Pia",)),
        ({"cuisine": "japanese", "restaurant": "Green Fork"}, ("cuisine",), ("Green Fork",)),
        (
            {"cuisine": "japanese", "restaurant": "Kumo"},
            ("cuisine", "restaurant"),
            ("Green Fork", "Nonna Pia"),
        ),
    ],
)
def test_as_few_slots_as_possible_are_relaxed(slots, relaxed, choices):
    results = find(date=MONDAY, people=2, **slots)
    assert (results.relaxed, results.choices) == (relaxed, choices)


def test_required_slots_are_never_relaxed():
    assert find(date="2027-01-10", people=12, cuisine="vegan") == Results()


def test_an_offer_lists_each_value_once_and_ignores_the_offered_slot():
    offer = Act("offer", "find_table", "cuisine", slots={"date": WEDNESDAY, "cuisine": "vegan"})
    results = Backends(restaurants()).lookup(offer, TODAY)
    assert (results.choice_slot, results.choices) == ("cuisine", ("vegan", "italian", "japanese"))


def test_a_command_has_no_rows_and_offers_the_values_of_its_type():
    backends = Backends(restaurants())
    assert backends.lookup(Act("deliver", "call", slots={"restaurant": "Kumo"}), TODAY) == Results()
    offered = backends.lookup(Act("offer", "call", "restaurant"), TODAY)
    assert offered.choices == ("Il Faro", "Nonna Pia", "Kumo", "Green Fork")


@pytest.mark.parametrize("slots", [{"date": "soon"}, {"date": 3}, {"people": "two"}, {"colour": "red"}])
def test_a_malformed_request_is_an_error_and_no_exception(slots):
    assert next(iter(slots)) in find(**slots).error


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , ").upper(),
        CLEAN.replace("24.5", '"24,50"'),
        CLEAN.replace("24.5", "2.45E+01").replace("Il Faro", "Il\u00a0Faro"),
        "Our restaurants, 2027,,,\n,,,,\n" + CLEAN.replace("\nKumo", "\n,,,,\n\nKumo") + ",,,,\n",
        "sep=;\n" + CLEAN.replace(",", ";").replace("\n", ";;\n"),
        "".join(f'"a, b",{line}\n' for line in CLEAN.splitlines()),
    ],
)
def test_tables_as_spreadsheets_save_them(text):
    assert find(restaurants(TABLE, None, text), date=WEDNESDAY, people=2) == find(date=WEDNESDAY, people=2)


@pytest.mark.parametrize("column_type", ["restaurant", "text"])
@pytest.mark.parametrize("cell", ["CAFÉ KUMO", "Cafe\u0301 Kumo"])
def test_a_name_matches_in_any_case_and_however_its_accents_are_stored(column_type, cell):
    files = FILES | {
        "domain.yaml": FILES["domain.yaml"].replace("Kumo", "Café Kumo"),
        "backends.yaml": FILES["backends.yaml"].replace("restaurant,", f"{column_type},", 1),
        TABLE: CLEAN.replace("Kumo", cell),
    }
    domain = Domain(DomainFiles({name: text.encode() for name, text in files.items()}))
    results = find(domain, date=WEDNESDAY, people=2, restaurant="Café Kumo")
    assert (results.choices, results.relaxed) == (("Café Kumo",), ())


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (TABLE, "seats", "places", "line 1: the header has no column 'seats'"),
        (TABLE, "menu", "menu,menu", "line 1: the header has 'menu' twice"),
        (TABLE, "24.5", "24,5", "line 2: this row has more cells"),
        (TABLE, "24.5", '"1,234"', "line 2, column menu: '1,234' may be thousands or a decimal"),
        (TABLE, ",18", ",18 €", "line 3, column menu: '18 €' is not a number"),
        (TABLE, ",18", "", "line 3, column menu: this cell is empty"),
        (TABLE, "Kumo", "Kumi", "line 4, column restaurant: 'Kumi' is not a value of restaurant"),
        (TABLE, ",12345,", ",weekdays,", "line 5, column open: .* 1 for Monday"),
        (TABLE, "Kumo", '"Kumo', "Check the quotes"),
        (TABLE, None, "", "the header has no column"),
        (TABLE, None, CLEAN.splitlines()[0], "no rows"),
        ("backends.yaml", "menu: money", "menu: euros", "line 2: .* the types are text"),
        ("backends.yaml", "  find_table", "  book", "line 4: .* the tasks are find_table, call"),
        ("backends.yaml", "[restaurants]", "[cafes]", "line 5: .* declare the columns of 'cafes'"),
        ("backends.yaml", "at_least: people", "at_least: guests", "line 10: .* no slot 'guests'"),
        ("backends.yaml", "at_least: people", "at_least: date", "line 10: .* needs one of kind number"),
        ("backends.yaml", "at_least: people", "near: people", "line 10: .*'at_least'"),
        ("backends.yaml", "product", "eval", "line 12: .* the operations are sum"),
        ("backends.yaml", "[menu, people]", "[menu]", "line 12: .* product takes"),
        ("backends.yaml", "order: [menu]", "order: [price]", "line 13: .* no column 'price'"),
        ("backends.yaml", "pick: restaurant", "pick: people", "line 14: .* equals the slot 'people'"),
    ],
)
def test_mistakes_name_file_line_and_fix(file, old, new, message):
    with pytest.raises(DomainError, match=f"^{file}.*{message}"):
        Backends(restaurants(file, old, new))
