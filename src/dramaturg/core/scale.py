"""A questionnaire. Inside Dramaturg every score on one runs from 0, the low pole, to 1."""

from typing import Literal, Self

from pydantic import model_validator

from dramaturg.core.record import Record, Text, field_name

BIG_FIVE = ("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism")
AXES = ("E/I", "S/N", "T/F", "P/J")
_SPELLINGS = {
    **{spelling: name for name in BIG_FIVE for spelling in (name, name[0])},
    "extroversion": "extraversion",
    "openness_to_experience": "openness",
    **{f"{axis[0]}{mark}{axis[2]}".lower(): axis for axis in AXES for mark in ("/", "_", "")},
}


def usual_name(dimension: str) -> str:
    """Our spelling of a Big Five dimension or a type axis; any other name as it is."""
    return _SPELLINGS.get(field_name(dimension), dimension.strip())


class Dimension(Record):
    name: Text
    high: str = ""
    low: str = ""
    about: str = ""
    """What people near each pole are like."""

    @property
    def poles(self) -> tuple[str, str]:
        return self.high or f"high in {self.name}", self.low or f"low in {self.name}"

    def pole_at(self, share: float) -> str | None:
        """None at the exact midpoint, which is undecided."""
        names = self.name.split("/") if self.name in AXES else ("high", "low")
        return None if round(share, 6) == 0.5 else names[share < 0.5]


class Item(Record):
    id: Text
    dimension: Text
    keyed: Literal[1, -1] = 1
    facet: str = ""
    statement: dict[str, str] = {}  # noqa: RUF012
    question: dict[str, str] = {}  # noqa: RUF012
    """Both by language."""

    def scored(self, agreement: float) -> float:
        return agreement if self.keyed > 0 else 1 - agreement


class Scale(Record):
    name: str
    low: float
    high: float
    options: int = 5
    """How many steps of agreement a statement has."""
    dimensions: tuple[Dimension, ...]
    items: tuple[Item, ...] = ()

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.low >= self.high or not 2 <= self.options <= 11:
            raise ValueError("the range should rise, in 2 to 11 steps")
        ids = [item.id for item in self.items]
        if len(set(ids)) < len(ids):
            raise ValueError(f"two items have the id {next(i for i in ids if ids.count(i) > 1)}")
        return self

    def at(self, share: float) -> float:
        return round(self.low + share * (self.high - self.low), 4)

    def share_of(self, value: float) -> float:
        if not self.low <= value <= self.high:
            raise ValueError(
                f"{value:g} is outside the scale's range of {self.low:g} to {self.high:g}"
            )
        return (value - self.low) / (self.high - self.low)
