"""Reading corpora, and scoring the learners on them."""

import json
from itertools import permutations
from random import Random

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

import corpus_samples as samples
from corpus_samples import save, write_corpus
from dm_engine.acts import ANY, Act
from dm_engine.corpora import read_corpus, read_part
from dm_engine.dialog import read_log, write_log
from dm_engine.domain import Objective
from dm_engine.errors import InputError
from dm_engine.experiments.scoring import actions, goals, score_goals, score_next_action
from dm_engine.features import GOAL_SETTINGS
from dm_engine.simulation import ErrorModel, Simulator
from turnlab.cli import main

KINDS = ["sgd", "dstc2", "star", "multiwoz", "convlab"]


def corpus(kind, folder, numbers=range(30)):
    return list(read_corpus(kind, write_corpus(kind, folder, numbers)))


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_a_folder_and_their_gzipped_forms_convert_to_the_same_log(kind, tmp_path):
    records = corpus(kind, tmp_path / "plain", range(4))
    zipped = write_corpus(kind, tmp_path / "zipped", range(4), ".gz")
    assert len(records) == 4
    for path in (tmp_path / "plain", zipped, zipped.parent):
        assert run("convert", path, "--format", kind, "--out", tmp_path / "log.jsonl.gz").exit_code == 0
        assert list(read_log(tmp_path / "log.jsonl.gz")) == records


def test_sgd_keeps_acts_lookups_and_values_that_came_unsaid(tmp_path):
    dialog = samples.sgd(0)
    dialog["turns"][0]["frames"][0]["state"]["slot_values"]["day"] = ["Monday"]
    [record] = read_corpus("sgd", save(tmp_path / "dialogues_001.json", [dialog]))
    user, system = record.turns
    task = "Food_1.Find"
    assert set(user.acts) == {
        Act("start", task),
        Act("inform", task, "area", "north"),
        Act("carry", task, "day", "Monday"),
    }
    assert user.goal == Objective(task, {"area": "north", "day": "Monday"})
    assert (system.label, system.acts[0].slots, system.results.total) == ("offer(name)", {"area": "north"}, 1)


def test_dstc2s_native_folders_give_the_same_calls_with_only_what_the_system_heard(tmp_path):
    for n in range(2):
        for name, content in samples.dstc2(n).items():
            save(tmp_path / "data" / "Mar13" / f"voip-{n}" / f"{name}.json", content)
    records = list(read_corpus("dstc2", tmp_path / "data"))
    assert records == corpus("dstc2", tmp_path, range(2))
    last = records[0].turns[-1]
    assert last.acts == (Act("inform", "restaurant", "food", ANY),)
    assert last.alternatives == (
        ("whatever", pytest.approx(0.95, abs=0.01)),
        ("uh", pytest.approx(0.05, abs=0.01)),
    )
    assert ([record.verdict for record in records], "secret" in repr(records)) == ([True, False], False)
    (tmp_path / "data/Mar13/voip-1/label.json").unlink()
    with pytest.raises(InputError, match=r"voip-1/label\.json"):
        list(read_corpus("dstc2", tmp_path / "data"))


def test_star_is_scored_on_complete_single_task_dialogs_without_the_wizards_searches(tmp_path):
    for dialog in (samples.star(1), samples.star(2, "Disconnect"), samples.star(3, tasks=("book", "ride"))):
        save(tmp_path / "dialogues" / f"{dialog['DialogueID']}.json", dialog)
    assert len(list(read_corpus("star", tmp_path))) == 3
    [record] = read_part("star", tmp_path, "test")
    assert [turn.label for turn in record.turns if turn.label] == ["say_full"]
    assert "secret" not in repr(record)


def test_one_convlab_file_gives_each_part_its_own_dialogs(tmp_path):
    splits = ["train", "train", "validation", "test"]
    path = save(tmp_path / "dialogues.json", [samples.convlab(*each) for each in enumerate(splits)])
    assert [[r.id for r in read_part("convlab", path, part)] for part in ("train", "test")] == [
        ["d0", "d1"],
        ["d3"],
    ]


@pytest.mark.parametrize("suffix", ["", ".gz"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_truncated_corpus_is_refused_with_its_file_and_line(kind, suffix, tmp_path):
    path = write_corpus(kind, tmp_path, range(9), suffix)
    data, rng = path.read_bytes(), Random(kind)
    for cut in rng.sample(
        [at for at in range(20, len(data) - 2) if suffix or b"\n" not in data[at - 1 : at + 1]], 10
    ):
        path.write_bytes(data[:cut])
        with pytest.raises(InputError, match=rf"{path.name}, line \d+"):
            list(read_corpus(kind, tmp_path))


@pytest.mark.parametrize(("kind", "claimed"), list(permutations(KINDS, 2)) + [(k, "turnlab") for k in KINDS])
def test_a_corpus_in_another_format_is_refused_and_nothing_is_written(kind, claimed, tmp_path):
    path = write_corpus(kind, tmp_path, range(3))
    result = run("convert", path, "--format", claimed, "--out", tmp_path / "log")
    assert (result.exit_code, path.name in result.stderr, (tmp_path / "log").exists()) == (1, True, False)


def test_a_folder_of_parts_and_an_empty_file_are_refused(tmp_path):
    write_corpus("sgd", tmp_path / "train", range(2))
    with pytest.raises(InputError, match="Its folders are train"):
        list(read_corpus("sgd", tmp_path))
    with pytest.raises(InputError, match="no dialogs"):
        list(read_corpus("star", save(tmp_path / "empty.jsonl", [], lines=True)))


@pytest.mark.parametrize(
    ("kind", "turns"), [("sgd", 9), ("dstc2", 6), ("star", 6), ("multiwoz", 9), ("convlab", 9)]
)
def test_a_policy_that_follows_from_the_history_is_learned(kind, turns, tmp_path):
    train, test = (
        write_corpus(kind, tmp_path / str(n), range(n, n + size)) for n, size in ((0, 30), (30, 6))
    )
    result = run("score", "next-action", "--format", kind, "--train", train, "--test", test, "--json")
    expected = {"accuracy": 1.0, "turns": turns, "ci": None}
    assert json.loads(result.stdout) == {"generic": expected, "task": expected}


def test_goals_are_found_in_the_recognisers_words(tmp_path):
    path = write_corpus("dstc2", tmp_path, range(60))
    result = run("score", "goals", "--format", "dstc2", "--train", path, "--test", path, "--json")
    assert {
        name: (s["accuracy"], s["turns"]) for name, s in json.loads(result.stdout).items()
    } == dict.fromkeys(GOAL_SETTINGS, (1.0, 120))
    assert "60 of the test dialogs are training dialogs too" in result.stderr


def test_a_corpus_without_goals_says_so(tmp_path):
    records = [replace(record, turns=record.turns[:2]) for record in corpus("star", tmp_path)]
    with pytest.raises(InputError, match="no goal to learn"):
        score_goals(records, records)


def test_a_label_that_training_never_saw_is_an_error(tmp_path):
    train = corpus("star", tmp_path, range(0, 30, 2))
    assert score_next_action(train, corpus("star", tmp_path, range(4)))["task"].accuracy == 0.5


@pytest.mark.parametrize("kind", KINDS)
def test_no_action_feature_sees_the_turn_being_predicted_or_a_later_one(kind, tmp_path):
    records = corpus(kind, tmp_path)
    source, record = actions._LabelledActions(records), records[1]
    scored = [at for at, turn in enumerate(record.turns) if turn.label and at]
    for number, (at, example) in enumerate(zip(scored, source.examples(record), strict=True)):
        blank = type(record.turns[at])("system", label=record.turns[at].label)
        history = [replace(turn, goal=None, truth=None) for turn in record.turns[:at]]
        blind = list(source.examples(replace(record, turns=(*history, blank))))[number]
        assert (blind.features, blind.candidates) == (example.features, example.candidates)


@pytest.mark.parametrize("setting", GOAL_SETTINGS)
def test_no_goal_feature_sees_a_label_or_a_later_turn(setting, tmp_path):
    records = corpus("dstc2", tmp_path)
    source, record = goals._OpenGoals(records), records[0]
    greeting, said = record.turns[:2]
    first = [example.candidates for example in source.examples(record, setting)][:3]
    lie = replace(
        said, goal=Objective("restaurant", {"food": ANY}), truth=(Act("inform", None, "food", ANY),)
    )
    lied = replace(record, turns=(greeting, lie))
    assert [example.candidates for example in source.examples(lied, setting)] == first


def test_values_read_off_sgds_state_do_not_give_its_goals_away(tmp_path):
    dialogs = [samples.sgd(n) for n in range(0, 60, 2)]
    for n, dialog in enumerate(dialogs):
        dialog["turns"][0]["frames"][0]["state"]["slot_values"]["day"] = [f"day {n}"]
    records = list(read_corpus("sgd", save(tmp_path / "dialogues.json", dialogs)))
    assert score_goals(records, records)["confidence"].accuracy == 0


def test_logs_of_a_bundled_domain_are_scored_on_its_rule_graph(travel_models, tmp_path):
    simulator = Simulator(travel_models.domain, travel_models.graph, ErrorModel(0.2))
    for part, size in (("train", 100), ("test", 25)):
        with (tmp_path / part).open("wb") as log:
            write_log(
                (simulator.dialog(travel_models.manager("rule"), "rule", part, n) for n in range(size)), log
            )
    for what in ("next-action", "goals"):
        paths = ("--train", tmp_path / "train", "--test", tmp_path / "test")
        scores = json.loads(run("score", what, "--format", "turnlab", *paths, "--json").stdout)
        assert all(0.7 < s["ci"][0] < s["accuracy"] < 1 and s["turns"] > 100 for s in scores.values())
