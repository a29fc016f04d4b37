"""A character's scores on a scale, and how far the cast is pulled toward the base model."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from dramaturg.core.interview import Rating, Sitting, TraitLabel
from dramaturg.core.results import Estimate
from dramaturg.core.scale import AXES, Scale
from dramaturg.stats.intervals import clustered, estimate
from dramaturg.stats.reliability import cronbach_alpha

# Where a target that is only "high" is taken to lie, when measuring pull.
USUAL_HIGH = 0.85


@dataclass(frozen=True)
class Spread:
    """Sample standard deviations, on the scale's range. None where there is only one value."""

    within: float | None
    across_repeats: float | None


@dataclass(frozen=True)
class Personality:
    name: str
    dimensions: dict[str, Estimate | None]
    poles: dict[str, str | None]
    type: str | None
    """Four letters, with X for an axis that is tied or unmeasured."""
    percentages: dict[str, float]
    spread: dict[str, Spread]
    target_distance: dict[str, float]
    """The score minus the target, where the target is a number."""
    target_hit: dict[str, bool]
    answers: int
    set_aside: dict[str, int]
    """Answers in no score, by cause: refused, broke character, and so on."""


def shares_of(sitting: Sitting) -> dict[str, float]:
    return {name: _mean(ratings) for name, ratings in _by_dimension(sitting).items()}


def _by_dimension(sitting: Sitting) -> dict[str, list[Rating]]:
    groups = defaultdict(list)
    for rating in sitting.ratings:
        groups[rating.dimension].append(rating)
    return dict(groups)


def _mean(ratings: Sequence[Rating]) -> float:
    return fmean([r.share for r in ratings], [len(r.items) for r in ratings])


def is_hit(share: float | None, label: TraitLabel, ties_go_high: bool = False) -> bool:
    if share is None or round(share, 6) == 0.5:
        return share is not None and ties_go_high and bool(label.is_high)
    return (share > 0.5) == label.is_high


def profile_of(sitting: Sitting, scale: Scale) -> Personality:
    groups, shares = _by_dimension(sitting), shares_of(sitting)
    poles = {
        d.name: d.pole_at(shares[d.name]) if d.name in shares else None for d in scale.dimensions
    }
    is_type = set(poles) == set(AXES)
    percentages = {}
    for axis in (name for name in shares if name in AXES):
        percentages[axis[0]] = round(100 * shares[axis], 1)
        percentages[axis[2]] = round(100 - percentages[axis[0]], 1)
    targets = {name: label for name, label in sitting.targets.items() if name in shares}
    return Personality(
        name=sitting.name,
        dimensions={name: _estimate(groups.get(name, []), scale) for name in poles},
        poles=poles,
        type="".join(poles[axis] or "X" for axis in AXES) if is_type else None,
        percentages=percentages,
        spread={name: _spread(ratings, scale) for name, ratings in groups.items()},
        target_distance={
            n: round(scale.at(shares[n]) - scale.at(t.share), 4)
            for n, t in targets.items()
            if t.share is not None
        },
        target_hit={n: is_hit(shares[n], t) for n, t in targets.items() if t.is_high is not None},
        answers=len(sitting.answers),
        set_aside=dict(Counter(answer.fault for answer in sitting.answers if answer.fault)),
    )


def _estimate(ratings: list[Rating], scale: Scale) -> Estimate | None:
    """Repeats of one question are not independent of each other, and nor are its batches."""
    found = clustered(
        (min(r.items) if len(r.items) == 1 else _place(r, ratings), r.share, len(r.items))
        for r in ratings
    )
    return found and Estimate(
        scale.at(_mean(ratings)), scale.at(found.low), scale.at(found.high), found.n
    )


def _place(rating: Rating, ratings: list[Rating]) -> object:
    """A batch's place in its repeat; or, if it is the only one, the repeat."""
    same_repeat = [other for other in ratings if other.repeat == rating.repeat]
    return same_repeat.index(rating) if len(same_repeat) > 1 else ("repeat", rating.repeat)


def _spread(ratings: list[Rating], scale: Scale) -> Spread:
    repeats = [[r for r in ratings if r.repeat == repeat] for repeat in {r.repeat for r in ratings}]
    within = [stdev(r.share for r in group) for group in repeats if len(group) > 1]
    across = stdev(map(_mean, repeats)) if len(repeats) > 1 else None
    values = (fmean(within) if within else None, across)
    return Spread(
        *(None if value is None else round(value * (scale.high - scale.low), 4) for value in values)
    )


def pull_toward(base: Sitting, cast: Iterable[Sitting]) -> tuple[Estimate | None, Estimate | None]:
    """The share of the way from its target to the base model that a character has moved, and
    its mean distance from the base model as a share of the range."""
    centre, pulls, distances = shares_of(base), [], []
    for sitting in cast:
        shares = {name: share for name, share in shares_of(sitting).items() if name in centre}
        distances += (
            [fmean(abs(share - centre[name]) for name, share in shares.items())] if shares else []
        )
        aims = {
            name: label.share
            if label.share is not None
            else USUAL_HIGH
            if label.is_high
            else 1 - USUAL_HIGH
            for name, label in sitting.targets.items()
            if name in shares and label != TraitLabel(None)
        }
        if room := sum((centre[name] - aim) ** 2 for name, aim in aims.items()):
            moved = sum((shares[name] - aim) * (centre[name] - aim) for name, aim in aims.items())
            pulls.append(min(1, max(0, moved / room)))
    return estimate(pulls), estimate(distances)


def reliabilities(cast: Sequence[Sitting], scale: Scale) -> dict[str, float]:
    """Cronbach's alpha across the cast, where single items were rated."""
    scores = [
        {r.items[0]: r.share for r in s.ratings if len(r.items) == 1 and not r.repeat} for s in cast
    ]
    alphas = {}
    for dimension in scale.dimensions:
        ids = [item.id for item in scale.items if item.dimension == dimension.name]
        complete = [[own[name] for name in ids] for own in scores if own.keys() >= set(ids)]
        if (alpha := cronbach_alpha(complete)) is not None:
            alphas[dimension.name] = round(alpha, 4)
    return alphas
