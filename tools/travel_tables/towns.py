"""What each city offers: cars, hotels, sights, films and shows."""

import math
from collections.abc import Iterator
from random import Random

from tools.travel_tables.world import CITIES, DAILY, Row, clock, read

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
    for number, place in enumerate(read("places.csv")):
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
