"""The cities, and what every table's generator shares."""

import csv
from pathlib import Path
from typing import TypeAlias

from pydantic import BaseModel

HERE = Path(__file__).parent
Row: TypeAlias = dict[str, str | int | float]
Point: TypeAlias = tuple[float, float]
DAILY = "1234567"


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


CITIES = {row["city"]: City.model_validate(row) for row in read("cities.csv")}


def clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
