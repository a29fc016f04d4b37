"""A writer's view of one reply, as the report saves it."""

from typing import Literal

from dramaturg.core.record import Written


class Mark(Written):
    conversation: str
    turn: int
    text: str = ""
    """The reply as the writer saw it, so that marks are never put on another run's lines."""
    marks: dict[Literal["style", "fact", "tone", "safety"], Literal["good", "bad"]] = {}  # noqa: RUF012
    correction: str = ""

    def is_about(self, reply: str) -> bool:
        """A page shows line ends and control characters in its own way."""
        seen, stored = ("".join(filter(str.isalnum, text)) for text in (self.text, reply))
        return not self.text or seen == stored


Feedback = dict[tuple[str, int], Mark]
