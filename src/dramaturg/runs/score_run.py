"""The result of a run of CAM."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from dramaturg.cam.scoring.scorer import Subject
from dramaturg.cam.scoring.summary import (
    ConversationSummary,
    GroupSummary,
    PlacedFinding,
    Scores,
    summarise,
    summarise_conversation,
)
from dramaturg.cam.scoring.survey import Survey
from dramaturg.cam.voice.results import Voices
from dramaturg.core.accepted import Accepted
from dramaturg.core.errors import InputError
from dramaturg.core.feedback import Feedback, Mark
from dramaturg.core.results import Turn
from dramaturg.formats.accepted import PathLike
from dramaturg.gate.accepting import Excused
from dramaturg.gate.breaches import MissedLimit
from dramaturg.gate.sample import Sample
from dramaturg.gate.thresholds import Thresholds
from dramaturg.runs import fault_index
from dramaturg.runs.gating import GateSettings
from dramaturg.runs.store import Store, reading
from dramaturg.runs.stored_run import StoredRun
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns
from dramaturg.runs.voices import voices_of


@dataclass(frozen=True, repr=False)
class ScoreRun(StoredRun):
    overall: GroupSummary
    characters: list[GroupSummary]
    problems: list[PlacedFinding]
    gate: GateSettings
    breaches: list[MissedLimit]
    sample: Sample | None
    """None if every conversation was taken."""
    survey: Survey = field(compare=False)
    excused: Excused = field(compare=False)

    @classmethod
    def load(
        cls, store: Store, accepted: PathLike | None = None, index: bool = False
    ) -> "ScoreRun":
        """With `index`, the same reading of the turns brings the run's indexes up to date."""
        basics = cls.basics(store, Transcripts(store).count(unscored=True))
        gate, left_out = GateSettings.load(store, accepted), Transcripts(store).left_out()
        survey, excused = Survey(), Excused(gate.accepted, gate.findable)
        stored = Turns(store, gate.accepted).by_conversation()
        conversations = excused.watching(fault_index.updating(store, stored) if index else stored)
        overall, cast, problems = summarise(survey.watching(conversations), left_out)
        missed = list(gate.missed(store, cast, basics[-1]))
        sample = Sample(overall.conversations, left_out) if left_out else None
        return cls(*basics, overall, cast, problems, gate, missed, sample, survey, excused)

    def with_accepted(self, file: PathLike) -> "ScoreRun":
        with reading(self.path) as store:
            return self.load(store, file)

    @property
    def thresholds(self) -> Thresholds:
        return self.gate.thresholds

    @property
    def accepted(self) -> Accepted:
        return self.gate.accepted

    @property
    def accepted_file(self) -> Path:
        return self.gate.accepted_file

    @cached_property
    def voice(self) -> Voices:
        """The verbal habits of the cast, of each character and of each model."""
        return voices_of(self.path)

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
        unplaced = {place: mark for place, mark in feedback.items() if not mark.choice}
        with reading(self.path) as store:
            for position, subject in Transcripts(store).all():
                for turn in Turns(store, self.accepted).of(position):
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
            yield from (turn for turn in Turns(store, self.accepted) if not turn.failure)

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
                "accepted": self.excused.to_dict() | {"file": str(self.accepted_file)},
                "sample": self.sample and self.sample.to_dict(),
                "voice": asdict(self.voice),
            }
            | super().to_dict()
        )
