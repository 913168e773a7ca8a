"""`turnlab study rehearse`, on a running server."""

import json
from collections import Counter

import yaml

from harness import Installation
from turnlab.studies import files


def test_a_draft_of_every_kind_is_rehearsed_with_drop_outs(server, tmp_path):
    values = files.template("rule-vs-hybrid").model_dump(mode="json")
    text = {"en": "?", "es": "?"}
    options = [{"value": value, "text": text} for value in "ab"]
    values["questions"]["before"] += [
        {"id": "height", "kind": "number", "text": text, "min": 0.2, "max": 0.4},
        {"id": "pick", "kind": "choice", "text": text, "options": options},
        {"id": "why", "kind": "text", "text": text},
    ]
    values |= {
        "languages": ["es"],
        "conditions": [
            {"name": "slow", "manager": "hybrid", "error_rate": 0.2, "reply_delay": 0.05},
            {"name": "full", "manager": "wizard", "wizard": {"suggestions": False}},
            {"name": "called", "manager": "wizard", "wizard": {"control": "on_call", "unsure_below": 1}},
        ],
        "dialogs_per_condition": 1,
        "practice": {"manager": "rule"},
        "limits": {"user_turns": 4},
        "recruitment": {"source": "prolific", "outcomes": {"completed": {"code": "PAY"}}},
    }
    (tmp_path / "mixed.yaml").write_text(
        yaml.safe_dump(files.validate(values).shareable() | {"recruitment": values["recruitment"]})
    )
    server.run("study", "load", "mixed", tmp_path / "mixed.yaml")
    rehearsed = server.run(
        "study", "rehearse", "mixed", "--participants", 6, "--dropout", 0.4, "--seed", 1, "--json"
    )
    outcome = json.loads(rehearsed.stdout)
    assert (outcome["study"], outcome["completed"]) == ("mixed-rehearsal-1", 6)
    assert outcome["started"] > 6

    studies = {each["study"]: each for each in json.loads(server.run("study", "list", "--json").stdout)}
    copy = studies[outcome["study"]]
    assert (copy["status"], copy["active"], copy["timed_out"]) == ("closed", 0, outcome["started"] - 6)
    assert (studies["mixed"]["status"], studies["mixed"]["completed"]) == ("draft", 0)

    server.run("export", outcome["study"], "--format", "jsonl", "--out", tmp_path / "log.jsonl")
    dialogs = [json.loads(line) for line in (tmp_path / "log.jsonl").read_text().splitlines()]
    assert all(dialog["simulated"] and dialog["status"] != "technical_failure" for dialog in dialogs)
    rated = Counter(dialog["participant"] for dialog in dialogs if dialog.get("answers"))
    cells = Counter(
        (d["condition"], d["position"]) for d in dialogs if rated[d["participant"]] == 3 and d.get("answers")
    )
    assert set(cells.values()) == {2}
    assert len(cells) == 9
    answers = [turn for dialog in dialogs if dialog["condition"] == "full" for turn in dialog["turns"][2::2]]
    assert {turn["choice"]["wizard"] for turn in answers} == {"w0"}


def test_a_rehearsal_says_what_it_lacks(tmp_path, model_cache, travel_models):
    idle = Installation(tmp_path / "home", tmp_path / "log", model_cache)
    (tmp_path / "s.yaml").write_text(files.as_yaml(files.template("griol")))
    idle.run("study", "load", "pilot", tmp_path / "s.yaml")
    refused = idle.run("study", "rehearse", "pilot", check=False)
    assert refused.returncode
    assert "Start `turnlab serve` first" in refused.stderr
