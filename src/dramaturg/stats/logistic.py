"""Logistic regression whose errors allow for clusters: ratings, and control for length."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dramaturg.core.results import Estimate
from dramaturg.stats.intervals import DIGITS, t_quantile

Floats = NDArray[np.float64]


class Fit(NamedTuple):
    coefficients: Floats
    covariance: Floats
    clusters: int

    def contrast(self, weights: Floats) -> tuple[float, float]:
        """A sum of coefficients, and the half-width of its 95% interval."""
        error = math.sqrt(max(0.0, float(weights @ self.covariance @ weights)))
        return float(weights @ self.coefficients), t_quantile(max(3, self.clusters - 1)) * error


def fit(
    features: Floats,
    outcomes: Sequence[float],
    weights: Sequence[float],
    clusters: Sequence[Hashable],
    priors: Sequence[float],
) -> Fit:
    """`priors` are standard deviations around 0. They keep a clean sweep's estimate finite."""
    wanted, weight = np.array(outcomes), np.array(weights) / np.mean(weights)
    penalty = np.diag(1 / np.square(priors))
    coefficients = np.zeros(features.shape[1])
    for _ in range(200):
        predicted = 0.5 + 0.5 * np.tanh(features @ coefficients / 2)
        inverse = np.linalg.inv(
            (features.T * weight * predicted * (1 - predicted)) @ features + penalty
        )
        residuals = weight * (wanted - predicted)
        step = inverse @ (features.T @ residuals - penalty @ coefficients)
        coefficients += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    numbers = {cluster: number for number, cluster in enumerate(dict.fromkeys(clusters))}
    pulls = np.zeros((len(numbers), len(coefficients)))
    np.add.at(pulls, [numbers[cluster] for cluster in clusters], features * residuals[:, None])
    count = len(numbers)
    # With few clusters their spread is poorly known, so the model's own variance is mixed in.
    spread = pulls.T @ pulls * count / max(1, count - 1) + penalty
    return Fit(coefficients, inverse @ spread @ inverse + inverse / count**2, count)


def length_controlled(
    scores: Sequence[float],
    extra_length: Sequence[float],
    weights: Sequence[float],
    clusters: Sequence[Hashable],
) -> Estimate | None:
    """The win rate that the judge's choices predict for replies of equal length."""
    if not scores:
        return None
    extra = np.array(extra_length, float)
    scale = math.sqrt(np.mean(extra**2)) or 1
    features = np.column_stack([np.ones(len(extra)), np.tanh(extra / scale)])
    found = fit(features, scores, weights, clusters, priors=(2.5, 5))
    centre, half = found.contrast(np.array([1.0, 0]))
    value, low, high = (
        round(0.5 + 0.5 * math.tanh(x / 2), DIGITS) for x in (centre, centre - half, centre + half)
    )
    return Estimate(value, low, high, found.clusters)
