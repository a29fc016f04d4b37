"""Adds another feedback file's marks, confirmations and picks to the app's own."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from dramaturg.api.reviewing.decisions import mark_on
from dramaturg.api.reviewing.workbench import Workbench
from dramaturg.core.feedback import Feedback, Mark
from dramaturg.formats.feedback import edit_feedback
from dramaturg.runs.transcripts import Transcripts


@dataclass
class Loaded:
    marks: int = 0
    confirmations: int = 0
    picks: int = 0
    skipped: int = 0
    """Entries about lines, findings or characters that the run does not have."""
    before: list[Mark] = field(default_factory=list)
    """What `restore` takes to undo it."""


def load(bench: Workbench, given: Sequence[Mark]) -> Loaded:
    """Nothing that is held is taken away, but a view or a correction may be replaced."""
    cast = {character.label for character, _ in Transcripts(bench.inbox.store).roles()}
    latest = {(mark.conversation, mark.turn): mark for mark in given}
    loaded = Loaded()

    def apply(feedback: Feedback) -> None:
        for place, mark in latest.items():
            held = feedback.get(place, Mark(conversation=mark.conversation, turn=mark.turn))
            if not mark.is_empty and (merged := _merged(bench, feedback, mark, cast, loaded)):
                loaded.before.append(held)
                feedback[place] = merged

    edit_feedback(bench.files.feedback, apply)
    return loaded


def restore(bench: Workbench, marks: Sequence[Mark]) -> None:
    places = {(mark.conversation, mark.turn): mark for mark in marks}
    edit_feedback(bench.files.feedback, lambda feedback: feedback.update(places))


def _merged(
    bench: Workbench, feedback: Feedback, mark: Mark, cast: Collection[str], loaded: Loaded
) -> Mark | None:
    turn = bench.inbox.turn_of(mark.conversation, mark.turn)
    # A pick was made in the simulator, and is about no line of the run.
    if mark.choice and mark.choice.character in cast and not turn:
        loaded.picks += 1
        return mark
    if not (turn and mark.is_about(turn.text)):
        loaded.skipped += 1
        return None
    held, faults = mark_on(feedback, turn), {f.id for f in turn.findings if f.cost}
    confirmed = [name for name in mark.confirmed if name in faults]
    loaded.marks += bool(mark.marks or mark.correction.strip())
    loaded.confirmations += len(confirmed)
    loaded.skipped += len(mark.confirmed) - len(confirmed)
    return held.model_copy(
        update={
            "marks": held.marks | mark.marks,
            "correction": mark.correction.strip() or held.correction,
            "confirmed": tuple(dict.fromkeys([*held.confirmed, *confirmed])),
        }
    )
