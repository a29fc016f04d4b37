"""Plays a character: a model with a prompt, or a game that keeps its own state."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from dramaturg.converse.actor_prompt import ActorPrompt
from dramaturg.converse.tags import Tags
from dramaturg.core.actions import State
from dramaturg.core.character import Character
from dramaturg.core.chat import Caller, CallFailure, Completion, Request, Said
from dramaturg.core.conversation import Message, carried
from dramaturg.core.record import digest
from dramaturg.core.stray_actions import stray_in_text

TEMPERATURE = 0.8
REPLY_TOKENS = 1024
AFTER_ACTING = "(You have just done this: {}. Now write only what you say as you do it.)"
# A `Message` brings its actions and its changes of state with it.
History = Sequence[Said | Message]


@dataclass(frozen=True)
class Actor:
    caller: Caller
    template: str = ""
    run: str = ""
    """Unique to the run, so that a game never sees one session from two runs."""
    opens_sessions: bool = False
    tags: Tags | None = None
    """How the actor writes its actions in its text, if it has a way of its own."""

    def playing(
        self, character: Character, conversation: str, watched: Iterable[str] = ()
    ) -> "Part":
        """`watched` names the actions that will be looked for, besides the character's own."""
        names = (*watched, *(ability.name for ability in character.actions))
        return Part(self, ActorPrompt(character, self.template), conversation, names)


class Part:
    """An actor in one conversation."""

    def __init__(
        self, actor: Actor, prompt: ActorPrompt, conversation: str, watched: tuple[str, ...]
    ) -> None:
        self._actor, self.prompt, self._conversation = actor, prompt, conversation
        self._watched = watched
        self._session = "" if actor.opens_sessions else digest([actor.run, conversation])

    async def request(
        self,
        history: History,
        take: int = 0,
        direction: str = "",
        state: State | None = None,
        **settings: Any,
    ) -> Request:
        """`take` numbers the candidates for one turn. `state` is the game's as `history` begins."""
        logged = [line for line in history if isinstance(line, Message)]
        state = carried(state or {}, logged)
        done = [action for message in logged for action in message.actions]
        spoken = [Said(line.role, line.content) for line in history]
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
        if not (self._actor.tags or "tools" in settings):
            settings |= {"tools": self.prompt.character.actions, "watched": self._watched}
        return Request(
            self.prompt.messages(spoken, direction, state, done),
            f"{self._conversation}/{turn}/{take}",
            context=context | {"session": self._session},
            state=state,
            **settings,
        )

    async def reply(
        self,
        history: History,
        take: int = 0,
        direction: str = "",
        state: State | None = None,
        **settings: Any,
    ) -> Completion:
        """Its words and its actions. The words are "" if it only acts."""
        request = await self.request(history, take, direction, state, **settings)
        reply = await self._actor.caller.call(request, self._untagged)
        if reply.has_more_to_say:
            return await self._with_words(reply, request)
        if reply.actions or reply.stray_action:
            return reply
        return replace(reply, stray_action=stray_in_text(reply.text, self._watched))

    def _untagged(self, reply: Completion) -> Completion:
        if not self._actor.tags:
            return reply
        text, actions = self._actor.tags.taken_from(reply.text, self.prompt.character.actions)
        return replace(reply, text=text, actions=(*reply.actions, *actions))

    async def _with_words(self, acted: Completion, request: Request) -> Completion:
        """Asks once more, with no tools, for the line that goes with a bare tool call."""
        cue = Said("system", AFTER_ACTING.format(", ".join(map(str, acted.actions))))
        again = replace(
            request, messages=(*request.messages, cue), sample=f"{request.sample}/words", tools=()
        )
        try:
            return replace(acted, text=await self._actor.caller.call(again, lambda said: said.text))
        except CallFailure as failure:
            if not failure.is_final:
                raise
            # What it did still counts.
            return acted
