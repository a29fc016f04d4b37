"""How often a team's writers confirm a kind of finding, and the threshold that follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dramaturg.core.results import Estimate
from dramaturg.stats.intervals import estimate

# With fewer decisions than this, no threshold is suggested.
FEWEST_DECISIONS = 5
# Confidences have three digits.
STEP = 0.001


class Suggestion(NamedTuple):
    least_confidence: float
    false_alarms: int
    faults: int
    """How many of each it would have set aside."""


@dataclass(frozen=True)
class Confirmations:
    """The confidences of one kind's findings, by what writers made of them."""

    confirmed: Sequence[float]
    dismissed: Sequence[float]

    @property
    def rate(self) -> Estimate | None:
        return estimate([1] * len(self.confirmed) + [0] * len(self.dismissed))

    @property
    def is_too_few(self) -> bool:
        return len(self.confirmed) + len(self.dismissed) < FEWEST_DECISIONS

    def suggestion(self) -> Suggestion | None:
        """The lowest threshold that agrees with most decisions, if it beats having none."""
        cuts = np.unique([round(c + STEP, 3) for c in self.dismissed if c + STEP <= 1])
        spared, lost = (np.sort(c).searchsorted(cuts) for c in (self.dismissed, self.confirmed))
        if self.is_too_few or not np.any(spared > lost):
            return None
        best = np.argmax(spared - lost)
        return Suggestion(float(cuts[best]), int(spared[best]), int(lost[best]))
