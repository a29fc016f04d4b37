"""The kinds of fault, and what each costs."""

from typing import NamedTuple

from dramaturg.core.resources import resource
from dramaturg.core.results import METRICS, Metric


class Fault(NamedTuple):
    metric: Metric
    weight: float
    title: str
    is_faint: bool
    """It is never a finding."""
    is_rating: bool
    """A judge's rating, which weighs in full even where it is no finding."""


FAULTS = {
    kind: Fault(metric, entry["weight"], entry["title"], "faint" in entry, "rating" in entry)
    for metric in METRICS
    for kind, entry in resource("cam/data/weights")[metric].items()
}
BREAKING = frozenset(
    kind for kind, entry in resource("cam/data/weights")["naturalness"].items() if "breaks" in entry
)
CAM_WEIGHTS: dict[str, float] = resource("cam/data/weights")["cam"]


class Remark(NamedTuple):
    """A kind of finding that is no fault."""

    metric: Metric
    title: str


REMARKS = {
    "mentioned": Remark("factuality", "Agrees with a fact"),
    "stated": Remark("factuality", "States a fact"),
    "not_retrieved": Remark("factuality", "The game did not retrieve"),
    "hint_followed": Remark("usefulness", "Follows a hint"),
}
