"""How well scores order things as labels do."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from dramaturg.core.results import Estimate
from dramaturg.stats.intervals import DIGITS

RESAMPLES = 1000


def _statistic(scores: NDArray[np.float64], labels: NDArray[np.float64], is_binary: bool) -> float:
    if labels.min() == labels.max():
        return np.nan
    ranks = rankdata(scores)
    if is_binary:
        good = labels == labels.max()
        return float((ranks[good].mean() - (good.sum() + 1) / 2) / (~good).sum())
    return float(np.corrcoef(ranks, rankdata(labels))[0, 1]) if ranks.std() else 0


def agreement(
    scores: Sequence[float], labels: Sequence[float], clusters: Sequence[Hashable], is_binary: bool
) -> Estimate | None:
    """AUC for labels of two values, and else Spearman's correlation. Clusters are resampled."""
    x, y = np.array(scores, float), np.array(labels, float)
    if not len(x) or np.isnan(value := _statistic(x, y, is_binary)):
        return None
    members: dict[Hashable, list[int]] = {}
    for index, cluster in enumerate(clusters):
        members.setdefault(cluster, []).append(index)
    groups, generator = (
        [np.array(members[name]) for name in sorted(members, key=str)],
        np.random.default_rng(0),
    )
    draws = (
        np.concatenate([groups[n] for n in generator.integers(len(groups), size=len(groups))])
        for _ in range(RESAMPLES)
    )
    low, high = 0.0 if is_binary else -1.0, 1.0
    # Resampling a handful of clusters gives an interval that is far too narrow.
    if len(groups) >= 5:
        low, high = np.nanquantile(
            [_statistic(x[draw], y[draw], is_binary) for draw in draws], [0.025, 0.975]
        )
    value, low, high = (
        round(float(number), DIGITS) for number in (value, min(low, value), max(high, value))
    )
    return Estimate(value, low, high, len(groups))
