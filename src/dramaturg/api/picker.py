"""Serves the best of several candidate replies, inside a running game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Unpack

from dramaturg.api.options import Scoring, checked
from dramaturg.api.scoring_setup import ScoringSetup
from dramaturg.cam.scorer import Scorer, Subject
from dramaturg.cam.summary import standing
from dramaturg.core.character import Brief, Character
from dramaturg.core.conversation import Conversation, Message
from dramaturg.core.errors import InputError
from dramaturg.core.record import validated
from dramaturg.core.results import Turn
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.formats.reading import Reading


def score_candidates(
    scorer: Scorer,
    character: Character,
    brief: Brief,
    history: Sequence[Message],
    candidates: Sequence[str],
) -> list[Turn]:
    context = [m.model_copy(update={"weight": 0}) for m in history if m.content]
    # After a player's line, even a copy of the greeting is a reply to be scored.
    context = context or [Message(role="user", content="")]
    talks = (
        Conversation(messages=(*context, Message(role="assistant", content=text)))
        for text in candidates
    )
    return [
        scored[-1].turn
        for scored in scorer.score([Subject(talk, character, brief) for talk in talks])
    ]


def merit(turn: Turn) -> float:
    cam = turn.scores["cam"]
    return standing(turn.scores.values()) if cam is None else cam


@dataclass(frozen=True)
class Choice:
    index: int
    text: str
    turns: list[Turn]
    """Every candidate's scores and findings, in the order given."""


class Picker:
    """Loads the embedded models once. Keep one, and call `best` each turn, from any thread."""

    def __init__(self, character: Inputs, **options: Unpack[Scoring]) -> None:
        checked(options, Scoring)
        self._setup = ScoringSetup(**options)
        self._cast = Reading().whole_cast(sources_of(character))
        self._scorer = self._setup.scorer()
        # The first call loads the models, which a player should not wait for.
        greeting = [{"role": "user", "content": "Who are you, and where do you live?"}]
        first = self._cast.characters[0]
        self.best(greeting, [f"My name is {first.name}."], first.label)

    def best(
        self,
        messages: Iterable[Mapping[str, Any] | Message],
        candidates: Sequence[str],
        character: str | None = None,
    ) -> Choice:
        """`character` names the speaker, if the picker was given several."""
        members = self._cast.characters
        try:
            history = [validated(Message, message) for message in messages]
            speaker = (
                self._cast.find(character)
                if character
                else members[0]
                if len(members) == 1
                else None
            )
        except ValueError as error:
            raise InputError(str(error)) from None
        if speaker is None:
            raise InputError(
                f"Name one of the characters: {', '.join(c.label for c in members[:8])}"
            )
        if isinstance(candidates, str) or not candidates:
            raise InputError("Give a list of one or more candidate replies.")
        turns = score_candidates(
            self._scorer, speaker, self._setup.brief_of(speaker), history, candidates
        )
        index = max(range(len(turns)), key=lambda place: merit(turns[place]))
        return Choice(index, candidates[index], turns)
