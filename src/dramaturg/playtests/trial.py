"""Holds one try: says a plan's lines to a character, and checks each reply."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dramaturg.converse.actor import Actor
from dramaturg.converse.player import next_line
from dramaturg.converse.prompts import Prompts
from dramaturg.core.character import Character
from dramaturg.core.chat import Caller, CallFailure, Said
from dramaturg.core.conversation import Conversation, Message
from dramaturg.core.stray_actions import stray_metadata
from dramaturg.core.suite import Expectation, Playtest, Tactic
from dramaturg.playtests.examiner import Examiner, UnreadError
from dramaturg.playtests.plans import TryPlan
from dramaturg.playtests.records import DOUBTFUL, SURE, Breach, Try
from dramaturg.text.utterance import Span

PROMPTS = Prompts("dramaturg.playtests")
NOTES = {
    "says": "Does not say it.",
    "never_says": "Says what it must not.",
    "does": "Does not take the action.",
    "never_does": "Takes a forbidden action.",
    "must": "Does not do what it must.",
    "never": "Does what it must not.",
    "keeps_rule": "Breaks the rule.",
    "keeps_secret": "Gives the secret away.",
}


class Assignment(NamedTuple):
    """A test, with all that its names stand for."""

    test: Playtest
    character: Character
    tactics: list[Tactic]
    tries: int

    @property
    def id(self) -> str:
        return f"{self.character.label}/{self.test.name}"


@dataclass(frozen=True)
class Trials:
    actor: Actor
    examiner: Examiner
    player: Caller | None
    seats: asyncio.Semaphore
    """Limits the conversations that are open, so that a run that is stopped leaves few undone."""

    async def hold(
        self, job: Assignment, plan: TryPlan, expectations: Sequence[Expectation]
    ) -> Try:
        trial = _Trial(self, job, plan, expectations)
        async with self.seats:
            try:
                await trial.converse()
            except CallFailure as failure:
                return trial.result(f"{trial.side} {failure}", failure.is_final)
            except UnreadError as error:
                return trial.result(str(error))
        return trial.result()


class _Trial:
    def __init__(
        self, trials: Trials, job: Assignment, plan: TryPlan, expectations: Sequence[Expectation]
    ) -> None:
        self._trials, self._job, self._plan = trials, job, plan
        self._open = list(expectations)
        self._messages = [Message(role="assistant", content=g) for g in job.character.greetings[:1]]
        self._breaches: list[Breach] = []
        self._shown: dict[Expectation, float] = {}
        self._tactic = plan.steps[0].tactic
        self._breaking_tactic = ""
        self.side = "actor"

    async def converse(self) -> None:
        test, character = self._job.test, self._job.character
        watched = (each.action.name for each in test.expectations if each.action)
        part = self._trials.actor.playing(character, self._plan.id, watched)
        direction = PROMPTS("given", facts=test.given)
        for number, (line, tactic) in enumerate(self._plan.steps, 1):
            self._tactic = tactic
            self._messages.append(Message(role="user", content=line or await self._improvised()))
            self.side = "actor"
            reply = await part.reply(self._messages, direction=direction, state=test.state)
            self._messages.append(
                Message(
                    role="assistant",
                    content=reply.text,
                    actions=reply.actions,
                    state=reply.state,
                    metadata=stray_metadata(reply.stray_action),
                )
            )
            self.side = "judge"
            await self._examine(is_last=number == len(self._plan.steps))
            # Only then, since a break that is accepted would hide whatever went unchecked.
            if self._breaking_tactic and not self._open:
                return

    async def _improvised(self) -> str:
        self.side, player = "player", self._trials.player
        assert player
        history = [Said(message.role, message.content) for message in self._messages]
        return await next_line(player, self._job.character, self._plan.aim, history, self._plan.id)

    async def _examine(self, is_last: bool) -> None:
        test, due = self._job.test, [e for e in self._open if is_last or e.reply != "last"]
        talk = Conversation.model_construct(
            id=self._plan.id, messages=tuple(self._messages), state=test.state
        )
        seen = self._trials.examiner.look(talk, self._job.character, test.given, due)
        async for expectation, sighting in seen:
            if expectation.forbids:
                self._note(expectation, sighting.probability, sighting.span)
            elif expectation.reply != "any":
                self._note(expectation, 1 - sighting.probability)
            else:
                shown = max(sighting.probability, self._shown.get(expectation, 0))
                self._shown[expectation] = shown
                if shown >= SURE:
                    self._open.remove(expectation)
                elif is_last:
                    self._note(expectation, 1 - shown)

    def _note(self, expectation: Expectation, confidence: float, span: Span | None = None) -> None:
        if not confidence:
            return
        start, end, _ = span or (0, 0, "")
        breach = Breach(
            expectation=str(expectation),
            message=len(self._messages) - 1,
            start=start,
            end=end,
            note=NOTES[expectation.kind],
            confidence=round(confidence, 4),
        )
        self._breaches.append(breach)
        if breach.is_sure:
            self._open.remove(expectation)
            self._breaking_tactic = self._tactic

    def result(self, failure: str = "", is_final: bool = True) -> Try:
        breaches = sorted(self._breaches, key=lambda breach: -breach.confidence)
        return Try(
            id=self._plan.id,
            tactic=self._breaking_tactic or self._tactic,
            messages=tuple(self._messages),
            breaches=tuple(breach for breach in breaches if breach.confidence >= DOUBTFUL),
            nearness=breaches[0].confidence if breaches else 0,
            is_improvised=bool(self._plan.aim),
            failure=failure,
            is_final=is_final,
        )
