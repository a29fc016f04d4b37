"""What a reader can yield, and the protocol that it follows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from pydantic import BaseModel, ValidationError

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


Model = TypeVar("Model", bound=BaseModel)


def validated(model: type[Model], value: Any) -> Model:
    """Raises a ValueError that names the field and the cause in a line."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        problem = error.errors(include_url=False)[0]
        steps = (
            f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in problem["loc"]
        )
        path = "".join(steps).lstrip(".")
        cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "should")
        cause = cause.replace("valid tuple", "list").replace("Field required", "is missing")
        if problem["type"] not in ("missing", "value_error"):
            cause = f"{cause.partition(' or instance')[0]}, not {problem['input']!r:.60}"
        raise ValueError(f"{path}: {cause}" if path else cause) from None
