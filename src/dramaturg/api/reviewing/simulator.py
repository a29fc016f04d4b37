"""Conversations that a writer holds with a character, each reply checked as it arrives."""

import uuid

from dramaturg.api.reviewing.checking import Rechecker, last_reply_only
from dramaturg.api.reviewing.talk import Take, Talk
from dramaturg.api.reviewing.workbench import Files
from dramaturg.cam.scoring.scorer import Subject
from dramaturg.converse.actor import Actor
from dramaturg.core.actions import State
from dramaturg.core.character import Brief, Character
from dramaturg.core.chat import Completion
from dramaturg.core.concurrency import gather
from dramaturg.core.conversation import Message, carried
from dramaturg.core.errors import InputError
from dramaturg.core.feedback import Choice, Mark
from dramaturg.core.record import validated
from dramaturg.core.suite import Playtest
from dramaturg.formats.feedback import edit_feedback
from dramaturg.formats.suite_file import append_tests

OTHER_REPLIES = 3


class Simulator:
    def __init__(self, actor: Actor, is_stateful: bool, checking: Rechecker, files: Files) -> None:
        self._actor, self.is_stateful = actor, is_stateful
        self._checking, self._files = checking, files
        self.talks: dict[str, Talk] = {}

    def begin(self, character: Character, brief: Brief, state: State) -> Talk:
        name = f"simulator-{uuid.uuid4().hex[:8]}"
        greeting = [Message(role="assistant", content=t, weight=0) for t in character.greetings[:1]]
        part = self._actor.playing(character, name)
        self.talks[name] = Talk(name, character, brief, part, greeting, state)
        return self.talks[name]

    async def take_up(self, subject: Subject) -> Talk:
        """Goes on from the subject's last reply, with other replies that could have been given."""
        self._must_forget()
        logged, character, brief = subject
        staged = character.model_copy(update={"scene": logged.scene or character.scene})
        talk = self.begin(staged, brief, logged.state)
        talk.messages = [m for m in logged.messages if m.role in ("user", "assistant")]
        talk.takes = await self._checked(talk, talk.messages[:-1], [(talk.messages[-1], {})])
        talk.keep(0)
        await self.ask_again(talk)
        return talk

    async def say(self, talk: Talk, line: str, state: State) -> None:
        """If the actor fails, the conversation stays as it was."""
        if not talk.takes:
            talk.start = state
        # A name that the writer took out no longer has a value.
        state = dict.fromkeys(talk.state) | state
        history = [*talk.messages, _line(line, _changed(carried(talk.start, talk.messages), state))]
        takes = await self._asked(talk, history, 1)
        talk.given |= _changed(talk.state, state)
        talk.messages, talk.takes = [*history, takes[0].message], takes
        talk.keep(0)

    async def ask_again(self, talk: Talk) -> None:
        self._must_forget()
        _must_have_reply(talk)
        for take in await self._asked(talk, talk.messages[:-1], OTHER_REPLIES):
            if all(take.message != earlier.message for earlier in talk.takes):
                talk.takes.append(take)

    async def write(self, talk: Talk, text: str) -> bool:
        _must_have_reply(talk)
        reply = Message(role="assistant", content=text, actions=talk.messages[-1].actions)
        changes = talk.takes[talk.chosen].changes
        [take] = await self._checked(talk, talk.messages[:-1], [(reply, changes)])
        talk.takes.append(take._replace(source="correction"))
        return await self.pick(talk, len(talk.takes) - 1)

    async def pick(self, talk: Talk, number: int) -> bool:
        """Stores the take as preferred to the others, in place of any earlier choice among them.

        False if it has no words, or the same as all the others, and so makes no pair.
        """
        if number not in range(len(talk.takes)):
            raise InputError("That reply is no longer on offer. Reload the page.")
        chosen = talk.takes[number]
        texts = dict.fromkeys(take.message.content for take in talk.takes)
        request = await talk.part.request(talk.messages[:-1], state=talk.start)
        choice = Choice(
            character=talk.character.label,
            prompt=tuple(request.messages),
            chosen=chosen.message.content,
            rejected=tuple(text for text in texts if text not in ("", chosen.message.content)),
            source=chosen.source,
        )
        is_pair = bool(choice.chosen and choice.rejected)
        mark = Mark(conversation=talk.id, turn=chosen.turn.turn, choice=choice if is_pair else None)
        edit_feedback(self._files.feedback, lambda held: held.update({(talk.id, mark.turn): mark}))
        talk.keep(number)
        return is_pair

    async def check_again(self, talk: Talk) -> None:
        if not talk.takes:
            return
        [turns] = await self._checking.check(
            [Subject(talk.conversation(), talk.character, talk.brief)]
        )
        talk.turns = {turn.message: turn for turn in turns}
        replies = [(take.message, take.changes) for take in talk.takes]
        again = await self._checked(talk, talk.messages[:-1], replies)
        talk.takes = [
            old._replace(turn=new.turn) for old, new in zip(talk.takes, again, strict=True)
        ]

    def save_playtest(
        self, talk: Talk, name: str, expect: dict[str, str], cast: list[Character]
    ) -> str:
        """Gives the test's name in the suite, or "" if it was there already."""
        lines = [m.content for m in talk.messages if m.role == "user" and m.content.strip()]
        fields = {"name": name, "character": talk.character.label, "state": talk.start | talk.given}
        try:
            test = validated(Playtest, fields | {"player": lines, "expect": [expect]})
        except ValueError as error:
            raise InputError(f"The playtest cannot be saved: {error}") from None
        added = append_tests(self._files.suite, [test], (member.data() for member in cast))
        return added[0].name if added else ""

    async def _asked(self, talk: Talk, history: list[Message], count: int) -> list[Take]:
        numbers = range(talk.asked, talk.asked + count)
        talk.asked += count
        replies = await gather(talk.part.reply(history, n, state=talk.start) for n in numbers)
        return await self._checked(
            talk, history, [(_said(reply), reply.state) for reply in replies]
        )

    async def _checked(
        self, talk: Talk, history: list[Message], replies: list[tuple[Message, State]]
    ) -> list[Take]:
        talks = (last_reply_only(talk.conversation([*history, reply])) for reply, _ in replies)
        results = await self._checking.check(
            [Subject(t, talk.character, talk.brief) for t in talks]
        )
        return [
            Take(reply, turns[-1], changes, "pick")
            for (reply, changes), turns in zip(replies, results, strict=True)
        ]

    def _must_forget(self) -> None:
        if self.is_stateful:
            raise InputError("This actor remembers each reply that it gives, so it has no others.")


def _must_have_reply(talk: Talk) -> None:
    if not talk.takes:
        raise InputError("Say something to the character first.")


def _changed(before: State, after: State) -> State:
    return {name: value for name, value in after.items() if (name, value) not in before.items()}


def _line(text: str, changes: State) -> Message:
    return Message(role="user", content=text, state=changes)


def _said(reply: Completion) -> Message:
    return Message(role="assistant", content=reply.text, actions=reply.actions)
