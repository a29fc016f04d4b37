"""The notes that two runs break, gravest first, and the proof of those that got worse."""

from collections.abc import Collection, Hashable
from dataclasses import replace
from typing import get_args

from dramaturg.gate import causes
from dramaturg.gate.broken_notes import NoteChange, Status, note_changes
from dramaturg.runs.compared_lines import LineFinder


def broken_notes(lines: LineFinder, more_often: Collection[Hashable]) -> list[NoteChange]:
    """`more_often` has the notes whose errors are significant in number."""
    before, after = lines.sides
    notes = note_changes(before.slips, after.slips, lines.partners)
    is_steady = causes.repeats_itself(lines.pairs, notes)

    def proof(note: NoteChange) -> str:
        key, (was, now) = note.key, note.replies
        if key in more_often:
            return causes.MORE_OFTEN
        if not note.new or now <= was or key.character not in before.sheets:
            return ""
        if causes.was_edited(key.text, before.sheets[key.character], after.sheets[key.character]):
            return causes.EDITED
        if is_steady and causes.was_replaced(
            key.text, lines.turned(note), lines.said_after(key.character)
        ):
            return causes.REPLACED
        return ""

    return sorted((replace(note, proof=proof(note)) for note in notes), key=_gravest_first)


def _gravest_first(note: NoteChange) -> tuple[object, ...]:
    was, now = note.replies
    return not note.proof, get_args(Status).index(note.status), -abs(now - was), note.key
