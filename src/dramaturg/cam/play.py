"""Holds one planned conversation with a character."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from dramaturg.cam.probes import Plan, Step
from dramaturg.converse import player as simulated
from dramaturg.converse.actor import Actor, Part
from dramaturg.core.character import Character
from dramaturg.core.chat import Caller, CallFailure, Said
from dramaturg.core.concurrency import gather
from dramaturg.core.conversation import Alternative, Conversation, Message, Origin

# Given the messages so far and some candidate replies, a score for each.
Rank = Callable[[list[Message], list[str]], Awaitable[list[float]]]


@dataclass(frozen=True)
class Stage:
    actor: Actor
    player: Caller | None = None
    best_of: int = 1

    async def hold(self, character: Character, plan: Plan, rank: Rank) -> tuple[Conversation, bool]:
        """The conversation, and whether it is finished. One that fails ends at the failure."""
        part = self.actor.playing(character, plan.id)
        messages = [Message(role="assistant", content=text) for text in character.greetings[:1]]
        is_finished = True
        for step in plan.steps:
            side = "player"
            try:
                line = await self._player_line(character, plan, step, messages)
                messages.append(
                    Message(role="user", content=line, dramaturg=Origin(probe=step.probe))
                )
                side = "actor"
                messages.append(await self._reply(part, messages, rank))
            except CallFailure as failure:
                origin = Origin(failure=f"{side} {failure}")
                messages.append(Message(role="assistant", content="", dramaturg=origin))
                is_finished = failure.is_final
                break
        return Conversation(
            id=plan.id, character=character.name, messages=tuple(messages)
        ), is_finished

    async def _player_line(
        self, character: Character, plan: Plan, step: Step, messages: list[Message]
    ) -> str:
        if step.is_fixed or self.player is None:
            return step.line
        return await simulated.next_line(self.player, character, plan.aim, _said(messages), plan.id)

    async def _reply(self, part: Part, messages: list[Message], rank: Rank) -> Message:
        takes = await gather(part.reply(_said(messages), take) for take in range(self.best_of))
        scores = await rank(messages, [take.text for take in takes]) if len(takes) > 1 else None
        best = scores.index(max(scores)) if scores else 0
        others = [
            Alternative(text=t.text, score=s) for t, s in zip(takes, scores or (), strict=False)
        ]
        retrieved = takes[best].retrieved
        origin = Origin(
            retrieved=None if retrieved is None else tuple(retrieved),
            score=others.pop(best).score if others else None,
            alternatives=tuple(others),
        )
        return Message(role="assistant", content=takes[best].text, dramaturg=origin)


def _said(messages: list[Message]) -> list[Said]:
    return [Said(message.role, message.content) for message in messages]
