"""Writes the travel domain's fictional tables: `uv run python -m tools.travel_tables`.

Only the geography in cities.csv is real, and roughly so: coordinates, standard time zones,
and the mean temperatures of the coldest and warmest months. The rest is drawn from a seed.
"""

from random import Random

from tools.tables import as_csv
from tools.travel_tables.journeys import flights, ways
from tools.travel_tables.skies import climate, weather
from tools.travel_tables.towns import (
    CINEMAS,
    THEATERS,
    cars,
    hotels,
    offices,
    performances,
    screenings,
    sights,
    venues,
)
from tools.travel_tables.world import Row

SEED = 2021


def generate() -> dict[str, str]:
    """The text of each table, by file name. Each has its own stream, so changing one leaves the rest."""

    def rng(name: str) -> Random:
        return Random(f"{SEED} {name}")

    tables: dict[str, list[Row]] = {"ways": list(ways())}
    tables["routes"], tables["departures"] = flights(rng("flights"))
    tables["sights"], tables["places"] = sights(rng("sights"))
    tables["cabins"] = [
        {"ticket_class": name, "markup": markup}
        for name, markup in (("economy", 1), ("business", 3), ("first", 5))
    ]
    tables["cinemas"] = list(venues(rng("cinemas"), "cinema", CINEMAS, 9))
    tables["theaters"] = list(venues(rng("theaters"), "theater", THEATERS, 30))
    for table in (climate, weather, offices, cars, hotels, screenings, performances):
        tables[table.__name__] = list(table(rng(table.__name__)))
    return {f"{name}.csv": as_csv(rows) for name, rows in tables.items()}
