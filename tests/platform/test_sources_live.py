"""Whole dialogs, with travel's sights on a web service and its climate in a database."""

import os
import re
from contextlib import ExitStack
from datetime import date

import psycopg
import pytest
from click.testing import CliRunner

from chat_client import chat
from dm_engine.acts import Act
from dm_engine.domain import Domain, DomainFiles
from dm_engine.errors import InputError
from dm_engine.experiments import Setup, simulate
from dm_engine.managers import MANAGERS
from dm_engine.training import Models
from guide_sources import GOOD, guide, web_service
from harness import Installation, free_port, wait_for
from turnlab.catalog.services import store_models
from turnlab.cli.domain import check
from turnlab.conversations.records import to_record
from turnlab.conversations.services import create_dialog
from turnlab.runtime.environment import conninfo, socket_folder
from turnlab.sources import Connections
from turnlab.wizards.answers import Reply, answer

SOURCES = """
sources:
  sights: {{connection: sights, path: "/{{city}}", timeout: 5, columns: {sights}}}
  climate:
    connection: climate
    sql: SELECT * FROM climate WHERE city = :city AND month = extract(month FROM :date)
    timeout: 5
    columns: {climate}
"""
SIGHTS, WEATHER = "what can I see in Madrid?", "weather in Granada tomorrow"
CROWD = 40
"""More than Python's default pool has threads."""


@pytest.fixture(scope="module")
def models(travel_models):
    files = travel_models.domain.files
    moved = re.compile(r"^  (sights|climate): (.*)\n", re.MULTILINE)
    text = files.text("backends.yaml")
    text = moved.sub("", text) + SOURCES.format(**dict(moved.findall(text)))
    domain = Domain(DomainFiles(files.contents | {"backends.yaml": text.encode()}))
    return Models.from_bytes(domain, travel_models.to_bytes(), any_version=True).connected(Connections())


@pytest.fixture
def service(monkeypatch):
    with web_service() as service:
        service.reply = [{"city": "Madrid", "place": 2, "rating": 8.6, "price": 777}]
        monkeypatch.setenv("TURNLAB_CONNECTION_SIGHTS", f"{service.url}/?key=SECRET")
        yield service


@pytest.fixture
def site(transactional_db, models, service, monkeypatch, tmp_path):
    """A web server on this run's own database."""
    with psycopg.connect(conninfo(), autocommit=True) as platform:
        platform.execute("CREATE ROLE forecaster LOGIN")
        platform.execute("CREATE DATABASE climate")
    with psycopg.connect(conninfo(), dbname="climate") as data:
        data.execute(
            "CREATE TABLE climate (city text, month int, usual_low int, usual_high int, regime text)"
        )
        data.execute("GRANT SELECT ON climate TO forecaster")
        with data.cursor().copy("COPY climate FROM STDIN (FORMAT csv, HEADER)") as copy:
            copy.write(models.domain.files.contents["tables/climate.csv"])
    address = f"postgresql://forecaster:SECRET@/climate?host={socket_folder()}"
    monkeypatch.setenv("TURNLAB_CONNECTION_CLIMATE", address)
    site, port = Installation(os.environ["TURNLAB_HOME"], tmp_path / "web.log"), free_port()
    site.url = f"http://127.0.0.1:{port}"
    site.launch("web", "--port", port)
    try:
        wait_for(site.healthy, 300)
        yield site
    finally:
        site.stop()


def opened(bundle, manager="rule"):
    return create_dialog(bundle, "", origin="api", condition=manager, manager=manager, language="en")


def test_a_failing_service_ends_no_dialog_and_a_slow_one_holds_up_no_other(
    site, service, models, travel_models
):
    bundle = store_models(models)

    def socket(dialog):
        return chat(site.url.replace("http", "ws") + dialog.socket_path)

    with socket(dialog := opened(bundle)) as client:
        for service.mode in ("broken", "redirect", "huge"):
            assert "card" not in client.say(SIGHTS)[1]
        service.mode = "good"
        assert "777" in str(client.say(SIGHTS)[1]["card"])
    record = to_record(dialog)
    assert record.status == "active"
    for turn, reason in zip(record.turns[2:8:2], ("HTTP 500", "Redirects", "larger than"), strict=True):
        assert turn.acts == (Act("apology", "sightseeing"),)
        assert reason in turn.results.error
        assert f"dialog {dialog.id}: {turn.results.error}" in site.log
    assert "SECRET" not in f"{record} {site.log}"

    with ExitStack() as stack:
        other, *crowd = [stack.enter_context(socket(opened(bundle))) for _ in range(CROWD + 1)]
        agent = travel_models.agent("rule", "en")
        state = agent.start(dialog.today)
        state = state.after(agent.greet(state))
        from_the_file = agent.answer(state.after(agent.hear(state, WEATHER))).text
        assert other.say(WEATHER)[1]["text"] == from_the_file
        service.mode, service.requests = "slow", []
        for client in crowd:
            client.post(SIGHTS)
        wait_for(lambda: len(service.requests) >= 32)
        assert "card" in other.say("weather in Paris tomorrow")[1]
        assert "card" in other.say("what films are on in Paris tomorrow?")[1]
        service.release.set()
        for client in crowd:  # Had the others waited for these, these would have timed out.
            assert "card" in [client.receive(), client.receive()][1]


@pytest.mark.parametrize("manager", MANAGERS)
@pytest.mark.parametrize("again", [SIGHTS, "try again", "again"])
def test_asking_again_repeats_the_lookup(models, service, manager, again):
    agent, service.mode = models.agent(manager, "en"), "broken"
    state = agent.start(date(2027, 3, 1))
    state = state.after(agent.greet(state))
    state = state.after(agent.hear(state, SIGHTS))
    state = state.after(agent.answer(state))
    assert state.asked == (Act("apology", "sightseeing"),)
    service.mode = "good"
    assert agent.answer(state.after(agent.hear(state, again))).card


def test_a_wizard_cannot_announce_results_that_never_came(admin_user, models, service):
    dialog, service.mode = opened(store_models(models), "wizard"), "broken"
    deliver = Act("deliver", "sightseeing", slots={"city": "Madrid"})
    assert answer(admin_user, dialog.pk, Reply(1, "Here they are.", (deliver,))).text.startswith("Sorry")


def test_a_simulation_stops_rather_than_count_failed_lookups(models):
    with pytest.raises(InputError, match="An administrator sets TURNLAB_CONNECTION_"):
        simulate(models, ["rule"], Setup(25, language="en"))


def test_domain_check_tries_each_source_once(service, monkeypatch, tmp_path):
    examples = b"tasks:\n  find_table: {examples: [find a table]}\n  call: {examples: [call them]}\n"
    for name, content in ({"understanding/en.yaml": examples} | guide("http").files.contents).items():
        if not name.startswith("tables/"):
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content)
    unset = CliRunner().invoke(check, [str(tmp_path)])
    assert unset.exit_code == 0, unset.output
    assert "warning: backends.yaml, line 2: sources.restaurants: its connection is not" in unset.output
    monkeypatch.setenv("TURNLAB_CONNECTION_GUIDE", service.url)
    service.reply = GOOD
    assert "backends.yaml" not in CliRunner().invoke(check, [str(tmp_path)]).output
    assert len(service.requests) == 1
