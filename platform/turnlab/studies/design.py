"""Who does what, in which order. A plan follows from the configuration and a slot number alone."""

import math
import random
from collections.abc import Mapping

from turnlab.studies.config import StudyConfig


def williams(size: int) -> list[list[int]]:
    """Orders in which each item takes each position, and follows each other item, equally often."""
    first = [(i + 1) // 2 if i % 2 else -(i // 2) % size for i in range(size)]
    square = [[(item + shift) % size for item in first] for shift in range(size)]
    return square + [row[::-1] for row in square] if size % 2 and size > 1 else square


def orders(config: StudyConfig) -> list[list[int]]:
    size = len(config.conditions)
    return williams(size) if config.design == "within" else [[index] for index in range(size)]


def sequences(config: StudyConfig) -> list[list[str]]:
    """Each order by its conditions' names."""
    names = _shuffled(config, random.Random(config.seed))
    return [[names[index] for index in order] for order in orders(config)]


def next_slot(size: int, issued: int, vacant: Mapping[int, tuple[int, int]]) -> int:
    """The lowest free slot of the order that the fewest people hold.

    There are ``size`` orders, and slot ``s`` has order ``s % size``. The slots below ``issued`` have been
    given out. ``vacant`` says by order how many of them are free again, and which is the lowest.
    """
    ranked = ((len(range(order, issued, size)) - count, lowest) for order, (count, lowest) in vacant.items())
    return min(ranked, default=(0, issued))[1]


def plan(config: StudyConfig, slot: int) -> list[tuple[str, str]]:
    """The condition and scenario of each of a slot's dialogs.

    Each of a person's dialogs has its own offset into the shuffled scenarios, so none is repeated.
    The next slot moves all offsets on by one, so every condition meets every scenario in turn.
    """
    rng = random.Random(config.seed)
    conditions = _shuffled(config, rng)
    scenarios = rng.sample(config.scenarios, len(config.scenarios))
    rows, repeats, within = orders(config), config.dialogs_per_condition, config.design == "within"
    # The extra step after each cycle keeps a scenario from always falling to the same order.
    start = slot + slot // math.lcm(len(rows), len(scenarios)) if within else slot // len(rows)
    # Slots a whole square apart share an order, so such offsets put a scenario in different positions.
    offsets = sorted(range(len(scenarios)), key=lambda offset: offset % len(rows))
    return [
        (conditions[index], scenarios[(start + offsets[index * repeats * within + repeat]) % len(scenarios)])
        for index in rows[slot % len(rows)]
        for repeat in range(repeats)
    ]


def practice_scenario(config: StudyConfig, slot: int) -> str:
    """One that is not in the slot's plan."""
    if config.practice and config.practice.scenario:
        return config.practice.scenario
    planned = {scenario for _, scenario in plan(config, slot)}
    others = [scenario for scenario in config.scenarios if scenario not in planned]
    return random.Random(f"{config.seed}/{slot}").choice(others)


def _shuffled(config: StudyConfig, rng: random.Random) -> list[str]:
    return rng.sample([condition.name for condition in config.conditions], len(config.conditions))
