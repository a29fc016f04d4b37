"""The result of a run of CAM."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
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
from dramaturg.runs.store import REPORT_FILE, Store, reading
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns


@dataclass(frozen=True)
class ScoreRun:
    path: Path
    signature: dict[str, Any]
    """What the scores depend on. Only runs with equal signatures can be compared."""
    overall: GroupSummary
    characters: list[GroupSummary]
    problems: list[Problem]
    notes: dict[str, int]
    pending: int
    """Conversations that the same command, run again, would still score."""

    @classmethod
    def load(cls, store: Store) -> "ScoreRun":
        overall, characters, problems = summarise(Turns(store).by_conversation())
        signature, notes = store.get("settings")["signature"], store.get("notes", {})
        pending = Transcripts(store).count(unscored=True)
        return cls(store.folder, signature, overall, characters, problems, notes, pending)

    def __fspath__(self) -> str:
        return str(self.path)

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
    def report_path(self) -> Path:
        return self.path / REPORT_FILE

    def each_turn(self) -> Iterator[Turn]:
        with reading(self.path) as store:
            yield from (turn for turn in Turns(store) if not turn.failure)

    def each_conversation(self) -> Iterator[ConversationSummary]:
        with reading(self.path) as store:
            yield from map(summarise_conversation, Turns(store).by_conversation())

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        overall = asdict(self.overall)
        del overall["name"]
        return overall | {
            "characters": [asdict(character) for character in self.characters],
            "problems": [asdict(problem) for problem in self.problems],
            "notes": self.notes,
            "pending": self.pending,
            "signature": self.signature,
            "run": str(self.path),
            "report": str(self.report_path),
        }
