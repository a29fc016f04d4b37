"""The kinds of fault, and what each costs."""

from typing import NamedTuple

from dramaturg.core.resources import resource
from dramaturg.core.results import METRICS, Metric


class Fault(NamedTuple):
    metric: Metric
    weight: float
    title: str
    is_faint: bool


FAULTS = {
    kind: Fault(metric, entry["weight"], entry["title"], entry.get("faint", False))
    for metric in METRICS
    for kind, entry in resource("cam/data/weights")[metric].items()
}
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
