"""What the methods need from chat models."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from dramaturg.core.abilities import Ability
from dramaturg.core.actions import Action, State

Result = TypeVar("Result")
FailureKind = Literal[
    "refused",
    "cut_off",
    "empty",
    "unreadable",
    "too_long",
    "rejected",
    "unavailable",
    "rate_limited",
]


class Said(NamedTuple):
    role: str
    content: str


@dataclass(frozen=True)
class Request:
    messages: tuple[Said, ...]
    sample: str
    """Tells this call from every other in the run, so that equal prompts are sampled apart."""
    schema: Mapping[str, Any] | None = None
    temperature: float = 0
    max_tokens: int = 1024
    seed: int = 0
    context: Mapping[str, Any] = field(default_factory=dict)
    """What a game or a Python function may want to know: character, conversation, turn, session."""
    state: State = field(default_factory=dict)
    tools: tuple[Ability, ...] = ()
    watched: tuple[str, ...] = ()
    """The names of actions that will be looked for in the answer, whether offered or not."""
    is_slight: bool = False
    """Whether it asks too little to be worth trying its token limit before others are sent."""


@dataclass(frozen=True)
class Completion:
    """A model's answer. A Python model may return one in place of plain text.

    Args:
        text: What it said.
        prompt_tokens: The tokens that it read.
        completion_tokens: The tokens that it wrote.
        chances: For each field that was a choice, its options' probabilities, if the model gives
            them.
        retrieved: The passages that the game looked up for this reply.
        raw: The whole output, if thinking was taken out of it.
        served_by: The model's name, as its server gave it.
        actions: What the character did in the game.
        state: What a game or a function says has changed, after this reply.
        has_more_to_say: Whether it is a chat model's bare tool call, after which such a model
            expects to speak.
        stray_action: Says where it seems to take an action that could not be read.
    """

    text: str
    prompt_tokens: int = 0
    completion_tokens: int = 0
    chances: dict[str, dict[str, float]] = field(default_factory=dict)
    retrieved: list[str] | None = None
    raw: str = ""
    served_by: str = ""
    actions: tuple[Action, ...] = ()
    state: State = field(default_factory=dict)
    has_more_to_say: bool = False
    stray_action: str = ""


class CallFailure(Exception):  # noqa: N818
    """A call gave no usable answer. It is counted and shown, and never becomes a score.

    Args:
        kind: "refused", "cut_off", "empty", "too_long", "unreadable", "rejected", "unavailable" or
            "rate_limited".
        detail: What went wrong, for the report.
        wait: The seconds that the server asks for before another attempt.
        spent: What the failed call used, so that its tokens are counted.
    """

    def __init__(
        self,
        kind: FailureKind,
        detail: str = "",
        *,
        wait: float | None = None,
        spent: Completion | None = None,
    ) -> None:
        super().__init__(
            f"{kind.replace('_', ' ')}: {detail}" if detail else kind.replace("_", " ")
        )
        self.kind, self.detail, self.wait, self.spent = kind, detail, wait, spent

    @property
    def is_final(self) -> bool:
        """Whether this is the model's own answer, which running the command again won't change."""
        return self.kind in ("refused", "too_long", "cut_off", "empty")


class Model(Protocol):
    """One attempt at a request. Storing, retrying and pacing are the run's business."""

    async def complete(self, request: Request) -> Completion: ...

    async def close(self) -> None: ...


class Caller(Protocol):
    """A model in one role of a run."""

    @property
    def is_embedded(self) -> bool:
        """Whether it runs in this process, where each word that it writes is slow."""

    @property
    def takes_limits(self) -> bool:
        """Whether it can be held to a schema's greatest lengths."""

    async def call(self, request: Request, read: Callable[[Completion], Result]) -> Result:
        """`read` raises a ValueError for an answer that should be asked for again."""


def estimated_tokens(text: str) -> int:
    """About four bytes a token, which holds roughly for English and for Chinese."""
    return len(text.encode(errors="replace")) // 4 + 1
