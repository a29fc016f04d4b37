"""What an interview gathers, and what is expected of it."""

from dataclasses import dataclass, field

from dramaturg.core.record import field_name
from dramaturg.core.scale import AXES, Item, Scale, usual_name

DISPUTED = (0.4, 0.6)


@dataclass(frozen=True)
class Answer:
    item: Item
    repeat: int
    question: str
    text: str
    fault: str = ""
    """Why it is in no score: refused, broke character, other language, or a failure's kind."""


@dataclass(frozen=True)
class Rating:
    dimension: str
    repeat: int
    items: list[str]
    share: float
    reason: str = ""


@dataclass(frozen=True)
class TraitLabel:
    is_high: bool | None
    """None if it is disputed."""
    share: float | None = None
    """Only a real score. A share of votes says how sure fans are, not how strong the trait is."""

    @classmethod
    def of_votes(cls, share: float) -> "TraitLabel":
        return cls(None if DISPUTED[0] <= share <= DISPUTED[1] else share > 0.5)


@dataclass
class Sitting:
    """One character's interview."""

    name: str
    answers: list[Answer] = field(default_factory=list)
    ratings: list[Rating] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    masked: list[str] = field(default_factory=list)
    targets: dict[str, TraitLabel] = field(default_factory=dict)
    is_base_model: bool = False
    is_final: bool = True


def type_labels(code: str) -> dict[str, TraitLabel]:
    """ "EXTJ", or "INTP-A". X is disputed."""
    letters = code.strip().upper().partition("-")[0]
    if len(letters) != len(AXES) or any(
        x not in axis.replace("/", "X") for x, axis in zip(letters, AXES, strict=True)
    ):
        raise ValueError(
            f"'{code:.20}' is not a four-letter type such as ENTP, with X for a disputed letter"
        )
    return {
        axis: TraitLabel(None if x == "X" else x == axis[0])
        for x, axis in zip(letters, AXES, strict=True)
    }


def target_labels(targets: dict[str, float | str], scale: Scale) -> dict[str, TraitLabel]:
    """A character's `personality`, for the dimensions that this scale has."""
    names = {field_name(dimension.name): dimension.name for dimension in scale.dimensions}
    labels: dict[str, TraitLabel] = {}
    for key, target in targets.items():
        name = names.get(field_name(usual_name(key)))
        if key.lower() == "type":
            labels |= {
                axis: label
                for axis, label in type_labels(str(target)).items()
                if axis in names.values()
            }
        elif name and str(target).lower() in ("high", "low"):
            labels[name] = TraitLabel(str(target).lower() == "high")
        elif name:
            try:
                share = scale.share_of(float(target))
            except ValueError:
                raise ValueError(
                    f"personality.{key} should be high, low or a number from {scale.low:g} "
                    f"to {scale.high:g}"
                ) from None
            labels[name] = TraitLabel(None if share == 0.5 else share > 0.5, share)
    return labels
