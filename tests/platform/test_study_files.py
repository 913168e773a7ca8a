"""Opening, dumping and closing studies, and the errors that a condition injects."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from chat_client import chat, open_dialog
from dm_engine.errors import InputError
from dm_engine.metrics import measure_dialog
from studying import ANSWERS, begin, draft, enrol, talk
from turnlab.conversations import flow, store
from turnlab.conversations.models import Turn
from turnlab.conversations.records import to_record
from turnlab.studies import enrolment, files, services
from turnlab.studies.models import Participant, Study
from turnlab.web.participant.visit import COOKIE

ROOT = Path(__file__).parents[2]


@pytest.fixture
def open_with(db, travel_models, tmp_path):
    def open_study(slug="pilot", **changes):
        path = tmp_path / "pilot.yaml"
        path.write_text(yaml.safe_dump(yaml.safe_load(files.dump("demo")) | changes))
        return files.open_from_file(slug, path)

    return open_study


def test_a_dump_opens_the_same_study(db, travel_models, tmp_path):
    demo = services.ensure_demo()
    (tmp_path / "copy").write_text(files.dump("demo"), encoding="utf-8")
    assert files.open_from_file("copy", tmp_path / "copy").digest == demo.digest
    assert not any(condition.error_rate for condition in demo.config.conditions)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"slug": "My Study"}, "a-z"),
        ({"slug": "demo"}, "bundled"),
        ({"domain": "mars"}, r"line \d+: domain: .*travel"),
        ({"idle_minuts": 3}, "Did you mean 'idle_minutes'"),
        (
            {"conditions": [{"name": "a", "manager": "rule", "error_rate": 20}]},
            r"conditions.0.error_rate: .* 1",
        ),
        ({"conditions": [{"name": "a", "manager": "rule", "error_rate": "nan"}]}, "error_rate"),
        (
            {"conditions": [{"name": "a", "manager": "rules"}], "scenarios": ["s99"]},
            r"conditions.0.manager: .*hybrid.*\n.*scenarios.0: .*s01",
        ),
    ],
)
def test_a_faulty_study_is_refused_whole(open_with, changes, message):
    with pytest.raises(InputError, match=message):
        open_with(**changes)
    assert not Study.objects.exists()


def test_closing_stops_the_intake_and_lets_those_active_finish(open_with):
    study = open_with(conditions=[{"name": "a", "manager": "rule"}])
    participant = enrol(study)
    services.close_study(study)
    with pytest.raises(enrolment.NotOpenError):
        enrol(study)
    talk(participant)
    flow.rate(participant, 1, ANSWERS)
    [summary] = services.summaries()
    assert (summary["status"], summary["active"], summary["completed"]) == ("closed", 0, 1)


def test_the_questionnaires_credit_comes_only_after_the_last_rating(open_with, client):
    study, secret = open_with(conditions=[{"name": "a", "manager": "rule"}]), enrolment.new_secret()
    talk(participant := enrolment.enrol(study, secret, "en"))
    client.cookies[COOKIE] = secret
    rating = client.get("/s/pilot/").content
    assert (b"How did it go?" in rating, b"Griol" in rating) == (True, False)
    flow.rate(participant, 1, ANSWERS)
    assert b"Griol" in client.get("/s/pilot/").content


def test_a_conditions_errors_follow_the_slot_and_count_in_m10(open_with):
    study = open_with(conditions=[{"name": "noisy", "manager": "hybrid", "error_rate": 0.6}])
    turns, errors = [], 0
    for _ in range(6):
        dialog = begin(enrol(study))
        first, retry = draft(dialog), draft(dialog)
        assert first.turns == retry.turns
        store.commit(first.change)
        record = to_record(dialog)
        turns.append(turn := record.turns[1])
        assert (turn.injected, turn.text) == (True, "weather in Granada tomorrow")
        assert [act.value for act in turn.truth][:2] == [None, "Granada"]
        meant = {(act.slot, act.value) for act in turn.truth}
        wrong = sum(act.act == "inform" and (act.slot, act.value) not in meant for act in turn.acts)
        assert measure_dialog(record).errors == wrong
        errors += wrong
    assert errors > 0
    assert len({turn.nbest for turn in turns}) == 6
    assert Turn.objects.filter(confidence__gt=0.9).count() == 6
    Participant.objects.filter(slot=0).update(status="timed_out")
    assert draft(begin(enrol(study))).turns[0].nbest == turns[0].nbest


def test_the_commands_and_the_apis_error_rate_on_a_running_server(server, tmp_path):
    (tmp_path / "pilot.yaml").write_text(server.run("study", "dump", "demo").stdout)
    assert (
        f"{server.url}/s/by-command/"
        in server.run("study", "open", "by-command", tmp_path / "pilot.yaml").stdout
    )
    assert b"I agree" in server.request("/s/by-command/").read()
    server.run("study", "close", "by-command")
    assert b"I agree" not in server.request("/s/by-command/").read()
    listed = json.loads(server.run("study", "list", "--json").stdout)
    assert {"demo": "open", "by-command": "closed"}.items() <= {
        s["study"]: s["status"] for s in listed
    }.items()

    heard = []
    for seed in (1, 1, 2):
        path, url = open_dialog(server, error_rate=0.5, seed=seed)
        with chat(url) as client:
            assert client.say("weather in Granada tomorrow")[0].keys() == {
                "type",
                "seq",
                "speaker",
                "text",
                "id",
            }
        heard.append(server.api(path)[1]["turns"][1]["nbest"])
    assert heard[0] == heard[1] != heard[2]
    status, reply = server.api("/api/v1/dialogs", {"domain": "travel", "manager": "rule", "error_rate": 2})
    assert (status, "0 to 1" in reply["message"]) == (400, True)


def test_a_running_server_records_its_uptime(server):
    """Without that record, nobody would ever time out."""
    code = "from turnlab.conversations.uptime import uptime; assert uptime()"
    subprocess.run([sys.executable, "manage.py", "shell", "-c", code], env=server.env, cwd=ROOT, check=True)
