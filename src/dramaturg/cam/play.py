"""Holds one planned conversation with a character."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from dramaturg.cam.probes import Plan, Step
from dramaturg.converse import player as simulated
from dramaturg.converse.actor import Actor, Part
from dramaturg.core.actions import State
from dramaturg.core.character import Character
from dramaturg.core.chat import Caller, CallFailure, Completion, Said
from dramaturg.core.concurrency import gather
from dramaturg.core.conversation import Alternative, Conversation, Message, Origin
from dramaturg.core.stray_actions import stray_metadata

# Given the messages so far and some candidate replies, a score for each.
Rank = Callable[[list[Message], list[Completion]], Awaitable[list[float]]]


@dataclass(frozen=True)
class Booking:
    character: Character
    plan: Plan
    state: State = field(default_factory=dict)
    changes: dict[int, State] = field(default_factory=dict)
    """What a replayed log says has changed, before each of the plan's steps is answered."""


@dataclass(frozen=True)
class Stage:
    actor: Actor
    player: Caller | None = None
    best_of: int = 1

    async def hold(self, booking: Booking, rank: Rank) -> tuple[Conversation, bool]:
        """The conversation, and whether it is finished. One that fails ends at the failure."""
        character, plan = booking.character, booking.plan
        part = self.actor.playing(character, plan.id)
        messages = [Message(role="assistant", content=text) for text in character.greetings[:1]]
        is_finished = True
        changes: State = {}
        for number, step in enumerate(plan.steps):
            side = "player"
            try:
                line = await self._player_line(character, plan, step, messages)
                changes, origin = (
                    booking.changes.get(number, {}) | changes,
                    Origin(probe=step.probe),
                )
                messages.append(Message(role="user", content=line, state=changes, dramaturg=origin))
                side = "actor"
                reply, changes = await self._reply(part, messages, booking.state, rank)
                messages.append(reply)
            except CallFailure as failure:
                origin = Origin(failure=f"{side} {failure}")
                messages.append(Message(role="assistant", content="", dramaturg=origin))
                is_finished = failure.is_final
                break
        return Conversation(
            id=plan.id, character=character.name, messages=tuple(messages), state=booking.state
        ), is_finished

    async def _player_line(
        self, character: Character, plan: Plan, step: Step, messages: list[Message]
    ) -> str:
        if step.is_fixed or self.player is None:
            return step.line
        return await simulated.next_line(self.player, character, plan.aim, _said(messages), plan.id)

    async def _reply(
        self, part: Part, messages: list[Message], state: State, rank: Rank
    ) -> tuple[Message, State]:
        """The reply, and what the game says has changed after it."""
        takes = await gather(
            part.reply(messages, take, state=state) for take in range(self.best_of)
        )
        scores = await rank(messages, takes) if len(takes) > 1 else None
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
        kept = takes[best]
        reply = Message(
            role="assistant",
            content=kept.text,
            actions=kept.actions,
            metadata=stray_metadata(kept.stray_action),
            dramaturg=origin,
        )
        return reply, kept.state


def _said(messages: list[Message]) -> list[Said]:
    return [Said(message.role, message.content) for message in messages]
