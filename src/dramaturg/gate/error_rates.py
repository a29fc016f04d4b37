"""Whether more replies have errors than before: for each metric, and for each note."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from statistics import fmean
from typing import NamedTuple

from dramaturg.gate.comparison import (
    Cell,
    Change,
    ComparisonVerdict,
    Measurement,
    MeasurementPair,
    cell_of,
    change_of,
    usual_lengths,
)
from dramaturg.stats.differences import averaged
from dramaturg.stats.exact import Entries, Tail, rise, tarone_factor

# What the tests of mean scores leave of the 5% that is promised.
ERROR = 0.01
# A note that is broken in fewer conversations is not worth a test.
FEWEST = 4
# A character, or None for the cast; and a metric or a note.
RateKey = tuple[str | None, Hashable]


class ErrorRate(NamedTuple):
    cell: Cell
    """Of the share of replies that are free of these errors."""
    groups: list[Entries]
    evidence: frozenset[Hashable]
    """Equal where two rates are made of the same errors."""


def error_changes(
    pairs: Iterable[MeasurementPair], margin: float
) -> tuple[list[Change], set[Hashable]]:
    """The changes for each metric that has errors, and the notes that are broken more often."""
    rates = _rates(pairs)
    rose, fell = (_corrected(rates, is_rise) for is_rise in (True, False))
    found, notes = [], set()
    for (character, about), rate in rates.items():
        value = rate.cell.difference.value
        p = (rose if value < 0 else fell)[character, about]
        if isinstance(about, str):
            verdict: ComparisonVerdict = "inconclusive" if value else "same"
            if p < ERROR and abs(value) >= margin:
                verdict = "worse" if value < 0 else "better"
            found.append(change_of((character, about), rate.cell, verdict, p, measure="error_free"))
        elif p < ERROR and value < 0:
            notes.add(about)
    return found, notes


def _rates(pairs: Iterable[MeasurementPair]) -> dict[RateKey, ErrorRate]:
    cast: dict[str, list[MeasurementPair]] = defaultdict(list)
    counts: dict[str, Counter[Hashable]] = defaultdict(Counter)
    for pair in pairs:
        old, new = (each if each and each.scores else None for each in pair)
        if present := old or new:
            cast[present.character].append((old, new))
            counts[present.character].update(key for o in (old, new) if o for key in o.errors)
    metrics = sorted({key for own in counts.values() for key in own if isinstance(key, str)})
    rates: dict[RateKey, ErrorRate] = {}
    for metric in metrics:
        own = {name: rate for name in cast if (rate := _rate(cast[name], metric))}
        rates |= {(None, metric): _of_cast(list(own.values()))} if own else {}
        rates |= {(name, metric): rate for name, rate in own.items() if rate.evidence}
    for name, keys in counts.items():
        for note in (key for key, n in keys.items() if n >= FEWEST and not isinstance(key, str)):
            rates |= {(name, note): rate} if (rate := _rate(cast[name], note)) else {}
    return rates


def _rate(pairs: list[MeasurementPair], about: Hashable) -> ErrorRate | None:
    def share(observation: Measurement | None) -> float | None:
        return observation.errors.get(about, 0) if observation else None

    entries = [(share(old), share(new)) for old, new in pairs]
    cell = cell_of([(_free(old), _free(new)) for old, new in entries], usual_lengths(pairs))
    evidence = frozenset(
        (side, o.id, share(o)) for pair in pairs for side, o in enumerate(pair) if o and share(o)
    )
    return ErrorRate(cell, [entries], evidence) if cell else None


def _free(share: float | None) -> float | None:
    return None if share is None else 1 - share


def _of_cast(rates: list[ErrorRate]) -> ErrorRate:
    cell = Cell(averaged([r.cell.difference for r in rates]), fmean(r.cell.before for r in rates))
    groups = [entries for rate in rates if rate.evidence for entries in rate.groups]
    return ErrorRate(cell, groups, frozenset().union(*(rate.evidence for rate in rates)))


def _corrected(rates: dict[RateKey, ErrorRate], is_rise: bool) -> dict[RateKey, float]:
    """The t-test must agree, or longer conversations would pass for more errors."""
    tails: dict[frozenset[Hashable], Tail] = {}
    for rate in rates.values():
        groups = rate.groups if is_rise else [[(b, a) for a, b in each] for each in rate.groups]
        tails[rate.evidence] = rise(groups)
    factor = tarone_factor([tail.least for tail in tails.values()], ERROR)
    return {
        subject: min(1, max(factor * tails[rate.evidence].p, rate.cell.difference.chance / 2))
        for subject, rate in rates.items()
    }
