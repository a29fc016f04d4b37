"""How much of its logs a sampled run has scored."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Sample:
    conversations: int
    left_out: dict[str, int]
    """For each character, how many conversations wait for a later start."""

    @property
    def total(self) -> int:
        return self.conversations + sum(self.left_out.values())

    def describe(self) -> str:
        return (
            f"This is a sample: {self.conversations:,} of {self.total:,} conversations, drawn by "
            "lot for each character. Scores estimate them all, and counts are the sample's. To "
            "carry on, run the command again with more time, a larger --sample, or neither limit."
        )

    def to_dict(self) -> dict[str, Any]:
        return {"conversations": self.conversations, "of": self.total, "left_out": self.left_out}
