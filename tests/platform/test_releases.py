"""What each released version stored opens whole in this one. Never edit the files under tests/releases."""

import json

import pytest

from chat_client import chat
from harness import Installation
from keep_release import RELEASES, SECRET, TEMPLATES


@pytest.fixture(scope="module", params=sorted(path.name for path in RELEASES.iterdir()))
def kept(request):
    return RELEASES / request.param


@pytest.fixture(scope="module")
def restored(kept, tmp_path_factory, travel_models, model_cache):
    folder = tmp_path_factory.mktemp("release")
    site = Installation(folder / "home", folder / "log", model_cache, **SECRET)
    site.run("restore", kept / "lab.turnlab")
    try:
        yield site.start("web")
    finally:
        site.stop()


def holds(now, then):
    """A later version may add fields, and nothing else."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def records(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_study_exports_what_it_did_and_its_files_are_still_read(restored, kept, name, tmp_path):
    slug = f"{name}-rehearsal-1"
    restored.run("export", slug, "--format", "jsonl", "--out", tmp_path / "now.jsonl")
    then = records(kept / f"{slug}.jsonl")
    assert holds(records(tmp_path / "now.jsonl"), then)
    measured = json.loads(restored.run("metrics", kept / f"{slug}.jsonl", "--json").stdout)
    assert measured.keys() == {record["condition"] for record in then} - {"practice"}
    restored.run("rebuild", kept / f"{slug}.zip", "--out", tmp_path / "report.tex")
    restored.run("study", "load", f"{name}-again", kept / f"{name}.yaml")


def test_an_open_dialog_goes_on_with_its_stored_models(restored, kept):
    with chat("ws" + restored.url[4:] + (kept / "open-dialog.txt").read_text()) as client:
        assert len(client.history) == 3
        assert "Granada" in client.say("tomorrow")[1]["text"]


def test_a_domain_folder_passes_the_check(restored, kept):
    assert restored.run("domain", "check", kept / "books", check=False).returncode == 0
