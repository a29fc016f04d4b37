"""The kinds of fault, and what each costs."""

from typing import NamedTuple

from dramaturg.cam.observations import SLIGHT
from dramaturg.core.resources import resource
from dramaturg.core.results import METRICS, Metric


class Fault(NamedTuple):
    metric: Metric
    weight: float
    title: str
    is_faint: bool
    """It is never a finding."""
    slight: float
    """The share of its cost that it has where it is too weak to be a finding."""


FAULTS = {
    kind: Fault(
        metric, entry["weight"], entry["title"], "faint" in entry, entry.get("slight", SLIGHT)
    )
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
