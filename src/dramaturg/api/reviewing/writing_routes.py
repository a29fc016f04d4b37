"""What the page may ask of the brief editor and the simulator."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import get_args

from dramaturg.api.reviewing.checking import NoteChange, Rechecker, last_reply_only
from dramaturg.api.reviewing.routes import JsonBody
from dramaturg.api.reviewing.simulator import Simulator
from dramaturg.api.reviewing.talk import Talk
from dramaturg.api.reviewing.workbench import Workbench
from dramaturg.cam.scoring.scorer import Subject
from dramaturg.core.actions import State
from dramaturg.core.errors import InputError
from dramaturg.core.pairs import read_pairs
from dramaturg.core.record import Text
from dramaturg.core.results import Turn
from dramaturg.core.suite import Kind
from dramaturg.formats.brief_edit import Section
from dramaturg.reports import labels
from dramaturg.reports.page import render_part
from dramaturg.reports.review_page import PARTS, what_changed
from dramaturg.reports.transcript_view import view
from dramaturg.runs.transcripts import Transcripts


class WritingRoutes:
    def __init__(self, bench: Workbench, checking: Rechecker, simulator: Simulator | None) -> None:
        self._bench, self._checking, self._maybe_simulator = bench, checking, simulator

    def get_brief(self, conversation: str, reply: int = 0) -> JsonBody:
        _, character, stored = self._subject(conversation, reply)
        brief = self._checking.brief(character, stored)
        return {
            name: [e.text for e in getattr(brief, name) if e.text] for name in get_args(Section)
        }

    async def post_brief(
        self, conversation: str, reply: int, changes: list[NoteChange]
    ) -> JsonBody:
        """Edits the brief of this reply's character, and checks the reply again."""
        subject = self._subject(conversation, reply)
        if changes:
            self._checking.edit(subject.character, subject.brief, changes)
        if self._is_talk(conversation):
            await self._act(conversation, self._simulator.check_again)
        [turns] = await self._checking.check([subject])
        [before] = await self._checking.check_as_given([subject])
        kept = [turn.message for turn in turns]
        shown = view(subject.conversation, subject.character.label, turns, {}, kept)
        stored = [] if self._is_talk(conversation) else [self._turn(conversation, reply)]
        outcome = what_changed(stored, before, turns)
        return {"html": render_part(PARTS, "checked_again", shown), "outcome": outcome}

    def get_talk(self, talk: str) -> JsonBody:
        """Nothing, for a conversation that was held before the app last started."""
        return self._shown(self._simulator.talks[talk]) if self._is_talk(talk) else {}

    def post_begin(self, character: str, state: str = "") -> JsonBody:
        for member, brief in Transcripts(self._bench.inbox.store).roles():
            if member.label == character:
                return self._shown(self._simulator.begin(member, brief, read_state(state)))
        raise InputError(f"The run has no character called '{character:.60}'.")

    async def post_retry(self, conversation: str, reply: int) -> JsonBody:
        return self._shown(await self._simulator.take_up(self._subject(conversation, reply)))

    async def post_say(self, talk: str, line: Text, state: str = "") -> JsonBody:
        return await self._act(talk, self._simulator.say, line, read_state(state))

    async def post_others(self, talk: str) -> JsonBody:
        return await self._act(talk, self._simulator.ask_again)

    async def post_pick(self, talk: str, take: int) -> JsonBody:
        return await self._act(talk, self._simulator.pick, take)

    async def post_write(self, talk: str, text: Text) -> JsonBody:
        return await self._act(talk, self._simulator.write, text)

    def post_playtest(self, talk: str, name: Text, kind: Kind, text: Text) -> JsonBody:
        cast = {c.label: c for c, _ in Transcripts(self._bench.inbox.store).roles()}
        held = self._talk(talk)
        return {"name": self._simulator.save_playtest(held, name, {kind: text}, [*cast.values()])}

    @property
    def _simulator(self) -> Simulator:
        if not self._maybe_simulator:
            raise InputError("The simulator needs a model. Start the app again with --actor.")
        return self._maybe_simulator

    def _is_talk(self, name: str) -> bool:
        return bool(self._maybe_simulator and name in self._maybe_simulator.talks)

    def _talk(self, name: str) -> Talk:
        if name not in self._simulator.talks:
            raise InputError("That conversation ended when the app stopped. Begin a new one.")
        return self._simulator.talks[name]

    async def _act(
        self, name: str, act: Callable[..., Awaitable[bool | None]], *values: object
    ) -> JsonBody:
        async with (talk := self._talk(name)).lock:
            is_kept = await act(talk, *values)
            return self._shown(talk) | ({"isKept": True} if is_kept else {})

    def _turn(self, name: str, reply: int) -> Turn:
        if turn := self._bench.inbox.turn_of(name, reply):
            return turn
        raise InputError(f"The run has no reply {reply} in '{name:.60}'.")

    def _subject(self, name: str, reply: int) -> Subject:
        """A conversation of the run or the simulator, as far as one reply, which alone counts."""
        if self._is_talk(name):
            talk = self._talk(name)
            subject = Subject(talk.conversation(), talk.character, talk.brief)
            ends = [index + 1 for index, turn in talk.turns.items() if turn.turn == reply]
        else:
            ends = [self._turn(name, reply).message + 1]
            _, subject = Transcripts(self._bench.inbox.store).named(name)
        return subject._replace(conversation=last_reply_only(subject.conversation, *ends))

    def _shown(self, talk: Talk) -> JsonBody:
        label = talk.character.label
        script = view(talk.conversation(), label, list(talk.turns.values()), {})
        talks = ((talk.conversation([*talk.messages[:-1], t.message]), t.turn) for t in talk.takes)
        takes = [view(said, label, [turn], {}, [turn.message]) for said, turn in talks]
        has_others = not self._simulator.is_stateful
        return {
            "talk": talk.id,
            "character": label,
            "state": state_text(talk.state),
            "html": render_part(PARTS, "talk", script, takes, talk.chosen, has_others),
        }


def read_state(text: str) -> State:
    """A JSON object, or a `name = value` on each line."""
    lines = [text] if text.lstrip().startswith("{") else text.splitlines()
    try:
        return {name: value for line in lines for name, value in read_pairs(line).items()}
    except ValueError as error:
        raise InputError(f"The game's state: {error}.") from None


def state_text(state: State) -> str:
    lines = "\n".join(labels.settings_line({name: value}) for name, value in state.items())
    with suppress(InputError):
        if read_state(lines) == state:
            return lines
    return json.dumps(state, ensure_ascii=False, indent=2)
