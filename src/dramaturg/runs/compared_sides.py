"""Tests two runs of CAM against each other: mean scores, rates of error, and note by note."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple, get_args

from dramaturg.gate import causes
from dramaturg.gate.broken_notes import NoteComparison, Status, note_changes
from dramaturg.gate.comparison import Change, ComparisonVerdict, changes, paired, verdict_of
from dramaturg.gate.error_rates import error_changes
from dramaturg.runs.compared_lines import LineFinder


class Changes(NamedTuple):
    overall: list[Change]
    by_character: list[Change]
    error_rates: list[Change]
    notes: list[NoteComparison]

    def verdict(self, margin: float) -> ComparisonVerdict:
        return verdict_of(self.overall, [*self.by_character, *_fallen(self.error_rates)], margin)


def outcome_of(lines: LineFinder, margin: float) -> Changes:
    before, after = lines.sides
    overall, cast = changes(lines.pairs, margin)
    rates, risen = error_changes(lines.pairs, margin)
    if after.forgiven:
        # A drop must show both ways. Forgiving alone would flatter whichever run was reviewed.
        lenient = paired(before.without_accepted(), after.without_accepted())
        means, (other_rates, other_risen) = changes(lenient, margin), error_changes(lenient, margin)
        confirmed = {c.subject for c in _fallen([*means[0], *means[1], *other_rates])}
        overall, cast, rates = (_excused(each, confirmed) for each in (overall, cast, rates))
        risen &= other_risen
    notes = _broken_notes(lines, risen)
    proven = {(note.key.character, note.key.metric) for note in notes if note.proof}
    rates = [replace(c, verdict="worse") if (c.character, c.metric) in proven else c for c in rates]
    return Changes(overall, cast, rates, notes)


def _fallen(found: Iterable[Change]) -> list[Change]:
    return [change for change in found if change.verdict == "worse"]


def _excused(found: list[Change], confirmed: Collection[Hashable]) -> list[Change]:
    return [
        replace(c, verdict="accepted") if c.verdict == "worse" and c.subject not in confirmed else c
        for c in found
    ]


def _broken_notes(lines: LineFinder, more_often: Collection[Hashable]) -> list[NoteComparison]:
    """`more_often` has the notes whose errors are significant in number."""
    before, after = lines.sides
    notes = note_changes(before.slips, after.slips, lines.partners)
    is_steady = causes.repeats_itself(lines.pairs, notes)

    def proof(note: NoteComparison) -> str:
        key, (was, now) = note.key, note.replies
        if key in more_often:
            return causes.MORE_OFTEN
        if not note.new or now <= was or key.character not in before.sheets:
            return ""
        if causes.was_edited(key.text, before.sheets[key.character], after.sheets[key.character]):
            return causes.EDITED
        if is_steady and causes.was_replaced(
            key.text, lines.turned(note), lines.broke_before(note), lines.said_after(key.character)
        ):
            return causes.REPLACED
        return ""

    return sorted((replace(note, proof=proof(note)) for note in notes), key=_gravest_first)


def _gravest_first(note: NoteComparison) -> tuple[object, ...]:
    was, now = note.replies
    return not note.proof, get_args(Status).index(note.status), -abs(now - was), note.key
