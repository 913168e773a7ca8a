"""A manager in another package, found by its entry point."""

import json
import os
import subprocess

import pytest

from harness import TURNLAB

PACKAGE = """
from dm_engine.managers import RuleManager, RuleSettings

class Careful:
    class Settings(RuleSettings):
        caution: float = 1.0

    def __init__(self, graph, settings):
        self.rule = RuleManager(graph, RuleSettings(threshold=settings.caution))

    def decide(self, state):
        return self.rule.decide(state)
"""


@pytest.fixture
def simulate(tmp_path, travel_models):
    (tmp_path / "careful.py").write_text(PACKAGE)
    (info := tmp_path / "careful-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: careful\nVersion: 1\n")
    points = "careful = careful:Careful\nbroken = careful:Missing\nrule = careful:Careful"
    (info / "entry_points.txt").write_text(f"[turnlab.managers]\n{points}\n")

    def run(*arguments):
        command = [*TURNLAB, "simulate", "--dialogs", "50", "--error-rate", "0.25", "--json", *arguments]
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.run(command, env=env, capture_output=True, text=True)

    return run


def test_it_runs_with_its_own_settings_and_cannot_replace_a_built_in_manager(simulate):
    careful, rule = json.loads(simulate("--managers", "careful,rule").stdout).values()
    assert careful["confirmation_rate"] > rule["confirmation_rate"]
    assert careful["coincidence"] < rule["coincidence"] == 1
    assert json.loads(simulate("--managers", "careful", "--set", "caution=0.8").stdout)["careful"] == rule


@pytest.mark.parametrize(
    ("name", "message"),
    [("broken", "(careful:Missing) cannot be loaded"), ("nobody", "task, broken, careful")],
)
def test_one_that_cannot_be_used_is_named(simulate, name, message):
    done = simulate("--managers", name)
    assert done.returncode == 1
    assert message in done.stderr
    assert "Traceback" not in done.stderr
