"""How often the report's tests reject a true null hypothesis, and how often its intervals cover."""

import argparse
import json
import sys
from itertools import product
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from null_studies import COUNTS, OUTCOMES, error_rates


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for setting in product((12, 25, 48), OUTCOMES, COUNTS, ("within", "between")):
        rates = error_rates(options.studies, options.seed, *setting)
        names = ("participants", "outcome", "dialog_counts", "design", "rejected", "covered")
        print(json.dumps(dict(zip(names, (*setting, *rates), strict=True))), flush=True)


if __name__ == "__main__":
    main()
