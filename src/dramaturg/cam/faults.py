"""The kinds of fault, and what each costs."""

from typing import NamedTuple

from dramaturg.cam.resources import resource
from dramaturg.core.results import METRICS, Metric


class Fault(NamedTuple):
    metric: Metric
    weight: float
    title: str


FAULTS = {
    kind: Fault(metric, **entry)
    for metric in METRICS
    for kind, entry in resource("weights")[metric].items()
}
CAM_WEIGHTS: dict[str, float] = resource("weights")["cam"]
