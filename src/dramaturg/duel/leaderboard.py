"""Win rates and Bradley-Terry ratings from any votes."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from dramaturg.core.displayed import Displayed
from dramaturg.core.results import Estimate
from dramaturg.core.votes import Vote
from dramaturg.stats.intervals import clustered
from dramaturg.stats.logistic import fit

# Elo's scale: 400 points are odds of ten to one, and a group's mean is 1000.
POINTS, MEAN = 400 / math.log(10), 1000
# Wide enough to leave a rating from a few dozen votes where it is.
PRIOR = 4


@dataclass(frozen=True)
class Standing:
    name: str
    rank: int
    """One more than the number of models in its group that are clearly better."""
    group: int
    """Ratings hold only within a group of models that met, directly or through others."""
    rating: Estimate
    win_rate: Estimate
    by_setting: dict[str, Estimate | None]
    votes: int


@dataclass(frozen=True)
class Leaderboard(Displayed):
    models: list[Standing]
    head_to_head: dict[str, dict[str, Estimate]]
    judges: list[str]
    baseline: str
    """The model that every other was run against, if there is one."""
    notes: dict[str, int]
    titles: dict[str, str] = field(default_factory=dict)
    folder: Path | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"folder": self.folder and str(self.folder)}


def rank(votes: Sequence[Vote], notes: dict[str, int]) -> Leaderboard:
    """`votes` has no model against itself."""
    played: dict[str, list[Vote]] = defaultdict(list)
    for vote in votes:
        played[vote.first].append(vote)
        played[vote.second].append(
            vote._replace(first=vote.second, second=vote.first, score=1 - vote.score)
        )
    settings = sorted({vote.setting for vote in votes} - {""})
    groups, models = _groups(played), []
    for number, names in enumerate(groups, 1):
        for name, (rating, place) in _ratings(
            names, [v for v in votes if v.first in names]
        ).items():
            own = played[name]
            by_setting = {s: _win_rate(v for v in own if v.setting == s) for s in settings}
            overall = _win_rate(own)
            assert overall
            models.append(Standing(name, place, number, rating, overall, by_setting, len(own)))
            notes |= _cautions(name, overall, by_setting)
    if len(groups) > 1:
        notes[
            f"the models fall into {len(groups)} groups that never met; ratings and ranks "
            "hold only within one"
        ] = 0
    baselines = {vote.baseline for vote in votes}
    return Leaderboard(
        sorted(models, key=lambda model: (model.group, -model.rating.value, model.name)),
        {name: _by_opponent(own) for name, own in played.items()},
        sorted({vote.judge for vote in votes} - {""}),
        baselines.pop() if len(baselines) == 1 else "",
        notes,
    )


def _win_rate(votes: Iterable[Vote]) -> Estimate | None:
    """Each setting weighs the same, however many turns it had."""
    listed = list(votes)
    sizes: dict[str, float] = defaultdict(float)
    for vote in listed:
        sizes[vote.setting] += vote.weight
    return clustered(
        (vote.cluster, vote.score, vote.weight / sizes[vote.setting]) for vote in listed
    )


def _by_opponent(votes: list[Vote]) -> dict[str, Estimate]:
    against = defaultdict(list)
    for vote in votes:
        against[vote.second].append(vote)
    return {name: rate for name, group in against.items() if (rate := _win_rate(group))}


def _cautions(
    name: str, overall: Estimate, by_setting: dict[str, Estimate | None]
) -> dict[str, int]:
    found = [
        f"{name} has no votes in the {s} setting; its overall rate leaves that out"
        for s, e in by_setting.items()
        if not e
    ]
    if overall.value in (0, 1):
        found.append(
            f"{name} never {'lost' if overall.value else 'won'}, so the votes bound its "
            "rating on one side only"
        )
    return dict.fromkeys(found, 0)


def _groups(played: dict[str, list[Vote]]) -> list[list[str]]:
    groups, unseen = [], set(played)
    while unseen:
        group = [min(unseen)]
        unseen.remove(group[0])
        for name in group:
            met = {vote.second for vote in played[name]} & unseen
            group += sorted(met)
            unseen -= met
        groups.append(group)
    return sorted(groups, key=len, reverse=True)


def _ratings(names: list[str], votes: list[Vote]) -> dict[str, tuple[Estimate, int]]:
    unit = dict(zip(names, np.eye(len(names)), strict=True))
    features = np.array([unit[vote.first] - unit[vote.second] for vote in votes])
    _, _, scores, clusters, _, _, weights, _ = zip(*votes, strict=True)
    found = fit(features, scores, weights, clusters, [PRIOR] * len(names))
    ratings = {}
    for name in names:
        centre, half = found.contrast(unit[name] - 1 / len(names))
        leads = (found.contrast(unit[rival] - unit[name]) for rival in names)
        value, low, high = (
            round(MEAN + POINTS * x, 1) for x in (centre, centre - half, centre + half)
        )
        ratings[name] = (
            Estimate(value, low, high, found.clusters),
            1 + sum(lead > margin for lead, margin in leads),
        )
    return ratings
