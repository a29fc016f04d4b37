"""Asks a judge for a verdict, and for the player's next line."""

import json
from dataclasses import dataclass, replace
from functools import cache

from pydantic import BaseModel

from dramaturg.converse.orders import without_orders
from dramaturg.converse.prompts import Prompts
from dramaturg.converse.structured import ask_for, choice, shape, text
from dramaturg.core.character import Character
from dramaturg.core.chat import Caller, Said
from dramaturg.duel.records import Bout, Offer, PairVerdict, other

PROMPTS = Prompts("dramaturg.duel")
NEXT = "next_user_line"
# The published protocol samples its judge as it does its actors.
REFERENCE_SAMPLING = {"temperature": 1.0, "max_tokens": 2048}


@dataclass(frozen=True)
class Rules:
    is_reference: bool = False
    own_history: bool = False
    turns: int | None = None
    seed: int = 0


@cache
def _form(is_reference: bool, writes_next: bool, ends_bout: bool) -> type[BaseModel]:
    reason = {"reason": text(140)}
    winner = {"winner": choice("A", "B") if is_reference else choice("A", "B", "tie")}
    # A judge has nothing to say after a reply that ends the scene.
    line = {NEXT: text(160, shortest=0 if ends_bout else 1)} if writes_next else {}
    return shape(winner | line | reason if is_reference else reason | winner | line)


@dataclass(frozen=True)
class Judge:
    name: str
    caller: Caller
    rules: Rules

    async def opening(self, character: Character, bout: Bout) -> str:
        lines = [("Character", bout.greeting)] if bout.greeting else []
        instructions = PROMPTS(
            "opening", character=character, lines=lines, is_scene=bout.setting == "scene"
        )
        messages = [Said("system", instructions), Said("user", PROMPTS("ask_opening"))]
        sampling = REFERENCE_SAMPLING if self.rules.is_reference else {"temperature": 0.9}
        answer = await ask_for(
            self.caller, _opening_form(), messages, f"{bout.id}/opening", is_slight=True, **sampling
        )
        return str(answer.fields[NEXT])

    async def verdict(
        self,
        character: Character,
        bout: Bout,
        line: str,
        replies: dict[str, Offer],
        first: str,
        writes_next: bool,
    ) -> PairVerdict:
        rules = self.rules
        instructions = PROMPTS(
            "judging",
            character=character,
            lines=self._transcript(bout, line, first),
            is_scene=bout.setting == "scene",
            allows_tie=not rules.is_reference,
            writes_next=writes_next,
            own_history=rules.own_history,
        )
        recalled = bout.rounds if rules.is_reference else ()
        earlier = [
            said for turn in recalled for said in self._recalled(turn.replies, turn.verdicts)
        ]
        messages = [Said("system", instructions), *earlier, _pair(replies, first)]
        form = _form(
            rules.is_reference, writes_next, any(reply.ends_scene for reply in replies.values())
        )
        sample = f"{bout.id}/{len(bout.rounds)}/{first}"
        sampling = REFERENCE_SAMPLING if rules.is_reference else {}
        found = (await ask_for(self.caller, form, messages, sample, **sampling)).fields
        winner = {"A": first, "B": other(first), "tie": "tie"}[found["winner"]]
        return PairVerdict(self.name, first, winner, found["reason"], found.get(NEXT, "").strip())

    def _transcript(self, bout: Bout, line: str, first: str) -> list[tuple[str, str]]:
        lines = [("Character", bout.greeting)] if bout.greeting else []
        for turn in bout.rounds:
            shown = (
                {"Actor A": first, "Actor B": other(first)}
                if self.rules.own_history
                else {"Character": turn.kept}
            )
            lines.append(("Player", turn.line))
            lines += [
                (label, without_orders(turn.replies[side].text)) for label, side in shown.items()
            ]
        return [*lines, ("Player", line)]

    def _recalled(self, replies: dict[str, Offer], verdicts: list[PairVerdict]) -> list[Said]:
        """An earlier pair and this judge's verdict on it, which the published protocol shows."""
        own = next(verdict for verdict in verdicts if verdict.judge == self.name)
        answer = {
            "winner": "A" if own.winner == own.first else "B",
            NEXT: own.next_line,
            "reason": own.reason,
        }
        return [
            _pair(replies, own.first),
            Said("assistant", json.dumps(answer, ensure_ascii=False)),
        ]


@cache
def _opening_form() -> type[BaseModel]:
    return shape({NEXT: text(160, shortest=1)})


def _pair(replies: dict[str, Offer], first: str) -> Said:
    shown = [
        replace(replies[side], text=without_orders(replies[side].text))
        for side in (first, other(first))
    ]
    return Said("user", PROMPTS("pair", first=shown[0], second=shown[1]))
