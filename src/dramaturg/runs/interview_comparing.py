"""Reads two interviews as observations to compare.

With a target, the score is closeness to it. Without one, any move from BEFORE counts as worse.
"""

from dramaturg.core.interview import Label, Sitting
from dramaturg.core.record import digest
from dramaturg.gate.comparison import Change, Observation
from dramaturg.personality.profile import shares_of
from dramaturg.runs.comparing import SHOWN_LINES, Example, Line, Side
from dramaturg.runs.interview_run import InterviewRun
from dramaturg.runs.store import Store

DECLINED = ("refused", "no evidence", "broke character")


def sides(before: Store, after: Store) -> tuple[tuple[Side, Side], list[tuple[str, str]]]:
    """The two sides, and each (character, dimension) that has no target."""
    old, new = ({s.name: s for s in InterviewRun.load(store).cast} for store in (before, after))
    found, undirected = (Side([], {}, {}), Side([], {}, {})), []
    for name in old | new:
        sittings = [cast.get(name) for cast in (old, new)]
        means = [shares_of(sitting) if sitting else {} for sitting in sittings]
        targets = (old.get(name) or new[name]).targets
        lines = {
            d: _closeness(targets.get(d), *(m.get(d, 0.5) for m in means))
            for d in means[0] | means[1]
        }
        undirected += [(name, dimension) for dimension, line in lines.items() if line is None]
        for side, sitting in zip(found, sittings, strict=True):
            if sitting:
                side.observations.extend(_observations(sitting, lines))
                side.failures[name] = (_failed(sitting, sittings[0]), len(sitting.answers))
    return found, undirected


def _failed(sitting: Sitting, before: Sitting | None) -> int:
    """A character may decline a question. Only declining more of them than BEFORE did counts."""
    own, usual = (
        [a.fault for a in each.answers if a.fault] for each in (sitting, before or sitting)
    )
    declined, usually = (sum(fault in DECLINED for fault in faults) for faults in (own, usual))
    return len(own) - min(declined, usually)


def _closeness(target: Label | None, before: float, after: float) -> tuple[float, float] | None:
    """The intercept and slope that map each side's mean to its closeness to the target."""
    if target is None or target == Label(None):
        return None
    aim = float(bool(target.is_high)) if target.share is None else target.share
    slope = (abs(before - aim) - abs(after - aim)) / (after - before) if after != before else 1
    return 1 - abs(before - aim) - slope * before, slope


def _observations(
    sitting: Sitting, lines: dict[str, tuple[float, float] | None]
) -> list[Observation]:
    """Repeats of one question are averaged into one observation."""
    groups: dict[tuple[str, str], list[float]] = {}
    for rating in sitting.ratings:
        groups.setdefault((rating.dimension, digest(sorted(rating.items))), []).append(rating.share)
    observations = []
    for (dimension, items), shares in groups.items():
        intercept, slope = lines[dimension] or (0, 1)
        observations.append(
            Observation(
                sitting.name,
                items,
                items,
                {dimension: intercept + slope * sum(shares) / len(shares)},
            )
        )
    return observations


def examples(stores: tuple[Store, Store], _: object, change: Change) -> list[Example]:
    """The questions whose rating moved most."""
    old, new = (
        {
            (s.name, answer.item.id): Line(answer.question, answer.text, rating.share, [])
            for s in InterviewRun.load(store).cast
            if change.character in (None, s.name)
            for rating in s.ratings
            for answer in s.answers
            if rating.dimension == change.metric
            and answer.repeat == rating.repeat
            and answer.item.id in rating.items
        }
        for store in stores
    )
    moved = sorted(
        old.keys() & new.keys(), key=lambda key: (-abs(new[key].score - old[key].score), key)
    )
    return [Example(key[1], old[key], new[key]) for key in moved[:SHOWN_LINES]]
