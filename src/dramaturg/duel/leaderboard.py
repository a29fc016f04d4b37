"""Win rates and Bradley-Terry ratings from any votes."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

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
# With fewer votes a model is clearly apart from no other: a short clean sweep shows no spread, so
# its interval is far too narrow.
FEW_VOTES = 10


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
    ahead_of: list[str]
    """The models that are clearly worse, best first."""
    worst_rank: int
    """Its rank if every model that is not clearly worse were better."""


@dataclass(frozen=True)
class Meetings:
    """One model's votes against another."""

    won: int
    tied: int
    lost: int

    @property
    def votes(self) -> int:
        return self.won + self.tied + self.lost


class _Rated(NamedTuple):
    rating: Estimate
    rank: int
    ahead_of: list[str]


@dataclass(frozen=True)
class Leaderboard(Displayed):
    models: list[Standing]
    head_to_head: dict[str, dict[str, Estimate]]
    meetings: dict[str, dict[str, Meetings]]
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
    groups = _groups(played)
    models = [
        _standing(name, played[name], rated, number, len(names), settings)
        for number, names in enumerate(groups, 1)
        for name, rated in _ratings(names, [v for v in votes if v.first in names]).items()
    ]
    for model in models:
        notes |= _cautions(model.name, model.win_rate, model.by_setting)
    if len(groups) > 1:
        notes[
            f"the models fall into {len(groups)} groups that never met; ratings and ranks "
            "hold only within one"
        ] = 0
    baselines = {vote.baseline for vote in votes}
    against = {name: _by_opponent(own) for name, own in played.items()}
    return Leaderboard(
        sorted(models, key=lambda model: (model.group, -model.rating.value, model.name)),
        {
            name: {rival: rate for rival, group in own.items() if (rate := _win_rate(group))}
            for name, own in against.items()
        },
        {name: {rival: _meetings(v) for rival, v in own.items()} for name, own in against.items()},
        sorted({vote.judge for vote in votes} - {""}),
        baselines.pop() if len(baselines) == 1 else "",
        notes,
    )


def _standing(
    name: str, votes: list[Vote], rated: _Rated, group: int, size: int, settings: list[str]
) -> Standing:
    overall = _win_rate(votes)
    assert overall
    return Standing(
        name=name,
        rank=rated.rank,
        group=group,
        rating=rated.rating,
        win_rate=overall,
        by_setting={s: _win_rate(v for v in votes if v.setting == s) for s in settings},
        votes=len(votes),
        ahead_of=rated.ahead_of,
        worst_rank=size - len(rated.ahead_of),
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


def _by_opponent(votes: list[Vote]) -> dict[str, list[Vote]]:
    against = defaultdict(list)
    for vote in votes:
        against[vote.second].append(vote)
    return against


def _meetings(votes: list[Vote]) -> Meetings:
    won, lost = sum(v.score > 0.5 for v in votes), sum(v.score < 0.5 for v in votes)
    return Meetings(won, len(votes) - won - lost, lost)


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


def _ratings(names: list[str], votes: list[Vote]) -> dict[str, _Rated]:
    unit = dict(zip(names, np.eye(len(names)), strict=True))
    features = np.array([unit[vote.first] - unit[vote.second] for vote in votes])
    _, _, scores, clusters, _, _, weights, _ = zip(*votes, strict=True)
    found = fit(features, scores, weights, clusters, [PRIOR] * len(names))
    counts = Counter(name for vote in votes for name in (vote.first, vote.second))
    best_first = (names[place] for place in np.argsort(-found.coefficients, kind="stable"))
    known = [name for name in best_first if counts[name] >= FEW_VOTES]
    ratings = {}
    for name in names:
        centre, half = found.contrast(unit[name] - 1 / len(names))
        rivals = known if name in known else []
        leads = {rival: found.contrast(unit[rival] - unit[name]) for rival in rivals}
        value, low, high = (
            round(MEAN + POINTS * x, 1) for x in (centre, centre - half, centre + half)
        )
        ratings[name] = _Rated(
            Estimate(value, low, high, found.clusters),
            1 + sum(lead > margin for lead, margin in leads.values()),
            [rival for rival, (lead, margin) in leads.items() if -lead > margin],
        )
    return ratings
