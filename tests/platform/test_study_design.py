"""Counterbalancing and the study file. Nothing here needs a database."""

import random
from collections import Counter
from itertools import pairwise

import pytest
import yaml

from dm_engine.errors import InputError
from turnlab.studies import design
from turnlab.studies.conditions import Condition
from turnlab.studies.config import BUNDLED, StudyConfig, read_file

DEMO = read_file(BUNDLED / "demo.yaml", StudyConfig)


def config(conditions=4, scenarios=25, **fields):
    named = tuple(Condition(name=f"c{n}", manager="rule") for n in range(conditions))
    listed = tuple(f"s{n}" for n in range(scenarios))
    return DEMO.model_copy(update={"conditions": named, "scenarios": listed, **fields})


def spread(counts, cells):
    return max(counts.values()) - (min(counts.values()) if len(counts) == cells else 0)


@pytest.mark.parametrize("size", range(2, 9))
def test_williams_orders_balance_positions_and_predecessors(size):
    rows = design.williams(size)
    assert all(sorted(row) == list(range(size)) for row in rows)
    assert spread(Counter(cell for row in rows for cell in enumerate(row)), size * size) == 0
    assert spread(Counter(pair for row in rows for pair in pairwise(row)), size * (size - 1)) == 0


def test_griols_study_has_each_scenario_three_times_under_each_system():
    study = config(2, dialogs_per_condition=3)
    counts = Counter(dialog for slot in range(25) for dialog in design.plan(study, slot))
    assert (len(counts), set(counts.values())) == (50, {3})


@pytest.mark.parametrize("seed", range(25))
def test_scenarios_are_never_repeated_and_are_crossed_with_manager_and_position(seed):
    rng = random.Random(seed)
    size, repeats = rng.randint(1, 5), rng.randint(1, 3)
    scenarios = rng.randint(size * repeats, 30)
    study = config(size, scenarios, dialogs_per_condition=repeats, seed=seed)
    plans = [design.plan(study, slot) for slot in range(scenarios * len(design.orders(study)))]
    assert all(len({scenario for _, scenario in plan}) == size * repeats for plan in plans)
    for people in range(1, len(plans) + 1):
        counts = Counter(dialog for plan in plans[:people] for dialog in plan)
        assert spread(counts, size * scenarios) <= (repeats if people % scenarios else 0)
    crossed = Counter((position, *dialog) for plan in plans for position, dialog in enumerate(plan))
    assert spread(crossed, size * repeats * size * scenarios) == 0


def test_the_seed_decides_the_plans():
    assert design.plan(config(), 7) == design.plan(config(), 7) != design.plan(config(seed=1), 7)


def test_between_subjects_every_condition_gets_the_same_scenarios():
    study = config(3, design="between", dialogs_per_condition=2)
    plans = [design.plan(study, slot) for slot in range(30)]
    assert all(len(plan) == 2 and plan[0][0] == plan[1][0] and plan[0][1] != plan[1][1] for plan in plans)
    met = [sorted(s for plan in plans for c, s in plan if c == name) for name in ("c0", "c1", "c2")]
    assert met[0] == met[1] == met[2]


@pytest.mark.parametrize("seed", range(10))
def test_completers_balance_although_drop_out_depends_on_the_condition(seed):
    rng, study, completed, issued = random.Random(seed), config(), set(), 0
    while len(completed) < 48:
        wave = set()
        for _ in range(min(12, 48 - len(completed))):
            free = [slot for slot in range(issued) if slot not in completed | wave]
            by_order = {slot % 4: [other for other in free if other % 4 == slot % 4] for slot in free}
            wave.add(design.next_slot(4, issued, {o: (len(s), s[0]) for o, s in by_order.items()}))
            issued = max(issued, max(wave) + 1)
        leaves = {slot: 0.6 if design.plan(study, slot)[0][0] == "c0" else 0.2 for slot in wave}
        completed |= {slot for slot in sorted(wave) if rng.random() > leaves[slot]}
    cells = Counter((p, name) for slot in completed for p, (name, _) in enumerate(design.plan(study, slot)))
    assert spread(cells, 16) == 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"languages": ["en", "fr"]}, "texts: add the text in 'fr'"),
        ({"conditions": [{"name": "a", "manager": "rule"}] * 2}, "'a' is there twice"),
        ({"dialogs_per_condition": 0}, r"line \d+: dialogs_per_condition"),
        ({"sead": 1}, r"line \d+: sead"),
    ],
)
def test_a_study_file_with_a_mistake_is_refused_by_field(tmp_path, change, message):
    (path := tmp_path / "study.yaml").write_text(yaml.safe_dump(DEMO.model_dump(mode="json") | change))
    with pytest.raises(InputError, match=message):
        read_file(path, StudyConfig)
