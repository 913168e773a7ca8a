"""Writes the travel domain's fictional tables: `uv run python tools/travel_tables.py`.

Only the geography in travel_cities.csv is real, and roughly so: coordinates, standard time zones,
and the mean temperatures of the coldest and warmest months. The rest is drawn from a seed.
"""

import csv
import io
import math
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from random import Random
from typing import TypeAlias

from pydantic import BaseModel

from dm_engine.domain import BUNDLED

SEED = 2021
HERE = Path(__file__).parent
Row: TypeAlias = dict[str, str | int | float]
Point: TypeAlias = tuple[float, float]
DAILY = "1234567"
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
CARS = {  # Seats, minimum age, euros a day.
    "small": (4, 18, 26),
    "compact": (5, 18, 33),
    "family": (5, 18, 44),
    "suv": (5, 21, 58),
    "van": (8, 21, 72),
    "luxury": (4, 25, 115),
    "electric": (5, 18, 49),
}
COMPANIES = ("Rodavia", "Larkwheel", "Autolince", "Zumbacar")
HOTELS = {  # Stars, and how many a room sleeps.
    "Candil": (1, 3),
    "Mirlo": (2, 4),
    "Hiedra": (2, 2),
    "Duna": (3, 4),
    "Farolillo": (3, 2),
    "Girasol": (3, 3),
    "Almendro": (4, 4),
    "Brisamar": (4, 2),
    "Jacaranda": (5, 2),
    "Tamarindo": (5, 4),
}
MOVIES = {
    "The Glass Orchard": "drama",
    "Iron Tide": "action",
    "Penguins on Strike": "animation",
    "The Ninth Staircase": "horror",
    "Orbit of Ashes": "science_fiction",
    "Letters to Marta": "romance",
    "My Uncle the Spy": "comedy",
    "Beneath the Reef": "documentary",
}
SHOWS = {
    "The Clockmaker's Daughter": "drama",
    "Lanterns": "musical",
    "A Wedding Too Many": "comedy",
    "The Salt Queen": "opera",
    "Barefoot Steps": "dance",
    "The Paper Dragon": "children",
}
CINEMAS = ("Cinema Aurora", "Cinema Boreal", "Cinema Cometa")
THEATERS = ("Alameda Theater", "Bellavista Theater", "Coral Theater")
CIRCUITS = 5
"""Cities share this many sets of cinema and theatre programmes."""
WETNESS = {"dry": 0.04, "mixed": 0.28, "wet": 0.45, "cold": 0.3}
SPELLS, CYCLE = 5, 29
"""Each kind of weather has this many sequences, which repeat after this many days."""


class City(BaseModel):
    city: str
    latitude: float
    longitude: float
    utc: int
    land: str
    rail: str
    airport: int
    """From 1, regional, to 3, a hub."""
    cost: float
    coldest: int
    warmest: int
    rain: str

    @property
    def point(self) -> Point:
        return self.latitude, self.longitude


def read(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((HERE / name).read_text(encoding="utf-8").splitlines()))


CITIES = {row["city"]: City.model_validate(row) for row in read("travel_cities.csv")}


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


def clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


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


def climate(rng: Random) -> Iterator[Row]:
    for city in CITIES.values():
        spell = rng.randrange(SPELLS)
        for month in range(1, 13):
            summer = math.cos((month - 7.3) * math.pi / 6) * math.copysign(1, city.latitude)
            mean = city.coldest + (city.warmest - city.coldest) * (summer + 1) / 2
            seasonal = {"dry_summer": ("mixed", "dry"), "wet_summer": ("dry", "wet")}
            regime = seasonal.get(city.rain, (city.rain, city.rain))[summer > 0.3]
            swing = 4.5 + summer + (regime == "dry")
            yield {
                "city": city.city,
                "month": month,
                "usual_low": round(mean - swing),
                "usual_high": round(mean + swing),
                "regime": f"{'cold' if mean < 1.5 else regime}{spell}",
            }


def weather(rng: Random) -> Iterator[Row]:
    for regime, wetness in WETNESS.items():
        for spell in range(SPELLS):
            phase = rng.uniform(0, math.tau)
            for turn in range(1, CYCLE + 1):
                warmer = round(2 * math.sin(phase + 3 * math.tau * turn / CYCLE) + rng.uniform(-1, 1))
                if rng.random() < wetness:
                    sky = "snow" if regime == "cold" else rng.choice(("showers", "rain"))
                    warmer, rain = min(warmer, 0) - 1, rng.randrange(60, 100, 5)
                else:
                    sky = rng.choices(
                        ("sunny", "partly_cloudy", "cloudy"), (1 - 1.6 * wetness, 0.3, wetness)
                    )[0]
                    rain = {"sunny": 0, "partly_cloudy": 10, "cloudy": 20}[sky] + rng.choice((0, 5))
                yield {"regime": f"{regime}{spell}", "turn": turn, "sky": sky, "warmer": warmer, "rain": rain}


def offices(rng: Random) -> Iterator[Row]:
    for city in CITIES.values():
        for company in COMPANIES:
            second = rng.choice(("station", "downtown")) if city.rail != "none" else "downtown"
            for office, surcharge in (("airport", 1.15), (second, 1)):
                markup = round(math.sqrt(city.cost) * surcharge * rng.uniform(0.9, 1.1), 2)
                yield {"city": city.city, "company": company, "office": office, "markup": markup}


def cars(rng: Random) -> Iterator[Row]:
    for company in COMPANIES:
        for car_type, (seats, age, usual) in CARS.items():
            rate = round(usual * rng.uniform(0.88, 1.15))
            yield {"company": company, "car_type": car_type, "seats": seats, "minimum_age": age, "rate": rate}


def hotels(rng: Random) -> Iterator[Row]:
    for city in CITIES.values():
        for name, (stars, sleeps) in HOTELS.items():
            yield {
                "city": city.city,
                "name": f"Hotel {name}",
                "category": stars,
                "sleeps": sleeps,
                "rating": round(rng.uniform(7.0, 9.0) + 0.12 * stars, 1),
                "price": round(city.cost * 28 * 1.48**stars * rng.uniform(0.85, 1.15)),
            }


def sights(rng: Random) -> tuple[list[Row], list[Row]]:
    """Each city's sights, and the catalogue of places that they are drawn from."""
    hours = {
        "museum": (10, 19),
        "monument": (9, 18),
        "park": (7, 21),
        "viewpoint": (10, 22),
        "market": (8, 15),
    }
    places: list[Row] = []
    for number, place in enumerate(read("travel_places.csv")):
        opens, closes = (clock(60 * hour + rng.choice((0, 30))) for hour in hours[place["kind"]])
        places.append({"place": number, **place, "opens": opens, "closes": closes})
    rows: list[Row] = [
        {
            "city": city.city,
            "place": place["place"],
            "rating": round(rng.uniform(7.4, 9.7), 1),
            "price": 0 if kind in ("park", "market") else round(city.cost * rng.uniform(4, 14)),
        }
        for city in CITIES.values()
        for kind in hours
        for place in rng.sample([place for place in places if place["kind"] == kind], 3)
    ]
    return rows, places


def venues(rng: Random, column: str, names: tuple[str, ...], price: int) -> Iterator[Row]:
    for city in CITIES.values():
        circuit = rng.randrange(CIRCUITS)
        for n, name in enumerate(names):
            cost = round(price * city.cost * rng.uniform(0.85, 1.2))
            yield {"city": city.city, column: name, "programme": circuit * len(names) + n, "price": cost}


def screenings(rng: Random) -> Iterator[Row]:
    """Every film is on somewhere in every city, every afternoon and evening."""
    for circuit in range(CIRCUITS):
        for n, movie in enumerate(rng.sample(list(MOVIES), len(MOVIES))):
            hours = (12, 16, 18) if MOVIES[movie] == "animation" else (16, 18, 21)
            for cinema, hour, days in zip((n, n + 1, n), hours, (DAILY, "3567", DAILY), strict=True):
                yield {
                    "programme": circuit * len(CINEMAS) + cinema % len(CINEMAS),
                    "movie": movie,
                    "genre": MOVIES[movie],
                    "starts": clock(60 * hour + rng.randrange(0, 90, 15)),
                    "days": days,
                }


def performances(rng: Random) -> Iterator[Row]:
    """Each theatre has an early show and a late one every day, and a matinee at weekends."""
    for circuit in range(CIRCUITS):
        shows = rng.sample(list(SHOWS), len(SHOWS))
        shows.sort(key=lambda show: SHOWS[show] != "children")
        for n, show in enumerate(shows):
            early = n < len(THEATERS)
            for hour, days in ((17, DAILY), (12, "67")) if early else ((20.5, DAILY),):
                yield {
                    "programme": circuit * len(THEATERS) + (n + circuit) % len(THEATERS),
                    "show": show,
                    "show_genre": SHOWS[show],
                    "starts": clock(int(60 * hour) + rng.choice((0, 30))),
                    "days": days,
                }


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


def as_csv(rows: list[Row]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


if __name__ == "__main__":
    for file, content in generate().items():
        (BUNDLED["travel"] / "tables" / file).write_bytes(content.encode())
