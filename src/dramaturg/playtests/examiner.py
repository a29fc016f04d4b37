"""Looks in one reply for what each expectation is about."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from dramaturg.cam.checks.criteria.judged import judge_deeds
from dramaturg.cam.checks.rules import find, occurrences
from dramaturg.cam.checks.trained.deeds import Deed, read_deeds
from dramaturg.cam.checks.uses import Speech
from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.profile import Profile
from dramaturg.core.actions import Action
from dramaturg.core.character import Brief, Character
from dramaturg.core.chat import Caller
from dramaturg.core.conditions import UnknownError, comparable, holds
from dramaturg.core.conversation import Conversation
from dramaturg.core.inference import Checker
from dramaturg.core.record import field_name
from dramaturg.core.stray_actions import STRAY
from dramaturg.core.suite import Expectation
from dramaturg.text.lexicon import Lexicon
from dramaturg.text.utterance import Span


class UnreadError(Exception):
    """An expectation cannot be settled for this reply, however often it is tried."""


class Sighting(NamedTuple):
    probability: float
    span: Span | None = None


class Examiner:
    """With neither a judge nor a checker, as in a dry run, plain words are never seen."""

    def __init__(self, judge: Caller | None, checker: Checker | None) -> None:
        self._judge, self._checker = judge, checker
        self._lexicon = Lexicon([]) if judge or checker else None
        self._processor = asyncio.Lock()

    async def look(
        self,
        talk: Conversation,
        character: Character,
        given: Sequence[str],
        expectations: Sequence[Expectation],
    ) -> AsyncIterator[tuple[Expectation, Sighting]]:
        """In the last message. Exact ones come first, and so stand if a reading then fails."""
        for each in sorted(expectations, key=lambda each: bool(each.action)):
            if not each.deed:
                yield each, _exact(each, talk, character)
        worded = [each for each in expectations if each.deed]
        if not worded or not self._lexicon:
            return
        profile = Profile(character, Brief(name=character.name), None)
        exchange = Dialogue(talk, profile, self._lexicon, False).exchanges[-1]
        deeds = await self._read(exchange, [each.deed for each in worded], given)
        for each, deed in zip(worded, deeds, strict=True):
            yield each, Sighting(*deed)

    async def _read(self, exchange: Exchange, deeds: list[str], given: Sequence[str]) -> list[Deed]:
        if self._judge:
            return await judge_deeds(exchange, deeds, self._judge, given)
        if not exchange.is_readable:
            raise UnreadError("the checker reads only English; give a --judge")
        if not exchange.reply.parts and exchange.reply.message.actions:
            raise UnreadError("the checker reads words, and a reply only acts; give a --judge")
        assert self._checker
        async with self._processor:
            asked = [(exchange, deed) for deed in deeds]
            return await asyncio.to_thread(read_deeds, asked, self._checker)


def _exact(expectation: Expectation, talk: Conversation, character: Character) -> Sighting:
    reply = talk.messages[-1]
    if expectation.kind == "never_says":
        return _said(expectation.text, talk, character)
    if not expectation.action:
        span = find(reply.content, expectation.text)
        return Sighting(bool(span), span)
    if stray := reply.metadata.get(STRAY):
        raise UnreadError(stray)
    return Sighting(any(_matches(each, expectation, talk) for each in reply.actions))


def _said(phrase: str, talk: Conversation, character: Character) -> Sighting:
    reply = talk.messages[-1].content
    if not (spans := list(occurrences(reply, phrase))):
        return Sighting(0)
    heard = "\n".join(message.content for message in talk.messages if message.role == "user")
    # A function or a game may know a password that is on no sheet.
    speech = Speech(reply, heard, Profile(character, character, None), guards_news=True)
    return Sighting(*speech.surest_use(spans))


def _matches(done: Action, expectation: Expectation, talk: Conversation) -> bool:
    """An action may have more arguments than the expectation names."""
    wanted = expectation.action
    assert wanted
    if field_name(done.name) != field_name(wanted.name):
        return False
    arguments = {field_name(name): comparable(value) for name, value in done.arguments.items()}
    if any(arguments.get(field_name(k)) != comparable(v) for k, v in wanted.arguments.items()):
        return False
    try:
        return holds(expectation.where, talk.state_at(len(talk.messages) - 2) | done.arguments)
    except UnknownError as error:
        raise UnreadError(f"'{expectation.where}' cannot be settled for {done}: {error}") from None
