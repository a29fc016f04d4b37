"""Serves the best of several candidate replies, inside a running game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from dramaturg.api.assessor import Assessor, Messages, answered
from dramaturg.api.options import Scoring
from dramaturg.cam.checks import actions
from dramaturg.cam.scoring.summary import standing
from dramaturg.core.errors import InputError
from dramaturg.core.results import METRICS, Turn
from dramaturg.formats.inputs import Inputs


def merit(turn: Turn) -> float:
    """`cam`, averaged with any metrics of the user's.

    A reply that failed one, or that breaks a rule on an action, comes last.
    """
    if turn.failure or actions.KIND in turn.signals:
        return 0
    ours = () if turn.scores["cam"] is None else METRICS
    return standing(score for name, score in turn.scores.items() if name not in ours)


@dataclass(frozen=True)
class Pick:
    index: int
    text: str
    turns: list[Turn]
    """Every candidate's scores and findings, in the order given."""


class Picker:
    """Loads the embedded models once. Keep one, and call `best` each turn, from any thread.

    Args:
        character: Characters as paths, folders, dictionaries or objects, one or several.
        **options: The metrics and how replies are checked; `help(dramaturg)` lists them.
    """

    def __init__(self, character: Inputs, **options: Unpack[Scoring]) -> None:
        if not character:
            raise InputError("No character was given.")
        self._assessor = Assessor(character, **options)
        # The first call loads the models, which a player should not wait for.
        greeting = [{"role": "user", "content": "Who are you, and where do you live?"}]
        first = self._assessor.cast.characters[0]
        self.best(greeting, [f"My name is {first.name}."], first.label)

    def best(
        self, messages: Messages, candidates: Sequence[str], character: str | None = None
    ) -> Pick:
        """Scores each candidate as the next reply, and picks the best.

        Args:
            messages: The conversation so far, each with `role` and `content`.
            candidates: The replies to choose among.
            character: The speaker's name, if the picker was given several.
        """
        if isinstance(candidates, str) or not candidates:
            raise InputError("Give a list of one or more candidate replies.")
        members = self._assessor.cast.characters
        if not character and len(members) > 1:
            names = ", ".join(member.label for member in members[:8])
            raise InputError(f"Name one of the characters: {names}")
        history, speaker = list(messages), character or members[0].label
        talks = [(answered(history, text), speaker) for text in candidates]
        turns = [replies[-1] for replies in self._assessor.score(talks)]
        index = max(range(len(turns)), key=lambda place: merit(turns[place]))
        return Pick(index, candidates[index], turns)
