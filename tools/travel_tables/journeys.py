"""Ways between cities, and flight timetables."""

import math
from collections.abc import Iterator
from itertools import permutations
from random import Random

from tools.travel_tables.world import CITIES, DAILY, City, Point, Row, clock

SOME_DAYS = ("12345", "1357", "246", "567", "67")

AIRLINES = ("Aerovela", "Cirrolink", "Nubelia", "Petrelia", "Zefirjet")
TIMETABLES = 16
"""Timetables for each of the three levels of service."""
CROSSINGS = {
    "britain": (50.95, 1.86),
    "scandinavia": (55.68, 12.57),
    "italy": (44.2, 10.9),
}
"""For land that is joined to the mainland at one point, where journeys by land pass."""


def distance(a: Point, b: Point) -> float:
    """Kilometres along the great circle."""
    north, south, east = map(math.radians, (a[0], b[0], a[1] - b[1]))
    cosine = math.sin(north) * math.sin(south) + math.cos(north) * math.cos(south) * math.cos(east)
    return 6371 * math.acos(min(cosine, 1))


def overland(a: City, b: City) -> float:
    """Kilometres by road; infinite where the sea is in the way."""
    stops = [a.point, b.point]
    if a.land != b.land:
        if not {a.land, b.land} <= {"europe", *CROSSINGS}:
            return math.inf
        stops[1:1] = [CROSSINGS[land] for land in (a.land, b.land) if land in CROSSINGS]
    return 1.22 * sum(map(distance, stops, stops[1:]))


def fives(minutes: float) -> int:
    return 5 * round(minutes / 5)


def flight(a: City, b: City) -> tuple[int, int, int] | None:
    """Minutes, stops and the usual fare; nothing between neighbours."""
    km, sizes = distance(a.point, b.point), a.airport + b.airport
    if overland(a, b) < 340:
        return None
    stops = int(km > {2: 0, 3: 900, 4: 3000, 5: 9000, 6: 13000}[sizes]) + int(km > 13000 and sizes < 4)
    return fives(35 + km / 13.8 + 130 * stops), stops, round(38 + 0.062 * km + 30 * stops)


def ways() -> Iterator[Row]:
    for a, b in permutations(CITIES.values(), 2):
        km, options = overland(a, b), {}
        if by_air := flight(a, b):
            options["plane"] = by_air[0], by_air[2]
        if km < 1600 and "none" not in (a.rail, b.rail):
            speed = 165 if a.rail == b.rail == "fast" else 105
            options["train"] = fives(15 + 60 * km / speed), round(8 + km * speed / 1500)
        if km < 1400:
            options["bus"] = fives(20 + 60 * km / 78), round(5 + km * 0.055)
        if km < 1600:
            options["car"] = fives(10 + 60 * km / 98), round(km * 0.13)
        for transport, (minutes, price) in options.items():
            ends: Row = {"origin": a.city, "destination": b.city}
            yield ends | {"transport": transport, "minutes": minutes, "price": price}


def flights(rng: Random) -> tuple[list[Row], list[Row]]:
    """Routes, and the weekly timetables that they share."""
    levels = ((8, 11, 14, 17, 20), (8, 13, 18), ())  # Busy, quiet, and long-haul at any two hours.
    hours = [
        pattern or sorted(rng.sample(range(7 + n % 3, 23, 3), 2))
        for pattern in levels
        for n in range(TIMETABLES)
    ]
    times = [[60 * hour + rng.randrange(-80, 40, 5) for hour in pattern] for pattern in hours]
    departures: list[Row] = [
        {
            "timetable": number,
            "departs": clock(time),
            "days": rng.choice(SOME_DAYS) if n % 2 else DAILY,
            "airline": rng.choice(AIRLINES),
            "demand": rng.randrange(100, 150, 5) / 100,
        }
        for number, timetable in enumerate(times)
        for n, time in enumerate(timetable)
    ]
    routes: list[Row] = []
    for a, b in permutations(CITIES.values(), 2):
        if not (by_air := flight(a, b)):
            continue
        (minutes, stops, fare), shift = by_air, 60 * (b.utc - a.utc)
        level = 2 if minutes > 330 else 0 if a.airport + b.airport > 4 else 1
        # The first timetable that lands nobody in the small hours, from the route's level downwards.
        numbers = [
            n * TIMETABLES + k for n in range(level, 3) for k in rng.sample(range(TIMETABLES), TIMETABLES)
        ]
        number = min(numbers, key=lambda n: sum((t + minutes + shift) % 1440 < 300 for t in times[n]))
        ends: Row = {"origin": a.city, "destination": b.city}
        routes.append(
            ends | {"timetable": number, "minutes": minutes, "shift": shift, "stops": stops, "fare": fare}
        )
    return routes, departures
