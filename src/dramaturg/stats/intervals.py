"""The interval of a mean score."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from statistics import fmean

from dramaturg.core.results import Estimate

DIGITS = 4
NORMAL = 1.959964
SERIES = (2.372271, 2.822499, 2.555850, 1.589534, 0.732898)


def t_quantile(freedom: int) -> float:
    """Student's 97.5% point by Cornish and Fisher's series, within 0.1% from 3 degrees of freedom.

    SciPy has it exactly, but importing that takes longer than a whole interview's calls.
    """
    return NORMAL + sum(term / freedom**power for power, term in enumerate(SERIES, 1))


@dataclass(slots=True)
class Mean:
    """A running mean of independent values between 0 and 1."""

    n: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.n += 1
        self.total += value
        self.squares += value * value

    def merge(self, other: "Mean") -> None:
        self.n += other.n
        self.total += other.total
        self.squares += other.squares

    def estimate(self, unevenness: float = 1) -> Estimate | None:
        """A Wilson interval, sized by the variance that leaving each unit out shows.

        Few units, or units that happen to agree, say little about spread. So the variance leans
        toward the most that a value in this range can have, by a weight that fades as 1 / n.
        `unevenness` is how much unequal weights raise that most.
        """
        if not self.n:
            return None
        mean = min(1.0, max(0.0, self.total / self.n))
        most = mean * (1 - mean)
        freedom, prior = self.n - 1, 1 / self.n
        deviations = max(0.0, self.squares - self.total * mean)
        spread = (deviations / most + prior) / (freedom + prior) if most > 1e-9 else 1
        quantile = t_quantile(freedom + 2) if freedom else NORMAL
        width = min(quantile**2 * spread, NORMAL**2 * unevenness) / self.n
        centre = (mean + width / 2) / (1 + width)
        half = math.sqrt(width * most + width**2 / 4) / (1 + width)
        value, low, high = (round(abs(x), DIGITS) for x in (mean, centre - half, centre + half))
        return Estimate(value, low, high, self.n)


def estimate(values: Iterable[float]) -> Estimate | None:
    mean = Mean()
    for value in values:
        mean.add(value)
    return mean.estimate()


def stratified(strata: Iterable[tuple[Mean, float]]) -> Estimate | None:
    """The mean over groups, each with how many units one of its values stands for."""
    groups = [(mean, weight) for mean, weight in strata if mean.n]
    if not groups:
        return None
    n, weights = sum(m.n for m, _ in groups), math.fsum(m.n * w for m, w in groups)
    value, usual = math.fsum(m.total * w for m, w in groups) / weights, weights / n
    spread = math.fsum(
        (w / usual) ** 2 * (m.squares - 2 * value * m.total + m.n * value**2) for m, w in groups
    )
    unevenness = math.fsum(m.n * (w / usual) ** 2 for m, w in groups) / n
    return Mean(n, n * value, spread + n * value**2).estimate(unevenness)


def clustered(observations: Iterable[tuple[Hashable, float, float]]) -> Estimate | None:
    """The weighted mean of (cluster, value, weight), where only clusters are independent."""
    totals: dict[Hashable, list[float]] = {}
    for cluster, value, weight in observations:
        total = totals.setdefault(cluster, [0, 0])
        total[0] += value * weight
        total[1] += weight
    if not totals:
        return None
    weights = math.fsum(weight for _, weight in totals.values())
    value, usual = math.fsum(total for total, _ in totals.values()) / weights, weights / len(totals)
    mean = Mean()
    for summed, weight in totals.values():
        mean.add(value + (summed - value * weight) / usual)
    return mean.estimate(fmean((weight / usual) ** 2 for _, weight in totals.values()))
