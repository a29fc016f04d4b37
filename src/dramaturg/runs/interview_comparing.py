"""Reads two interviews as observations to compare.

With a target, the score is closeness to it. Without one, any move from BEFORE counts as worse.
"""

from dataclasses import replace

from dramaturg.core.interview import Sitting, TraitLabel
from dramaturg.core.record import digest
from dramaturg.gate.comparison import Change, Measurement
from dramaturg.personality.profile import shares_of
from dramaturg.runs.compared_lines import ComparedLine, Example, distinct
from dramaturg.runs.comparing import Side
from dramaturg.runs.interview_run import InterviewRun
from dramaturg.runs.store import Store

DECLINED = ("refused", "no evidence", "broke character")


class Interviews:
    def __init__(self, before: Store, after: Store) -> None:
        old, new = ({s.name: s for s in InterviewRun.load(store).cast} for store in (before, after))
        self._casts, self.sides = (old, new), (Side(), Side())
        self.undirected: set[tuple[str, str]] = set()
        """Each character and dimension that has no target."""
        for name in old | new:
            self._add(name, [old.get(name), new.get(name)])

    def _add(self, name: str, sittings: list[Sitting | None]) -> None:
        means = [shares_of(sitting) if sitting else {} for sitting in sittings]
        targets = next(filter(None, sittings)).targets
        lines = {
            d: _closeness(targets.get(d), *(m.get(d, 0.5) for m in means))
            for d in means[0] | means[1]
        }
        self.undirected |= {(name, dimension) for dimension, line in lines.items() if line is None}
        for side, sitting in zip(self.sides, sittings, strict=True):
            if sitting:
                side.observations.extend(_observations(sitting, lines))
                side.failures[name] = (_failed(sitting, sittings[0]), len(sitting.answers))

    def named(self, change: Change) -> Change:
        """The change, saying which of the two it measures."""
        has_no_target = (change.character, change.metric) in self.undirected
        return replace(change, measure="rating" if has_no_target else "closeness")

    def examples(self, change: Change) -> list[Example]:
        """The questions whose rating moved most."""
        old, new = (
            {
                (s.name, answer.item.id): ComparedLine(
                    answer.question, answer.text, rating.share, []
                )
                for s in cast.values()
                if change.character in (None, s.name)
                for rating in s.ratings
                if rating.dimension == change.metric
                for answer in s.answers
                if answer.repeat == rating.repeat and answer.item.id in rating.items
            }
            for cast in self._casts
        )
        moves = {
            key: abs((new[key].score or 0) - (old[key].score or 0)) for key in old if key in new
        }
        moved = sorted(moves, key=lambda key: (-moves[key], key))
        return distinct(Example(key[1], old[key], new[key]) for key in moved)


def _failed(sitting: Sitting, before: Sitting | None) -> int:
    """A character may decline a question. Only declining more of them than BEFORE did counts."""
    own, usual = (
        [a.fault for a in each.answers if a.fault] for each in (sitting, before or sitting)
    )
    declined, usually = (sum(fault in DECLINED for fault in faults) for faults in (own, usual))
    return len(own) - min(declined, usually)


def _closeness(
    target: TraitLabel | None, before: float, after: float
) -> tuple[float, float] | None:
    """The intercept and slope that map each side's mean to its closeness to the target."""
    if target is None or target == TraitLabel(None):
        return None
    aim = float(bool(target.is_high)) if target.share is None else target.share
    slope = (abs(before - aim) - abs(after - aim)) / (after - before) if after != before else 1
    return 1 - abs(before - aim) - slope * before, slope


def _observations(
    sitting: Sitting, lines: dict[str, tuple[float, float] | None]
) -> list[Measurement]:
    """Repeats of one question are averaged into one observation."""
    groups: dict[tuple[str, str], list[float]] = {}
    for rating in sitting.ratings:
        groups.setdefault((rating.dimension, digest(sorted(rating.items))), []).append(rating.share)
    observations = []
    for (dimension, items), shares in groups.items():
        intercept, slope = lines[dimension] or (0, 1)
        observations.append(
            Measurement(
                sitting.name,
                items,
                items,
                {dimension: intercept + slope * sum(shares) / len(shares)},
            )
        )
    return observations
