"""One conversation in the simulator."""

import asyncio
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dramaturg.converse.actor import Part
from dramaturg.core.actions import State
from dramaturg.core.character import Brief, Character
from dramaturg.core.conversation import Conversation, Message, carried
from dramaturg.core.results import Turn


class Take(NamedTuple):
    """One candidate for the last reply."""

    message: Message
    turn: Turn
    changes: State
    source: Literal["pick", "correction"]


@dataclass
class Talk:
    id: str
    character: Character
    brief: Brief
    part: Part
    messages: list[Message]
    start: State
    """The game's state as it began."""
    given: State = field(default_factory=dict)
    """What the writer has changed since."""
    turns: dict[int, Turn] = field(default_factory=dict)
    """By the index of the message."""
    takes: list[Take] = field(default_factory=list)
    chosen: int = 0
    asked: int = 0
    """How many replies were asked for, so that none is taken for one that is stored."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def state(self) -> State:
        changes = self.takes[self.chosen].changes if self.takes else {}
        return carried(self.start, self.messages) | changes

    def conversation(self, messages: list[Message] | None = None) -> Conversation:
        said = tuple(self.messages if messages is None else messages)
        return Conversation(id=self.id, messages=said, state=self.start)

    def keep(self, number: int) -> None:
        take = self.takes[number]
        self.chosen, self.messages[-1] = number, take.message
        self.turns[len(self.messages) - 1] = take.turn
