"""Plays a character: a model with a prompt, or a game that keeps its own state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dramaturg.converse.actor_prompt import ActorPrompt
from dramaturg.core.character import Character
from dramaturg.core.chat import Caller, Completion, Request, Said
from dramaturg.core.record import digest

TEMPERATURE = 0.8
REPLY_TOKENS = 1024


@dataclass(frozen=True)
class Actor:
    caller: Caller
    template: str = ""
    run: str = ""
    """Unique to the run, so that a game never sees one session from two runs."""
    opens_sessions: bool = False

    def playing(self, character: Character, conversation: str) -> "Part":
        return Part(self, ActorPrompt(character, self.template), conversation)


class Part:
    """An actor in one conversation."""

    def __init__(self, actor: Actor, prompt: ActorPrompt, conversation: str) -> None:
        self._actor, self.prompt, self._conversation = actor, prompt, conversation
        self._session = "" if actor.opens_sessions else digest([actor.run, conversation])

    async def request(
        self, history: Sequence[Said], take: int = 0, direction: str = "", **settings: Any
    ) -> Request:
        """`take` numbers the candidates for one turn."""
        turn = sum(said.role == "user" for said in history)
        context = {
            "character": self.prompt.character.name,
            "conversation": self._conversation,
            "turn": turn,
        }
        if not self._session:
            opening = Request((), f"{self._conversation}/session", context=context)
            self._session = await self._actor.caller.call(
                opening, lambda completion: completion.text
            )
        settings = {"temperature": TEMPERATURE, "max_tokens": REPLY_TOKENS, **settings}
        return Request(
            self.prompt.messages(history, direction),
            f"{self._conversation}/{turn}/{take}",
            context=context | {"session": self._session},
            **settings,
        )

    async def reply(
        self, history: Sequence[Said], take: int = 0, direction: str = "", **settings: Any
    ) -> Completion:
        request = await self.request(history, take, direction, **settings)
        return await self._actor.caller.call(request, lambda completion: completion)
