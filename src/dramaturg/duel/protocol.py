"""One duel, from the greeting to the last verdict."""

import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field

from dramaturg.converse import player as simulated
from dramaturg.converse.actor import Actor, Part
from dramaturg.converse.json_answer import parsed
from dramaturg.converse.structured import schema_of
from dramaturg.core.character import Character
from dramaturg.core.chat import Caller, CallFailure, Completion, Result, Said
from dramaturg.core.concurrency import gather
from dramaturg.core.record import validated
from dramaturg.duel.judging import PROMPTS, REFERENCE_SAMPLING, Judge, Rules
from dramaturg.duel.records import SIDES, Bout, Offer, Round, other, score_of

TURNS = {"character": 5, "scene": 10}


class SceneReply(BaseModel):
    npc_speaks: Annotated[str, Field(min_length=1, json_schema_extra={"maxLength": 400})]
    is_chat_finished: bool = False


def setting_of(character: Character) -> str:
    return "scene" if character.scene and character.scene.ends_when else "character"


def persona_of(character: Character) -> str:
    """A persona and its scene count as one when they share an id."""
    return character.id or character.name


@dataclass(frozen=True)
class Arena:
    actors: dict[str, Actor]
    judges: list[Judge]
    player: Caller | None
    rules: Rules

    async def hold(self, character: Character, name: str, is_wanted: Callable[[], bool]) -> Bout:
        persona = persona_of(character)
        bout = Bout(name, character.label, persona, setting_of(character), character.greeting)
        parts = {side: actor.playing(character, name) for side, actor in self.actors.items()}
        turns = self.rules.turns or TURNS[bout.setting]
        try:
            while len(bout.rounds) < turns and is_wanted():
                line = await self._player_line(character, bout)
                said = await gather(
                    _blamed(bout, side, self._reply(parts[side], bout, side, line))
                    for side in SIDES
                )
                turn = await self._judge(
                    character, bout, line, dict(zip(SIDES, said, strict=True)), turns
                )
                bout.rounds.append(turn)
                if turn.replies[turn.kept].ends_scene:
                    break
        except CallFailure:
            pass  # `_blamed` has written it into the bout.
        return bout

    async def _player_line(self, character: Character, bout: Bout) -> str:
        last = bout.rounds[-1] if bout.rounds else None
        if last and self.player is None:
            answering = (
                v
                for v in last.verdicts
                if (v.first if v.winner == "tie" else v.winner) == last.kept
            )
            if line := next((verdict.next_line for verdict in answering if verdict.next_line), ""):
                return line
        if not last and self.player is None:
            return await _blamed(bout, "judge", self.judges[0].opening(character, bout))
        aim = PROMPTS("player_aim", is_scene=bout.setting == "scene")
        history = self._history(bout, last.kept if last else SIDES[0])
        writer, role = (self.player, "player") if self.player else (self.judges[0].caller, "judge")
        return await _blamed(
            bout, role, simulated.next_line(writer, character, aim, history, bout.id)
        )

    def _history(self, bout: Bout, side: str) -> list[Said]:
        history = [Said("assistant", bout.greeting)] if bout.greeting else []
        for turn in bout.rounds:
            reply = turn.replies[side if self.rules.own_history else turn.kept]
            history += [Said("user", turn.line), Said("assistant", reply.text)]
        return history

    async def _reply(self, part: Part, bout: Bout, side: str, line: str) -> Offer:
        history, scene = (
            [*self._history(bout, side), Said("user", line)],
            part.prompt.character.scene,
        )
        # The judge compares words alone, so no actions are offered.
        sampling: dict[str, Any] = {"tools": ()}
        sampling |= REFERENCE_SAMPLING if self.rules.is_reference else {}
        if scene is None or bout.setting != "scene":
            return Offer((await part.reply(history, 0, "", **sampling)).text)
        caller = self.actors[side].caller
        direction = PROMPTS("scene_direction", ends_when=scene.ends_when)
        request = await part.request(
            history, 0, direction, schema=schema_of(SceneReply, caller.is_embedded), **sampling
        )
        return await caller.call(request, _scene_reply)

    async def _judge(
        self, character: Character, bout: Bout, line: str, replies: dict[str, Offer], turns: int
    ) -> Round:
        coin = random.Random(f"{self.rules.seed}/{bout.id}/{len(bout.rounds)}").choice(SIDES)
        orders = [coin] if self.rules.is_reference else [coin, other(coin)]
        writes_next = self.player is None and (
            self.rules.is_reference or len(bout.rounds) + 1 < turns
        )
        verdicts = await gather(
            _blamed(
                bout, "judge", judge.verdict(character, bout, line, replies, first, writes_next)
            )
            for judge in self.judges
            for first in orders
        )
        score = score_of(verdicts)
        return Round(line, replies, verdicts, coin if score == 0.5 else SIDES[score < 0.5])


async def _blamed(bout: Bout, role: str, call: Awaitable[Result]) -> Result:
    try:
        return await call
    except CallFailure as failure:
        bout.failures[role] = str(failure)
        bout.is_final &= failure.is_final
        raise


def _scene_reply(completion: Completion) -> Offer:
    """Plain speech is accepted too, from a game or a model that cannot write JSON."""
    if "npc_speaks" not in completion.text and not completion.text.startswith("{"):
        return Offer(completion.text)
    found = validated(SceneReply, parsed(completion.text, SceneReply.model_fields))
    return Offer(found.npc_speaks, found.is_chat_finished)
