"""Follows docs/tutorial.md word for word, with the real commands."""

import os
import re
import subprocess
import sys
from pathlib import Path

from dm_engine.domain import load_domain
from tutorial import STEPS, changes, gym_files


def test_the_tutorial_reaches_its_chat(tmp_path, model_cache):
    (home := tmp_path / "home").mkdir(mode=0o700)
    (home / "models").symlink_to(model_cache)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env, chats = {**os.environ, "TURNLAB_HOME": str(home), "PATH": path}, 0
    for kind, text, sentence in STEPS:
        if kind in ("yaml", "csv"):
            (file := tmp_path / text.split("\n", 1)[0].removeprefix("# ")).write_text(text, encoding="utf-8")
        for old, new in changes(sentence):
            file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", text * (kind == "console"), re.M):
            typed = "".join(re.findall(r"^you> (.*\n)", shown, re.M))
            done = subprocess.run(
                command, shell=True, cwd=tmp_path, env=env, input=typed, capture_output=True, text=True
            )
            assert done.returncode == ("error:" in shown), done.stderr
            if typed:
                chats += 1
                assert re.findall(r"^\w+> .*", done.stdout, re.M) == shown.splitlines()
            elif shown:
                assert done.stdout + done.stderr == shown
    assert chats == 1
    assert load_domain(tmp_path / "gym").files.contents == gym_files()
