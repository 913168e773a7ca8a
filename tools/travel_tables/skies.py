"""Each city's seasons, and the sequences of weather laid over them."""

import math
from collections.abc import Iterator
from random import Random

from tools.travel_tables.world import CITIES, Row

WETNESS = {"dry": 0.04, "mixed": 0.28, "wet": 0.45, "cold": 0.3}
SPELLS, CYCLE = 5, 29
"""Each kind of weather has this many sequences, which repeat after this many days."""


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
