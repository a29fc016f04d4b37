"""A comparison between two models, by whoever judged it."""

from typing import NamedTuple


class Vote(NamedTuple):
    first: str
    second: str
    score: float
    """1 if `first` won, 0 if it lost, and between for a tie or a split."""
    cluster: str
    """Votes in one cluster, such as a conversation or a persona, are not independent."""
    setting: str = ""
    judge: str = ""
    weight: float = 1
    baseline: str = ""
