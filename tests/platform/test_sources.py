"""The SQL and HTTP clients, on a real PostgreSQL role and a local web service."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from socket import create_server

import psycopg
import pytest

from dm_engine.acts import Act
from dm_engine.backends import Backends
from guide_sources import BACKENDS, guide, web_service
from harness import wait_for
from restaurant_domain import restaurants
from turnlab.runtime.environment import conninfo, socket_folder
from turnlab.sources import Connections

VARIABLE = "TURNLAB_CONNECTION_GUIDE"
DATA = """
CREATE TABLE restaurants (name text, cuisine text, seats int, menu numeric(6, 3));
INSERT INTO restaurants VALUES ('Il Faro', 'italian', 8, 24.5), ('Nonna Pia', 'italian', 4, 18),
    ('Kumo', 'japanese', 6, 39);
CREATE SEQUENCE visits;
CREATE TABLE staff (name text);
GRANT ALL ON restaurants, visits TO reader;
"""
ROW = "'Kumo' AS restaurant, 'japanese' AS cuisine"


def find(domain, **slots):
    act = Act("deliver", "find_table", slots={"date": "2027-03-02", "people": 3, **slots})
    results = Backends(domain, Connections()).lookup(act, date(2027, 3, 1))
    assert "SECRET" not in str(results)
    return results


def patient(kind, seconds=5):
    return guide(kind, "connection: guide", f"connection: guide\n    timeout: {seconds}")


def query(statement, seconds=5):
    before, rest = BACKENDS["sql"].split("    sql: |")
    source = f"    timeout: {seconds}\n    sql: {json.dumps(statement)}\n{rest[rest.index('    columns') :]}"
    return find(restaurants("backends.yaml", new=before + source))


def address(role="reader", database="guide"):
    return f"postgresql://{role}:SECRET@/{database}?host={socket_folder()}"


@pytest.fixture(scope="module")
def owner(django_db_setup):
    with psycopg.connect(conninfo(), autocommit=True) as platform:
        platform.execute("CREATE ROLE reader LOGIN")
        platform.execute("CREATE DATABASE guide")
    with psycopg.connect(conninfo(), dbname="guide", autocommit=True) as connection:
        connection.execute(DATA)
        yield connection


@pytest.fixture
def database(owner, monkeypatch):
    monkeypatch.setenv(VARIABLE, address())
    return owner


@pytest.fixture
def service(monkeypatch):
    with web_service() as service:
        monkeypatch.setenv(VARIABLE, f"{service.url}/v1/?key=SECRET")
        monkeypatch.setenv("TURNLAB_HEADERS_GUIDE", "X-Key: SECRET")
        yield service


def test_sql_gives_ordered_typed_rows(database):
    results = find(patient("sql"), cuisine="italian")
    assert [(row["restaurant"], row["bill"]) for row in results.rows] == [
        ("Nonna Pia", 54),
        ("Il Faro", 73.5),
    ]
    assert find(patient("sql"), people=12).total == 0
    assert (
        query(f"SELECT {ROW}, :date - :today + 100 % 7 AS menu WHERE '{{x}}' LIKE '%x%';").rows[0]["menu"]
        == 3
    )


def test_a_value_that_looks_like_sql_is_only_a_value(database):
    assert find(patient("sql"), cuisine="x' OR 1=1 --").relaxed == ("cuisine",)


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("DELETE FROM restaurants", "syntax error"),
        ("SELECT 1; COMMIT; DELETE FROM restaurants", "multiple commands"),
        ("WITH gone AS (DELETE FROM restaurants RETURNING *) SELECT * FROM gone", "data-modifying"),
        (f"SELECT {ROW}, nextval('visits') AS menu", "read-only transaction"),
        (f"SELECT {ROW}, 1 AS menu) q UNION SELECT 'a', 'b', 'c' FROM (SELECT 1", "syntax error"),
        ("SELECT * FROM staff", "permission denied for table staff"),
        ("SELECT * FROM conversations_turn", "does not exist"),
        (f"SELECT {ROW}", "column q.menu does not exist"),
        (f"SELECT {ROW}, generate_series(1, 1000000000) AS menu", "more than 1,000 rows"),
        (f"SELECT {ROW}, repeat('1', 2000000) AS menu", "menu is not a money"),
        (f"SELECT {ROW}, ('SEC' || 'RET')::int AS menu", "InvalidTextRepresentation"),
    ],
)
def test_only_one_small_read_goes_through(database, statement, reason):
    assert reason in query(statement).error
    assert database.execute("SELECT count(*) FROM restaurants").fetchone() == (3,)


def test_a_slow_query_is_given_up_and_stops_on_the_server(database):
    assert "no answer within 0.5 s" in query(f"SELECT {ROW}, pg_sleep(600) AS menu", 0.5).error
    wait_for(lambda: not database.execute("SELECT FROM pg_stat_activity WHERE usename = 'reader'").rowcount)


@pytest.mark.parametrize(
    ("role", "grant", "reason"),
    [
        ("turnlab", "", "superuser"),
        ("boss", "ALTER ROLE boss SUPERUSER", "superuser"),
        ("heir", "GRANT turnlab TO heir WITH INHERIT FALSE", "superuser"),
        ("maker", "ALTER ROLE maker CREATEROLE", "create roles"),
        ("files", "GRANT pg_read_server_files TO files", "pg_read_server_files"),
        ("everything", "GRANT pg_read_all_data TO everything", "pg_read_all_data"),
        ("granted", "GRANT EXECUTE ON FUNCTION pg_read_file(text) TO granted", "pg_read_file"),
    ],
)
def test_a_powerful_role_is_refused(database, monkeypatch, role, grant, reason):
    if grant:
        database.execute(f"CREATE ROLE {role} LOGIN IN ROLE reader; {grant}")
    monkeypatch.setenv(VARIABLE, address(role))
    error = find(patient("sql")).error
    assert f"{VARIABLE} is refused" in error
    assert reason in error


def test_the_platforms_role_and_database_are_refused_even_without_powers(database, monkeypatch):
    with monkeypatch.context() as changed:
        changed.setenv("DATABASE_URL", address(database="turnlab"))
        assert "role is turnlab's own" in find(patient("sql")).error
    monkeypatch.setenv(VARIABLE, address(database="turnlab"))
    assert "holds turnlab's own tables" in find(patient("sql")).error


def test_a_connection_that_is_set_wrongly_names_its_variable(database, monkeypatch):
    for kind, value, reason in [
        ("sql", "", "not set up"),
        ("sql", "mysql://me:SECRET@127.0.0.1/guide", "must start with"),
        ("sql", "postgresql://me:SECRET@[/guide", "must look like"),
        ("sql", address("nobody_at_all"), "refused the sign-in"),
        ("http", address(), "is a database"),
        ("http", "http://me:SECRET@", "must look like"),
    ]:
        monkeypatch.setenv(VARIABLE, value)
        error = find(patient(kind)).error
        assert reason in error
        assert VARIABLE in error


@pytest.mark.parametrize(("kind", "url"), [("sql", "postgresql://me@{}/guide"), ("http", "http://{}")])
def test_a_server_that_never_speaks_is_given_up(monkeypatch, kind, url):
    with closing(create_server(("127.0.0.1", 0))) as silent:
        monkeypatch.setenv(VARIABLE, url.format(f"127.0.0.1:{silent.getsockname()[1]}"))
        assert "no answer within" in find(patient(kind, 0.2)).error


def test_the_platforms_password_is_not_sent_to_another_server(monkeypatch):
    monkeypatch.setenv("PGPASSWORD", "SECRET")
    with closing(create_server(("127.0.0.1", 0))) as server, ThreadPoolExecutor() as pool:
        server.settimeout(30)
        port = server.getsockname()[1]
        monkeypatch.setenv(
            VARIABLE, f"postgresql://me@127.0.0.1:{port}/guide?sslmode=disable&gssencmode=disable"
        )
        pool.submit(find, patient("sql"))
        with server.accept()[0] as client:
            assert b"guide" in client.recv(1000)
            client.sendall(b"R\0\0\0\x08\0\0\0\x03")  # "Send your password in clear."
            assert b"SECRET" not in client.recv(1000)


def test_http_sends_encoded_values_and_the_administrators_secrets(service):
    assert find(patient("http"), cuisine="a&key=b ñ#+").rows[0]["bill"] == 117
    find(patient("http"))
    [(first, _), (second, headers)] = service.requests
    assert first == "/v1/tables/2027-03-02?key=SECRET&guests=3&cuisine=a%26key%3Db+%C3%B1%23%2B&currency=EUR"
    assert second == "/v1/tables/2027-03-02?key=SECRET&guests=3&currency=EUR"
    assert (headers["X-Key"], headers["Cookie"]) == ("SECRET", None)
    assert "sets the parameter 'key'" in find(guide("http", "currency", "key")).error


def test_http_signs_in_with_the_addresss_password(service, monkeypatch):
    monkeypatch.setenv(VARIABLE, service.url.replace("//", "//me:SECRET@"))
    assert find(patient("http")).total == 1
    assert service.requests[0][1]["Authorization"] == "Basic bWU6U0VDUkVU"


@pytest.mark.parametrize(
    ("mode", "reason"),
    [
        ("empty", None),
        ("no content", None),
        ("broken", "the service answered with HTTP 500."),
        ("redirect", "the service answered with HTTP 302. Redirects are not followed."),
        ("huge", "the reply is larger than 1 MB."),
        ("html", "the reply is not JSON in UTF-8."),
        ("slow", "there was no answer within 0.3 s."),
        ("dripping", "there was no answer within 0.3 s."),
    ],
)
def test_a_bad_reply_fails_one_lookup_only(service, mode, reason):
    service.mode = mode
    results = find(patient("http", 0.3 if mode in ("slow", "dripping") else 5))
    assert (results.rows, results.error) == ((), reason and f"restaurants: {reason}")
    service.mode = "good"
    assert find(patient("http")).total == 1
    assert all(path.startswith("/v1/tables/") for path, _ in service.requests)
