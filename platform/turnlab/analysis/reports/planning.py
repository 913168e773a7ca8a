"""What a pilot says about the size that a study needs."""

from msgspec import Struct

from dm_engine.errors import InputError
from dm_engine.statistics import Design
from dm_engine.statistics.power import cautious_sd
from turnlab.analysis.reports.outcomes import Outcome, Sample


class Spread(Struct):
    """In the outcome's own unit, which for a rate is a fraction."""

    name: str
    rate: bool
    sd: dict[Design, float]
    """By the design to be planned: of the differences within people, or between people in one condition."""
    participants: int


def spreads(sample: Sample) -> dict[str, Spread]:
    found = {key: _spread(outcome) for key, outcome in sample.outcomes.items()}
    if sample.primary and sample.protocol.primary:
        found[sample.protocol.primary] = found[sample.primary.key]
    return found


def effect_size(spread: Spread, design: Design, difference: float) -> float:
    """``difference`` is the least that matters, in points for a rate. A pilot's own is too noisy."""
    if design not in spread.sd:
        paired = " It must give the same people two conditions." if design == "within" else ""
        raise InputError(f"The pilot shows no spread in “{spread.name}” to plan on.{paired}")
    return difference / (100 if spread.rate else 1) / spread.sd[design]


def _spread(outcome: Outcome) -> Spread:
    """The widest of any pair or condition."""
    means, pairs = outcome.comparison.conditions.values(), outcome.comparison.pairs
    seen: dict[Design, list[float]] = {
        "within": [cautious_sd(pair.sd, pair.n - 1) for pair in pairs if pair.paired and pair.sd],
        "between": [
            cautious_sd(mean.sd, mean.participants - 1) for mean in means if mean.sd and mean.sd > 1e-9
        ],
    }
    sd = {design: max(values) for design, values in seen.items() if values}
    return Spread(outcome.name, outcome.unit == "share", sd, max(mean.participants for mean in means))
