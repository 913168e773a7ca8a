"""A damaged file is read, or refused with a message. FUZZ_ROUNDS=3000 searches for longer."""

import csv
import gzip
import io
import os
import random
import re
import traceback
import zipfile

import pytest
from click.testing import CliRunner

from authoring_tools import FILES, TODAY, checked, workbook, zipped
from corpus_samples import write_corpus
from dm_engine.authoring import check, read_archive
from dm_engine.authoring.scenario_sheets import read_scenarios, scenario_rows
from dm_engine.corpora import FORMATS, read_corpus
from dm_engine.dialog import read_log, write_log
from dm_engine.errors import InputError
from dm_engine.experiments import Setup, simulate
from dm_engine.metrics import by_condition, format_table
from dm_engine.simulation import ErrorModel
from study_data import small_study
from turnlab.analysis.exports import export
from turnlab.cli import main
from turnlab.studies import files as study_files

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "40"))
TOKEN = re.compile(rb'"[^"\n]*"|[\w.-]+')
ODD = [
    *b'null true 0 -1 1.5 1e999 .nan .inf 99999999999999999999 [] {} [[]] [null] {"a":1} "" "a"'.split(),
    *b'"\\ud800" 2027-02-30 0001-01-01 "9999-12-31" 24:61 *a &a !!binary "{" "{0}" "{a.b}"'.split(),
    *b'"\\u0000" "%s" ( \xff \x00'.split(),
    "²".encode(),
    b"9" * 5000,
    b"[" * 2000,
]


def damaged(content, rng):
    """Mostly one value changed, since a file that still parses gets furthest."""
    tokens, lines = list(TOKEN.finditer(content)), content.splitlines(keepends=True)
    at, line = rng.randrange(len(content)), rng.randrange(len(lines))
    if tokens and rng.random() < 0.7:
        old = rng.choice(tokens)
        return (
            content[: old.start()]
            + rng.choice([rng.choice(ODD), rng.choice(tokens)[0]])
            + content[old.end() :]
        )
    return rng.choice(
        [
            content[:at],
            content[:at] + rng.randbytes(2) + content[at + 2 :],
            b"".join(lines[:line] + lines[line + 1 :]),
            b"".join(lines[: line + 1] + lines[line:]),
        ]
    )


def one_damaged(files, rng):
    name = rng.choice(sorted(files))
    return {**files, name: damaged(files[name], rng)}


def damaged_zip(content, rng):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    return damaged(content, rng) if rng.random() < 0.3 else zipped(one_damaged(members, rng))


def damaged_sheet(rows, suffix, rng):
    csv.writer(text := io.StringIO()).writerows(rows)
    return damaged(text.getvalue().encode(), rng) if suffix == "csv" else damaged_zip(workbook(rows), rng)


def succeeds(*command):
    return CliRunner().invoke(main, list(map(str, command)), catch_exceptions=False).exit_code == 0


def survives(read):
    """``read`` gets a seeded generator. Each crash is reported once, with its seed and its place."""
    crashes, refusals = {}, 0
    for seed in range(ROUNDS):
        try:
            refusals += read(random.Random(seed)) is False
        except InputError:
            refusals += 1
        except Exception as error:
            ours = [
                frame
                for frame in traceback.extract_tb(error.__traceback__)
                if "site-packages" not in frame.filename
            ]
            crashes.setdefault(f"{ours[-1].filename}:{ours[-1].lineno}", f"seed {seed}: {error!r:.150}")
    assert not crashes, "\n".join(f"{place} {crash}" for place, crash in crashes.items())
    assert refusals


def test_a_domain():
    survives(lambda rng: not check(read_archive("a.zip", damaged_zip(zipped(FILES), rng)), TODAY).errors)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_sheet_of_scenarios(suffix):
    domain = checked().accepted()
    rows = list(scenario_rows(domain))
    survives(lambda rng: read_scenarios(domain, f"a.{suffix}", damaged_sheet(rows, suffix, rng)))


@pytest.mark.parametrize("name", study_files.TEMPLATES)
def test_a_study(db, name):
    content = study_files.as_yaml(study_files.template(name)).encode()
    survives(lambda rng: study_files.as_yaml(study_files.load("a.yaml", damaged(content, rng))))


@pytest.mark.parametrize("name", ["log.jsonl", "log.jsonl.gz"])
def test_a_dialog_log(travel_models, tmp_path, name):
    simulate(travel_models, ["rule"], Setup(2, ErrorModel(0.3)), log := io.BytesIO())
    content = gzip.compress(log.getvalue(), mtime=0) if name.endswith(".gz") else log.getvalue()

    def read(rng):
        (tmp_path / name).write_bytes(damaged(content, rng))
        format_table(by_condition(read_log(tmp_path / name)))

    survives(read)


@pytest.mark.parametrize("kind", sorted(FORMATS.keys() - {"turnlab"}))
def test_a_corpus(kind, tmp_path):
    content = (path := write_corpus(kind, tmp_path, range(2))).read_bytes()

    def read(rng):
        path.write_bytes(damaged(content, rng))
        write_log(read_corpus(kind, path), io.BytesIO())

    survives(read)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_table_to_compare(suffix, tmp_path):
    rows = [["who", "arm", "score"], *([f"p{n // 2}", "ab"[n % 2], n * n % 5] for n in range(8))]
    columns = ["--participant", "who", "--condition", "arm", "--measure", "score"]

    def read(rng):
        (path := tmp_path / f"a.{suffix}").write_bytes(damaged_sheet(rows, suffix, rng))
        return succeeds("compare", path, *columns, *rng.choice([[], ["--json"]]))

    survives(read)


def test_a_reproducibility_bundle(db, tmp_path):
    [path] = export(small_study(), "bundle", tmp_path / "bundle.zip")
    content = path.read_bytes()

    def read(rng):
        path.write_bytes(damaged_zip(content, rng))
        return succeeds("rebuild", path, "--out", tmp_path / "report.tex")

    survives(read)
