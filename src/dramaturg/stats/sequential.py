"""An interval for a mean that stays valid however often it is looked at (a betting sequence)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dramaturg.core.results import Estimate
from dramaturg.stats.intervals import DIGITS

# Shares of the largest safe bet; each value is tested by the average wealth over them.
STAKES = np.array([0.15, 0.35, 0.55, 0.75, 0.95])
MEANS = np.arange(1, 1000) / 1000
ERROR = 0.05


def _is_rejected(values: Sequence[float], means: NDArray[np.float64]) -> NDArray[np.bool_]:
    """By Ville's inequality, a true mean is ever rejected with probability at most 5%."""
    gaps = np.array(values)[:, None, None] - means[None, :, None]
    upward = np.log1p(gaps * STAKES / means[:, None]).sum(axis=0)
    downward = np.log1p(-gaps * STAKES / (1 - means[:, None])).sum(axis=0)
    wealth = np.logaddexp.reduce(np.concatenate([upward, downward], axis=1), axis=1) - np.log(
        2 * len(STAKES)
    )
    return np.asarray(wealth >= -np.log(ERROR))


def differs_from_half(values: Sequence[float]) -> bool:
    return bool(values) and bool(_is_rejected(values, np.array([0.5]))[0])


def anytime_estimate(values: Sequence[float]) -> Estimate | None:
    if not values:
        return None
    value = round(float(np.mean(values)), DIGITS)
    kept = [value, *MEANS[~_is_rejected(values, MEANS)].tolist()]
    low, high = min(kept), max(kept)
    return Estimate(
        value, 0 if low <= MEANS[0] else low, 1 if high >= MEANS[-1] else high, len(values)
    )
