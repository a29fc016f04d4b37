"""The result of comparing two runs."""

from collections.abc import Hashable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, get_args

from dramaturg.cam.voice.results import HabitChanges
from dramaturg.core.displayed import Displayed
from dramaturg.gate.breaches import MissedLimit
from dramaturg.gate.broken_notes import NoteComparison, Status
from dramaturg.gate.comparison import Change, ComparisonVerdict, doubts
from dramaturg.runs.compared_lines import Example


@dataclass(frozen=True)
class Comparison(Displayed):
    verdict: ComparisonVerdict
    overall: list[Change]
    changes: list[Change]
    error_rates: list[Change]
    """For the cast and for characters, on the metrics that have errors."""
    broken_notes: list[NoteComparison]
    examples: dict[Hashable, list[Example]]
    """By a change's character and metric, or by a note's key."""
    habits: HabitChanges
    problems: list[str]
    """What makes the two runs unfit to pass, whatever the scores say."""
    breaches: list[MissedLimit]
    """What AFTER misses of `fail_on`."""
    fail_on_new: bool
    margin: float
    runs: tuple[Path, Path]
    signature: dict[str, Any]
    notes: dict[str, int] = field(default_factory=dict)
    folder: Path | None = None

    @property
    def worse(self) -> list[Change]:
        """Once for each character and metric: its mean score, or else its share of errors."""
        fallen = (c for c in (*self.error_rates, *self.changes) if c.verdict == "worse")
        once = {(change.character, change.metric): change for change in fallen if change.character}
        return sorted(once.values(), key=lambda change: change.change.value)

    @property
    def may_be_worse(self) -> list[Change]:
        proven = {(change.character, change.metric) for change in self.worse}
        unproven = [c for c in self.changes if (c.character, c.metric) not in proven]
        return doubts(unproven, self.margin)

    def notes_that_are(self, status: Status) -> list[NoteComparison]:
        return [note for note in self.broken_notes if note.status == status]

    @property
    def new_errors(self) -> int:
        return sum(len(note.new) for note in self.broken_notes)

    @property
    def gate_failed(self) -> bool:
        is_limit_missed = self.breaches or (self.fail_on_new and self.new_errors)
        return self.verdict == "worse" or bool(self.problems or is_limit_missed)

    @property
    def more_conversations(self) -> int | None:
        """About how many more a side would settle the largest drop, or else the whole cast."""
        open_questions = self.may_be_worse[:1] or self.overall or self.changes
        needs = (change.more_conversations or 0 for change in open_questions)
        return max(needs, default=0) or None if self.verdict == "inconclusive" else None

    def lines_of(self, change: Change) -> list[Example]:
        if change.measure != "error_free":
            return self.examples.get((change.character, change.metric), [])
        notes = (note for note in self.notes_behind(change) if note.new or note.proof)
        return [example for note in notes for example in self.examples.get(note.key, [])][:3]

    def notes_behind(self, change: Change) -> list[NoteComparison]:
        return [
            note
            for note in self.broken_notes
            if note.key.metric == change.metric and change.character in (None, note.key.character)
        ]

    def to_dict(self) -> dict[str, Any]:
        def with_lines(change: Change) -> dict[str, Any]:
            return asdict(change) | {"lines": [*map(asdict, self.lines_of(change))]}

        return {
            "verdict": self.verdict,
            "gate_failed": self.gate_failed,
            "worse": [*map(with_lines, self.worse)],
            "may_be_worse": [*map(with_lines, self.may_be_worse)],
            "more_conversations": self.more_conversations,
            "problems": self.problems,
            "breaches": [*map(asdict, self.breaches)],
            "new_errors": self.new_errors,
            **{s: [*map(self._note_row, self.notes_that_are(s))] for s in get_args(Status)},
            "overall": [*map(with_lines, self.overall)],
            "changes": [*map(asdict, self.changes)],
            "error_rates": [*map(asdict, self.error_rates)],
            "habits": asdict(self.habits),
            "margin": self.margin,
            "notes": self.notes,
            "signature": self.signature,
            "report": self.folder and str(self.folder / "comparison.html"),
        }

    def _note_row(self, note: NoteComparison) -> dict[str, Any]:
        character, metric, kind, text = note.key
        return {
            "character": character,
            "metric": metric,
            "kind": kind,
            "note": text,
            "before": note.replies[0],
            "after": note.replies[1],
            "new": list(dict.fromkeys(slip.id for slip in note.new)),
            "proof": note.proof,
            "lines": [*map(asdict, self.examples.get(note.key, ()))],
        }
