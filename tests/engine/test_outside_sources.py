"""What `sources` may declare, the requests that it makes, and how replies are read."""

import re
from datetime import date
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dm_engine.acts import Act
from dm_engine.backends import Backends, SourceError, read_backends
from dm_engine.domain import DomainError
from guide_sources import GOOD, KUMO, guide, listing

TODAY = date(2027, 3, 1)
HTTP = guide("http")


class Replying:
    """Connections that give the listed replies, and then the last one again."""

    def __init__(self, *replies):
        self.replies, self.requests = replies, []

    def open(self, connection, seconds):
        def fetch(request):
            self.requests.append(request)
            return self.replies[min(len(self.requests), len(self.replies)) - 1]

        return fetch


def find(connections, domain=HTTP, **slots):
    act = Act("deliver", "find_table", slots={"date": "2027-03-02", "people": 3, **slots})
    return Backends(domain, connections).lookup(act, TODAY)


def test_values_reach_sql_only_as_parameters():
    domain = guide("sql", "ORDER BY menu", "AND '10:30 :x' <> name::text AND :today < :date -- :y")
    find(connections := Replying([]), domain)
    [request] = connections.requests
    assert request.parameters == (3, None, "2027-03-01", "2027-03-02")
    assert "seats >= ($1::integer) AND (($2::text) IS NULL OR cuisine = ($2::text))" in request.statement
    assert request.statement.endswith("'10:30 :x' <> name::text AND ($3::date) < ($4::date) -- :y")


def test_relaxing_repeats_only_requests_that_differ():
    connections = Replying(listing(), GOOD)
    results = find(connections, cuisine="vegan", restaurant="Il Faro")
    assert results.relaxed == ("cuisine", "restaurant")
    assert results.rows == ({"restaurant": "Kumo", "cuisine": "japanese", "menu": 39, "bill": 117},)
    assert [dict(request.query).get("cuisine") for request in connections.requests] == ["vegan", None]


def test_a_text_column_matches_a_slot_in_any_case():
    domain = guide("http", "{restaurant: restaurant, cuisine", "{restaurant: text, cuisine")
    results = find(Replying(listing(KUMO | {"name": "KUMO"})), domain, restaurant="Kumo")
    assert (results.choices, results.relaxed) == (("Kumo",), ())


def test_a_source_joins_with_a_file():
    domain = guide("http", "tables: [restaurants]", "tables: [live, restaurants]")
    text = domain.files.text("backends.yaml").replace("  restaurants:", "  live:")
    files = domain.files.contents | {
        "backends.yaml": f"tables:\n  restaurants: {{restaurant: restaurant, seats: number}}\n{text}".encode()
    }
    [row] = find(Replying(GOOD), type(domain)(type(domain.files)(files))).rows
    assert (row["menu"], row["seats"]) == (39, 6)


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ({"error": "SECRET"}, "the reply has no 'data.items'"),
        ({"data": {"items": "SECRET"}}, "neither a list"),
        (listing(KUMO, "SECRET"), "row 2 has no 'name'"),
        (listing(KUMO | {"name": "SECRET"}), "row 1: restaurant is not a restaurant"),
        (listing(KUMO | {"price": {"amount": None}}), "row 1: menu is not a money"),
        (listing(*[KUMO] * 1001), "more than 1,000 rows"),
    ],
)
def test_nonsense_fails_the_lookup_without_being_quoted(reply, reason):
    results = find(Replying(reply))
    assert reason in results.error
    assert "SECRET" not in results.error
    assert not results.rows


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("amount"), inner),
    max_leaves=3,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(list(KUMO)), JSON)
def test_any_cell_gives_a_typed_row_or_an_error(key, cell):
    results = find(Replying(listing(KUMO | {key: cell})))
    assert results.error or isinstance(results.rows[0]["bill"], int | float)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text("./\\%?#;a ñ", min_size=1, max_size=6))
def test_a_value_stays_one_segment_and_never_leads_upwards(value):
    source = read_backends(HTTP).sources["restaurants"]
    try:
        path = source.request({"date": value}, {}).path
    except SourceError:
        assert set(value) & set("./")
    else:
        assert re.fullmatch(r"/tables/[\w.%]+", path, re.ASCII)
        assert unquote(path) == f"/tables/{value}"
        assert ".." not in re.split(r"[/\\]", unquote(path))


@pytest.mark.parametrize(
    ("kind", "old", "new", "message"),
    [
        *[
            ("http", "/tables/{date}", path, "line 4.*write a path")
            for path in (
                "http://127.0.0.1/x",
                "//127.0.0.1/x",
                "/../x",
                "/%2e%2e/x",
                "/x?a=b",
                "'@127.0.0.1'",
            )
        ],
        ("http", "/tables/{date}", "/{cuisine}", "line 4.*may search without cuisine"),
        ("http", '"{people}"', '"{People}"', "line 5.*braces hold"),
        ("http", "menu: price", "cost: price", "line 7.*the columns are"),
        ("http", "rows:", "timeout: 60\n    rows:", "line 6.*timeout"),
        ("http", "rows:", "sql: SELECT 1\n    rows:", "either `sql` or `path`"),
        ("sql", ":people", ":guests", "line 4.*no slot 'guests'"),
        ("sql", "menu: money", "menu: euros", "line 8.*the types are"),
        ("sql", "connection: guide", "connection: postgresql://me@127.0.0.1/db", "line 3.*not a name"),
    ],
)
def test_a_mistake_is_named_with_its_line(kind, old, new, message):
    with pytest.raises(DomainError, match=message):
        Backends(guide(kind, old, new))


def test_a_probe_names_the_source_that_fails():
    assert Backends(HTTP, Replying(GOOD)).probe(TODAY) == []
    [mistake] = Backends(HTTP, Replying(7)).probe(TODAY)
    assert str(mistake) == "backends.yaml, line 2: sources.restaurants: the reply has no 'data.items'."
