"""Measure the travel domain's understanding on real openings from public corpora.

    uv run python benchmarks/understanding.py CORPORA [--part train] [--errors]

CORPORA holds the folders sgd, clinc150, hwu64 and multilingual_tod. docs/understanding.md gives the mapping's
reasons. An opening is right if the best hypothesis starts the mapped task, or no task for one out of scope.
"""

import argparse
import gzip
import json
import random
import statistics
import time
from collections.abc import Iterator
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from dm_engine.acts import NBest, find
from dm_engine.dialog import State
from dm_engine.domain import load_domain
from dm_engine.understanding import Understander

SGD = {
    "Buses": "city_approaches",
    "Trains": "city_approaches",
    "Flights": "flight_schedules",
    "Hotels": "hotel_booking",
    "Movies": "movie_showtimes",
    "RentalCars": "car_rental",
    "Travel": "sightseeing",
    "Weather": "weather_forecast",
    "Events": "theater_listings",
}
CLINC = {
    "book_flight": "flight_schedules",
    "book_hotel": "hotel_booking",
    "car_rental": "car_rental",
    "weather": "weather_forecast",
}
CLINC_NEITHER = {"directions", "distance", "travel_suggestion"}
"""Intents that hold both requests that the domain serves and ones that it does not."""
HWU_NEITHER = {"transport", "recommendation"}
BINS = (0.0, 0.5, 0.7, 0.85, 0.95, 1.0)
LONGEST = 2000


class Opening(NamedTuple):
    group: str
    language: str
    text: str
    task: str | None


def rows(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def openings(corpora: Path, part: str) -> Iterator[Opening]:
    for path in sorted(corpora.glob(f"sgd/{part}*/dialogues_*.json.gz")):
        for dialog in json.loads(gzip.decompress(path.read_bytes())):
            turn = dialog["turns"][0]
            service = turn["frames"][0]["service"].partition("_")[0]
            group = "SGD, Events" if service == "Events" else "SGD, all but Events"
            yield Opening(group, "en", turn["utterance"], SGD[service])
    for row in rows(corpora / f"clinc150/{part}.jsonl.gz"):
        if task := CLINC.get(row["intent"]):
            yield Opening("CLINC flight, hotel, car, weather", "en", row["text"], task)
        elif row["intent"] == "oos":
            yield Opening("CLINC out of scope", "en", row["text"], None)
        elif row["intent"] not in CLINC_NEITHER:
            yield Opening("CLINC other intents", "en", row["text"], None)
    for row in rows(corpora / f"hwu64/{part}.jsonl.gz"):
        if row["domain"] == "weather":
            yield Opening("HWU64 weather", "en", row["text"], "weather_forecast")
        elif row["domain"] not in HWU_NEITHER:
            yield Opening("HWU64 other domains", "en", row["text"], None)
    for row in rows(corpora / f"multilingual_tod/es_{part}.jsonl.gz"):
        if row["domain"] == "weather":
            yield Opening("Spanish weather", "es", row["text"], "weather_forecast")
        else:
            yield Opening("Spanish alarms and reminders", "es", row["text"], None)


def started(nbest: NBest) -> tuple[str | None, float]:
    """The task that the best hypothesis starts, and the summed score of those that agree with it."""
    tasks = [start.task if (start := find(h.acts, "start")) else None for h in nbest]
    return tasks[0], sum(h.score for h, task in zip(nbest, tasks, strict=True) if task == tasks[0])


def long_messages(state: State, language: str) -> Iterator[str]:
    """Messages of the greatest length allowed, each made to load one step of the work."""
    rng, domain = random.Random(0), state.domain
    names = [domain.names(language, t, v)[0] for t, kind in domain.types.items() for v in kind.values]
    junk = ["".join(rng.choices("aeioulnrst", k=8)) for _ in range(300)]
    dense = [
        "from 3 to 7 March",
        "del 3 al 7 de marzo",
        "at 10:30",
        "no",
        "not",
        "hotel",
        "and",
        "vuelo",
        "any",
    ]
    for words in (
        names,
        junk,
        dense,
        names + junk + dense * 20,
        ["1"],
        ["a"],
        ["no,"],
        ["to", "de"],
        ["é" * LONGEST],
    ):
        yield " ".join(rng.choices(words, k=LONGEST))[:LONGEST]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--part", choices=("dev", "train"), default="dev")
    parser.add_argument("--errors", action="store_true", help="also list the openings that went wrong")
    arguments = parser.parse_args()

    domain = load_domain("travel")
    state = State(domain, date(2027, 3, 1), domain.profile())
    understanders = {}
    for language in domain.languages:
        began = time.perf_counter()
        arrays = Understander.train(domain, language).to_arrays()
        trained = time.perf_counter()
        understanders[language] = Understander.from_arrays(domain, language, arrays)
        loading = time.perf_counter() - trained
        print(f"{language}: trains in {trained - began:.1f} s, loads in {loading * 1e3:.0f} ms")

    outcomes: dict[tuple[str, bool], list[bool]] = {}
    scored, seconds = [], []
    for group, language, text, task in openings(arguments.corpora, arguments.part):
        began = time.perf_counter()
        nbest = understanders[language].understand(text, state)
        seconds.append(time.perf_counter() - began)
        found, score = started(nbest)
        outcomes.setdefault((group, task is not None), []).append(found == task)
        if found:
            scored.append((score, found == task))
        if arguments.errors and found != task:
            print(f"{group} | {task} | {found} {score:.2f} | {text}")

    for in_scope, title in (True, "Right task"), (False, "False starts"):
        print(f"\n{title}")
        for (group, kind), right in sorted(outcomes.items()):
            if kind == in_scope:
                print(f"  {group:36}{right.count(in_scope) / len(right):7.1%} of {len(right)}")
    print("\nCalibration of started tasks: mean score, share right")
    error = 0.0
    for low, high in pairwise(BINS):
        if within := [(score, right) for score, right in scored if low < score <= high]:
            score, right = map(statistics.fmean, zip(*within, strict=True))
            error += abs(score - right) * len(within) / len(scored)
            print(f"  {low:.2f} to {high:.2f}  {score:.3f}  {right:.3f}  of {len(within)}")
    print(f"  expected calibration error {error:.3f}")

    worst = 0.0
    for language, understander in understanders.items():
        for text in long_messages(state, language):
            runs = []
            for _ in range(5):
                began = time.perf_counter()
                understander.understand(text, state)
                runs.append(time.perf_counter() - began)
            worst = max(worst, min(runs))
    p99 = statistics.quantiles(seconds, n=100)[-1]
    print(f"\nSpeed: median {statistics.median(seconds) * 1e3:.3f} ms, 99th percentile {p99 * 1e3:.2f} ms")
    print(f"  slowest {LONGEST}-character message {worst * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
