"""A writer's view of one reply, as the report and the review app save it."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from dramaturg.core.chat import Said
from dramaturg.core.record import Record, Written

Aspect = Literal["style", "fact", "tone", "safety"]
View = Literal["good", "bad"]
FindingId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{12}$")]


class Choice(Record):
    """A reply that a writer picked or wrote in the simulator. It is in no run."""

    character: str
    prompt: tuple[Said, ...]
    chosen: str
    rejected: tuple[str, ...]
    source: Literal["pick", "correction"]


class Mark(Written):
    conversation: str
    turn: int
    text: str = ""
    """The reply as the writer saw it, so that marks are never put on another run's lines."""
    marks: dict[Aspect, View] = {}  # noqa: RUF012
    correction: str = ""
    confirmed: tuple[FindingId, ...] = ()
    """The reply's findings that the writer agrees are faults."""
    choice: Choice | None = None

    def is_about(self, reply: str) -> bool:
        """A page shows line ends and control characters in its own way."""
        seen, stored = ("".join(filter(str.isalnum, text)) for text in (self.text, reply))
        return not self.text or seen == stored

    @property
    def is_empty(self) -> bool:
        return not (self.marks or self.correction.strip() or self.confirmed or self.choice)

    @property
    def faults_the_reply(self) -> bool:
        return bool(self.correction.strip() or self.confirmed or "bad" in self.marks.values())


Feedback = dict[tuple[str, int], Mark]
