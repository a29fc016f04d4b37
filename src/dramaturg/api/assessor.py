"""Scores conversations in memory, for a game, a trainer or another tool. No run is stored."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Unpack

from dramaturg.api.options import Scoring, checked
from dramaturg.api.scoring_setup import ScoringSetup
from dramaturg.cam.scoring.scorer import Subject
from dramaturg.core.actions import Action
from dramaturg.core.character import Character
from dramaturg.core.conversation import Message
from dramaturg.core.errors import InputError
from dramaturg.core.record import validated
from dramaturg.core.results import Turn
from dramaturg.formats.cast import Cast
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.formats.reading import InputReader

Messages = Iterable[Mapping[str, Any] | Message]
Speaker = str | dict[str, Any] | Character | None


def answered(history: Messages, reply: str, actions: Sequence[Action] = ()) -> list[Message]:
    """The history as context, and then the one reply to score."""
    try:
        context = [validated(Message, message) for message in history]
    except ValueError as error:
        raise InputError(str(error)) from None
    context = [
        m.model_copy(update={"weight": 0}) for m in context if m.content or m.actions or m.state
    ]
    if all(message.role == "system" for message in context):
        # After a player's line, even a copy of the greeting is a reply to be scored.
        context.append(Message(role="user", content=""))
    return [*context, Message(role="assistant", content=reply, actions=tuple(actions))]


class Assessor:
    def __init__(self, character: Inputs = None, **options: Unpack[Scoring]) -> None:
        checked(options, Scoring)
        self.setup, self._reading = ScoringSetup(**options), InputReader()
        self.cast = self._reading.whole_cast(sources_of(character)) if character else Cast(())
        self._scorer = self.setup.blueprint().build()

    def score(self, talks: Sequence[tuple[Messages, Speaker]]) -> list[list[Turn]]:
        """Each talk's scored replies. Its speaker is found as for a conversation in a log."""
        subjects = [self._subject(*talk) for talk in talks]
        return [[scored.turn for scored in replies] for replies in self._scorer.score(subjects)]

    def _subject(self, messages: Messages, speaker: Speaker) -> Subject:
        record = {
            "messages": [m.data() if isinstance(m, Message) else dict(m) for m in messages],
            "character": speaker.data() if isinstance(speaker, Character) else speaker,
        }
        [(conversation, character)] = self._reading.conversations(sources_of(record), self.cast)
        return Subject(conversation, character, self.setup.brief_of(character))
