"""What a reader can yield, and the protocol that it follows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from dramaturg.core.character import Character
from dramaturg.core.conversation import Conversation

if TYPE_CHECKING:
    from dramaturg.formats.source import Source


@dataclass(frozen=True)
class Talk:
    """A conversation, where it was found, and its character if the file defines one."""

    place: str
    conversation: Conversation
    character: Character | None = None


@dataclass(frozen=True)
class BadRow:
    """A record that cannot be used, in a file whose other records may be fine."""

    place: str
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


@dataclass(frozen=True)
class Note:
    """Something that was guessed or left out on purpose. Notes with one text are added up."""

    text: str
    count: int = 1


Item = Character | Talk | BadRow | Note


class Reader(Protocol):
    name: str

    def recognises(self, source: "Source") -> bool: ...

    def read(self, source: "Source") -> Iterator[Item]: ...
