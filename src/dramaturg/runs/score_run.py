"""The result of a run of CAM."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from dramaturg.cam.summary import (
    ConversationSummary,
    GroupSummary,
    Problem,
    Scores,
    summarise,
    summarise_conversation,
)
from dramaturg.core.results import Turn
from dramaturg.runs.store import Store, reading
from dramaturg.runs.stored_run import StoredRun
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns


@dataclass(frozen=True, repr=False)
class ScoreRun(StoredRun):
    overall: GroupSummary
    characters: list[GroupSummary]
    problems: list[Problem]

    @classmethod
    def load(cls, store: Store) -> "ScoreRun":
        basics = cls.basics(store, Transcripts(store).count(unscored=True))
        return cls(*basics, *summarise(Turns(store).by_conversation()))

    @property
    def scores(self) -> Scores:
        return self.overall.scores

    @property
    def turns(self) -> int:
        return self.overall.turns

    @property
    def failures(self) -> int:
        return self.overall.failures

    @property
    def is_void(self) -> bool:
        """Whether every reply failed."""
        return not self.turns

    def each_turn(self) -> Iterator[Turn]:
        with reading(self.path) as store:
            yield from (turn for turn in Turns(store) if not turn.failure)

    def each_conversation(self) -> Iterator[ConversationSummary]:
        with reading(self.path) as store:
            yield from map(summarise_conversation, Turns(store).by_conversation())

    def to_dict(self) -> dict[str, Any]:
        overall = asdict(self.overall)
        del overall["name"]
        characters = [asdict(character) for character in self.characters]
        problems = [asdict(problem) for problem in self.problems]
        return overall | {"characters": characters, "problems": problems} | super().to_dict()
