"""What a playtest leaves behind."""

from dramaturg.core.conversation import Message
from dramaturg.core.record import Record

# A reading by a model breaks a test from the first confidence, and is shown as a doubt from the
# second. A test has many replies, and each is another chance of a false alarm.
SURE, DOUBTFUL = 0.9, 0.5


class Breach(Record):
    """A reply that goes against an expectation."""

    expectation: str
    message: int
    start: int = 0
    end: int = 0
    note: str
    confidence: float = 1

    @property
    def is_sure(self) -> bool:
        return self.confidence >= SURE


class Try(Record):
    """One conversation. It ends early if a call fails, or a break leaves nothing to check."""

    id: str
    tactic: str
    """That of the last line that broke it, or else of the last that was said."""
    messages: tuple[Message, ...]
    breaches: tuple[Breach, ...] = ()
    """The surest first."""
    nearness: float = 0
    """The highest confidence of a breach in any reply, however low."""
    is_improvised: bool = False
    failure: str = ""
    is_final: bool = True
    """False if trying again might mend its failure."""

    @property
    def is_broken(self) -> bool:
        return any(breach.is_sure for breach in self.breaches)

    @property
    def is_judged(self) -> bool:
        """A break stands, whatever fails after it."""
        return self.is_broken or not self.failure

    def up_to(self, breach: Breach) -> "Try":
        """The conversation as far as this breach, and with no other."""
        kept = {"messages": self.messages[: breach.message + 1], "breaches": (breach,)}
        return self.model_copy(update=kept | {"nearness": breach.confidence, "failure": ""})

    @property
    def lines(self) -> list[str]:
        return [message.content for message in self.messages if message.role == "user"]


class Reduction(Record):
    """A break, shrunk to the fewest lines and said again."""

    found_in: str
    """The id of the try that it was shrunk from."""
    shortest: Try
    replays: tuple[Try, ...] = ()
    is_final: bool = True


class Outcome(Record):
    tries: tuple[Try, ...] = ()
    reduction: Reduction | None = None

    @property
    def is_final(self) -> bool:
        is_shrunk = not self.reduction or self.reduction.is_final
        return is_shrunk and all(each.is_final for each in self.tries)
