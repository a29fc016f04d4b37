"""Says, for each character and metric and overall, whether AFTER is worse than BEFORE."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from dramaturg.core.results import SCORES, Estimate
from dramaturg.stats.differences import Difference, averaged, corrected, difference, moderated
from dramaturg.stats.intervals import DIGITS

ComparisonVerdict = Literal["worse", "better", "same", "inconclusive"]
Measure = Literal["score", "error_free", "closeness", "rating"]
# Of the 5% that is promised. The rest goes to the tests of error rates.
ERROR = 0.04
# An unproven drop is still named if its corrected p-value is under this.
SUSPECT = 0.2
# So is a large one whose own interval is below nothing, and a steep one whatever its interval.
LARGE, STEEP = 0.1, 0.25


class Measurement(NamedTuple):
    """One independent unit: a conversation, or an answer in an interview."""

    character: str
    match: str
    """Equal on both sides if the player said the same."""
    id: str
    scores: dict[str, float]
    errors: Mapping[Hashable, float] = MappingProxyType({})
    """The share of its replies with an error, by metric and by note."""
    replies: tuple[int, ...] = ()
    """A checksum of each, or 0 for one that failed."""


MeasurementPair = tuple[Measurement | None, Measurement | None]


@dataclass(frozen=True)
class Change:
    character: str | None
    """None for the whole cast."""
    metric: str
    verdict: ComparisonVerdict | Literal["accepted"]
    """A drop is "accepted" if it would not be proven without the accepted findings."""
    before: float
    after: float
    change: Estimate
    p: float
    """Corrected for the number of tests."""
    more_conversations: int | None
    measure: Measure = "score"
    """A mean score, the share of replies with no error, or in an interview closeness to the target
    or the rating itself."""

    @property
    def subject(self) -> tuple[str | None, str, Measure]:
        return self.character, self.metric, self.measure


class Cell(NamedTuple):
    difference: Difference
    before: float


def paired(before: Iterable[Measurement], after: Iterable[Measurement]) -> list[MeasurementPair]:
    """Matched by character and player lines, preferring equal ids; then what is left over."""
    groups: dict[tuple[str, str], tuple[dict[str, Measurement], dict[str, Measurement]]] = (
        defaultdict(lambda: ({}, {}))
    )
    for side, observations in enumerate((before, after)):
        for observation in observations:
            groups[observation.character, observation.match][side][observation.id] = observation
    pairs: list[MeasurementPair] = []
    for old, new in groups.values():
        pairs += [(old.pop(name), new.pop(name)) for name in [*old] if name in new]
        pairs += zip_longest(old.values(), new.values())
    return pairs


def _cells(
    pairs: Iterable[MeasurementPair],
) -> dict[tuple[str, str], Cell]:
    values: dict[tuple[str, str], list[tuple[float | None, float | None]]] = defaultdict(list)
    cast: dict[str, list[MeasurementPair]] = defaultdict(list)
    for old, new in pairs:
        present = [observation for observation in (old, new) if observation]
        cast[present[0].character].append((old, new))
        for metric in {name: None for observation in present for name in observation.scores}:
            values[present[0].character, metric].append(
                (old.scores.get(metric) if old else None, new.scores.get(metric) if new else None)
            )
    lengths = {character: usual_lengths(own) for character, own in cast.items()}
    cells = ((key, cell_of(entries, lengths[key[0]])) for key, entries in values.items())
    return {key: cell for key, cell in cells if cell}


def usual_lengths(pairs: list[MeasurementPair]) -> list[float]:
    """In replies, before and after. The harmonic mean, since a mean's variance goes as 1 / n."""
    sides = ([1 / (len(o.replies) or 1) for o in side if o] for side in zip(*pairs, strict=True))
    return [1 / fmean(side or [1]) for side in sides]


def cell_of(entries: list[tuple[float | None, float | None]], lengths: list[float]) -> Cell | None:
    """From each unit's value before and after; None unless both sides have one."""
    matched = [new - old for old, new in entries if old is not None and new is not None]
    olds = [old for old, _ in entries if old is not None]
    news = [new for _, new in entries if new is not None]
    # A handful of chance matches in two days' logs should not stand for all of them.
    if 2 * len(matched) > min(len(olds), len(news)):
        only_old = [old for old, new in entries if old is not None and new is None]
        only_new = [new for old, new in entries if new is not None and old is None]
        found = difference(matched, only_old, only_new, lengths)
    else:
        found = difference([], olds, news, lengths)
    return Cell(found, fmean(olds)) if found else None


def changes(
    pairs: Iterable[MeasurementPair],
    margin: float,
    either_way: Iterable[tuple[str, str]] = (),
) -> tuple[list[Change], list[Change]]:
    """Overall, and for each character. For each pair in `either_way`, any move is worse."""
    cells, undirected = _cells(pairs), set(either_way)
    by_metric: dict[str, list[Cell]] = defaultdict(list, {metric: [] for metric in SCORES})
    for key, cell in cells.items():
        if key not in undirected:
            by_metric[key[1]].append(cell)
    overall: dict[tuple[str | None, str], Cell] = {
        (None, metric): Cell(
            averaged([c.difference for c in group]), fmean(c.before for c in group)
        )
        for metric, group in by_metric.items()
        if group
    }
    for metric in {metric for _, metric in cells}:
        keys = [key for key in cells if key[1] == metric]
        for key, found in zip(
            keys, moderated([cells[key].difference for key in keys]), strict=True
        ):
            cells[key] = cells[key]._replace(difference=found)
    # Each family spends half of ERROR on "worse", so the two together stay within it.
    error = ERROR / 2 if undirected else ERROR
    return _judged(overall, margin, error, set()), _judged(
        dict(cells.items()), margin, error, undirected
    )


def _judged(
    cells: dict[tuple[Any, str], Cell],
    margin: float,
    error: float,
    undirected: set[tuple[str, str]],
) -> list[Change]:
    moves = [
        (cell.difference.chance, cell.difference.value < 0 or key in undirected)
        for key, cell in cells.items()
    ]
    # Corrected apart, or many real gains would lower the bar for calling a chance drop real.
    by_direction = {
        way: corrected([chance if fell == way else 1 for chance, fell in moves])
        for way in (True, False)
    }
    found = []
    for index, (key, cell) in enumerate(cells.items()):
        moved, fell = cell.difference, moves[index][1]
        chance = by_direction[fell][index]
        low, high = moved.bounds()
        verdict: ComparisonVerdict = "inconclusive"
        if chance < error and abs(moved.value) >= margin:
            verdict = "worse" if fell else "better"
        elif -margin < low and high < margin:
            verdict = "same"
        more = moved.more_needed(margin, error / len(cells)) if verdict == "inconclusive" else None
        found.append(change_of(key, cell, verdict, chance, more))
    return found


def change_of(
    key: tuple[str | None, str],
    cell: Cell,
    verdict: ComparisonVerdict,
    p: float,
    more: int | None = None,
    measure: Measure = "score",
) -> Change:
    moved, before = cell
    value, low, high, old, new = (
        round(x, DIGITS) + 0.0 for x in (moved.value, *moved.bounds(), before, before + moved.value)
    )
    estimate = Estimate(value, low, high, moved.n)
    return Change(*key, verdict, old, new, estimate, round(p, 6), more, measure)


def verdict_of(
    overall: list[Change], by_character: list[Change], margin: float
) -> ComparisonVerdict:
    """ "Same" and "better" need the whole cast to be no worse, and no member to look worse."""
    if any(change.verdict == "worse" for change in (*overall, *by_character)):
        return "worse"
    deciding = overall or by_character
    if (
        not deciding
        or suspects(by_character, margin)
        or any(c.change.low <= -margin for c in deciding)
    ):
        return "inconclusive"
    if any(change.verdict == "better" for change in deciding):
        return "better"
    return "same" if all(change.verdict == "same" for change in deciding) else "inconclusive"


def suspects(by_character: list[Change], margin: float) -> list[Change]:
    """Drops that are too large to dismiss, though not proven after the correction."""
    return [
        c
        for c in by_character
        if c.verdict == "inconclusive" and c.p < SUSPECT and c.change.value <= -margin
    ]


def doubts(by_character: list[Change], margin: float) -> list[Change]:
    """The unproven drops that a reader should look at, the largest first."""
    found = [
        c
        for c in by_character
        if c.verdict == "inconclusive"
        and c.change.value <= -margin
        and (c.p < SUSPECT or c.change.value <= -(LARGE if c.change.high < 0 else STEEP))
    ]
    return sorted(found, key=lambda change: change.change.value)
