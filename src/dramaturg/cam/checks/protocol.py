"""The one interface of every check: built-in, trained, judged or the user's."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.observations import Observation
from dramaturg.core.chat import Caller
from dramaturg.core.inference import Checker, Embedder, Entailer

Need = Literal["embedder", "checker", "judge"]


@dataclass(frozen=True)
class Models:
    embedder: Embedder | None = None
    searcher: Embedder | None = None
    checker: Checker | None = None
    judge: Caller | None = None
    any_language: bool = False
    rereader: Entailer | None = None
    """Goes with a trained checker."""


@dataclass(frozen=True)
class CheckSpec:
    """A run's signature is a digest of its checks' specs."""

    name: str
    kinds: tuple[str, ...]
    """The kinds of fault that it can find."""
    version: int = 1
    """Raised with a change to the check's code that moves a score."""
    needs: Need | None = None
    is_thorough: bool = True
    """False if it finds only what a writer has listed, so that no gate can rest on it alone."""
    parameters: Mapping[str, object] = field(default_factory=dict)


class Check(Protocol):
    @property
    def spec(self) -> CheckSpec: ...

    async def run(self, replies: Sequence[Exchange], models: Models) -> list[list[Observation]]:
        """What it observes in each reply, which no other conversation in the batch affects."""


@dataclass(frozen=True)
class EachReply:
    """A check made of a function that looks at one reply."""

    spec: CheckSpec
    observe: Callable[[Exchange], Iterable[Observation]]

    async def run(self, replies: Sequence[Exchange], models: Models) -> list[list[Observation]]:
        return [list(self.observe(reply)) for reply in replies]


@dataclass(frozen=True)
class EachDialogue:
    """A check made of a function that goes through a conversation once, for all its replies."""

    spec: CheckSpec
    observe: Callable[[Dialogue], Iterable[tuple[Exchange, Iterable[Observation]]]]

    async def run(self, replies: Sequence[Exchange], models: Models) -> list[list[Observation]]:
        dialogues = dict.fromkeys(reply.dialogue for reply in replies)
        found = {reply: list(seen) for each in dialogues for reply, seen in self.observe(each)}
        return [found.get(reply, []) for reply in replies]
