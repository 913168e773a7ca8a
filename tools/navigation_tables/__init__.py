"""Writes the navigation domain's fictional tables: `uv run python -m tools.navigation_tables`.

The car stands in Aldmoor. Every other town gets a distance from a seed, and a place lies near its town.
"""

from collections.abc import Iterator
from random import Random
from typing import TypeAlias

from dm_engine.domain import load_domain
from tools.navigation_tables.region import BRANDS, FACTS, PLACES, RECENT, SAVED, TRADES
from tools.tables import as_csv

SEED = 2014
LISTED = 5
REACH = {"here": 4.0, "destination": 2.5, "route": 24.0}
"""How far a nearby list reaches, in kilometres: from the car, from the destination, or along the route."""

Row: TypeAlias = dict[str, str | int | float]


def generate() -> dict[str, str]:
    """The text of each table, by file name. Each has its own stream, so changing one leaves the rest."""
    types = load_domain("navigation").types

    def rng(name: str) -> Random:
        return Random(f"{SEED} {name}")

    home, *others = types["town"].values
    towns = {home: 2.0} | dict(zip(others, rng("towns").sample(range(8, 40), len(others)), strict=True))

    def near(town: str, spot: str) -> Row:
        return {"town": town, **drive(towns[town] + rng(f"{town} {spot}").uniform(-1.5, 3))}

    tables: dict[str, list[Row]] = {
        "towns": [{"town": town, **drive(km)} for town, km in towns.items()],
        "places": [{"place": place, **near(town, place)} for place, town in PLACES.items()],
        "streets": [{"street": s, **near(town, s)} for town in towns for s in types["street"].values],
        "saved": [
            {"favorite": name, "number": number, "street": street, **near(town, street)}
            for name, (number, street, town) in SAVED.items()
        ],
        "recent": [
            {"item": item, "name": name, **near(town, name)}
            for item, (name, town) in enumerate(RECENT.items(), 1)
        ],
        "nearby": [row for category in TRADES for row in nearby(category, rng(category))],
        "route": [{"topic": topic, "amount": amount} for topic, amount in FACTS.items()],
    }
    return {f"{name}.csv": as_csv(rows) for name, rows in tables.items()}


def drive(km: float) -> Row:
    """The first five kilometres are in town, at 30 km/h, and the rest at 70 km/h."""
    km = round(km, 1) if km < 10 else round(km)
    return {"km": km, "minutes": max(round(2 * min(km, 5) + max(km - 5, 0) * 60 / 70), 1)}


def nearby(category: str, rng: Random) -> Iterator[Row]:
    """A category's three lists, nearest first. No two of its names begin alike."""
    brands = iter(rng.sample(BRANDS, LISTED * len(REACH)))
    for area, reach in REACH.items():
        for item, tenths in enumerate(sorted(rng.sample(range(2, int(reach * 10)), LISTED)), 1):
            name = f"{next(brands)} {rng.choice(TRADES[category])}"
            yield {"category": category, "area": area, "item": item, "name": name, "km": tenths / 10}
