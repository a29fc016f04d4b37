"""The accuracy of personality results against labels."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from dramaturg.core.displayed import Displayed
from dramaturg.core.interview import TraitLabel
from dramaturg.core.results import Estimate
from dramaturg.core.scale import Dimension
from dramaturg.personality.profile import is_hit
from dramaturg.stats.intervals import clustered, estimate


@dataclass(frozen=True)
class Trial:
    character: str
    dimension: str
    share: float | None
    """The result, from 0 at the low pole to 1."""
    is_high: bool | None
    outcome: str
    """hit, miss, undecided (a miss by a tie or by having no result), or disputed (not counted)."""
    target: float | None
    """The label's own share, if it is a score."""

    @property
    def pole(self) -> str | None:
        """The label's: a letter, "high" or "low"."""
        return None if self.is_high is None else self._pole_at(self.is_high)

    @property
    def found_pole(self) -> str | None:
        return None if self.share is None else self._pole_at(self.share)

    def _pole_at(self, share: float) -> str | None:
        return Dimension(name=self.dimension).pole_at(share)


@dataclass(frozen=True)
class Fidelity(Displayed):
    dimension_accuracy: Estimate | None
    full_accuracy: Estimate | None
    majority_dimension_accuracy: Estimate | None
    majority_full_accuracy: Estimate | None
    """What always guessing each dimension's commoner pole would get."""
    by_dimension: dict[str, Estimate | None]
    by_pole: dict[str, dict[str, Estimate | None]]
    """For each dimension, the accuracy on the characters that are labelled with each pole."""
    error: Estimate | None
    """The mean distance from labels that are scores, as a share of the range."""
    cells: list[Trial]
    protocol: str
    notes: dict[str, int]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def measure(
    results: Mapping[str, Mapping[str, float]],
    labels: Mapping[str, Mapping[str, TraitLabel]],
    protocol: str,
    notes: dict[str, int],
) -> Fidelity:
    """Both are by character, then dimension; `labels` has only those that are to be counted."""
    entries = [
        (name, d, results[name].get(d), label)
        for name, own in labels.items()
        for d, label in own.items()
    ]
    cells = [
        Trial(name, d, share, label.is_high, _outcome(share, label, protocol), label.share)
        for name, d, share, label in entries
    ]
    counted = [cell for cell in cells if cell.outcome != "disputed"]
    sides = Counter((cell.dimension, cell.is_high) for cell in counted)
    commoner = {
        cell.dimension: sides[cell.dimension, True] >= sides[cell.dimension, False]
        for cell in counted
    }
    return Fidelity(
        *_accuracies((cell.character, cell.outcome == "hit") for cell in counted),
        *_accuracies(
            (cell.character, cell.is_high == commoner[cell.dimension]) for cell in counted
        ),
        by_dimension={
            d: estimate(c.outcome == "hit" for c in counted if c.dimension == d) for d in commoner
        },
        by_pole={d: _by_pole([c for c in counted if c.dimension == d]) for d in commoner},
        error=clustered(
            (name, abs(share - label.share), 1)
            for name, _, share, label in entries
            if share is not None and label.share is not None
        ),
        cells=cells,
        protocol=protocol,
        notes=notes,
    )


def _by_pole(cells: list[Trial]) -> dict[str, Estimate | None]:
    poles = dict.fromkeys(cell.pole for cell in sorted(cells, key=lambda cell: not cell.is_high))
    return {p: estimate(c.outcome == "hit" for c in cells if c.pole == p) for p in poles if p}


def _outcome(share: float | None, label: TraitLabel, protocol: str) -> str:
    if label.is_high is None:
        return "disputed"
    if is_hit(share, label, ties_go_high=protocol == "reference"):
        return "hit"
    return (
        "undecided"
        if share is None or (round(share, 6) == 0.5 and protocol != "reference")
        else "miss"
    )


def _accuracies(hits: Iterable[tuple[str, bool]]) -> tuple[Estimate | None, Estimate | None]:
    listed = list(hits)
    missed = {name for name, hit in listed if not hit}
    whole = estimate(name not in missed for name in dict(listed))
    return clustered((name, hit, 1) for name, hit in listed), whole
