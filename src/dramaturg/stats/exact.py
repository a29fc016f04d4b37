"""Exact tests for rare events, where a t-test would take a handful of them for proof."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaln

# A unit's value before and after. None where it has no counterpart.
Entries = Sequence[tuple[float | None, float | None]]
NEGLIGIBLE = 1e-18


class Tail(NamedTuple):
    p: float
    least: float
    """The smallest p-value that so few events could have given."""


def rise(groups: Iterable[Entries]) -> Tail:
    """How often chance would put at least as many of the high values after.

    A pair counts by its sign. A group's other units count by being over their median, as in
    Fisher's test. The null distribution of the total is the convolution of those.
    """
    chances, needed = np.ones(1), 0
    for entries in groups:
        for counts, logs, seen in (_signs(entries), _over_median(entries)):
            own = np.exp(logs - logs.max())
            kept = own > NEGLIGIBLE
            chances = np.convolve(chances, own[kept] / own.sum())
            needed += seen - int(counts[kept][0])
    return Tail(min(1.0, float(chances[max(0, needed) :].sum())), float(chances[-1]))


def _log_choose(n: int, k: NDArray[np.int_]) -> NDArray[np.float64]:
    return np.asarray(gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1))


def _signs(entries: Entries) -> tuple[NDArray[np.int_], NDArray[np.float64], int]:
    rose = [new > old for old, new in entries if old is not None and new is not None and new != old]
    counts = np.arange(len(rose) + 1)
    return counts, _log_choose(len(rose), counts), sum(rose)


def _over_median(entries: Entries) -> tuple[NDArray[np.int_], NDArray[np.float64], int]:
    olds = [old for old, new in entries if new is None and old is not None]
    news = [new for old, new in entries if old is None and new is not None]
    values = [*olds, *news] or [0]
    # Where most units share the highest value, the median would part nothing.
    top = max(values)
    bar = min(median(values), max((value for value in values if value < top), default=top))
    high = sum(value > bar for value in values)
    counts = np.arange(max(0, high - len(olds)), min(high, len(news)) + 1)
    logs = _log_choose(len(news), counts) + _log_choose(len(olds), high - counts)
    return counts, logs, sum(new > bar for new in news)


def tarone_factor(leasts: Sequence[float], error: float) -> int:
    """Tarone's (1990) factor for Bonferroni's correction: a test that cannot pass costs nothing."""
    ordered = sorted(leasts)
    sizes = range(1, len(ordered))
    return next((k for k in sizes if ordered[k] > error / k), max(1, len(ordered)))
