"""The difference between two sets of conversation scores, paired where they can be."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy.special import digamma, ndtri, polygamma, stdtr, stdtrit

POWER = 0.8
UNCHANGED = 1e-12
# The most degrees of freedom that one character takes from the rest of the cast.
MOST_BORROWED = 60


class Difference(NamedTuple):
    value: float
    variance: float
    freedom: float
    n: int
    """Conversations on the smaller side."""

    def bounds(self, error: float = 0.05) -> tuple[float, float]:
        if self.freedom < 1:
            return -1, 1
        half = float(stdtrit(self.freedom, 1 - error / 2)) * math.sqrt(self.variance)
        return max(-1, self.value - half), min(1, self.value + half)

    @property
    def chance(self) -> float:
        """The two-sided p-value."""
        if self.freedom < 1 or not self.value:
            return 1
        return 2 * float(stdtr(self.freedom, -abs(self.value) / math.sqrt(self.variance)))

    def more_needed(self, margin: float, error: float) -> int:
        """About how many more conversations a side would settle it, if the difference stays."""
        if self.freedom < 1:
            return max(1, 10 - self.n)
        size = abs(self.value)
        # Under the margin, it must be shown to be under; over it, to be more than nothing.
        distance = size if size >= margin else max(margin - size, margin / 2)
        sureness = float(ndtri(1 - error / 2) + ndtri(POWER))
        return max(
            2, math.ceil(self.n * (self.variance * (sureness / max(distance, 1e-3)) ** 2 - 1))
        )


def _of_mean(values: Sequence[float], doubt: float) -> tuple[float, float, float]:
    """The mean, its variance and degrees of freedom. A few values that agree prove little."""
    count, mean = len(values), fmean(values)
    squares = math.fsum((value - mean) ** 2 for value in values) + doubt**2 / count
    return mean, squares / max(1, count - 1) / count, count - 1


def _of_groups(
    groups: Sequence[Sequence[float]], lengths: Sequence[float], doubt: float
) -> list[tuple[float, float, float]]:
    """Each one's mean, with no less variance between them than their pooled spread gives.

    Faults are rare, so a group with few replies often has none, and seems steadier than it is.
    """
    own = [_of_mean(values, doubt) for values in groups]
    replies = [len(values) * length for values, length in zip(groups, lengths, strict=True)]
    squares = sum(v * freedom * count for (_, v, freedom), count in zip(own, replies, strict=True))
    pooled = squares / max(1, sum(freedom for *_, freedom in own)) * sum(1 / n for n in replies)
    scale = max(1, pooled / sum(variance for _, variance, _ in own))
    return [(mean, variance * scale, freedom) for mean, variance, freedom in own]


def _combined(parts: Sequence[tuple[float, float, float, float]], n: int) -> Difference:
    """A weighted sum of independent (weight, mean, variance, freedom), by Satterthwaite's rule."""
    value = math.fsum(weight * mean for weight, mean, _, _ in parts)
    shares = [(weight**2 * variance, freedom) for weight, _, variance, freedom in parts]
    variance = math.fsum(share for share, _ in shares)
    if any(freedom < 1 for _, freedom in shares):
        return Difference(value, variance, 0, n)
    return Difference(
        value, variance, variance**2 / math.fsum(share**2 / f for share, f in shares), n
    )


def difference(
    pairs: Sequence[float],
    before: Sequence[float],
    after: Sequence[float],
    lengths: Sequence[float] = (1, 1),
    doubt: float = 0.1,
) -> Difference | None:
    """`pairs` are matched conversations' differences; the rest had no match. After minus before.

    `lengths` has the usual number of replies in a conversation, before and after.
    """
    if pairs and not any(pairs) and not (before or after):
        # Every conversation scored exactly as before, as when the replies did not change.
        return Difference(0, UNCHANGED, len(pairs), len(pairs))
    parts: list[tuple[float, float, float, float]] = []
    loose = 2 / (1 / len(before) + 1 / len(after)) if before and after else 0
    if len(pairs) > 1 and min(len(before), len(after)) < 2:
        loose = 0
    total = len(pairs) + loose
    if pairs:
        parts.append((len(pairs) / total, *_of_mean(pairs, doubt)))
    if loose:
        old, new = _of_groups((before, after), lengths, doubt)
        parts += [(loose / total, *new), (-loose / total, *old)]
    return _combined(parts, round(total)) if parts else None


def averaged(differences: Sequence[Difference]) -> Difference:
    """The mean over a fixed cast. If any has no variance of its own, their spread is used."""
    count, n = len(differences), sum(found.n for found in differences)
    if count > 1 and any(found.freedom < 1 for found in differences):
        return Difference(*_of_mean([found.value for found in differences], 0.1), n)
    return _combined(
        [(1 / count, found.value, found.variance, found.freedom) for found in differences], n
    )


def corrected(chances: Sequence[float]) -> list[float]:
    """Benjamini and Hochberg's p-values. If nothing changed, the level bounds any false alarm."""
    adjusted, lowest = [1.0] * len(chances), 1.0
    order = sorted(range(len(chances)), key=chances.__getitem__)
    for rank, index in reversed(list(enumerate(order, 1))):
        lowest = adjusted[index] = min(lowest, chances[index] * len(chances) / rank)
    return adjusted


def _has_spread(found: Difference) -> bool:
    return found.freedom >= 1 and found.variance > UNCHANGED


def moderated(differences: Sequence[Difference]) -> list[Difference]:
    """Each variance leans toward the cast's, as far as the cast's variances are alike (Smyth 2004).

    A variance from a few dozen conversations is noisy, and that noise costs most in the far tail,
    where a correction for hundreds of tests puts the threshold.
    """
    known = [found for found in differences if _has_spread(found)]
    if len(known) < 10:
        return list(differences)
    halves = np.array([found.freedom / 2 for found in known])
    logs = np.log([found.variance * found.n for found in known]) - digamma(halves) + np.log(halves)
    excess = logs.var(ddof=1) - polygamma(1, halves).mean()
    grid = np.linspace(0.5, MOST_BORROWED / 2, 200)
    half = float(grid[np.abs(polygamma(1, grid) - excess).argmin()])
    usual = math.exp(logs.mean() + digamma(half) - math.log(half))

    def leaning(found: Difference) -> Difference:
        freedom = found.freedom + 2 * half
        return found._replace(
            variance=(found.freedom * found.variance + 2 * half * usual / found.n) / freedom,
            freedom=freedom,
        )

    return [leaning(found) if _has_spread(found) else found for found in differences]
