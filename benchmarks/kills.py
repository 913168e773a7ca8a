"""Twenty hard kills of the web processes, the worker and PostgreSQL, while people talk.

    uv run python benchmarks/kills.py

Each kill comes at a random moment, once everybody has been answered again after the one before.
"""

import argparse
import json
import random
import statistics
import time

from scratch import installation

import faults  # isort: skip (scratch puts it on the path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--clients", type=int, default=50)
    options = parser.parse_args()
    rng, victims = random.Random(0), (faults.kill_web, faults.kill_database, faults.kill_worker)
    outages: dict[str, list[float]] = {}
    with installation() as site:
        with faults.crowd(site, options.clients) as people:
            for number in range(options.kills):
                time.sleep(rng.uniform(0, 1))
                (kill := victims[number % len(victims)])(site)
                killed_at = time.monotonic()
                people.goes_on(4)
                outages.setdefault(kill.__name__, []).append(time.monotonic() - killed_at)
        recovery = {f"{name}_median_s": round(statistics.median(times), 1) for name, times in outages.items()}
        print(json.dumps({"kills": options.kills, "clients": options.clients, **people.audit(), **recovery}))


if __name__ == "__main__":
    main()
