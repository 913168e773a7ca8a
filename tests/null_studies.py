"""Simulated studies with no true difference, and strong differences between participants."""

import numpy as np

from dm_engine.statistics import RATE, Factor, Observations, compare

COUNTS = {
    "equal": lambda rng, shape: np.full(shape, 3),
    "unequal": lambda rng, shape: rng.integers(1, 7, shape),
    "2 against 4": lambda rng, shape: np.broadcast_to([2, 4], shape),
    "1 against 3": lambda rng, shape: np.broadcast_to([1, 3], shape),
    "1 against 5": lambda rng, shape: np.broadcast_to([1, 5], shape),
}
OUTCOMES = {
    "normal": (lambda latent: latent, None),
    "binary": (lambda latent: (latent > -1.81) * 1.0, RATE),  # 90% succeed.
    "ceiling": (lambda latent: np.clip(np.round(5 + latent), 1, 5), (1.0, 5.0)),  # 64% answer 5.
}


def null_study(rng, participants, outcome, counts, design):
    """Half of the latent variance is between participants."""
    dialogs = np.array(COUNTS[counts](rng, (participants, 2)))
    if design == "between":
        dialogs[::2, 0] = dialogs[1::2, 1] = 0
    who, condition = np.divmod(np.repeat(np.arange(2 * participants), dialogs.ravel()), 2)
    shown, bounds = OUTCOMES[outcome]
    values = shown(rng.normal(size=participants)[who] + rng.normal(size=len(who)))
    people = Factor(tuple(map(str, range(participants))), who)
    return Observations(people, Factor(("a", "b"), condition), values, bounds)


def error_rates(studies, seed, *setting):
    """The share of studies that reject at 5%, and the share whose interval covers zero."""
    rng = np.random.default_rng(seed)
    pairs = [compare(null_study(rng, *setting)).pairs[0] for _ in range(studies)]
    covered = [pair.ci is not None and pair.ci[0] <= 0 <= pair.ci[1] for pair in pairs]
    return float(np.mean([pair.p < 0.05 for pair in pairs])), float(np.mean(covered))
