"""Whether the items of a dimension measure one thing."""

from collections.abc import Sequence
from statistics import variance


def cronbach_alpha(rows: Sequence[Sequence[float]]) -> float | None:
    """`rows` has each respondent's keyed scores on the same items."""
    if len(rows) < 3 or len(rows[0]) < 2 or not (total := variance(map(sum, rows))):
        return None
    items = len(rows[0])
    return items / (items - 1) * (1 - sum(map(variance, zip(*rows, strict=True))) / total)
