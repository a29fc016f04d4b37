"""How a score stands to its target, in the words that the terminal and the page share."""

from typing import NamedTuple

from dramaturg.core.interview import Sitting, TraitLabel
from dramaturg.core.scale import Dimension, Scale
from dramaturg.personality.profile import is_hit, shares_of

# A score is on a target that is a number when it is within this share of the range.
NEAR = 0.15
# Worst first.
STATES = {
    "wrong": "On the wrong side",
    "far": "Far from the target",
    "open": "Undecided or not rated",
    "met": "On target",
}


class Aim(NamedTuple):
    target: str
    state: str
    remark: str
    share: float | None
    """The target's place on the scale, if it is a number."""
    is_high: bool | None


def aims_of(sitting: Sitting, scale: Scale) -> dict[str, Aim]:
    """By dimension, for those that have a target."""
    shares = shares_of(sitting)
    return {
        d.name: _aim(shares.get(d.name), label, d, scale)
        for d in scale.dimensions
        if (label := sitting.targets.get(d.name)) and label != TraitLabel(None)
    }


def _aim(share: float | None, label: TraitLabel, dimension: Dimension, scale: Scale) -> Aim:
    if label.share is None:
        target = dimension.pole_at(bool(label.is_high)) or ""
    else:
        target = f"{scale.at(label.share):z.1f}"
    return Aim(target, *_standing(share, label, scale), label.share, label.is_high)


def _standing(share: float | None, label: TraitLabel, scale: Scale) -> tuple[str, str]:
    if share is None:
        return "open", "not rated"
    gap = 0 if label.share is None else abs(share - label.share)
    off = f"{gap * (scale.high - scale.low):.1f} off"
    if label.is_high is None or is_hit(share, label):
        side = "" if label.is_high is None else "right side, "
        return ("met", "met") if round(gap, 6) <= NEAR else ("far", side + off)
    state, remark = ("open", "undecided") if round(share, 6) == 0.5 else ("wrong", "wrong side")
    return state, f"{remark}, {off}" if gap else remark
