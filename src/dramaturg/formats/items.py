"""What a reader can yield, and the protocol that it follows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from dramaturg.core.character import Character, Fact
from dramaturg.core.conversation import Conversation, Role
from dramaturg.core.lore import LoreEntry
from dramaturg.formats.source import SourceFile

SpanKind = Literal["model", "turn", "agent", "other", "event"]


@dataclass(frozen=True)
class FoundConversation:
    """A conversation, where it was found, and its character if the file defines one."""

    place: str
    conversation: Conversation
    character: Character | None = None

    def __len__(self) -> int:
        return sum(message.role in ("user", "assistant") for message in self.conversation.messages)


class Line(NamedTuple):
    speaker: str
    text: str
    role: Role | None = None
    """None if only the cast can tell whose side the speaker is on."""
    is_scored: bool = True
    alternatives: tuple[str, ...] = ()
    labels: dict[str, float] = {}  # noqa: RUF012
    speaker_id: str = ""
    """Tells apart speakers who share a name."""
    place: str = ""
    """Where it is, if that is more exact than its script's place."""
    game: dict[str, Any] = {}  # noqa: RUF012
    """Its `state` and `actions`, as a message's fields."""


@dataclass(frozen=True)
class Script:
    """Lines by any number of named speakers. Each character in it gets a conversation."""

    place: str
    lines: list[Line]
    id: str = ""
    metadata: dict[str, str] = field(default_factory=dict)
    prompt: str = ""
    """What the model was told before the first line."""

    def __len__(self) -> int:
        return len(self.lines)


@dataclass
class TraceSpan:
    """A logged call to a model, or a part of a trace that may say something about one."""

    place: str
    request: list[dict[str, Any]] = field(default_factory=list)
    response: list[dict[str, Any]] = field(default_factory=list)
    """The last is the reply."""
    kind: SpanKind = "model"
    """A turn is the program's whole answer. An event holds some of its span's messages."""
    trace: str = ""
    id: str = ""
    parent: str = ""
    start: float | None = None
    end: float | None = None
    session: str = ""
    character: str = ""
    agent: str = ""
    """A name that the program gave, which counts only if it is a character's."""
    has_failed: bool = False
    fields: dict[str, Any] = field(default_factory=dict)
    """What its conversation keeps."""


@dataclass(frozen=True)
class Book:
    """Lore or knowledge that characters share: those who name it, or else all."""

    names: tuple[str, ...]
    lore: tuple[LoreEntry, ...] = ()
    facts: tuple[Fact, ...] = ()
    budget: int | None = None


@dataclass(frozen=True)
class Member:
    """A character with references to books in other files."""

    character: Character
    books: tuple[str, ...] = ()
    card_file: str = ""
    """The name of a card's file, by which chats refer to it."""


@dataclass(frozen=True)
class BadRow:
    """A record that cannot be used, in a file whose other records may be fine."""

    place: str
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


@dataclass(frozen=True)
class Notice:
    """Something that was guessed or left out on purpose. Notes with one text are added up."""

    text: str
    count: int = 1


FileItem = Character | Member | Book | FoundConversation | Script | TraceSpan | BadRow | Notice


class Reader(Protocol):
    name: str

    def recognises(self, source: SourceFile) -> bool: ...

    def read(self, source: SourceFile) -> Iterator[FileItem]: ...
