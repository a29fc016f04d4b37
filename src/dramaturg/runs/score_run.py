"""The result of a run of CAM."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from dramaturg.cam.scoring.scorer import Subject
from dramaturg.cam.scoring.summary import (
    ConversationSummary,
    GroupSummary,
    Problem,
    Scores,
    summarise,
    summarise_conversation,
)
from dramaturg.cam.scoring.survey import Survey
from dramaturg.core.errors import InputError
from dramaturg.core.feedback import Feedback, Mark
from dramaturg.core.results import Turn
from dramaturg.gate.thresholds import WHOLE_RUN, Breach, Thresholds, breaches
from dramaturg.runs.store import Store, reading
from dramaturg.runs.stored_run import StoredRun
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns

UNFINISHED = "finished"


def missed_by(
    store: Store, limits: Thresholds, cast: list[GroupSummary], pending: int
) -> list[Breach]:
    missed = list(breaches(limits, cast, Turns(store), Transcripts(store).standards()))
    if pending or not cast:
        missed.insert(
            0,
            Breach(
                WHOLE_RUN, UNFINISHED, "The run is unfinished. Run its command again to resume it."
            ),
        )
    return missed


@dataclass(frozen=True, repr=False)
class ScoreRun(StoredRun):
    overall: GroupSummary
    characters: list[GroupSummary]
    problems: list[Problem]
    thresholds: Thresholds
    breaches: list[Breach]
    survey: Survey = field(compare=False)

    @classmethod
    def load(cls, store: Store) -> "ScoreRun":
        basics = cls.basics(store, Transcripts(store).count(unscored=True))
        survey = Survey()
        overall, characters, problems = summarise(survey.watching(Turns(store).by_conversation()))
        thresholds = Thresholds(**store.get("thresholds", {}))
        missed = missed_by(store, thresholds, characters, basics[-1]) if thresholds else []
        return cls(*basics, overall, characters, problems, thresholds, missed, survey)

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

    @property
    def gate_failed(self) -> bool:
        return bool(self.breaches)

    def in_context(self, feedback: Feedback) -> Iterator[tuple[Subject, Turn, Mark | None]]:
        """Each scored turn with its conversation, and the writer's mark on it if there is one."""
        unplaced = dict(feedback)
        with reading(self.path) as store:
            for position, subject in Transcripts(store).all():
                for turn in Turns(store).of(position):
                    mark = unplaced.get((turn.conversation, turn.turn))
                    if mark and mark.is_about(turn.text):
                        del unplaced[turn.conversation, turn.turn]
                    if not turn.failure:
                        yield subject, turn, mark
        for conversation, number in unplaced:
            raise InputError(
                f"The feedback on {conversation}, reply {number}, is not about a line in "
                f"{self.path}."
            )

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
        return (
            overall
            | {
                "characters": characters,
                "problems": problems,
                "breaches": [*map(asdict, self.breaches)],
            }
            | super().to_dict()
        )
